/* An army under a club's own rules: units of whole stands, in brigades if the rules have them. */
#include "tabletop/army/array.h"

#include "tabletop/army/scheme.h"

static const Field rating_fields[] = {
    {RATING_FIELD(FIELD_NAME, generic, training)},
    {RATING_FIELD(FIELD_NAME, generic, morale)},
};

static void array(Arena *arena, const Layout *layout, LayoutSide *side)
{
    array_count_figures(layout, side);
    array_brigade(arena, layout, side, NULL);
    array_cut_pieces(arena, side);
    array_post_officers(arena, layout, side,
                        layout->mapping->formation_pieces > 0 ? POST_FORMATION : POST_ARMY);
}

static void describe(Arena *arena, const Piece *piece, TraitList *traits)
{
    LIST_PUSH(arena, traits, (Trait){"Training", piece->rating.generic.training});
    LIST_PUSH(arena, traits, (Trait){"Morale", piece->rating.generic.morale});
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

const Scheme generic_scheme = {
    .figure = "figure",
    .figures = "figures",
    .piece = "part",
    .formation = "Brigade",
    .credit = "",
    .ratings = SHAPE(Rating, rating_fields),
    .array = array,
    .describe = describe,
    .brief = brief,
};
