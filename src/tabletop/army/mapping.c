#include "tabletop/army/mapping.h"

#include "tabletop/army/scheme.h"

const Vocabulary rule_set_words = {
    WORDS("chapultepec", "san-jacinto", "pearsons-pass", "major-dundee", "generic"),
    SYNONYMS({"pearson", SET_PEARSONS_PASS}, {"dundee", SET_MAJOR_DUNDEE})};

enum { FIGURES_MAX = 100000, STAND_FIGURES_MAX = 100, STAND_MM_MAX = 180, INCHES_MAX = 600 };

typedef enum { STANCE_ATTACKER, STANCE_DEFENDER } Stance;
static const Vocabulary stance_words = {WORDS("attacker", "defender")};
static const Vocabulary rounding_words = {WORDS("stands", "nearest", "down", "up", "crews")};

/* A row of ratings.csv: the units that it is about, and what it changes. */
struct RatingRow {
    Rating rating; /* first, so that a Scheme's fields apply to the whole row */
    Kind kind;
    Arm arm;
    Training training;
    Morale morale;
    Terrain terrain;
    Stance role;
    const bool *filled; /* for each field of rating_shape */
    const Shape *shape;
};

static const Field condition_fields[] = {
    {WORD_FIELD(RatingRow, kind, kind_words)},
    {WORD_FIELD(RatingRow, arm, arm_words)},
    {WORD_FIELD(RatingRow, training, training_words)},
    {WORD_FIELD(RatingRow, morale, morale_words)},
    {WORD_FIELD(RatingRow, terrain, terrain_words)},
    {WORD_FIELD(RatingRow, role, stance_words)},
    {KEY_FIELD(Rating, basing)},
};
enum { BASING_FIELD = COUNT_OF(condition_fields) - 1 };

static const Field basing_fields[] = {
    {FIELD_AT("basing", FIELD_KEY, Basing, key), .required = true},
    {NAME_FIELD(Basing, name), .required = true},
    {NAME_FIELD(Basing, piece), .required = true},
    {INT_FIELD(Basing, figures, 1, STAND_FIGURES_MAX), .required = true},
    {INT_FIELD(Basing, largest, 1, FIGURES_MAX), .required = true},
    {INT_FIELD(Basing, guns, 0, GUNS_MAX)},
    {INT_FIELD(Basing, width, 5, STAND_MM_MAX), .required = true},
    {INT_FIELD(Basing, depth, 5, STAND_MM_MAX), .required = true},
    {WORD_FIELD(Basing, rounding, rounding_words), .required = true},
};
static const Shape basing_shape = SHAPE(Basing, basing_fields);

static const Field layout_fields[] = {
    {NAME_FIELD(Mapping, name), .required = true},
    {INT_FIELD(Mapping, scale, 1, SCALE_MAX)},
    {INT_FIELD(Mapping, fewest_figures, 1, FIGURES_MAX)},
    {INT_FIELD(Mapping, most_figures, 1, FIGURES_MAX)},
    {INT_FIELD(Mapping, table_width, 1, INCHES_MAX)},
    {INT_FIELD(Mapping, table_depth, 1, INCHES_MAX)},
    {INT_FIELD(Mapping, lines, 1, 20)},
    {INT_FIELD(Mapping, formation_pieces, 0, 100)},
    {INT_FIELD(Mapping, largest_formation, 0, 1000)},
};

/* The common fields, followed by a rule set's own. */
static const Shape *join_shapes(Arena *arena, Shape common, Shape own)
{
    LIST(Field) fields = {0};
    FOR_ITEMS (const Field, field, common)
        LIST_PUSH(arena, &fields, *field);
    FOR_ITEMS (const Field, field, own)
        LIST_PUSH(arena, &fields, *field);
    return arena_copy(arena, &(Shape){fields.at, fields.count, common.size}, sizeof(Shape));
}

/* The first row must rate every unit, so that the others need only say what differs. */
static void check_first_row(const SheetReader *reader, const bool *filled)
{
    for (int i = 0; i < reader->shape->count; i++) {
        if (filled[i] != (i >= BASING_FIELD))
            sheet_fault(reader->sheet, reader->row->number, reader->shape->at[i].name,
                        reader->error, "the first row is about every unit, so this cell must be %s",
                        filled[i] ? "empty" : "filled in");
    }
}

