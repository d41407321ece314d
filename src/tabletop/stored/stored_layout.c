/* The roster and the layout of a stored game, of tabletop/stored/stored_game.h. Whatever is an
 * index is read only within the list that it points into, so the lengths of a side's lists come
 * first. */
#include "tabletop/stored/stored_game.h"

#include <limits.h>

#include "model/army.h"
#include "tabletop/registry.h"

/* A side's, with room for rounding every piece up. */
enum { FIGURES_MAX = 10 * SIDE_FIGURES_MAX };

static const Field roster_fields[] = {
    {TEXT_FIELD(Roster, key), .required = true},
    {TEXT_FIELD(Roster, name)},
    {TEXT_FIELD(Roster, place)},
    {TEXT_FIELD(Roster, place_key)},
    {INT_FIELD(Roster, revision, 1, POINTS_MAX)},
    {DATE_FIELD(Roster, date)},
    {WORD_FIELD(Roster, attacker, either_side_words), .required = true},
    {WORD_FIELD(Roster, terrain, terrain_words)},
    {WORD_FIELD(Roster, works, works_words)},
    {WORD_FIELD(Roster, surprise, surprise_words), .later = true},
};

static const Field roster_unit_fields[] = {
    {TEXT_FIELD(RosterUnit, key), .required = true},
    {TEXT_FIELD(RosterUnit, name)},
    {TEXT_FIELD(RosterUnit, formation)},
    {TEXT_FIELD(RosterUnit, host)},
    {TEXT_FIELD(RosterUnit, roll)},
    {WORD_FIELD(RosterUnit, kind, kind_words), .required = true},
    {WORD_FIELD(RosterUnit, arm, arm_words), .required = true},
    {WORD_FIELD(RosterUnit, training, training_words), .required = true},
    {WORD_FIELD(RosterUnit, morale, morale_words), .required = true},
    {INT_FIELD(RosterUnit, men, 0, MEN_MAX)},
    {INT_FIELD(RosterUnit, present, 0, MEN_MAX)},
    {INT_FIELD(RosterUnit, guns, 0, GUNS_MAX)},
};

static const Field leader_fields[] = {
    {TEXT_FIELD(RosterLeader, key), .required = true},
    {TEXT_FIELD(RosterLeader, name)},
    {TEXT_FIELD(RosterLeader, rank)},
    {TEXT_FIELD(RosterLeader, formation)},
    {INT_FIELD(RosterLeader, rating, RATING_MIN, RATING_MAX)},
};

static const Field layout_fields[] = {
    {INT_FIELD(Layout, scale, 1, SCALE_MAX)},
    {BOOL_FIELD(Layout, surprise)},
};

static const Field side_fields[] = {
    {INT_FIELD(LayoutSide, present, 0, INT_MAX)},
    {INT_FIELD(LayoutSide, figures, 0, FIGURES_MAX)},
    {INT_FIELD(LayoutSide, stands, 0, FIGURES_MAX)},
};

static const Field rules_field = {"rules", .type = FIELD_KEY, .required = true};

/* A list may hold no more than there are values to fill it from. */
static int most_items(const Archive *archive)
{
    return min_int(archive->values.count, UNITS_MAX);
}

static void transfer_roster_side(Archive *archive, RosterSide *own, Side side)
{
    own->people = own->people != NULL ? own->people : "";
    archive_field(archive, side_key(side), &(Field){TEXT_FIELD(RosterSide, people)}, own);
    const char *units = archive_path(archive, side_key(side), "roster");
    ARCHIVE_LIST(archive, units, &own->units, 0, most_items(archive));
    for (int i = 0; i < own->units.count; i++) {
        ARCHIVE_FIELDS(archive, archive_item(archive, units, i), roster_unit_fields,
                       &own->units.at[i]);
        own->units.at[i].side = side;
    }
    const char *leaders = archive_path(archive, side_key(side), "leader");
    ARCHIVE_LIST(archive, leaders, &own->leaders, 0, most_items(archive));
    for (int i = 0; i < own->leaders.count; i++)
        ARCHIVE_FIELDS(archive, archive_item(archive, leaders, i), leader_fields,
                       &own->leaders.at[i]);
}

static void transfer_roster(Archive *archive, Roster *roster)
{
    ARCHIVE_FIELDS(archive, "battle", roster_fields, roster);
    FOR_SIDES (side)
        transfer_roster_side(archive, &roster->sides[side], side);
}

/* One side on its way into or out of the archive. */
typedef struct {
    Archive *archive;
    const Layout *layout;
    LayoutSide *side;
    int figures; /* of its pieces so far */
} Transfer;

