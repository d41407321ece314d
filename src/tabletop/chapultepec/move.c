/* Movement, formations and charges, and how much of them fits in one turn. */
#include "tabletop/chapultepec/play.h"

/* A unit may do any one of its drills, or part of one, in that order. An empty one ends them. */
static const Drill *drills_of(const Body *body)
{
    static const Drill us_guns[] = {{STEP_MOVE, STEP_DOWN, STEP_FIRE},
                                    {STEP_PROLONG, STEP_FIRE},
                                    {STEP_UP, STEP_MOVE, STEP_DOWN},
                                    {STEP_FIRE, STEP_UP},
                                    {STEP_NONE}};
    static const Drill mexican_guns[] = {{STEP_MOVE, STEP_DOWN},    {STEP_FIRE, STEP_UP},
                                         {STEP_UP, STEP_MOVE},      {STEP_DOWN, STEP_FIRE},
                                         {STEP_PROLONG, STEP_FIRE}, {STEP_NONE}};
    static const Drill dragoons[] = {{STEP_HALF_MOVE, STEP_DOWN, STEP_FIRE},
                                     {STEP_UP, STEP_HALF_MOVE},
                                     {STEP_MOVE, STEP_REFORM, STEP_FIRE},
                                     {STEP_CHARGE, STEP_FIRE},
                                     {STEP_NONE}};
    static const Drill others[] = {
        {STEP_MOVE, STEP_REFORM, STEP_FIRE}, {STEP_CHARGE, STEP_FIRE}, {STEP_NONE}};
    const ChapultepecRating *rating = battalion_rating(body);
    if (body_is(body, ARM_ARTILLERY))
        return rating->fire == PATTERN_US ? us_guns : mexican_guns;
    return rating->dragoons ? dragoons : others;
}

/* Whether the drill has all the steps that are done, and then the next. */
static bool has_room(const DrillStep *drill, const DrillStep *done, DrillStep next)
{
    for (; *drill != STEP_NONE; drill++) {
        if (*done == STEP_NONE && *drill == next)
            return true;
        done += *done == *drill;
    }
    return false;
}

bool battalion_may(const Game *game, const Body *body, DrillStep step)
{
    for (const Drill *drill = drills_of(body); **drill != STEP_NONE; drill++) {
        if (has_room(*drill, battalion_of(game, body)->now.drill, step))
            return true;
    }
    return false;
}

void battalion_do(const Game *game, const Body *body, DrillStep step)
{
    DrillStep *next = battalion_of(game, body)->now.drill;
    while (*next != STEP_NONE)
        next++;
    *next = step;
}

bool battalion_has_done(const Game *game, const Body *body, DrillStep step)
{
    return has_room(battalion_of(game, body)->now.drill, (const Drill){STEP_NONE}, step);
}

int battalion_charge_reach(const Game *game, const Body *body)
{
    const ChapultepecCharts *charts = game->charts;
    return TENTHS *
           (battalion_is_mounted(game, body) ? charts->cavalry_charge : charts->infantry_charge);
}

int battalion_retreat(const Game *game, Reaction reaction)
{
    const ChapultepecCharts *charts = game->charts;
    if (reaction == REACTION_FALLS_BACK_FAR)
        return TENTHS * charts->fall_back_far;
    return reaction == REACTION_FALLS_BACK ? TENTHS * charts->fall_back : 0;
}

static const char *const no_time = "has no time left for that this turn";

/* What a morale test orders is done without a roll for activation. */
static const char *forbid_stirring(const Game *game, const Action *action)
{
    const Body *body = action->units.at[0];
    const BattalionTurn *now = &battalion_of(game, body)->now;
    const bool compelled = now->bound_to != REACTION_STEADY && now->bound_to != REACTION_HALTS;
    if (now->charged)
        return "is pinned by a charge";
    if (now->active || compelled || battalion_rating(body)->always_active)
        return NULL;
    if (now->needs_senior)
        return action->with[CHAP_SENIOR]
                   ? NULL
                   : "may move only if a senior officer is near, which is the situation 'senior'";
    return now->rolled ? "failed to activate this turn" : "must first be activated";
}

static DrillStep move_step(const Game *game, const Action *action)
{
    const Body *body = action->units.at[0];
    const Battalion *battalion = battalion_of(game, body);
    if (body_is(body, ARM_ARTILLERY))
        return battalion->form == FORM_LIMBERED ? STEP_MOVE : STEP_PROLONG;
    const bool half = action->with[CHAP_HALF] || battalion->now.drill[0] == STEP_UP;
    return half && battalion_rating(body)->dragoons ? STEP_HALF_MOVE : STEP_MOVE;
}

