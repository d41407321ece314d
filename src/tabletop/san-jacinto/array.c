/* San Jacinto's army: a company to a stand, no officers, and a camp that is mostly asleep. */
#include "tabletop/army/array.h"
#include "tabletop/san-jacinto/ratings.h"

const Vocabulary morale_table_words = {WORDS("texan", "mexican")};

static const Field rating_fields[] = {
    {WORD_FIELD(SanJacintoRating, morale_table, morale_table_words)},
    {BOOL_FIELD(SanJacintoRating, impetuous)},
};

static const Field derived_fields[] = {{BOOL_FIELD(SanJacintoRating, alert)}};

static SanJacintoRating *rating_of(const LayoutUnit *unit)
{
    return unit->rating;
}

/* The largest defending unit mans the line, beside the guns. */
static void post_sentries(const Layout *layout, LayoutSide *side)
{
    const bool in_camp = layout->surprise && side->side != layout->roster->attacker;
    LayoutUnit *largest = NULL;
    FOR_ITEMS (LayoutUnit, unit, side->units) {
        const bool guns = unit->unit->arm == ARM_ARTILLERY;
        rating_of(unit)->alert = !in_camp || guns;
        if (!guns && (largest == NULL || unit->present > largest->present))
            largest = unit;
    }
    if (largest != NULL)
        rating_of(largest)->alert = true;
}

static void array(Arena *arena, const Layout *layout, LayoutSide *side)
{
    post_sentries(layout, side);
    array_count_figures(layout, side);
    array_brigade(arena, layout, side, NULL);
    array_cut_pieces(arena, side);
}

static void describe(Arena *arena, const Piece *piece, TraitList *traits)
{
    const SanJacintoRating *rating = piece->rating;
    LIST_PUSH(arena, traits,
              (Trait){"Morale", rating->morale_table == MORALE_TABLE_TEXAN ? "Steady" : "Shaky"});
    LIST_PUSH(arena, traits, (Trait){"Starts", rating->alert ? "alert" : "in bivouac"});
    LIST_PUSH(arena, traits, (Trait){TRAIT_NOTES, rating->impetuous ? "may charge unordered" : ""});
}

static void brief(Arena *arena, const Layout *layout, const LayoutSide *side, TextList *notes)
{
    TextList alert = {0};
    FOR_ITEMS (const LayoutUnit, unit, side->units) {
        if (rating_of(unit)->alert && unit->pieces > 0)
            LIST_PUSH(arena, &alert, unit->unit->name);
    }
    if (!layout->surprise)
        LIST_PUSH(arena, notes, "The camp is awake: every company starts under arms.†");
    else if (side->side == layout->roster->attacker)
        LIST_PUSH(arena, notes,
                  "The enemy's camp is asleep. A charge gets you there sooner, but wakes it, and "
                  "your foot may charge without being told.");
    else
        LIST_PUSH(arena, notes,
                  text_format(arena,
                              "Alert at the start: %s. All others are in bivouac until they "
                              "roll ready after the alarm.†",
                              alert.count > 0 ? text_series(arena, alert, "and") : "nobody"));
    LIST_PUSH(arena, notes, "Each stand is a company, and tests its morale alone.");
    LIST_PUSH(arena, notes,
              "Key: Steady companies test on the “Texan” morale table, and Shaky ones on the "
              "“Mexican”. They go by quality, on both sides.†");
}

static void write_piece(Node *node, const Layout *layout, const Piece *piece)
{
    (void)layout;
    const SanJacintoRating *rating = piece->rating;
    node_set(node, "alert", "%s", rating->alert ? "true" : "false");
}

const RuleSet san_jacinto_rules = {
    .key = "san-jacinto",
    .title = "San Jacinto",
    .credit = "After the solo game of San Jacinto in MWAN 105 (2000).",
    .book = &san_jacinto_book,
    .figure = "figure",
    .figures = "figures",
    .piece = "company",
    .formation = "Brigade",
    .surprise = true,
    .ratings = SHAPE(SanJacintoRating, rating_fields),
    .derived_ratings = SHAPE(SanJacintoRating, derived_fields),
    .array = array,
    .describe = describe,
    .brief = brief,
    .write_piece = write_piece,
};
