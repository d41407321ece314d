/* An army under a club's own rules: units of whole stands, in brigades if the rules have them. */
#include "tabletop/army/array.h"
#include "tabletop/generic/profile.h"

static const Field rating_fields[] = {
    {NAME_FIELD(GenericRating, training)},
    {NAME_FIELD(GenericRating, morale)},
};

static void rate(const Mapping *mapping, LayoutUnit *laid)
{
    const GenericSettings *words = mapping->settings;
    GenericRating *rating = laid->rating;
    *rating =
        (GenericRating){words->training[laid->unit->training], words->morale[laid->unit->morale]};
    laid->basing = &mapping->basings.at[laid->unit->arm];
}

static void array(Arena *arena, const Layout *layout, LayoutSide *side)
{
    FOR_ITEMS (LayoutUnit, unit, side->units)
        rate(layout->mapping, unit);
    array_count_figures(layout, side);
    array_brigade(arena, layout, side, NULL);
    array_cut_pieces(arena, side);
    array_post_officers(arena, layout, side,
                        layout->mapping->formation_pieces > 0 ? POST_FORMATION : POST_ARMY);
}

static void describe(Arena *arena, const Piece *piece, TraitList *traits)
{
    const GenericRating *rating = piece->rating;
    LIST_PUSH(arena, traits, (Trait){"Training", rating->training});
    LIST_PUSH(arena, traits, (Trait){"Morale", rating->morale});
}

static void brief(Arena *arena, const Layout *layout, const LayoutSide *side, TextList *notes)
{
    (void)side;
    LIST_PUSH(arena, notes,
              text_format(arena, "Play by your own copy of the rules. A figure is %s.†",
                          text_counted(arena, layout->scale, "man", "men")));
    LIST_PUSH(arena, notes,
              "Keep count of each unit's losses, and of any rout, prisoners or colours taken.");
}

const RuleSet generic_rules = {
    .key = "generic",
    .title = "Generic",
    .credit = "",
    .figure = "figure",
    .figures = "figures",
    .piece = "part",
    .formation = "Brigade",
    .officers = true,
    .ratings = SHAPE(GenericRating, rating_fields),
    .read_profile = profile_read,
    .array = array,
    .describe = describe,
    .brief = brief,
};