static void read_rating(const SheetReader *reader, Mapping *mapping)
{
    Arena *arena = reader->error->arena;
    bool *filled = NEW_ARRAY(arena, bool, reader->shape->count);
    RatingRow row = {.filled = filled, .shape = reader->shape};
    for (int i = 0; i < reader->shape->count; i++)
        filled[i] = *sheet_cell(reader, &reader->shape->at[i]) != '\0';
    if (mapping->ratings.count == 0)
        check_first_row(reader, filled);
    if (sheet_fill(reader, &row) && filled[BASING_FIELD] &&
        mapping_basing(mapping, row.rating.basing) == NULL)
        sheet_fault(reader->sheet, reader->row->number, "basing", reader->error,
                    "basing.csv has no row for '%s'", row.rating.basing);
    LIST_PUSH(arena, &mapping->ratings, row);
}

static void read_ratings(const Sheet *sheet, Mapping *mapping, Error *error)
{
    const Shape *shape = join_shapes(error->arena, (Shape)SHAPE(RatingRow, condition_fields),
                                     scheme_of(mapping->set)->ratings);
    SheetReader reader;
    if (!sheet_open(&reader, sheet, shape, error))
        return;
    while (sheet_next(&reader))
        read_rating(&reader, mapping);
    if (mapping->ratings.count == 0)
        sheet_fault(sheet, 0, NULL, error, "there are no rows under the header");
}

static const Sheet *sheet_of(const Workbook *tabletop, RuleSet set, const char *name, Error *error)
{
    const char *path =
        TEXT_JOIN(error->arena, "/", "tabletop", word_of(&rule_set_words, (int)set), name);
    return workbook_require(tabletop, path, error);
}

const Mapping *mapping_read(const Workbook *tabletop, RuleSet set, Error *error)
{
    if (set == SET_GENERIC)
        return mapping_read_profile(tabletop, NULL, error);

    const int faults = error->count;
    Mapping *mapping = NEW(error->arena, Mapping);
    mapping->set = set;
    const Shape *settings =
        join_shapes(error->arena, (Shape)SHAPE(Mapping, layout_fields), scheme_of(set)->settings);
    sheet_read_settings(sheet_of(tabletop, set, "layout.csv", error), "value", settings, mapping,
                        error);
    const Sheet *basings = sheet_of(tabletop, set, "basing.csv", error);
    if (SHEET_READ_LIST(basings, &basing_shape, &mapping->basings, error))
        read_ratings(sheet_of(tabletop, set, "ratings.csv", error), mapping, error);
    return error->count == faults ? mapping : NULL;
}

static bool row_matches(const RatingRow *row, const RatingRow *subject)
{
    for (int i = 0; i < BASING_FIELD; i++) {
        const Field *field = &condition_fields[i];
        if (row->filled[i] && field_number(field, row) != field_number(field, subject))
            return false;
    }
    return true;
}

static void row_apply(const RatingRow *row, Rating *rating)
{
    if (row->filled[BASING_FIELD])
        rating->basing = row->rating.basing;
    for (int i = BASING_FIELD + 1; i < row->shape->count; i++) {
        const Field *field = &row->shape->at[i];
        if (row->filled[i])
            field_set_number(field, rating, field_number(field, &row->rating));
    }
}

Rating mapping_rate(const Mapping *mapping, const Roster *roster, const RosterUnit *unit)
{
    if (mapping->set == SET_GENERIC)
        return (Rating){word_of(&arm_words, (int)unit->arm),
                        .generic = {mapping->generic.training[unit->training],
                                    mapping->generic.morale[unit->morale]}};

    RatingRow subject = {.kind = unit->kind,
                         .arm = unit->arm,
                         .training = unit->training,
                         .morale = unit->morale,
                         .terrain = roster->terrain,
                         .role =
                             unit->side == roster->attacker ? STANCE_ATTACKER : STANCE_DEFENDER};
    FOR_ITEMS (const RatingRow, row, mapping->ratings) {
        if (row_matches(row, &subject))
            row_apply(row, &subject.rating);
    }
    return subject.rating;
}

const Basing *mapping_basing(const Mapping *mapping, const char *key)
{
    FOR_ITEMS (const Basing, basing, mapping->basings) {
        if (text_equal(basing->key, key))
            return basing;
    }
    return NULL;
}
