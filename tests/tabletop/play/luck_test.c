#include "tabletop/play/luck.h"

#include "support/playing.h"

enum { OUTCOMES = 4 * 4 * 3 * 2 };

/* One throw of each kind, folded into a number. */
static int throw_each_kind(Luck *luck)
{
    int deck[] = {1, 0, 3};
    const Extremes extremes = luck_extremes(luck, (Throw){SIDE_US, "", 3, D6}, 1, 5);
    const Side winner = luck_contest(luck, (Bid){{SIDE_US, "", 1, D6}, 2, 1},
                                     (Bid){{SIDE_BRITISH, "", 2, D6}, 1}, false);
    const int card = luck_draw(luck, deck, COUNT_OF(deck));
    return ((extremes.lows * 4 + extremes.highs) * 3 + (int)winner) * 2 + card / 2;
}

TEST(seeded_dice_fall_as_the_outcome_tree_says_they_can)
{
    enum { TRIALS = 100000 };
    double exact[OUTCOMES] = {0};
    double total = 0;
    OutcomeTree tree = {.chance = 1};
    do {
        const int outcome = throw_each_kind(&(Luck){.tree = &tree});
        exact[outcome] += tree.chance;
        total += tree.chance;
    } while (outcome_tree_next(&tree));
    ASSERT_CHANCE(total, 1);

    int seen[OUTCOMES] = {0};
    Luck luck = {{1812}};
    for (int i = 0; i < TRIALS; i++)
        seen[throw_each_kind(&luck)]++;
    for (int outcome = 0; outcome < OUTCOMES; outcome++)
        ck_assert_double_eq_tol((double)seen[outcome] / TRIALS, exact[outcome], 0.003);
}

TEST(real_dice_are_taken_in_order_and_only_for_a_solo_players_own_side)
{
    int faces[] = {0, 7};
    RealDice real = {{faces, 2, 2}, .only = SIDE_US};
    Account account = {arena};
    Luck luck = {.real = &real, .account = &account};
    ck_assert_int_eq(luck_total(&luck, (Throw){SIDE_US, "fire", 1, D10}), 10);
    luck_total(&luck, (Throw){SIDE_BRITISH, "fire", 5, D6});
    ck_assert_int_eq(real.used, 1);
    luck_total(&luck, (Throw){SIDE_US, "morale", 1, D6});
    ck_assert_str_eq(real.fault, "Die 2 is a d6 for morale, which cannot show 7.");
}

/* Against all 1,296 ways that four dice can fall, saving on 5 and stopping at the second failure.
 */
TEST(the_odds_of_a_run_of_saves_are_those_of_every_fall_of_the_dice)
{
    double expected[5][3] = {{0}};
    for (int fall = 0; fall < 1296; fall++) {
        Saves saves = {0};
        for (int dice = fall; saves.thrown < 4 && saves.failed < 2; dice /= 6, saves.thrown++)
            saves.failed += dice % 6 + 1 < 5;
        expected[saves.thrown][saves.failed] += 1.0 / 1296;
    }
    OutcomeTree tree = {.chance = 1};
    double total = 0;
    do {
        const Saves saves = luck_saves(&(Luck){.tree = &tree}, (Throw){SIDE_US, "", 4, D6}, 5, 2);
        ck_assert_double_eq_tol(tree.chance, expected[saves.thrown][saves.failed], 1e-9);
        total += tree.chance;
    } while (outcome_tree_next(&tree));
    ck_assert_double_eq_tol(total, 1, 1e-9);
}
