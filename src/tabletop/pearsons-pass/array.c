/* Pearson's Pass's army: like regiments share a brigade stand, whose strength is a row of boxes
 * on its division's data sheet. */
#include "tabletop/army/array.h"
#include "tabletop/pearsons-pass/ratings.h"

static const Field rating_fields[] = {
    {INT_FIELD(PearsonRating, morale_level, 0, 100)},
    {INT_FIELD(PearsonRating, morale_bonus, -100, 100)},
};

static const Field derived_fields[] = {
    {INT_FIELD(PearsonRating, level, 0, 250)},
    {INT_FIELD(PearsonRating, effectiveness, 0, 100)},
};

static const Field setting_fields[] = {
    {INT_FIELD(PearsonSettings, regiments_a_stand, 1, 10)},
    {INT_FIELD(PearsonSettings, fewest_boxes, 1, 100)},
    {INT_FIELD(PearsonSettings, level_step, 1, 50)},
    {INT_FIELD(PearsonSettings, fewest_stands, 0, 100)},
    {INT_FIELD(PearsonSettings, small_scale, 0, SCALE_MAX)},
    {FIELD_AT("effectiveness_1", FIELD_INT, PearsonSettings, effectiveness[1]), .min = 0,
     .max = 100},
    {FIELD_AT("effectiveness_2", FIELD_INT, PearsonSettings, effectiveness[2]), .min = 0,
     .max = 100},
    {FIELD_AT("effectiveness_3", FIELD_INT, PearsonSettings, effectiveness[3]), .min = 0,
     .max = 100},
};

typedef LIST(IndexList) StandList;

static const PearsonSettings *settings_of(const Mapping *mapping)
{
    return mapping->settings;
}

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
    const int step = settings_of(layout->mapping)->level_step;
    int weighted = 0;
    FOR_ITEMS (const int, index, stand->units) {
        const LayoutUnit *unit = &side->units.at[*index];
        const PearsonRating *rating = unit->rating;
        weighted += unit->present * max_int(0, rating->morale_level + rating->morale_bonus);
    }
    return step * scale_nearest(weighted, 1, max_int(1, stand->men) * step);
}

static void name_stand(Arena *arena, const Layout *layout, const LayoutSide *side, Piece *stand)
{
    const RosterUnit *first = side->units.at[*stand->units.at].unit;
    const int number = side->pieces.count + 1;
    stand->key = text_format(arena, "%s-brigade.%d", side_key(side->side), number);
    stand->name = stand->units.count == 1
                      ? first->name
                      : TEXT_JOIN(arena, " ", text_ordinal(arena, number),
                                  roster_adjective(layout->roster, side->side), "Brigade");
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
                   .basing = first->basing};
    FOR_ITEMS (const int, index, units)
        stand.men += side->units.at[*index].present;
    stand.figures = max_int(settings_of(layout->mapping)->fewest_boxes,
                            scale_nearest(stand.men, 1, layout->scale));
    name_stand(arena, layout, side, &stand);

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
    const PearsonSettings *settings = layout->mapping->settings;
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

int pearson_effectiveness(const Layout *layout, const Officer *officer)
{
    return settings_of(layout->mapping)->effectiveness[officer->rating];
}

static void array(Arena *arena, const Layout *layout, LayoutSide *side)
{
    const GroupingList groupings = array_groupings(arena, side);
    FOR_ITEMS (const Grouping, grouping, groupings)
        array_grouping(arena, layout, side, grouping);
    array_post_officers(arena, layout, side, POST_FORMATION);
    FOR_ITEMS (Piece, stand, side->pieces) {
        const Officer *officer = &side->officers.at[side->formations.at[stand->formation].officer];
        const PearsonRating rating = {.level = morale_level(layout, side, stand),
                                      .effectiveness = pearson_effectiveness(layout, officer)};
        stand->rating = arena_copy(arena, &rating, sizeof rating);
    }
}

static SmallGame small_game(const Mapping *mapping)
{
    return (SmallGame){settings_of(mapping)->fewest_stands, settings_of(mapping)->small_scale};
}

static void describe(Arena *arena, const Piece *stand, TraitList *traits)
{
    const PearsonRating *rating = stand->rating;
    LIST_PUSH(arena, traits, (Trait){"Level", text_number(arena, rating->level)});
    LIST_PUSH(arena, traits, (Trait){"E", text_number(arena, rating->effectiveness)});
}

static const char *describe_officer(Arena *arena, const Layout *layout, const Officer *officer)
{
    return text_format(arena, "E %d", pearson_effectiveness(layout, officer));
}

static void brief(Arena *arena, const Layout *layout, const LayoutSide *side, TextList *notes)
{
    LIST_PUSH(arena, notes,
              "Keep each division's stands touching. A stand that tests may add its officer's E or "
              "a sister's Level, but only while it is attached.");
    LIST_PUSH(arena, notes,
              text_format(arena, "Your commander's E is %d. It counts in every strategic move.",
                          pearson_effectiveness(layout, side->officers.at)));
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
        node_set(brigade, "morale-level", "%d", pearson_rating(stand)->level);
        node_set(brigade, "effectiveness", "%d", pearson_rating(stand)->effectiveness);
    }
}

static void write_officer(Node *node, const Layout *layout, const Officer *officer)
{
    node_set(node, "effectiveness", "%d", pearson_effectiveness(layout, officer));
}

const RuleSet pearson_rules = {
    .key = "pearsons-pass",
    .alias = "pearson",
    .title = "Pearson's Pass",
    .credit = "After Wally Simon's brigade game in the PW Review, July 1990.",
    .book = &pearson_book,
    .figure = "box",
    .figures = "boxes",
    .piece = "stand",
    .formation = "Division",
    .officers = true,
    .shared_stands = true,
    .ratings = SHAPE(PearsonRating, rating_fields),
    .derived_ratings = SHAPE(PearsonRating, derived_fields),
    .settings = SHAPE(PearsonSettings, setting_fields),
    .array = array,
    .describe = describe,
    .brief = brief,
    .small_game = small_game,
    .describe_officer = describe_officer,
    .write_formation = write_formation,
    .write_officer = write_officer,
};
