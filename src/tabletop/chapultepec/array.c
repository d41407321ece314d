/* Chapultepec's army: battalions in brigades, and two brigades to a division. */
#include "tabletop/army/array.h"

#include "tabletop/army/scheme.h"

enum { BRIGADES_A_DIVISION = 2 };

const Vocabulary pattern_words = {WORDS("us", "mexican")};

static const Field rating_fields[] = {
    {RATING_WORD(chapultepec, fire, pattern_words)},
    {RATING_WORD(chapultepec, activation, pattern_words)},
    {RATING_WORD(chapultepec, morale_column, pattern_words)},
    {RATING_INT(chapultepec, morale_bonus, -100, 100)},
    {RATING_INT(chapultepec, melee_bonus, -100, 100)},
    {RATING_INT(chapultepec, brigade, 1, 100)},
    {RATING_BOOL(chapultepec, always_active)},
    {RATING_BOOL(chapultepec, dragoons)},
    {RATING_BOOL(chapultepec, carbines)},
    {RATING_BOOL(chapultepec, all_skirmish)},
    {RATING_BOOL(chapultepec, forms_square)},
};

static int brigade_of(const LayoutUnit *unit)
{
    return unit->rating.chapultepec.brigade;
}

/* A brigade activates as most of its castings do; an even split goes to the better column. */
static void set_activation(const LayoutSide *side, Formation *brigade)
{
    int castings[PATTERN_COUNT] = {0};
    FOR_ITEMS (const int, index, brigade->units) {
        const LayoutUnit *unit = &side->units.at[*index];
        castings[unit->rating.chapultepec.activation] += unit->figures;
    }
    brigade->activation =
        castings[PATTERN_US] >= castings[PATTERN_MEXICAN] ? PATTERN_US : PATTERN_MEXICAN;
}

/* An odd brigade joins the last division. One division would only double the commander. */
static void form_divisions(Arena *arena, LayoutSide *side)
{
    const int divisions = side->formations.count / BRIGADES_A_DIVISION;
    if (divisions < 2)
        return;
    for (int i = 0; i < divisions; i++)
        LIST_PUSH(arena, &side->divisions,
                  (Division){array_numbered(arena, i + 1, "Division"), NOBODY});
    for (int i = 0; i < side->formations.count; i++)
        side->formations.at[i].division = min_int(i / BRIGADES_A_DIVISION, divisions - 1);
}

static void array(Arena *arena, const Layout *layout, LayoutSide *side)
{
    array_count_figures(layout, side);
    array_brigade(arena, layout, side, brigade_of);
    array_cut_pieces(arena, side);
    FOR_ITEMS (Formation, brigade, side->formations)
        set_activation(side, brigade);
    form_divisions(arena, side);
    array_post_officers(arena, layout, side, POST_FORMATION);
}

static const char *with_bonus(Arena *arena, Pattern pattern, int bonus)
{
    return TEXT_JOIN(arena, " ", pattern == PATTERN_US ? "US" : "Mex.",
                     bonus != 0 ? text_format(arena, "%+d", bonus) : "");
}

static void describe(Arena *arena, const Piece *piece, TraitList *traits)
{
    const ChapultepecRating *rating = &piece->rating.chapultepec;
    const bool tests = piece->arm != ARM_ARTILLERY;
    const char *morale = with_bonus(arena, rating->morale_column, rating->morale_bonus);
    const char *melee =
        with_bonus(arena, rating->morale_column, rating->morale_bonus + rating->melee_bonus);
    const char *notes = TEXT_JOIN(
        arena, ", ", rating->dragoons ? "dragoons" : "", rating->carbines ? "carbines" : "",
        rating->always_active ? "always moves" : "", rating->all_skirmish ? "all skirmish" : "",
        piece->arm == ARM_INFANTRY && !rating->forms_square ? "no square" : "");
    LIST_PUSH(arena, traits, (Trait){"Fire", with_bonus(arena, rating->fire, 0)});
    LIST_PUSH(arena, traits, (Trait){"Morale", tests ? morale : ""});
    LIST_PUSH(arena, traits, (Trait){"Melee", tests ? melee : ""});
    LIST_PUSH(arena, traits, (Trait){TRAIT_NOTES, notes});
}

static void brief(Arena *arena, const Layout *layout, const LayoutSide *side, TextList *notes)
{
    const bool attacks = side->side == layout->roster->attacker;
    LIST_PUSH(arena, notes,
              attacks ? "You may send up to two brigades and a battery round a flank: write down "
                        "now where they will come on.†"
                      : "You set up first. Watch your flanks, for the enemy may send two brigades "
                        "round one.†");
    if (side->initiative)
        LIST_PUSH(arena, notes, "You have the better commander: add 1 to every initiative roll.†");
    LIST_PUSH(arena, notes,
              "“US” and “Mex.” on your roster name the columns of the charts that a unit uses. "
              "They go by quality, on both sides.†");
}

static void write_side(Node *node, const Layout *layout, const LayoutSide *side)
{
    if (!layout->roster->sides[side_enemy(side->side)].hidden)
        node_set(node, "initiative", "%d", side->initiative);
    node_set(node, "flank-march", "%s", side->side == layout->roster->attacker ? "true" : "false");
}

static void write_formation(Node *node, const Layout *layout, const LayoutSide *side,
                            const Formation *brigade)
{
    (void)layout, (void)side;
    node_set(node, "activation", "%s", word_of(&pattern_words, (int)brigade->activation));
}

const Scheme chapultepec_scheme = {
    .figure = "casting",
    .figures = "castings",
    .piece = "battalion",
    .formation = "Brigade",
    .credit = "After the Mexican War rules in The Courier, volume VIII, number 6 (1989).",
    .ratings = SHAPE(Rating, rating_fields),
    .array = array,
    .describe = describe,
    .brief = brief,
    .write_side = write_side,
    .write_formation = write_formation,
};
