/* Chapultepec's army: battalions in brigades, and two brigades to a division. */
#include "tabletop/army/array.h"
#include "tabletop/chapultepec/play.h"

enum { BRIGADES_A_DIVISION = 2 };

const Vocabulary pattern_words = {WORDS("us", "mexican")};

static const Field rating_fields[] = {
    {WORD_FIELD(ChapultepecRating, fire, pattern_words)},
    {WORD_FIELD(ChapultepecRating, activation, pattern_words)},
    {WORD_FIELD(ChapultepecRating, morale_column, pattern_words)},
    {INT_FIELD(ChapultepecRating, morale_bonus, -100, 100)},
    {INT_FIELD(ChapultepecRating, melee_bonus, -100, 100)},
    {INT_FIELD(ChapultepecRating, brigade, 1, 100)},
    {BOOL_FIELD(ChapultepecRating, always_active)},
    {BOOL_FIELD(ChapultepecRating, dragoons)},
    {BOOL_FIELD(ChapultepecRating, carbines)},
    {BOOL_FIELD(ChapultepecRating, all_skirmish)},
    {BOOL_FIELD(ChapultepecRating, forms_square)},
};

static int brigade_of(const LayoutUnit *unit)
{
    const ChapultepecRating *rating = unit->rating;
    return rating->brigade;
}

Pattern chapultepec_activation(const LayoutSide *side, const Formation *brigade)
{
    int castings[PATTERN_COUNT] = {0};
    FOR_ITEMS (const int, index, brigade->units) {
        const LayoutUnit *unit = &side->units.at[*index];
        const ChapultepecRating *rating = unit->rating;
        castings[rating->activation] += unit->figures;
    }
    return castings[PATTERN_US] >= castings[PATTERN_MEXICAN] ? PATTERN_US : PATTERN_MEXICAN;
}

bool chapultepec_has_better_commander(const Layout *layout, Side side)
{
    const LayoutSide *own = &layout->sides[side];
    const LayoutSide *enemy = &layout->sides[side_enemy(side)];
    return own->officers.count > 0 && enemy->officers.count > 0 &&
           own->officers.at->rating > enemy->officers.at->rating;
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
    form_divisions(arena, side);
    array_post_officers(arena, layout, side, POST_FORMATION);
}

Pattern chapultepec_column(const ChapultepecRating *rating, unsigned options)
{
    const bool stout = (options & BIT(CHAP_STOUT)) != 0;
    const bool shaky = (options & BIT(CHAP_SHAKY)) != 0;
    return stout == shaky ? rating->morale_column : stout ? PATTERN_US : PATTERN_MEXICAN;
}

static const char *with_bonus(Arena *arena, Pattern pattern, int bonus)
{
    return TEXT_JOIN(arena, " ", pattern == PATTERN_US ? "Steady" : "Shaky",
                     bonus != 0 ? text_format(arena, "%+d", bonus) : "");
}

static void describe(Arena *arena, const Piece *piece, TraitList *traits)
{
    const ChapultepecRating *rating = piece->rating;
    const bool tests = piece->arm != ARM_ARTILLERY;
    const Pattern column = chapultepec_column(rating, piece->options);
    const bool drilled = rating->fire == PATTERN_US && (piece->options & BIT(CHAP_SAILORS)) == 0;
    const char *morale = with_bonus(arena, column, rating->morale_bonus);
    const char *melee = with_bonus(arena, column, rating->morale_bonus + rating->melee_bonus);
    const char *notes = TEXT_JOIN(
        arena, ", ", rating->dragoons ? "dragoons" : "", rating->carbines ? "carbines" : "",
        rating->always_active ? "always moves" : "", rating->all_skirmish ? "all skirmish" : "",
        piece->arm == ARM_INFANTRY && !rating->forms_square ? "no square" : "");
    LIST_PUSH(arena, traits, (Trait){"Fire", drilled ? "Drilled" : "Raw"});
    LIST_PUSH(arena, traits, (Trait){"Morale", tests ? morale : ""});
    LIST_PUSH(arena, traits, (Trait){"Melee", tests ? melee : ""});
    LIST_PUSH(arena, traits, (Trait){TRAIT_NOTES, notes});
}

static const char *describe_formation(const LayoutSide *side, const Formation *brigade)
{
    return chapultepec_activation(side, brigade) == PATTERN_US ? "prompt to act" : "slow to act";
}

static void brief(Arena *arena, const Layout *layout, const LayoutSide *side, TextList *notes)
{
    const bool attacks = side->side == layout->roster->attacker;
    LIST_PUSH(arena, notes,
              attacks ? "You may send up to two brigades and a battery round a flank: write down "
                        "now where they will come on.†"
                      : "Watch your flanks, for the enemy may send two brigades "
                        "round one.†");
    if (chapultepec_has_better_commander(layout, side->side))
        LIST_PUSH(arena, notes, "You have the better commander: add 1 to every initiative roll.†");
    LIST_PUSH(arena, notes,
              "Key: Drilled, Steady and prompt troops use the charts' “US” rows and columns, and "
              "Raw, Shaky and slow ones the “Mexican”. They go by quality, on both sides.†");
}

static void write_side(Node *node, const Layout *layout, const LayoutSide *side)
{
    if (!layout->roster->sides[side_enemy(side->side)].hidden)
        node_set(node, "initiative", "%d", chapultepec_has_better_commander(layout, side->side));
    node_set(node, "flank-march", "%s", side->side == layout->roster->attacker ? "true" : "false");
}

static void write_formation(Node *node, const Layout *layout, const LayoutSide *side,
                            const Formation *brigade)
{
    (void)layout;
    node_set(node, "activation", "%s",
             word_of(&pattern_words, (int)chapultepec_activation(side, brigade)));
}

const RuleSet chapultepec_rules = {
    .key = "chapultepec",
    .title = "Chapultepec",
    .credit = "After the Mexican War rules in The Courier, volume VIII, number 6 (1989).",
    .book = &chapultepec_book,
    .figure = "casting",
    .figures = "castings",
    .piece = "battalion",
    .formation = "Brigade",
    .officers = true,
    .ratings = SHAPE(ChapultepecRating, rating_fields),
    .array = array,
    .describe = describe,
    .brief = brief,
    .describe_formation = describe_formation,
    .write_side = write_side,
    .write_formation = write_formation,
};
