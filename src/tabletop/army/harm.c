#include "tabletop/army/harm.h"

int harm_strays(const Mapping *mapping, int men)
{
    return mapping != NULL ? men - scale_nearest(men, mapping->harm_percent, 100) : 0;
}

void harm_spread(const RosterSide *side, const int *played, SideOutcome *outcome)
{
    int men = 0;
    int harmed = 0;
    int strayed = 0;
    for (int i = 0; i < side->units.count; i++) {
        men += played[i];
        harmed += outcome->units[i].lost - outcome->units[i].strayed;
        strayed += outcome->units[i].strayed;
    }
    for (int i = 0; strayed > 0 && i < side->units.count; i++)
        outcome->units[i].lost += scale_nearest(side->units.at[i].present - played[i], harmed, men);
}

void harm_spread_game(Arena *arena, const Layout *layout, Outcome *outcome)
{
    FOR_SIDES (side) {
        const LayoutSide *own = &layout->sides[side];
        int *played = NEW_ARRAY(arena, int, own->units.count);
        for (int i = 0; i < own->units.count; i++)
            played[i] = own->units.at[i].present;
        harm_spread(&layout->roster->sides[side], played, &outcome->sides[side]);
    }
}
