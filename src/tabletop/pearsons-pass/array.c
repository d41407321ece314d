/* Pearson's Pass's army: like regiments share a brigade stand, whose strength is a row of boxes
 * on its division's data sheet. */
#include "tabletop/army/array.h"

#include "tabletop/army/scheme.h"

static const Field rating_fields[] = {
    {RATING_INT(pearson, morale_level, 0, 100)},
    {RATING_INT(pearson, morale_bonus, -100, 100)},
};

static const Field setting_fields[] = {
    {SETTING_INT("regiments_a_stand", pearson.regiments_a_stand, 1, 10)},
    {SETTING_INT("fewest_boxes", pearson.fewest_boxes, 1, 100)},
    {SETTING_INT("level_step", pearson.level_step, 1, 50)},
    {SETTING_INT("fewest_stands", pearson.fewest_stands, 0, 100)},
    {SETTING_INT("small_scale", pearson.small_scale, 0, SCALE_MAX)},
    {SETTING_INT("effectiveness_1", pearson.effectiveness[1], 0, 100)},
    {SETTING_INT("effectiveness_2", pearson.effectiveness[2], 0, 100)},
    {SETTING_INT("effectiveness_3", pearson.effectiveness[3], 0, 100)},
};

typedef LIST(IndexList) StandList;

/* Within a basing, regiments stand in order of kind, so that militia are mostly with militia. */
static void gather_stands(Arena *arena, const LayoutSide *side, const Grouping *grouping,
                          const Basing *basing, int regiments_a_stand, StandList *stands)
{
    int room = 0;
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        FOR_ITEMS (const int, index, grouping->units) {
            const LayoutUnit *unit = &side->units.at[*index];
            if (unit->basing != basing || unit->unit->kind != kind || unit->present == 0)
                continue;
            if (room-- == 0) {
                LIST_PUSH(arena, stands, (IndexList){0});
                room = regiments_a_stand - 1;
            }
            LIST_PUSH(arena, &stands->at[stands->count - 1], *index);
        }
    }
}

/* Its regiments' levels, weighted by their men. */
static int morale_level(const Layout *layout, const LayoutSide *side, const Piece *stand)
{
    const int step = layout->mapping->pearson.level_step;
    int weighted = 0;
    FOR_ITEMS (const int, index, stand->units) {
        const LayoutUnit *unit = &side->units.at[*index];
        const PearsonRating *rating = &unit->rating.pearson;
        weighted += unit->present * max_int(0, rating->morale_level + rating->morale_bonus);
    }
    return step * scale_nearest(weighted, 1, max_int(1, stand->men) * step);
}

static void name_stand(Arena *arena, const LayoutSide *side, Piece *stand)
{
    const RosterUnit *first = side->units.at[*stand->units.at].unit;
    const int number = side->pieces.count + 1;
    stand->key = text_format(arena, "%s-brigade.%d", side_key(side->side), number);
    stand->name = stand->units.count == 1 ? first->name
                                          : TEXT_JOIN(arena, " ", text_ordinal(arena, number),
                                                      side_adjective(side->side), "Brigade");
    stand->part = "";
}

static void add_stand(Arena *arena, const Layout *layout, LayoutSide *side, IndexList units,
                      int formation)
{
    const LayoutUnit *first = &side->units.at[*units.at];
    Piece stand = {.units = units,
                   .formation = formation,
                   .arm = first->unit->arm,
                   .stands = 1,
                   .guns = first->basing->guns > 0 ? units.count : 0,
                   .basing = first->basing,
                   .rating.basing = first->rating.basing};
    FOR_ITEMS (const int, index, units)
        stand.men += side->units.at[*index].present;
    stand.figures =
        max_int(layout->mapping->pearson.fewest_boxes, scale_nearest(stand.men, 1, layout->scale));
    stand.rating.pearson.morale_level = morale_level(layout, side, &stand);
    name_stand(arena, side, &stand);

    FOR_ITEMS (const int, index, units) {
        LayoutUnit *unit = &side->units.at[*index];
        unit->figures = stand.figures;
        unit->stands = unit->pieces = 1;
        unit->guns = stand.guns > 0;
        unit->first_piece = side->pieces.count;
        array_assign(arena, side, *index, formation);
    }
    if (side->formations.at[formation].pieces++ == 0)
        side->formations.at[formation].first_piece = side->pieces.count;
    LIST_PUSH(arena, &side->pieces, stand);
}

static int divisions_for(const Mapping *mapping, const Grouping *grouping, int stands)
{
    const bool fits = mapping->largest_formation == 0 || stands <= mapping->largest_formation;
    if (mapping->formation_pieces == 0 || (*grouping->name != '\0' && fits))
        return 1;
    return max_int(1, divide_up(stands, mapping->formation_pieces));
}