static const char *forbid_moving(const Game *game, const Action *action)
{
    const Body *body = action->units.at[0];
    if (body_is(body, ARM_ARTILLERY) && action->with[CHAP_OBSTACLE])
        return "cannot cross an obstacle with its guns";
    return battalion_may(game, body, move_step(game, action)) ? forbid_stirring(game, action)
                                                              : no_time;
}

static int full_move(const Game *game, const Body *body)
{
    const ChapultepecCharts *charts = game->charts;
    const Battalion *battalion = battalion_of(game, body);
    const bool us = battalion_rating(body)->fire == PATTERN_US;
    if (battalion->form == FORM_LIMBERED)
        return us ? charts->us_limbered : charts->mexican_limbered;
    if (body_is(body, ARM_ARTILLERY))
        return us ? charts->us_prolong : charts->mexican_prolong;
    if (battalion_is_mounted(game, body))
        return charts->cavalry_move;
    if (battalion->form == FORM_COLUMN || battalion->form == FORM_SQUARE)
        return battalion->form == FORM_COLUMN ? charts->column_move : charts->square_move;
    const bool loose =
        battalion->skirmishers == SKIRMISHERS_OUT && battalion_rating(body)->all_skirmish;
    return loose ? charts->skirmish_move : charts->line_move;
}

static int over_the_ground(const Game *game, const Action *action, int move)
{
    const ChapultepecCharts *charts = game->charts;
    const Body *body = action->units.at[0];
    const bool afoot = !body_is(body, ARM_ARTILLERY) && !battalion_is_mounted(game, body);
    const int climb =
        action->with[CHAP_HILLS] * (afoot ? charts->foot_contour : charts->horse_contour);
    move = max_int(move - TENTHS * climb, 0);
    if (action->with[CHAP_OBSTACLE])
        move = scale_down(move, 100 - charts->obstacle_percent, 100);
    return action->with[CHAP_ROUGH] ? move / charts->rough_cost : move;
}

static const char *move(Game *game, const Action *action)
{
    Body *body = action->units.at[0];
    const Reaction bound_to = battalion_of(game, body)->now.bound_to;
    const DrillStep step = move_step(game, action);
    battalion_do(game, body, step);
    body->allowance = -battalion_retreat(game, bound_to);
    if (body->allowance < 0) {
        battalion_give_ground(game, body);
        DETAIL(game, "%s must fall back %s.", body->name, game_distance(game, -body->allowance));
        return NULL;
    }
    body->allowance = over_the_ground(
        game, action, TENTHS * full_move(game, body) / (step == STEP_HALF_MOVE ? 2 : 1));
    DETAIL(game, "%s may move %s%s%s.", body->name, game_distance(game, body->allowance),
           bound_to == REACTION_STEADY ? "" : ", but ",
           bound_to == REACTION_STEADY ? "" : chapultepec_reaction_text(bound_to));
    return NULL;
}

#define GOING (BIT(CHAP_SENIOR) | BIT(CHAP_ROUGH) | BIT(CHAP_OBSTACLE) | BIT(CHAP_HILLS))

const Procedure chapultepec_move = {"move",        "Move a unit, and learn how far it may go",
                                    TAKES_UNIT,    GOING | BIT(CHAP_HALF),
                                    forbid_moving, move};

/* A BattalionForm or CHAP_SKIRMISH; NOBODY unless exactly one was given. */
static int wanted_form(const Action *action)
{
    int wanted = NOBODY;
    int given = 0;
    for (int form = 0; form <= CHAP_SKIRMISH; form++) {
        given += action->with[form];
        wanted = action->with[form] ? form : wanted;
    }
    return given == 1 ? wanted : NOBODY;
}

static DrillStep form_step(const Game *game, const Body *body, int wanted)
{
    if (body_is(body, ARM_ARTILLERY))
        return wanted == FORM_LIMBERED ? STEP_UP : STEP_DOWN;
    if (wanted == FORM_DISMOUNTED)
        return STEP_DOWN;
    return battalion_of(game, body)->form == FORM_DISMOUNTED ? STEP_UP : STEP_REFORM;
}

