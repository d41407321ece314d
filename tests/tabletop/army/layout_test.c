#include "tabletop/army/layout.h"

#include "base/index.h"
#include "support/muster_roll.h"

enum { ROSTERS = 40 };

static void check_formations(const LayoutSide *side)
{
    int units = 0;
    int pieces = 0;
    for (int i = 0; i < side->formations.count; i++) {
        const Formation *formation = &side->formations.at[i];
        ck_assert_int_gt(formation->units.count, 0);
        FOR_ITEMS (const int, unit, formation->units)
            ck_assert_int_eq(side->units.at[*unit].formation, i);
        for (int piece = 0; piece < formation->pieces; piece++)
            ck_assert_int_eq(side->pieces.at[formation->first_piece + piece].formation, i);
        for (int other = 0; other < i; other++)
            ck_assert_str_ne(side->formations.at[other].name, formation->name);
        units += formation->units.count;
        pieces += formation->pieces;
    }
    ck_assert_int_eq(units, side->units.count);
    ck_assert_int_eq(pieces, side->pieces.count);
}

static void check_losses(const LayoutSide *side)
{
    PieceLoss *losses = NEW_ARRAY(arena, PieceLoss, side->pieces.count);
    UnitOutcome *none = NEW_ARRAY(arena, UnitOutcome, side->units.count);
    UnitOutcome *all = NEW_ARRAY(arena, UnitOutcome, side->units.count);
    layout_count_losses(side, losses, none);
    for (int i = 0; i < side->pieces.count; i++)
        losses[i] = (PieceLoss){.lost = side->pieces.at[i].figures - 1, .taken = 1};
    layout_count_losses(side, losses, all);

    int present = 0;
    for (int i = 0; i < side->units.count; i++) {
        const LayoutUnit *unit = &side->units.at[i];
        ck_assert_int_eq(unit->figures > 0, unit->unit->present > 0);
        ck_assert_int_le(unit->present, unit->unit->present);
        ck_assert_int_eq(none[i].lost + none[i].prisoners, 0);
        ck_assert_int_eq(all[i].lost + all[i].prisoners, unit->present);
        present += unit->present;
    }
    ck_assert_int_eq(side->present, present);
}

static void check_officers(const LayoutSide *side, int leaders)
{
    int named = 0;
    FOR_ITEMS (const Officer, officer, side->officers)
        named += officer->leader != NOBODY;
    ck_assert_int_eq(named, leaders);
    ck_assert_int_eq(side->officers.at->post, POST_ARMY);
}

TEST_EACH(any_roster_is_laid_out_whole, 0, all_rule_sets.count)
{
    for (int seed = 0; seed < ROSTERS; seed++) {
        const Layout *layout =
            roll_layout(roll_random_roster(seed), all_rule_sets.at[_i]->key, seed % 2 * seed);
        Index keys = {.arena = arena};
        FOR_SIDES (side) {
            const LayoutSide *own = &layout->sides[side];
            check_formations(own);
            check_losses(own);
            if (!text_equal(layout->set->key, "san-jacinto"))
                check_officers(own, layout->roster->sides[side].leaders.count);
            FOR_ITEMS (Piece, piece, own->pieces) {
                ck_assert(piece->figures > 0 && index_get(&keys, piece->key) == NULL);
                index_put(&keys, piece->key, piece);
            }
        }
    }
}

TEST(a_remnant_is_brigaded_with_its_host)
{
    Roster *roster = roll_roster("us,A,regular,800\nus,B,volunteer,800\nus,C,regular,90\n"
                                 "british,D,regular,9\n");
    roster->sides[SIDE_US].units.at[2].host = "b";
    const LayoutUnit *units = roll_layout(roster, "chapultepec", 0)->sides[SIDE_US].units.at;
    ck_assert_int_ne(units[0].formation, units[1].formation);
    ck_assert_int_eq(units[2].formation, units[1].formation);
}

TEST(a_unit_routs_with_half_its_figures)
{
    const LayoutSide *side = roll_side("us,A,regular,800\n", "chapultepec");
    UnitOutcome unit;
    layout_count_losses(side, (PieceLoss[]){{.lost = 2}, {.lost = 1, .routed = true}}, &unit);
    ck_assert_int_eq(unit.lost, 114); /* 3 of 21 */
    ck_assert(!unit.routed);
    layout_count_losses(side, (PieceLoss[]){{.routed = true}, {0}}, &unit);
    ck_assert(unit.routed);
}
