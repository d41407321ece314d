/* How good a game a battle promises, of rules/objective.h. */
#include "rules/objective.h"

#include "rules/battle.h"

/* Each part is marked out of 100, and the balance of the sides counts for most. */
enum { BALANCE_WEIGHT = 5, SIZE_WEIGHT = 3, STAKE_WEIGHT = 1, NOVELTY_WEIGHT = 1, GOOD_MARK = 60 };

/* The size of an evening's game, in men or in guns afloat. */
enum { FEWEST_MEN = 2000, MOST_MEN = 9000, FEWEST_GUNS = 100, MOST_GUNS = 600, GREAT_VALUE = 5 };

static long long worth_of(const QuickRules *rules, const Roster *roster, Side side)
{
    if (roster_is_afloat(roster))
        return roster_strength(roster, side);
    long long worth = 0;
    FOR_ITEMS (const RosterUnit, entry, roster->sides[side].units) {
        const Unit unit = {.men = entry->present,
                           .guns = entry->guns,
                           .training = entry->training,
                           .morale = entry->morale};
        worth += quick_unit_worth(rules, &unit);
    }
    return side == roster->attacker
               ? worth
               : worth * quick_cover_percent(rules, roster->terrain, roster->works) / 100;
}

/* The lesser against the greater. */
static int percent_alike(long long a, long long b)
{
    return a == b ? 100 : (int)(a < b ? 100 * a / b : 100 * b / a);
}

Appeal battle_appeal(Arena *arena, const Rules *rules, const Roster *roster, int value, int earlier)
{
    const bool afloat = roster_is_afloat(roster);
    const int all = roster_strength(roster, SIDE_US) + roster_strength(roster, SIDE_BRITISH);
    const int balance = percent_alike(worth_of(&rules->quick, roster, SIDE_US),
                                      worth_of(&rules->quick, roster, SIDE_BRITISH));
    const int size = percent_alike(all, afloat ? clamp_int(all, FEWEST_GUNS, MOST_GUNS)
                                               : clamp_int(all, FEWEST_MEN, MOST_MEN));
    const int stake = afloat ? 100 : min_int(100 * value / GREAT_VALUE, 100);
    const int novelty = 100 / (1 + earlier);

    TextList reasons = {0};
    LIST_PUSH(arena, &reasons,
              balance >= GOOD_MARK ? "the sides are well matched"
                                   : "one side is much the stronger");
    LIST_PUSH(arena, &reasons,
              text_format(arena, "%s %s make %s game", text_grouped(arena, all),
                          afloat ? "guns" : "men",
                          size >= GOOD_MARK                           ? "a good-sized"
                          : all < (afloat ? FEWEST_GUNS : FEWEST_MEN) ? "a small"
                                                                      : "a very large"));
    if (stake >= GOOD_MARK)
        LIST_PUSH(arena, &reasons, afloat ? "the lake is at stake" : "the place matters");
    if (earlier > 0)
        LIST_PUSH(arena, &reasons, "it has been fought over before");
    return (Appeal){BALANCE_WEIGHT * balance + SIZE_WEIGHT * size + STAKE_WEIGHT * stake +
                        NOVELTY_WEIGHT * novelty,
                    text_series(arena, reasons, "and")};
}
