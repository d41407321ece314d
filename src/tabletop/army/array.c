/* The part of tabletop/army/array.h that makes figures, stands and pieces of men. */
#include "tabletop/army/array.h"

static int figures_of(const LayoutUnit *unit, int scale)
{
    const int stand = unit->basing->figures;
    switch (unit->basing->rounding) {
    case ROUND_TO_STANDS:
        return stand * max_int(1, scale_nearest(unit->present, 1, scale * stand));
    case ROUND_TO_CREWS:
        return stand * max_int(1, unit->guns);
    case ROUND_DOWN:
        return max_int(1, unit->present / scale);
    case ROUND_UP:
        return divide_up(unit->present, scale);
    default:
        return max_int(1, scale_nearest(unit->present, 1, scale));
    }
}

static void count_unit(LayoutUnit *unit, int scale)
{
    const Basing *basing = unit->basing;
    if (basing->guns > 0) {
        /* A detachment brings its share of the guns. */
        const int guns = scale_nearest(unit->unit->guns, unit->present, unit->unit->present);
        unit->guns = max_int(1, scale_nearest(guns, 1, basing->guns));
    }
    unit->figures = figures_of(unit, scale);
    unit->guns = min_int(unit->guns, unit->figures);
    if (unit->guns > 0) {
        unit->stands = unit->pieces = unit->guns;
    } else {
        unit->stands = divide_up(unit->figures, basing->figures);
        unit->pieces = divide_up(unit->stands, max_int(1, basing->largest / basing->figures));
    }
}

void array_count_figures(const Layout *layout, LayoutSide *side)
{
    FOR_ITEMS (LayoutUnit, unit, side->units) {
        if (unit->present > 0)
            count_unit(unit, layout->scale);
    }
}

/* One of several even shares; the first ones take what is over. */
static int share_of(int amount, int share, int shares)
{
    return amount / shares + (share < amount % shares);
}

/* The separator is not a hyphen, since a unit's own key may end in a number. */
static void name_piece(Arena *arena, Piece *piece, const LayoutUnit *unit, int number)
{
    piece->key = TEXT_JOIN(arena, ".", unit->unit->key, text_number(arena, number));
    piece->part = unit->pieces == 1
                      ? ""
                      : TEXT_JOIN(arena, " ", text_ordinal(arena, number), unit->basing->piece);
    piece->name = TEXT_JOIN(arena, ", ", unit->unit->name, piece->part);
}

static void cut_unit(Arena *arena, LayoutSide *side, int index)
{
    LayoutUnit *unit = &side->units.at[index];
    const bool full_stands = unit->figures == unit->stands * unit->basing->figures;
    int figures_before = 0;
    unit->first_piece = side->pieces.count;
    for (int i = 0; i < unit->pieces; i++) {
        Piece piece = {.formation = unit->formation,
                       .arm = unit->unit->arm,
                       .stands = share_of(unit->stands, i, unit->pieces),
                       .guns = unit->guns > 0,
                       .basing = unit->basing,
                       .rating = unit->rating};
        piece.figures = full_stands ? piece.stands * unit->basing->figures
                                    : share_of(unit->figures, i, unit->pieces);
        piece.men = figures_as_men(figures_before + piece.figures, unit->figures, unit->present) -
                    figures_as_men(figures_before, unit->figures, unit->present);
        figures_before += piece.figures;
        name_piece(arena, &piece, unit, i + 1);
        LIST_PUSH(arena, &piece.units, index);
        LIST_PUSH(arena, &side->pieces, piece);
    }
}

void array_cut_pieces(Arena *arena, LayoutSide *side)
{
    FOR_ITEMS (Formation, formation, side->formations) {
        formation->first_piece = side->pieces.count;
        FOR_ITEMS (const int, unit, formation->units)
            cut_unit(arena, side, *unit);
        formation->pieces = side->pieces.count - formation->first_piece;
    }
}
