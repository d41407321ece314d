#include "tabletop/army/layout.h"

const Vocabulary post_words = {WORDS("army", "division", "formation", "staff")};

static void rate_units(Arena *arena, const Layout *layout, LayoutSide *side)
{
    FOR_ITEMS (const RosterUnit, unit, layout->roster->sides[side->side].units) {
        const Rated rated = mapping_rate(arena, layout->mapping, layout->roster, unit);
        LIST_PUSH(arena, &side->units,
                  (LayoutUnit){.unit = unit,
                               .present = unit->present,
                               .basing = rated.basing,
                               .rating = rated.rating});
    }
}

static void tag_and_total(Arena *arena, LayoutSide *side)
{
    int number = 0;
    FOR_ITEMS (Piece, piece, side->pieces) {
        piece->tag = text_format(arena, "%c%d", side->side == SIDE_US ? 'A' : 'B', ++number);
        side->present += piece->men;
        side->figures += piece->figures;
        side->stands += piece->stands;
    }
}

const Layout *layout_make(Arena *arena, const Roster *roster, const Mapping *mapping,
                          LayoutOptions options)
{
    Layout *layout = NEW(arena, Layout);
    *layout = (Layout){.roster = roster,
                       .mapping = mapping,
                       .set = mapping->set,
                       .scale = options.scale > 0 ? options.scale : mapping->scale,
                       .surprise = mapping->set->surprise && !options.no_surprise &&
                                   roster->surprise != SURPRISE_DEFENDER};
    FOR_SIDES (side) {
        LayoutSide *own = &layout->sides[side];
        own->side = side;
        rate_units(arena, layout, own);
        if (own->units.count > 0)
            layout->set->array(arena, layout, own);
        tag_and_total(arena, own);
    }
    return layout;
}

const char *layout_tags(Arena *arena, const LayoutSide *side, const LayoutUnit *unit)
{
    if (unit->pieces == 0)
        return "";
    const Piece *first = &side->pieces.at[unit->first_piece];
    return TEXT_JOIN(arena, "-", first->tag, unit->pieces > 1 ? first[unit->pieces - 1].tag : "");
}

const LayoutUnit *layout_lead(const LayoutSide *side, const LayoutUnit *unit)
{
    return unit->pieces > 0 ? &side->units.at[*side->pieces.at[unit->first_piece].units.at] : unit;
}

const char *layout_unit_name(Arena *arena, const LayoutSide *side, const LayoutUnit *unit)
{
    TextList others = {0};
    const IndexList units =
        unit->pieces > 0 ? side->pieces.at[unit->first_piece].units : (IndexList){0};
    for (int i = 1; i < units.count; i++)
        LIST_PUSH(arena, &others, side->units.at[units.at[i]].unit->name);
    return TEXT_JOIN(arena, ", with ", unit->unit->name, text_series(arena, others, "and"));
}

int layout_men_with(const LayoutSide *side, const LayoutUnit *unit)
{
    int men = 0;
    for (int i = 0; i < unit->pieces; i++)
        men += side->pieces.at[unit->first_piece + i].men;
    return men;
}

int figures_as_men(int figures, int of_figures, int present)
{
    return of_figures > 0 ? scale_nearest(present, figures, of_figures) : 0;
}

void layout_count_losses(const LayoutSide *side, const PieceLoss *losses, UnitOutcome *units)
{
    for (int i = 0; i < side->units.count; i++) {
        const LayoutUnit *unit = &side->units.at[i];
        int lost = 0;
        int taken = 0;
        int routed = 0;
        for (int piece = unit->first_piece; piece < unit->first_piece + unit->pieces; piece++) {
            lost += losses[piece].lost;
            taken += losses[piece].taken;
            routed += losses[piece].routed ? side->pieces.at[piece].figures : 0;
        }
        units[i].lost = figures_as_men(lost, unit->figures, unit->present);
        units[i].prisoners =
            figures_as_men(lost + taken, unit->figures, unit->present) - units[i].lost;
        units[i].routed = routed > 0 && routed * 2 >= unit->figures;
    }
}
