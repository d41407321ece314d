#include "store/forces.h"

#include "base/index.h"
#include "model/army.h"

/* The campaign's batteries have 4 guns and 80 men. */
enum { KIND_SHIP = KIND_COUNT, MEN_A_GUN = 20, USUAL_RATING = 2 };

static const Vocabulary row_kind_words = {
    WORDS("regular", "volunteer", "militia", "warriors", "ship"),
    SYNONYMS({"regulars", KIND_REGULAR}, {"volunteers", KIND_VOLUNTEER}, {"warrior", KIND_WARRIORS},
             {"ships", KIND_SHIP})};

static const Field fields[] = {
    {WORD_FIELD(ForcesRow, side, side_words), .required = true},
    {NAME_FIELD(ForcesRow, name), .required = true},
    {WORD_FIELD(ForcesRow, kind, row_kind_words), .required = true},
    {INT_FIELD(ForcesRow, men, 0, MEN_MAX), .required = true},
    {WORD_FIELD(ForcesRow, arm, arm_words)},
    {INT_FIELD(ForcesRow, guns, 0, GUNS_MAX)},
    {WORD_FIELD(ForcesRow, training, training_words)},
    {WORD_FIELD(ForcesRow, morale, morale_words)},
    {NAME_FIELD(ForcesRow, formation)},
    {NAME_FIELD(ForcesRow, place)},
    {KEY_FIELD(ForcesRow, id)},
    {NAME_FIELD(ForcesRow, leader)},
    {NAME_FIELD(ForcesRow, rank)},
    {INT_FIELD(ForcesRow, rating, RATING_MIN, RATING_MAX), .blank = USUAL_RATING},
    {ROW_FIELD(ForcesRow, row)},
};
static const Shape shape = SHAPE(ForcesRow, fields);

static bool is_ship(const ForcesRow *row)
{
    return (int)row->kind == KIND_SHIP;
}

static void check_row(const Sheet *sheet, const ForcesRow *row, Error *error)
{
    if (row->side == SIDE_NONE)
        sheet_fault(sheet, row->row, "side", error, "the side must be us or british");
    if (is_ship(row) && row->guns == 0)
        sheet_fault(sheet, row->row, "guns", error, "a ship needs at least one gun");
    if (!is_ship(row) && row->men == 0)
        sheet_fault(sheet, row->row, "men", error, "a unit needs at least one man");
    if (!is_ship(row) && row->guns > 0 && row->arm != ARM_ARTILLERY)
        sheet_fault(sheet, row->row, "guns", error,
                    "only artillery has guns; make the arm artillery, or give the guns a row of "
                    "their own");
}

static void fill_blanks(ForcesRow *row)
{
    if (row->training == TRAINING_NONE)
        row->training = TRAINING_GREEN;
    if (row->morale == MORALE_NONE)
        row->morale = MORALE_AVERAGE;
    if (row->arm == ARM_ARTILLERY && row->guns == 0)
        row->guns = max_int(1, row->men / MEN_A_GUN);
}

bool forces_read(const Sheet *sheet, Forces *forces, Error *error)
{
    const int faults = error->count;
    Index ids = {.arena = error->arena};
    LIST(ForcesRow) rows = {0};
    *forces = (Forces){0};
    if (!SHEET_READ_LIST(sheet, &shape, &rows, error))
        return false;
    FOR_ITEMS (ForcesRow, row, rows) {
        const ForcesRow *earlier = index_get(&ids, row->id);
        if (earlier != NULL && *row->id != '\0')
            sheet_fault(sheet, row->row, "id", error, "row %d has the same id, %s", earlier->row,
                        row->id);
        index_put(&ids, row->id, row);
        check_row(sheet, row, error);
        fill_blanks(row);
        if (is_ship(row))
            LIST_PUSH(error->arena, &forces->ships, *row);
        else
            LIST_PUSH(error->arena, &forces->units, *row);
    }
    return error->count == faults;
}

typedef struct {
    Arena *arena;
    Roster *roster;
    Index keys;
    Index leaders; /* by side and folded name */
} Listing;

static const char *unused_key(Listing *listing, const char *name, const char *noun)
{
    const char *stem = text_key(listing->arena, name, noun);
    const char *key = stem;
    for (int copy = 2; index_get(&listing->keys, key) != NULL; copy++)
        key = text_format(listing->arena, "%s-%d", stem, copy);
    index_put(&listing->keys, key, listing);
    return key;
}

