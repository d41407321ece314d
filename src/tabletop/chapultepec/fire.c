/* Artillery and small-arms fire, and the officers whom it kills. */
#include "tabletop/chapultepec/play.h"

/* A 0 on a ten-sided die, its highest face, always misses. */
enum { HIGHEST_HIT = 9 };

static Pattern fire_pattern(const Game *game, const Body *body)
{
    return body_has(game, body, CHAP_SAILORS) ? PATTERN_MEXICAN : battalion_rating(body)->fire;
}

/* Guns fire together, and then small arms do. So whatever the order in which they are entered,
 * castings that fell in the same phase still fire. */
static int fire_dice(const Game *game, const Action *action)
{
    const ChapultepecCharts *charts = game->charts;
    const Body *body = action->units.at[0];
    const Battalion *battalion = battalion_of(game, body);
    const int figures = body->figures + battalion->now.shot;
    if (body_is(body, ARM_ARTILLERY)) {
        const int full =
            fire_pattern(game, body) == PATTERN_US ? charts->us_gun_dice : charts->mexican_gun_dice;
        const int crew = figures + battalion->now.shelled;
        return crew > 0 ? full - (body->piece->figures - crew) : 0;
    }
    int stands = divide_up(figures, body->piece->basing->figures);
    if (battalion->form == FORM_SQUARE || action->with[CHAP_BUILDING])
        stands = divide_up(stands, 2);
    return battalion_is_mounted(game, body) ? stands / 2 : stands;
}

static int fire_range(const Game *game, const Action *action)
{
    const ChapultepecCharts *charts = game->charts;
    const Body *body = action->units.at[0];
    const Body *target = action->targets.at[0];
    const int charging = battalion_of(game, body)->now.charging;
    if (charging == target->index || (charging != NOBODY && !game->lenient))
        return TENTHS * charts->charging_range;
    if (battalion_of(game, target)->now.charging != body->index)
        return action->range;
    const bool slow = body_is(body, ARM_ARTILLERY) && fire_pattern(game, body) == PATTERN_MEXICAN &&
                      body_has(game, body, CHAP_SLOW_GUNS);
    return TENTHS * (slow ? charts->slow_guns_range : charts->at_charge_range);
}

/* Fire is simultaneous, so skirmishers who are hit still take the rest of that phase's. */
static bool meets_skirmishers(const Game *game, const Action *action)
{
    const Battalion *target = battalion_of(game, action->targets.at[0]);
    const bool guns = body_is(action->units.at[0], ARM_ARTILLERY);
    const bool hit_this_phase =
        target->now.skirmishers_lost > 0 && target->now.skirmishers_shelled == guns;
    return (target->skirmishers == SKIRMISHERS_OUT || hit_this_phase) && !action->with[CHAP_FLANK];
}

static int column_shift(const Game *game, const Action *action, Account *account)
{
    const ChapultepecCharts *charts = game->charts;
    const Body *body = action->units.at[0];
    const Body *target = action->targets.at[0];
    const BattalionForm form = battalion_of(game, target)->form;
    Modifiers shifts = {account};
    if (battalion_rating(body)->carbines)
        modifiers_add(&shifts, "carbines", charts->carbine_shift);
    if (meets_skirmishers(game, action))
        modifiers_add(&shifts, "skirmishers", charts->skirmish_shift);
    else if (body_is(target, ARM_ARTILLERY) && !body_is(body, ARM_ARTILLERY))
        modifiers_add(&shifts, "a gun crew", charts->skirmish_shift);
    if (action->with[CHAP_ENEMY_COVER] || action->with[CHAP_ENEMY_BUILDING])
        modifiers_add(&shifts, "cover", charts->cover_shift);
    if (!meets_skirmishers(game, action) &&
        (form == FORM_COLUMN || form == FORM_SQUARE || action->with[CHAP_FLANK] ||
         battalion_is_mounted(game, target)))
        modifiers_add(&shifts, "column, square, flank or horse", charts->dense_shift);
    return modifiers_close(&shifts, "Column shifts");
}

/* The least that hits, or 0 if there is no shot. */
static int least_hit(const Game *game, const Action *action, Account *account)
{
    const ChapultepecCharts *charts = game->charts;
    const Body *body = action->units.at[0];
    const int range = fire_range(game, action);
    int column = 0;
    while (column < charts->fire.count && TENTHS * charts->fire.at[column].inches < range)
        column++;
    if (column < charts->fire.count)
        column = max_int(column + column_shift(game, action, account), 0);
    if (column >= charts->fire.count)
        return 0;
    const FireColumn *found = &charts->fire.at[column];
    return (body_is(body, ARM_ARTILLERY) ? found->artillery
                                         : found->small_arms)[fire_pattern(game, body)];
}

static const char *forbid_firing(const Game *game, const Action *action)
{
    const Body *body = action->units.at[0];
    if (body->state != BODY_READY && body->state != BODY_DESTROYED)
        return "is not on the table";
    if (least_hit(game, action, NULL) == 0)
        return "has no shot at that range";
    if (battalion_of(game, body)->form == FORM_LIMBERED)
        return "is limbered";
    if (fire_dice(game, action) <= 0)
        return "has too few castings left to fire";
    return battalion_may(game, body, STEP_FIRE) ? NULL : "cannot fire, or fire again, this turn";
}

