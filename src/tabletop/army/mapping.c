#include "tabletop/army/mapping.h"

#include "tabletop/army/match.h"

enum { FIGURES_MAX = 100000, STAND_FIGURES_MAX = 100, STAND_MM_MAX = 180, INCHES_MAX = 600 };

static const Vocabulary rounding_words = {WORDS("stands", "nearest", "down", "up", "crews")};

/* A row of ratings.csv: the units that it is about, and what it changes. */
struct RatingRow {
    Match match;
    const char *basing;
    const void *rating;
    const bool *filled; /* for each of the fields below, and then each of the rating's */
};

static const Field condition_fields[] = {
    MATCH_FIELDS(RatingRow),
    {KEY_FIELD(RatingRow, basing)},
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
    {INT_FIELD(Mapping, musket_inches, 1, INCHES_MAX)},
    {INT_FIELD(Mapping, move_inches, 1, INCHES_MAX)},
    {INT_FIELD(Mapping, formation_pieces, 0, 100)},
    {INT_FIELD(Mapping, largest_formation, 0, 1000)},
    {INT_FIELD(Mapping, harm_percent, 1, 100)},
};

/* The shape of a common struct with a rule set's own straight after it. */
static const Shape *join_shapes(Arena *arena, Shape common, Shape own)
{
    LIST(Field) fields = {0};
    FOR_ITEMS (const Field, field, common)
        LIST_PUSH(arena, &fields, *field);
    FOR_ITEMS (const Field, field, own) {
        LIST_PUSH(arena, &fields, *field);
        fields.at[fields.count - 1].offset += common.size;
    }
    return arena_copy(arena, &(Shape){fields.at, fields.count, common.size + own.size},
                      sizeof(Shape));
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
    RatingRow *row = arena_alloc(arena, reader->shape->size);
    *row = (RatingRow){.rating = row + 1, .filled = filled};
    for (int i = 0; i < reader->shape->count; i++)
        filled[i] = *sheet_cell(reader, &reader->shape->at[i]) != '\0';
    if (mapping->ratings.count == 0)
        check_first_row(reader, filled);
    if (sheet_fill(reader, row) && filled[BASING_FIELD] &&
        mapping_basing(mapping, row->basing) == NULL)
        sheet_fault(reader->sheet, reader->row->number, "basing", reader->error,
                    "basing.csv has no row for '%s'", row->basing);
    LIST_PUSH(arena, &mapping->ratings, *row);
}

static void read_ratings(const Sheet *sheet, Mapping *mapping, Error *error)
{
    const Shape *shape =
        join_shapes(error->arena, (Shape)SHAPE(RatingRow, condition_fields), mapping->set->ratings);
    SheetReader reader;
    if (!sheet_open(&reader, sheet, shape, error))
        return;
    while (sheet_next(&reader))
        read_rating(&reader, mapping);
    if (mapping->ratings.count == 0)
        sheet_fault(sheet, 0, NULL, error, "there are no rows under the header");
}

const Sheet *mapping_sheet(const Workbook *tabletop, const RuleSet *set, const char *name,
                           Error *error)
{
    return workbook_require(tabletop, TEXT_JOIN(error->arena, "/", "tabletop", set->key, name),
                            error);
}

const Mapping *mapping_read(const Workbook *tabletop, const RuleSet *set, Error *error)
{
    if (set->read_profile != NULL)
        return set->read_profile(tabletop, set->key, NULL, error);

    const int faults = error->count;
    const Shape *shape =
        join_shapes(error->arena, (Shape)SHAPE(Mapping, layout_fields), set->settings);
    Mapping *mapping = arena_alloc(error->arena, shape->size);
    *mapping = (Mapping){.set = set, .brigade = "Brigade", .settings = mapping + 1};
    sheet_read_settings(mapping_sheet(tabletop, set, "layout.csv", error), "value", shape, mapping,
                        error);
    const Sheet *basings = mapping_sheet(tabletop, set, "basing.csv", error);
    if (SHEET_READ_LIST(basings, &basing_shape, &mapping->basings, error))
        read_ratings(mapping_sheet(tabletop, set, "ratings.csv", error), mapping, error);
    return error->count == faults ? mapping : NULL;
}

static void row_apply(const Mapping *mapping, const RatingRow *row, Rated *rated)
{
    if (row->filled[BASING_FIELD])
        rated->basing = mapping_basing(mapping, row->basing);
    const bool *filled = &row->filled[BASING_FIELD + 1];
    FOR_ITEMS (const Field, field, mapping->set->ratings) {
        if (*filled++)
            field_set_number(field, rated->rating, field_number(field, row->rating));
    }
}

Rated mapping_rate(Arena *arena, const Mapping *mapping, const Roster *roster,
                   const RosterUnit *unit)
{
    Rated rated = {.rating = arena_alloc(arena, mapping->set->ratings.size)};
    const Match match = match_of(roster, unit);
    FOR_ITEMS (const RatingRow, row, mapping->ratings) {
        if (match_holds(&row->match, &match))
            row_apply(mapping, row, &rated);
    }
    return rated;
}

const Basing *mapping_basing(const Mapping *mapping, const char *key)
{
    FOR_ITEMS (const Basing, basing, mapping->basings) {
        if (text_equal(basing->key, key))
            return basing;
    }
    return NULL;
}

const EndState *mapping_state(Arena *arena, const Mapping *mapping, const char *name)
{
    FOR_ITEMS (const EndState, state, mapping->states) {
        if (text_alike(arena, state->name, name))
            return state;
    }
    return NULL;
}