static const char *key_of(Listing *listing, const ForcesRow *row, const char *noun)
{
    return *row->id != '\0' ? row->id : unused_key(listing, row->name, noun);
}

/* A leader may be named against every unit of his formation. */
static void list_leader(Listing *listing, const ForcesRow *row)
{
    Arena *arena = listing->arena;
    const char *who =
        TEXT_JOIN(arena, " ", side_key(row->side), text_fold_with_signs(arena, row->leader));
    if (*row->leader == '\0' || index_get(&listing->leaders, who) != NULL)
        return;
    index_put(&listing->leaders, who, listing);
    const RosterLeader leader = {unused_key(listing, row->leader, "leader"), row->leader, row->rank,
                                 row->formation, row->rating};
    LIST_PUSH(arena, &listing->roster->sides[row->side].leaders, leader);
}

static void list_unit(Listing *listing, const ForcesRow *row)
{
    const RosterUnit unit = {.key = key_of(listing, row, "unit"),
                             .name = row->name,
                             .formation = row->formation,
                             .host = "",
                             .roll = "",
                             .side = row->side,
                             .kind = row->kind,
                             .arm = row->arm,
                             .training = row->training,
                             .morale = row->morale,
                             .men = row->men,
                             .present = row->men,
                             .guns = row->guns};
    LIST_PUSH(listing->arena, &listing->roster->sides[row->side].units, unit);
    list_leader(listing, row);
}

static void list_ship(Listing *listing, const ForcesRow *row)
{
    const RosterShip ship = {key_of(listing, row, "ship"),
                             row->name,
                             row->guns,
                             0,
                             row->guns,
                             row->training != TRAINING_NONE ? row->training : TRAINING_VETERAN};
    LIST_PUSH(listing->arena, &listing->roster->sides[row->side].ships, ship);
    listing->roster->lake = *row->place != '\0' ? row->place : "the lake";
    list_leader(listing, row);
}

/* The file's name without its folder or ending. */
static const char *stem_of(Arena *arena, const char *path)
{
    const char *slash = strrchr(path, '/');
    const char *name = slash != NULL ? slash + 1 : path;
    const char *stem = text_clean(arena, name, strcspn(name, "."));
    return stem != NULL && *text_fold(arena, stem) != '\0' ? stem : "battle";
}

static Roster *list_forces(Arena *arena, const Forces *forces, const char *stem)
{
    Listing listing = {arena, NEW(arena, Roster), {.arena = arena}, {.arena = arena}};
    const TextList words = text_split(arena, stem, "-_");
    *listing.roster =
        (Roster){.key = text_key(arena, stem, "battle"),
                 .name = text_capitalised(arena, text_join(arena, " ", words.at, words.count)),
                 .place = "",
                 .place_key = "",
                 .lake = "",
                 .revision = 1};
    FOR_ITEMS (const ForcesRow, row, forces->units)
        index_put(&listing.keys, row->id, &listing);
    FOR_ITEMS (const ForcesRow, row, forces->ships)
        index_put(&listing.keys, row->id, &listing);
    FOR_ITEMS (const ForcesRow, row, forces->units)
        list_unit(&listing, row);
    FOR_ITEMS (const ForcesRow, row, forces->ships)
        list_ship(&listing, row);
    return listing.roster;
}

Roster *forces_roster(const Sheet *sheet, Error *error)
{
    Forces forces;
    if (!forces_read(sheet, &forces, error))
        return NULL;

    const int faults = error->count;
    if (forces.units.count > 0 && forces.ships.count > 0)
        sheet_fault(sheet, forces.ships.at->row, "kind", error,
                    "a battle is between ships or between regiments, never both");
    if (forces.units.count + forces.ships.count > UNITS_MAX)
        sheet_fault(sheet, 0, NULL, error, "there are more than %d units", UNITS_MAX);
    if (error->count > faults)
        return NULL;

    Roster *roster = list_forces(error->arena, &forces, stem_of(error->arena, sheet->path));
    FOR_SIDES (side) {
        if (roster_strength(roster, side) == 0)
            sheet_fault(sheet, 0, NULL, error, "a battle needs two sides, and no row's side is %s",
                        side_key(side));
    }
    return error->count == faults ? roster : NULL;
}