static void array_grouping(Arena *arena, const Layout *layout, LayoutSide *side,
                           const Grouping *grouping)
{
    const PearsonSettings *settings = &layout->mapping->pearson;
    const int regiments = layout->scale <= settings->small_scale ? 1 : settings->regiments_a_stand;
    StandList stands = {0};
    FOR_ITEMS (const Basing, basing, layout->mapping->basings)
        gather_stands(arena, side, grouping, basing, regiments, &stands);

    const int first = side->formations.count;
    const int divisions = divisions_for(layout->mapping, grouping, stands.count);
    if (divisions == 1 && *grouping->name != '\0')
        array_add_formation(arena, side, grouping->name);
    while (side->formations.count < first + divisions)
        array_add_numbered(arena, side, grouping, "Division");
    for (int i = 0; i < stands.count; i++)
        add_stand(arena, layout, side, stands.at[i],
                  first + scale_down(i, divisions, stands.count));
    FOR_ITEMS (const int, index, grouping->units) {
        if (side->units.at[*index].present == 0)
            array_assign(arena, side, *index, first);
    }
}

static int effectiveness(const Layout *layout, const Officer *officer)
{
    return layout->mapping->pearson.effectiveness[officer->rating];
}

static void array(Arena *arena, const Layout *layout, LayoutSide *side)
{
    const GroupingList groupings = array_groupings(arena, side);
    FOR_ITEMS (const Grouping, grouping, groupings)
        array_grouping(arena, layout, side, grouping);
    array_post_officers(arena, layout, side, POST_FORMATION);
    FOR_ITEMS (Piece, stand, side->pieces) {
        const int officer = side->formations.at[stand->formation].officer;
        stand->rating.pearson.effectiveness = effectiveness(layout, &side->officers.at[officer]);
    }
}

static void describe(Arena *arena, const Piece *stand, TraitList *traits)
{
    const PearsonRating *rating = &stand->rating.pearson;
    LIST_PUSH(arena, traits, (Trait){"Level", text_number(arena, rating->morale_level)});
    LIST_PUSH(arena, traits, (Trait){"E", text_number(arena, rating->effectiveness)});
}

static const char *describe_officer(Arena *arena, const Layout *layout, const Officer *officer)
{
    return text_format(arena, "E %d", effectiveness(layout, officer));
}

static void brief(Arena *arena, const Layout *layout, const LayoutSide *side, TextList *notes)
{
    LIST_PUSH(arena, notes,
              "Keep each division's stands touching. A stand that tests may add its officer's E or "
              "a sister's Level, but only while it is attached.");
    LIST_PUSH(arena, notes,
              text_format(arena, "Your commander's E is %d. It counts in every strategic move.",
                          effectiveness(layout, side->officers.at)));
    LIST_PUSH(arena, notes,
              text_format(arena,
                          "A box is %s, and a stand's losses are shared among its regiments.†",
                          text_counted(arena, layout->scale, "man", "men")));
}

static void write_formation(Node *node, const Layout *layout, const LayoutSide *side,
                            const Formation *division)
{
    (void)layout;
    Node *sheet = node_add(node, "data-sheet");
    for (int i = 0; i < division->pieces; i++) {
        const Piece *stand = &side->pieces.at[division->first_piece + i];
        Node *brigade = node_set(node_add(sheet, "brigade"), "id", "%s", stand->key);
        node_set(brigade, "tag", "%s", stand->tag);
        node_set(brigade, "name", "%s", stand->name);
        node_set(brigade, "arm", "%s", word_of(&arm_words, (int)stand->arm));
        node_set(brigade, "regiments", "%d", stand->units.count);
        node_set(brigade, "men", "%d", stand->men);
        node_set(brigade, "boxes", "%d", stand->figures);
        node_set(brigade, "morale-level", "%d", stand->rating.pearson.morale_level);
        node_set(brigade, "effectiveness", "%d", stand->rating.pearson.effectiveness);
    }
}

static void write_officer(Node *node, const Layout *layout, const Officer *officer)
{
    node_set(node, "effectiveness", "%d", effectiveness(layout, officer));
}

const Scheme pearson_scheme = {
    .figure = "box",
    .figures = "boxes",
    .piece = "stand",
    .formation = "Division",
    .credit = "After Wally Simon's brigade game in the PW Review, July 1990.",
    .ratings = SHAPE(Rating, rating_fields),
    .settings = SHAPE(Mapping, setting_fields),
    .array = array,
    .describe = describe,
    .brief = brief,
    .describe_officer = describe_officer,
    .write_formation = write_formation,
    .write_officer = write_officer,
};