static void transfer_members(const Transfer *transfer, const char *owner, IndexList *units,
                             int least)
{
    Archive *archive = transfer->archive;
    const int count = transfer->side->units.count;
    const char *path = archive_path(archive, owner, "unit");
    ARCHIVE_LIST(archive, path, units, least, count);
    for (int i = 0; i < units->count; i++)
        archive_field(archive, archive_item(archive, path, i),
                      &(Field){"index", .type = FIELD_INT, .max = count - 1, .required = true},
                      &units->at[i]);
}

static void transfer_basing(const Transfer *transfer, const char *path, const Basing **basing)
{
    const char *key = *basing != NULL ? (*basing)->key : "";
    archive_field(transfer->archive, path, &(Field){"basing", .type = FIELD_KEY}, (void *)&key);
    *basing = mapping_basing(transfer->layout->mapping, key);
    if (*basing == NULL)
        archive_refuse(transfer->archive, path, "basing", "basing.csv has no row for it");
}

/* A rating is read over what the tables say of the unit, which so supplies any new member. */
static void *transfer_rating(const Transfer *transfer, const char *owner, const RosterUnit *unit,
                             void *rating)
{
    Archive *archive = transfer->archive;
    const Layout *layout = transfer->layout;
    const char *path = archive_path(archive, owner, "rating");
    if (archive->reading)
        rating = mapping_rate(archive->error->arena, layout->mapping, layout->roster, unit).rating;
    archive_fields(archive, path, layout->set->ratings, rating);
    archive_fields(archive, path, layout->set->derived_ratings, rating);
    return rating;
}

static void transfer_run_of_pieces(const Transfer *transfer, const char *path, int *first,
                                   int *count)
{
    const int pieces = transfer->side->pieces.count;
    archive_field(transfer->archive, path,
                  &(Field){"first_piece", .type = FIELD_INT, .max = pieces}, first);
    archive_field(transfer->archive, path,
                  &(Field){"pieces", .type = FIELD_INT, .max = pieces - *first}, count);
}

static void transfer_unit(Transfer *transfer, const char *path, int index)
{
    const LayoutSide *side = transfer->side;
    LayoutUnit *unit = &side->units.at[index];
    unit->unit = &transfer->layout->roster->sides[side->side].units.at[index];
    const Field fields[] = {
        {INT_FIELD(LayoutUnit, present, 0, unit->unit->present)},
        {INT_FIELD(LayoutUnit, figures, 0, FIGURES_MAX)},
        {INT_FIELD(LayoutUnit, stands, 0, FIGURES_MAX)},
        {INT_FIELD(LayoutUnit, guns, 0, GUNS_MAX)},
        {INT_FIELD(LayoutUnit, formation, 0, side->formations.count - 1)},
    };
    ARCHIVE_FIELDS(transfer->archive, path, fields, unit);
    transfer_run_of_pieces(transfer, path, &unit->first_piece, &unit->pieces);
    transfer_basing(transfer, path, &unit->basing);
    unit->rating = transfer_rating(transfer, path, unit->unit, unit->rating);
}

static void transfer_piece(Transfer *transfer, const char *path, int index)
{
    const LayoutSide *side = transfer->side;
    Piece *piece = &side->pieces.at[index];
    const Field fields[] = {
        {TEXT_FIELD(Piece, key), .required = true},
        {TEXT_FIELD(Piece, tag), .required = true},
        {TEXT_FIELD(Piece, name)},
        {TEXT_FIELD(Piece, part)},
        {WORD_FIELD(Piece, arm, arm_words), .required = true},
        {INT_FIELD(Piece, formation, 0, side->formations.count - 1)},
        {INT_FIELD(Piece, men, 0, POINTS_MAX)},
        {INT_FIELD(Piece, figures, 1, side->figures - transfer->figures)},
        {INT_FIELD(Piece, stands, 1, SIDE_FIGURES_MAX)},
        {INT_FIELD(Piece, guns, 0, GUNS_MAX)},
    };
    ARCHIVE_FIELDS(transfer->archive, path, fields, piece);
    transfer->figures += piece->figures;
    transfer_basing(transfer, path, &piece->basing);
    transfer_members(transfer, path, &piece->units, 1);
    if (!transfer->archive->failed)
        piece->rating = transfer_rating(transfer, path, side->units.at[*piece->units.at].unit,
                                        (void *)piece->rating);
}

static void transfer_formation(Transfer *transfer, const char *path, int index)
{
    const LayoutSide *side = transfer->side;
    Formation *formation = &side->formations.at[index];
    const Field fields[] = {
        {TEXT_FIELD(Formation, name)},
        {INT_FIELD(Formation, officer, NOBODY, side->officers.count - 1)},
        {INT_FIELD(Formation, division, NOBODY, side->divisions.count - 1)},
    };
    ARCHIVE_FIELDS(transfer->archive, path, fields, formation);
    transfer_run_of_pieces(transfer, path, &formation->first_piece, &formation->pieces);
    transfer_members(transfer, path, &formation->units, 0);
}