/* Skirmishers lose at most their own stand, and then run in for good. */
static int take_hits(Game *game, const Action *action, int hits)
{
    const ChapultepecCharts *charts = game->charts;
    Body *target = action->targets.at[0];
    Battalion *battalion = battalion_of(game, target);
    if (!meets_skirmishers(game, action)) {
        hits *= battalion->form == FORM_COLUMN ? charts->column_losses : 1;
        battalion->now.shaken |= hits > 0;
    } else if (hits > 0) {
        battalion->skirmishers = SKIRMISHERS_SPENT;
        if (!battalion_rating(target)->all_skirmish)
            hits = min_int(hits, target->piece->basing->figures - battalion->now.skirmishers_lost);
        battalion->now.skirmishers_lost += hits;
        battalion->now.skirmishers_shelled = body_is(action->units.at[0], ARM_ARTILLERY);
    }
    return body_lose(target, hits, NULL);
}

static const char *fire(Game *game, const Action *action)
{
    const Body *body = action->units.at[0];
    const Body *target = action->targets.at[0];
    BattalionTurn *suffered = &battalion_of(game, target)->now;
    const bool guns = body_is(body, ARM_ARTILLERY);
    const bool screened = meets_skirmishers(game, action) && suffered->skirmishers_lost == 0;
    if (fire_range(game, action) != action->range && !game->lenient)
        DETAIL(game, "In a charge, the rules set the range.");
    const int least = least_hit(game, action, game->account);
    const Throw dice = {body->side, "fire", fire_dice(game, action), D10};
    const int lost = take_hits(game, action, luck_count(&game->luck, dice, least, HIGHEST_HIT));
    battalion_do(game, body, STEP_FIRE);
    suffered->batteries += guns;
    *(guns ? &suffered->shelled : &suffered->shot) += lost;
    TELL_AS(game, lost == 0, "%s fires at %s on %s, which loses %s%s%s.", body->name,
            game_distance(game, fire_range(game, action)), target->name, game_losses(game, lost),
            body_fate(target),
            screened && lost > 0 && target->figures > 0 ? " and calls in its skirmishers" : "");
    return NULL;
}

/* In a charge the rules set the range, so there is only the one. */
static int next_range(const Game *game, const Action *action)
{
    const ChapultepecCharts *charts = game->charts;
    Action unmeasured = *action;
    unmeasured.range = 0;
    const int set = fire_range(game, &unmeasured);
    if (set > 0)
        return action->range < set ? set : 0;
    FOR_ITEMS (const FireColumn, column, charts->fire) {
        if (TENTHS * column->inches > action->range)
            return TENTHS * column->inches;
    }
    return 0;
}

const Procedure chapultepec_fire = {"fire",
                                    "Fire guns or small arms; in a charge the rules set the range",
                                    TAKES_UNIT | TAKES_TARGET | TAKES_RANGE | TAKES_FALLEN,
                                    BIT(CHAP_ENEMY_COVER) | BIT(CHAP_ENEMY_BUILDING) |
                                        BIT(CHAP_FLANK) | BIT(CHAP_BUILDING),
                                    forbid_firing,
                                    fire,
                                    next_range};

void chapultepec_kill_officer(Game *game, const Body *body, bool senior)
{
    const LayoutSide *side = &game->layout->sides[body->side];
    const Formation *brigade = &side->formations.at[body->piece->formation];
    int officer = brigade->officer;
    if (senior && side->officers.count > 0)
        officer = brigade->division != NOBODY ? side->divisions.at[brigade->division].officer : 0;
    game_kill_officer(game, body->side, officer);
    const Bodies battalions = body_formation(game, body);
    FOR_ITEMS (const Body, each, battalions)
        battalion_of(game, each)->officer_fell = game->turn;
}

static const char *forbid_checking(const Game *game, const Action *action)
{
    const Body *body = action->units.at[0];
    if (battalion_of(game, body)->now.officers_checked)
        return "is in a brigade that has already rolled for its officers";
    if (battalion_is_leaderless(game, body) && !action->with[CHAP_SENIOR])
        return "is in a brigade that has no officer this turn";
    const Bodies battalions = body_formation(game, body);
    FOR_ITEMS (const Body, each, battalions) {
        if (each->hit > 0)
            return NULL;
    }
    return "is in a brigade that has lost nothing this turn";
}

static const char *check_officers(Game *game, const Action *action)
{
    const ChapultepecCharts *charts = game->charts;
    const Body *body = action->units.at[0];
    int falls_on = action->with[CHAP_OFFICER] ? charts->with_falls : charts->near_falls;
    falls_on = action->with[CHAP_LEADING] ? charts->leading_falls : falls_on;
    const Bodies battalions = body_formation(game, body);
    FOR_ITEMS (const Body, each, battalions)
        battalion_of(game, each)->now.officers_checked = true;

    if (luck_total(&game->luck, (Throw){body->side, "an officer's life", 2, D6}) < falls_on) {
        DETAIL(game, "The officer near %s, who falls on %d or more, is unhurt.", body->name,
               falls_on);
        return "the officer is unhurt";
    }
    chapultepec_kill_officer(game, body, action->with[CHAP_SENIOR]);
    return "the officer is killed";
}

const Procedure chapultepec_officers = {
    "officers",
    "Roll for the officer near a brigade that has lost castings",
    TAKES_UNIT | TAKES_FALLEN,
    BIT(CHAP_OFFICER) | BIT(CHAP_LEADING) | BIT(CHAP_SENIOR),
    forbid_checking,
    check_officers};
