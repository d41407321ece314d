/* What every profile's RuleSet begins as, and what it adds to the pack and the XML. */
#include "base/buffer.h"
#include "tabletop/generic/profile.h"

static const Field rating_fields[] = {
    {NAME_FIELD(GenericRating, training)},
    {NAME_FIELD(GenericRating, morale)},
};

/* A profile with no stats of its own has the campaign's grades. */
static void describe(Arena *arena, const Piece *piece, TraitList *traits)
{
    const GenericRating *rating = piece->rating;
    if (rating->stats.count == 0 || text_equal(rating->stats.at->label, TRAIT_NOTES)) {
        LIST_PUSH(arena, traits, (Trait){"Training", rating->training});
        LIST_PUSH(arena, traits, (Trait){"Morale", rating->morale});
    }
    FOR_ITEMS (const Trait, stat, rating->stats)
        LIST_PUSH(arena, traits, *stat);
}

static const char *describe_officer(Arena *arena, const Layout *layout, const Officer *officer)
{
    const GenericRating rating = profile_rate_officer(arena, layout, officer);
    Buffer text = {.arena = arena};
    FOR_ITEMS (const Trait, stat, rating.stats) {
        if (*stat->text != '\0')
            buffer_add_item(&text, ", ", TEXT_JOIN(arena, " ", stat->label, stat->text));
    }
    return buffer_text(&text);
}

static int points_of(Arena *arena, const Layout *layout, const LayoutSide *side)
{
    int points = 0;
    FOR_ITEMS (const Piece, piece, side->pieces)
        points += ((const GenericRating *)piece->rating)->points;
    FOR_ITEMS (const Officer, officer, side->officers)
        points += profile_rate_officer(arena, layout, officer).points;
    return points;
}

static const char *what_to_record(const Mapping *mapping)
{
    if (mapping->count == COUNT_STATES)
        return "At the end, tick the state of each unit, and note any colours taken.";
    return mapping->count == COUNT_STANDS
               ? "Keep count of each unit's lost stands, and of any rout, prisoners or colours "
                 "taken."
               : "Keep count of each unit's losses, and of any rout, prisoners or colours taken.";
}

static void brief(Arena *arena, const Layout *layout, const LayoutSide *side, TextList *notes)
{
    const GenericSettings *settings = layout->mapping->settings;
    const int men = roster_strength(layout->roster, side->side);
    const int points = points_of(arena, layout, side);
    LIST_PUSH(arena, notes,
              text_format(
                  arena, "Play by your own copy of the rules. A figure is %s%s.†",
                  text_counted(arena, layout->scale, "man", "men"),
                  settings->yards_an_inch > 0
                      ? text_format(arena, ", and an inch about %d yards", settings->yards_an_inch)
                      : ""));
    if (points > 0)
        LIST_PUSH(
            arena, notes,
            text_format(arena, "Your force comes to %s points.†", text_grouped(arena, points)));
    if (side->present < men)
        LIST_PUSH(arena, notes,
                  text_format(arena,
                              "A detachment of %s plays for your %s men, and the rest suffer the "
                              "same share of killed and wounded.†",
                              text_grouped(arena, side->present), text_grouped(arena, men)));
    if (layout->set->detachments && layout->roster->sides[side_enemy(side->side)].hidden)
        LIST_PUSH(
            arena, notes,
            "These are the most figures that you will need. The result form has those that play.");
    FOR_ITEMS (const Entry, entry, settings->entries) {
        if (entry->kind == ENTRY_NOTE)
            LIST_PUSH(arena, notes, entry->value);
    }
    LIST_PUSH(arena, notes, what_to_record(layout->mapping));
}

static void write_stats(Node *parent, TraitList stats)
{
    FOR_ITEMS (const Trait, stat, stats) {
        if (*stat->text == '\0')
            continue;
        Node *node = node_add(parent, "stat");
        node_set(node, "name", "%s",
                 text_equal(stat->label, TRAIT_NOTES) ? "Special" : stat->label);
        node_set(node, "value", "%s", stat->text);
    }
}

/* Its parts have their own, since an uneven division may leave them of different sizes. */
static void write_unit(Node *node, const LayoutSide *side, const LayoutUnit *unit)
{
    if (unit->pieces > 0)
        write_stats(node,
                    ((const GenericRating *)side->pieces.at[unit->first_piece].rating)->stats);
}

static void write_piece(Node *node, const Layout *layout, const Piece *piece)
{
    (void)layout;
    if (*piece->part != '\0')
        write_stats(node, ((const GenericRating *)piece->rating)->stats);
}

static void write_officer(Node *node, const Layout *layout, const Officer *officer)
{
    write_stats(node, profile_rate_officer(node->arena, layout, officer).stats);
}

static void write_side(Node *node, const Layout *layout, const LayoutSide *side)
{
    const int points = points_of(node->arena, layout, side);
    if (points > 0)
        node_set(node, "points", "%d", points);
}

const RuleSet generic_rules = {
    .key = "generic",
    .title = "Generic",
    .credit = "",
    .figure = "figure",
    .figures = "figures",
    .element = "generic",
    .piece = "part",
    .formation = "Brigade",
    .officers = true,
    .ratings = SHAPE(GenericRating, rating_fields),
    .read_profile = profile_read,
    .array = profile_array,
    .describe = describe,
    .brief = brief,
    .describe_officer = describe_officer,
    .write_side = write_side,
    .write_officer = write_officer,
    .write_unit = write_unit,
    .write_piece = write_piece,
};