static const char *forbid_forming(const Game *game, const Action *action)
{
    const Body *body = action->units.at[0];
    const Battalion *battalion = battalion_of(game, body);
    const ChapultepecRating *rating = battalion_rating(body);
    const bool guns = body_is(body, ARM_ARTILLERY);
    const bool able[] = {[FORM_LINE] = true,
                         [FORM_COLUMN] = !guns,
                         [FORM_SQUARE] = rating->forms_square,
                         [FORM_LIMBERED] = guns,
                         [FORM_DISMOUNTED] = rating->dragoons,
                         [CHAP_SKIRMISH] = body_is(body, ARM_INFANTRY) &&
                                           battalion->form != FORM_SQUARE &&
                                           battalion->skirmishers == SKIRMISHERS_IN};
    const int wanted = wanted_form(action);
    if (wanted == NOBODY)
        return "needs one formation to take, such as the situation 'square'";
    if (wanted == (int)battalion->form)
        return "is in that formation already";
    if (!able[wanted])
        return "cannot take that formation";
    if (battalion->now.charged && battalion->now.drill[0] != STEP_NONE)
        return "is pinned by a charge, and has already moved";
    return battalion_may(game, body, form_step(game, body, wanted)) ? NULL : no_time;
}

static const char *form(Game *game, const Action *action)
{
    static const char *const deeds[] = {"forms line", "forms column", "forms square",
                                        "limbers up", "dismounts",    "throws out skirmishers"};
    const Body *body = action->units.at[0];
    Battalion *battalion = battalion_of(game, body);
    const int wanted = wanted_form(action);
    const DrillStep step = form_step(game, body, wanted);
    battalion_do(game, body, step);
    if (wanted == CHAP_SKIRMISH)
        battalion->skirmishers = SKIRMISHERS_OUT;
    else
        battalion->form = (BattalionForm)wanted;
    if (wanted == FORM_SQUARE && battalion->skirmishers == SKIRMISHERS_OUT)
        battalion->skirmishers = SKIRMISHERS_IN;
    const char *to_line = step == STEP_UP ? "mounts" : "unlimbers";
    TELL_AS(game, wanted != FORM_SQUARE, "%s %s.", body->name,
            wanted == FORM_LINE && step != STEP_REFORM ? to_line : deeds[wanted]);
    return NULL;
}

const Procedure chapultepec_form = {"form",
                                    "Change a unit's formation",
                                    TAKES_UNIT | TAKES_CHOICE,
                                    BIT(CHAP_SKIRMISH + 1) - 1,
                                    forbid_forming,
                                    form};

bool battalion_may_ride_on(const Game *game, const Body *body)
{
    const BattalionTurn *now = &battalion_of(game, body)->now;
    if (!battalion_is_mounted(game, body) || now->charging == NOBODY || !now->tested ||
        now->reaction < REACTION_CHARGES_HALF || body->allowance < 0)
        return false;
    const Body *first = &game->bodies.at[now->charging];
    return !body_is_on_table(first) || first->allowance < 0;
}

static const char *forbid_charging(const Game *game, const Action *action)
{
    const Body *body = action->units.at[0];
    const Battalion *battalion = battalion_of(game, body);
    const Reaction bound_to = battalion->now.bound_to;
    if (battalion_may_ride_on(game, body) &&
        action->targets.at[0]->index != battalion->now.charging)
        return NULL;
    if (body_is(body, ARM_ARTILLERY) || battalion->form == FORM_SQUARE)
        return "cannot charge";
    if (bound_to == REACTION_HALTS || battalion_retreat(game, bound_to) > 0)
        return "may not advance this turn";
    return battalion_may(game, body, STEP_CHARGE) ? forbid_stirring(game, action) : no_time;
}

static const char *charge(Game *game, const Action *action)
{
    Body *body = action->units.at[0];
    const Body *target = action->targets.at[0];
    BattalionTurn *now = &battalion_of(game, body)->now;
    const bool riding_on = now->charging != NOBODY;
    if (!riding_on) {
        battalion_do(game, body, STEP_CHARGE);
        body->allowance = over_the_ground(game, action, battalion_charge_reach(game, body));
    }
    now->charging = target->index;
    now->tested = now->fought = false;
    battalion_of(game, target)->now.charged = true;
    battalion_of(game, target)->now.tested &= !riding_on;
    TELL(game, "%s %s %s.", body->name, riding_on ? "rides on at" : "charges", target->name);
    DETAIL(game, "The whole charge reaches %s%s.", riding_on ? "what is left of " : "",
           game_distance(game, body->allowance));
    return NULL;
}

const Procedure chapultepec_charge = {"charge",
                                      "Declare a charge, which pins its target",
                                      TAKES_UNIT | TAKES_TARGET,
                                      GOING,
                                      forbid_charging,
                                      charge};
