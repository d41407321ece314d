/* profile_array, of tabletop/generic/profile.h: units of whole stands, in brigades if the rules
 * have them. */
#include "tabletop/army/array.h"
#include "tabletop/generic/profile.h"

static void rate(Arena *arena, const Layout *layout, LayoutUnit *laid)
{
    const GenericSettings *settings = layout->mapping->settings;
    const Match match = match_of(layout->roster, laid->unit);
    GenericRating *rating = laid->rating;
    *rating = (GenericRating){settings->training[laid->unit->training],
                              settings->morale[laid->unit->morale]};
    laid->basing = profile_basing(arena, layout->mapping, &match);
}

/* Both sides send the same share, so the odds are kept. One whose enemy is hidden is given the most
 * that it could need. */
static int detachment_of(const Layout *layout, Side side, int figures)
{
    const Roster *roster = layout->roster;
    const int men = roster_strength(roster, side);
    const int enemy =
        roster->sides[side_enemy(side)].hidden ? 0 : roster_strength(roster, side_enemy(side));
    const int larger = max_int(men, enemy);
    return larger / layout->scale <= figures ? men
                                             : scale_nearest(men, figures * layout->scale, larger);
}

static int stand_men(const Layout *layout, const LayoutUnit *unit)
{
    return min_int(unit->basing->figures * layout->scale, unit->unit->present - unit->present);
}

/* Sainte-Laguë's quotient, by which seats are shared out: the men that there are, against those who
 * will have gone when half of the next stand has. */
static double claim_of(int men, int sent, int stand)
{
    return men / (sent + stand / 2.0);
}

/* The unit that sends the next stand: of the troops with the best claim, the one with the best.
 * NULL when all have gone. */
static LayoutUnit *next_to_send(const Layout *layout, const LayoutSide *side)
{
    int men[KIND_COUNT][ARM_COUNT] = {0};
    int sent[KIND_COUNT][ARM_COUNT] = {0};
    FOR_ITEMS (const LayoutUnit, unit, side->units) {
        men[unit->unit->kind][unit->unit->arm] += unit->unit->present;
        sent[unit->unit->kind][unit->unit->arm] += unit->present;
    }
    LayoutUnit *best = NULL;
    double best_troops = 0;
    double best_own = 0;
    FOR_ITEMS (LayoutUnit, unit, side->units) {
        const RosterUnit *whole = unit->unit;
        const int stand = unit->basing->figures * layout->scale;
        const double troops =
            claim_of(men[whole->kind][whole->arm], sent[whole->kind][whole->arm], stand);
        const double own = claim_of(whole->present, unit->present, stand);
        if (unit->present < whole->present &&
            (troops > best_troops || (troops >= best_troops && own > best_own))) {
            best = unit;
            best_troops = troops;
            best_own = own;
        }
    }
    return best;
}

/* Whole stands go, so that the detachment is the army in small. */
static void send_detachment(const Layout *layout, LayoutSide *side, int figures)
{
    const int places = detachment_of(layout, side->side, figures);
    if (places >= roster_strength(layout->roster, side->side))
        return;
    FOR_ITEMS (LayoutUnit, unit, side->units)
        unit->present = 0;
    int sent = 0;
    for (LayoutUnit *unit; (unit = next_to_send(layout, side)) != NULL;) {
        const int men = stand_men(layout, unit);
        if (sent > 0 && 2 * (places - sent) < men)
            return;
        unit->present += men;
        sent += men;
    }
}

static int too_few_for(const Layout *layout, const LayoutUnit *unit)
{
    const Match match = match_of(layout->roster, unit->unit);
    const Entry *entry = profile_entry(layout->mapping->settings, ENTRY_COMBINE_BELOW, &match);
    return entry != NULL && unit->guns == 0 ? entry->number * layout->scale : 0;
}

typedef struct {
    int lead;
    int men; /* 0 for a unit that joins nobody */
} Join;

/* The smallest other unit of its kind in its formation, or NOBODY. */
static int lead_for(const LayoutSide *side, const LayoutUnit *unit)
{
    int best = NOBODY;
    for (int i = 0; i < side->units.count; i++) {
        const LayoutUnit *lead = &side->units.at[i];
        if (lead != unit && lead->present > 0 && lead->basing == unit->basing &&
            lead->formation == unit->formation && lead->unit->kind == unit->unit->kind &&
            (best == NOBODY || lead->present < side->units.at[best].present))
            best = i;
    }
    return best;
}

/* Gives one for each unit. The men of one that joins another count as its lead's meanwhile. */
static const Join *combine_the_small(Arena *arena, const Layout *layout, LayoutSide *side)
{
    Join *joins = NEW_ARRAY(arena, Join, side->units.count);
    bool *leads = NEW_ARRAY(arena, bool, side->units.count);
    for (int i = side->units.count - 1; i >= 0; i--) {
        LayoutUnit *unit = &side->units.at[i];
        const bool small =
            !leads[i] && unit->present > 0 && unit->present < too_few_for(layout, unit);
        const int lead = small ? lead_for(side, unit) : NOBODY;
        if (lead == NOBODY)
            continue;
        joins[i] = (Join){lead, unit->present};
        leads[lead] = true;
        side->units.at[lead].present += unit->present;
        unit->present = unit->pieces = 0;
    }
    return joins;
}

static void join_leads(Arena *arena, LayoutSide *side, const Join *joins)
{
    for (int i = 0; i < side->units.count; i++) {
        if (joins[i].men == 0)
            continue;
        LayoutUnit *unit = &side->units.at[i];
        LayoutUnit *lead = &side->units.at[joins[i].lead];
        const LayoutUnit own = *unit;
        lead->present -= joins[i].men;
        *unit = *lead;
        unit->unit = own.unit;
        unit->rating = own.rating;
        unit->present = joins[i].men;
        for (int piece = 0; piece < lead->pieces; piece++)
            LIST_PUSH(arena, &side->pieces.at[lead->first_piece + piece].units, i);
    }
}

static void group_in_divisions(Arena *arena, LayoutSide *side, int size)
{
    int brigades = 0;
    FOR_ITEMS (const Formation, formation, side->formations)
        brigades += formation->pieces > 0;
    const int divisions = size > 0 && brigades > size ? divide_up(brigades, size) : 0;
    for (int i = 0; i < divisions; i++)
        LIST_PUSH(arena, &side->divisions, (Division){array_numbered(arena, i + 1, "Division")});
    int placed = 0;
    FOR_ITEMS (Formation, formation, side->formations) {
        if (divisions > 0 && formation->pieces > 0)
            formation->division = placed++ * divisions / brigades;
    }
}

void profile_array(Arena *arena, const Layout *layout, LayoutSide *side)
{
    const GenericSettings *settings = layout->mapping->settings;
    FOR_ITEMS (LayoutUnit, unit, side->units)
        rate(arena, layout, unit);
    if (settings->detachment_figures > 0)
        send_detachment(layout, side, settings->detachment_figures);
    array_count_figures(layout, side);
    array_brigade(arena, layout, side, NULL);
    const Join *joins = combine_the_small(arena, layout, side);
    array_count_figures(layout, side);
    array_cut_pieces(arena, side);
    join_leads(arena, side, joins);
    FOR_ITEMS (Piece, piece, side->pieces) {
        const GenericRating rating = profile_rate_piece(arena, layout, side, piece);
        piece->rating = arena_copy(arena, &rating, sizeof rating);
    }
    group_in_divisions(arena, side, settings->brigades_a_division);
    array_post_officers(arena, layout, side,
                        layout->mapping->formation_pieces > 0 ? POST_FORMATION : POST_ARMY);
}
