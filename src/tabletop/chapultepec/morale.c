/* The test on the morale chart or, in a charge, on the melee chart. */
#include "tabletop/chapultepec/play.h"

const char *chapultepec_reaction_text(Reaction reaction)
{
    static const char *const texts[] = {
        [REACTION_STEADY] = "is steady",
        [REACTION_ROUTS] = "routs",
        [REACTION_FALLS_BACK_FAR] = "falls back far",
        [REACTION_FALLS_BACK] = "falls back",
        [REACTION_HALTS] = "may not advance",
        [REACTION_MUST_ADVANCE] = "must advance",
        [REACTION_MUST_CHARGE] = "must charge",
        [REACTION_HOLDS] = "holds its ground",
        [REACTION_CHARGES_HALF] = "charges half the distance",
        [REACTION_CHARGES] = "charges home",
    };
    return texts[reaction];
}

static bool is_in_charge(const BattalionTurn *now)
{
    return now->charged || now->charging != NOBODY;
}

static const char *forbid_testing(const Game *game, const Action *action)
{
    const Body *body = action->units.at[0];
    const BattalionTurn *now = &battalion_of(game, body)->now;
    if (body_is(body, ARM_ARTILLERY))
        return "is a battery, and never tests";
    if (now->tested)
        return "has already tested this turn";
    return now->shaken || is_in_charge(now) ? NULL : "has no casualties or charge to test for";
}

static void add_own_state(Modifiers *sum, const Game *game, const Action *action)
{
    const ChapultepecCharts *charts = game->charts;
    const Body *body = action->units.at[0];
    const Battalion *battalion = battalion_of(game, body);
    const int killed = (battalion->officer_fell == game->turn) + action->with[CHAP_OFFICERS_KILLED];
    modifiers_add(sum, "morale", battalion_rating(body)->morale_bonus);
    modifiers_add(sum, "casualties", charts->per_casualty * (body->piece->figures - body->figures));
    modifiers_add(sum, "under gunfire", charts->under_guns * battalion->now.batteries);
    modifiers_add(sum, "officers killed", charts->officer_killed * killed);
    if (action->with[CHAP_LEADING])
        modifiers_add(sum, "officer leading", charts->officer_leading);
    else if (action->with[CHAP_OFFICER])
        modifiers_add(sum, "officer", charts->officer_with);
    if (battalion->now.bound_to == REACTION_MUST_CHARGE)
        modifiers_add(sum, "told to charge", charts->told_to_charge);
    if (is_in_charge(&battalion->now))
        modifiers_add(sum, "seasoned", battalion_rating(body)->melee_bonus);
}

static void add_neighbours(Modifiers *sum, const ChapultepecCharts *charts,
                           const unsigned char *with)
{
    modifiers_add(sum, "friends falling back", charts->friend_back * with[CHAP_FRIENDS_BACK]);
    modifiers_add(sum, "friends routing", charts->friend_routing * with[CHAP_FRIENDS_ROUTING]);
    modifiers_add(sum, "enemies falling back", charts->enemy_back * with[CHAP_ENEMIES_BACK]);
    modifiers_add(sum, "enemies routing", charts->enemy_routing * with[CHAP_ENEMIES_ROUTING]);
    modifiers_add(sum, "flanked", charts->flanked * with[CHAP_FLANKED]);
    modifiers_add(sum, "on a flank", charts->flanking * with[CHAP_FLANK]);
}

static void add_charge(Modifiers *sum, const Game *game, const Action *action, const Body *target)
{
    const ChapultepecCharts *charts = game->charts;
    const Battalion *enemy = battalion_of(game, target);
    const bool loose =
        enemy->skirmishers == SKIRMISHERS_OUT && battalion_rating(target)->all_skirmish;
    if (battalion_is_mounted(game, action->units.at[0]) && body_is(target, ARM_INFANTRY)) {
        if (enemy->form == FORM_SQUARE)
            modifiers_add(sum, "charging a square", charts->horse_at_square);
        else if (!action->with[CHAP_FLANK] && !loose)
            modifiers_add(sum, "charging formed foot", charts->horse_at_foot);
    }
    if (action->with[CHAP_ENEMY_COVER] || action->with[CHAP_ENEMY_BUILDING])
        modifiers_add(sum, "charging cover", charts->into_cover);
    modifiers_add(sum, "guns in support", charts->gun_support * enemy->now.batteries);
}