static void transfer_division(Transfer *transfer, const char *path, int index)
{
    const Field fields[] = {
        {TEXT_FIELD(Division, name)},
        {INT_FIELD(Division, officer, NOBODY, transfer->side->officers.count - 1)},
    };
    ARCHIVE_FIELDS(transfer->archive, path, fields, &transfer->side->divisions.at[index]);
}

static void transfer_officer(Transfer *transfer, const char *path, int index)
{
    const RosterSide *roster = &transfer->layout->roster->sides[transfer->side->side];
    const Field fields[] = {
        {TEXT_FIELD(Officer, name)},
        {WORD_FIELD(Officer, post, post_words)},
        {INT_FIELD(Officer, leader, NOBODY, roster->leaders.count - 1)},
        {INT_FIELD(Officer, rating, RATING_MIN, RATING_MAX)},
    };
    ARCHIVE_FIELDS(transfer->archive, path, fields, &transfer->side->officers.at[index]);
}

static const char *path_of(const Transfer *transfer, const char *list)
{
    return archive_path(transfer->archive, side_key(transfer->side->side), list);
}

static void transfer_lengths(const Transfer *transfer)
{
    Archive *archive = transfer->archive;
    LayoutSide *side = transfer->side;
    const int units = transfer->layout->roster->sides[side->side].units.count;
    const int most = most_items(archive);
    ARCHIVE_LIST(archive, path_of(transfer, "unit"), &side->units, units, units);
    ARCHIVE_LIST(archive, path_of(transfer, "piece"), &side->pieces, 0, GAME_BODIES_MAX);
    ARCHIVE_LIST(archive, path_of(transfer, "formation"), &side->formations, 0, most);
    ARCHIVE_LIST(archive, path_of(transfer, "division"), &side->divisions, 0, most);
    const bool commanded = transfer->layout->set->officers && side->pieces.count > 0;
    ARCHIVE_LIST(archive, path_of(transfer, "officer"), &side->officers, commanded, most);
}

static void transfer_each(Transfer *transfer, const char *list, int count,
                          void (*transfer_one)(Transfer *transfer, const char *path, int index))
{
    const char *path = path_of(transfer, list);
    for (int i = 0; i < count && !transfer->archive->failed; i++)
        transfer_one(transfer, archive_item(transfer->archive, path, i), i);
}

static void transfer_layout(Archive *archive, Layout *layout)
{
    ARCHIVE_FIELDS(archive, "", layout_fields, layout);
    FOR_SIDES (side) {
        LayoutSide *own = &layout->sides[side];
        Transfer transfer = {archive, layout, own};
        own->side = side;
        ARCHIVE_FIELDS(archive, side_key(side), side_fields, own);
        transfer_lengths(&transfer);
        transfer_each(&transfer, "unit", own->units.count, transfer_unit);
        transfer_each(&transfer, "piece", own->pieces.count, transfer_piece);
        transfer_each(&transfer, "formation", own->formations.count, transfer_formation);
        transfer_each(&transfer, "division", own->divisions.count, transfer_division);
        transfer_each(&transfer, "officer", own->officers.count, transfer_officer);
    }
}

/* Writing leaves every member as it was. */
void stored_layout_write(Archive *archive, const Layout *layout)
{
    const char *rules = layout->set->key;
    archive_field(archive, "", &rules_field, (void *)&rules);
    transfer_roster(archive, (Roster *)layout->roster);
    transfer_layout(archive, (Layout *)layout);
}

const Layout *stored_layout_read(Archive *archive, const Workbook *tabletop)
{
    Arena *arena = archive->error->arena;
    const char *rules = "";
    archive_field(archive, "", &rules_field, (void *)&rules);
    const RuleSet *set = rule_set_find(arena, playable_rule_sets, rules);
    if (set == NULL) {
        archive_refuse(archive, "", rules_field.name, "this Muster cannot play them");
        return NULL;
    }
    const Mapping *mapping = mapping_read(tabletop, set, archive->error);
    if (mapping == NULL)
        return NULL;

    Roster *roster = arena_copy(arena, &(Roster){.lake = ""}, sizeof *roster);
    Layout *layout = arena_copy(arena, &(Layout){roster, mapping, set}, sizeof *layout);
    transfer_roster(archive, roster);
    transfer_layout(archive, layout);
    return archive->failed ? NULL : layout;
}