static Reaction look_up(const Game *game, const Body *body, int total)
{
    const ChapultepecCharts *charts = game->charts;
    const bool charge = is_in_charge(&battalion_of(game, body)->now);
    const Pattern column = chapultepec_column(battalion_rating(body), game->options | body->traits);
    const ReactionChart *chart = charge ? &charts->melee : &charts->morale;
    const Reaction reaction = SPANS_ROW(*chart, total)->reactions[column];
    const bool saved = reaction == REACTION_ROUTS && charge && battalion_is_mounted(game, body);
    return saved ? REACTION_FALLS_BACK_FAR : reaction;
}

/* The tester picks the sign after rolling. Unless told, a unit that is not charging takes it away
 * only where that keeps it in its cover. */
static int cover_modifier(const Game *game, const Action *action, int total)
{
    const int cover = ((const ChapultepecCharts *)game->charts)->in_cover;
    const Body *body = action->units.at[0];
    if (!action->with[CHAP_COVER] && !action->with[CHAP_BUILDING])
        return 0;
    if (action->with[CHAP_BOLD] || action->with[CHAP_WARY])
        return action->with[CHAP_BOLD] ? cover : -cover;
    const Reaction raised = look_up(game, body, total + cover);
    const Reaction lowered = look_up(game, body, total - cover);
    const bool stays =
        lowered == REACTION_STEADY || lowered == REACTION_HALTS || lowered == REACTION_HOLDS;
    const bool leaves = raised > REACTION_HALTS && raised != REACTION_HOLDS;
    return stays && leaves && battalion_of(game, body)->now.charging == NOBODY ? -cover : cover;
}

/* The melee chart's results happen at once, and the morale chart's next turn. */
static void react(Game *game, Body *body, Reaction reaction)
{
    Battalion *battalion = battalion_of(game, body);
    const bool at_once = is_in_charge(&battalion->now);
    const int retreat = battalion_retreat(game, reaction);
    const int reach =
        battalion->now.charging != NOBODY ? body->allowance : battalion_charge_reach(game, body);
    battalion->now.tested = true;
    battalion->now.reaction = reaction;
    battalion->next_turn = at_once ? REACTION_STEADY : reaction;
    body->allowance = at_once ? -retreat : 0;
    if (reaction >= REACTION_CHARGES_HALF)
        body->allowance = reaction == REACTION_CHARGES ? reach : reach / 2;
    if (reaction == REACTION_ROUTS)
        body->state = BODY_ROUTED;

    if (body->allowance < 0)
        battalion_give_ground(game, body);

    const char *when = at_once || reaction <= REACTION_ROUTS ? "" : " next turn";
    if (retreat > 0)
        TELL(game, "%s falls back %s%s.", body->name, game_distance(game, retreat), when);
    else
        TELL_AS(game, reaction == REACTION_STEADY, "%s %s%s.", body->name,
                chapultepec_reaction_text(reaction), when);
}

static const char *test(Game *game, const Action *action)
{
    Body *body = action->units.at[0];
    const BattalionTurn *now = &battalion_of(game, body)->now;
    Modifiers sum = {game->account};
    add_own_state(&sum, game, action);
    add_neighbours(&sum, game->charts, action->with);
    if (now->charging != NOBODY)
        add_charge(&sum, game, action, &game->bodies.at[now->charging]);
    int total = modifiers_close(&sum, "Modifiers");

    const char *chart = is_in_charge(now) ? "the melee chart" : "the morale chart";
    total += luck_total(&game->luck, (Throw){body->side, chart, 1, D100});
    const int cover = cover_modifier(game, action, total);
    if (cover != 0)
        DETAIL(game, "With cover %+d, the total is %d.", cover, total + cover);
    else
        DETAIL(game, "The total is %d.", total);
    react(game, body, look_up(game, body, total + cover));
    return chapultepec_reaction_text(now->reaction);
}

const Procedure chapultepec_test = {
    "test",
    "Test a unit that has lost castings, charges or is charged",
    TAKES_UNIT,
    BIT(CHAP_COVER) | BIT(CHAP_BUILDING) | BIT(CHAP_ENEMY_COVER) | BIT(CHAP_ENEMY_BUILDING) |
        BIT(CHAP_FLANK) | BIT(CHAP_FLANKED) | BIT(CHAP_OFFICER) | BIT(CHAP_LEADING) |
        BIT(CHAP_OFFICERS_KILLED) | BIT(CHAP_FRIENDS_BACK) | BIT(CHAP_FRIENDS_ROUTING) |
        BIT(CHAP_ENEMIES_BACK) | BIT(CHAP_ENEMIES_ROUTING) | BIT(CHAP_BOLD) | BIT(CHAP_WARY),
    forbid_testing,
    test};
