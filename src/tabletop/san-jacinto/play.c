/* The alarm, the waking camp, the charge and movement; and the rule set as the frame sees it. */
#include "tabletop/san-jacinto/play.h"

static void set_up(Game *game)
{
    ((SanJacintoState *)game->state)->alarm = !game->layout->surprise;
    FOR_ITEMS (Body, body, game->bodies)
        body->state = company_rating(body)->alert ? BODY_READY : BODY_ASLEEP;
}

static void open_turn(Game *game)
{
    SanJacintoState *state = game->state;
    state->restless = state->advanced;
    FOR_ITEMS (const Body, body, game->bodies)
        *company_of(game, body) = (Company){0};
}

void san_jacinto_sound_alarm(Game *game)
{
    SanJacintoState *state = game->state;
    if (!state->alarm)
        TELL(game, "The alarm is sounded.");
    state->alarm = true;
}

static void fall_in(Game *game, const LayoutUnit *unit)
{
    const SanJacintoCharts *charts = game->charts;
    const Bodies companies = {game->sides[game->defender].at + unit->first_piece, unit->pieces};
    int rising = NOBODY;
    FOR_ITEMS (Body, body, companies) {
        if (body->state != BODY_ASLEEP || rising == 0)
            continue;
        if (rising == NOBODY)
            rising = 1 + luck_test(&game->luck, body->side, "a second company to fall in", D6,
                                   charts->one_ready_on + 1, D6);
        rising--;
        body->state = BODY_READY;
        TELL(game, "%s falls in.", body->name);
    }
}

void san_jacinto_rouse_camp(Game *game, bool close)
{
    const SanJacintoCharts *charts = game->charts;
    const SanJacintoState *state = game->state;
    if (!state->alarm && !close &&
        !luck_test(&game->luck, game->defender, "the alarm", D6, 1, charts->alarm_on)) {
        TELL(game, "The sentries notice nothing.");
        return;
    }
    san_jacinto_sound_alarm(game);
    FOR_ITEMS (const LayoutUnit, unit, game->layout->sides[game->defender].units)
        fall_in(game, unit);
}

static const char *next_turn(Game *game, const Action *action)
{
    const SanJacintoState *state = game->state;
    if (!game_next_turn(game))
        return NULL;
    san_jacinto_rouse_camp(game, action->with[JACINTO_CLOSE]);
    return state->alarm ? "the camp is alarmed" : "the camp sleeps on";
}

static const Procedure turn = {"turn", "End the turn, and roll for the alarm and the waking camp",
                               .situations = BIT(JACINTO_CLOSE), .run = next_turn};

static bool is_impetuous(const Game *game, const Body *body)
{
    return company_rating(body)->impetuous && !body_has(game, body, JACINTO_STEADY) &&
           !(body_has(game, body, JACINTO_STEADY_REGULARS) &&
             body_unit(game, body)->kind == KIND_REGULAR);
}

static bool is_charging(const Game *game, const Body *body)
{
    const Pace pace = ((const SanJacintoState *)game->state)->pace;
    if (pace == PACE_ORDERED)
        return body->side == game->attacker && body_is(body, ARM_INFANTRY);
    return pace == PACE_UNORDERED && is_impetuous(game, body);
}

static const char *forbid_ardour(const Game *game, const Action *action)
{
    (void)action;
    const SanJacintoState *state = game->state;
    if (state->pace != PACE_WALKING)
        return "The charge has already begun";
    if (!state->advanced)
        return "The attackers have not yet crossed their start line";
    return state->ardour_turn == game->turn ? "That has been rolled this turn" : NULL;
}

static const char *roll_ardour(Game *game, const Action *action)
{
    (void)action;
    const SanJacintoCharts *charts = game->charts;
    SanJacintoState *state = game->state;
    state->ardour_turn = game->turn;
    bool restless = false;
    FOR_ITEMS (const Body, body, game->sides[game->attacker])
        restless |= body->state == BODY_READY && is_impetuous(game, body);
    if (!restless ||
        !luck_test(&game->luck, game->attacker, "an unordered charge", D6, 1, charts->ardour_on)) {
        DETAIL(game, "The %s foot keep their ranks.", game->names[game->attacker]);
        return "they keep their ranks";
    }
    state->pace = PACE_UNORDERED;
    TELL(game, "The %s foot break into a charge without orders.", game->names[game->attacker]);
    san_jacinto_sound_alarm(game);
    return "they charge without orders";
}

const Procedure san_jacinto_ardour = {"ardour",
                                      "Roll to see if the attackers charge without orders",
                                      TAKES_ATTACKER, .forbid = forbid_ardour, .run = roll_ardour};

static const char *forbid_charge(const Game *game, const Action *action)
{
    (void)action;
    return ((const SanJacintoState *)game->state)->pace == PACE_ORDERED
               ? "The charge has already been ordered"
               : NULL;
}

static const char *order_charge(Game *game, const Action *action)
{
    (void)action;
    ((SanJacintoState *)game->state)->pace = PACE_ORDERED;
    TELL(game, "The %s side sounds the charge.", game->names[game->attacker]);
    san_jacinto_sound_alarm(game);
    return NULL;
}

const Procedure san_jacinto_charge = {"charge",
                                      "Order the attacking foot to charge, which sounds the alarm",
                                      TAKES_ATTACKER, .forbid = forbid_charge, .run = order_charge};

const char *company_forbid_acting(const Game *game, const Action *action)
{
    const Body *body = action->units.at[0];
    if (body->side == game->defender && !((const SanJacintoState *)game->state)->alarm)
        return "has heard no alarm";
    return company_of(game, body)->acted ? "has already moved or fired this turn" : NULL;
}

static const char *move(Game *game, const Action *action)
{
    const SanJacintoCharts *charts = game->charts;
    Body *body = action->units.at[0];
    int inches = body_is(body, ARM_CAVALRY) ? charts->horse_move : charts->foot_move;
    if (is_charging(game, body)) {
        const int roll = luck_total(&game->luck, (Throw){body->side, "the charge", 1, D6});
        inches = SPANS_ROW(charts->charge, roll)->inches;
    }
    inches -= action->with[JACINTO_BREASTWORKS] ? charts->breastwork_cost : 0;
    body->allowance = TENTHS * max_int(inches, 0);
    company_of(game, body)->acted = true;
    ((SanJacintoState *)game->state)->advanced |= body->side == game->attacker;
    DETAIL(game, "%s may move %s.", body->name, game_distance(game, body->allowance));
    return NULL;
}

const Procedure san_jacinto_move = {"move",
                                    "Move a company, and learn how far it may go",
                                    TAKES_UNIT,
                                    BIT(JACINTO_BREASTWORKS),
                                    company_forbid_acting,
                                    move};

/* The roll is the whole side's, and is booked to its first company. */
static Task owed(const Game *game, const Body *body)
{
    const bool due = body == game->sides[game->attacker].at &&
                     ((const SanJacintoState *)game->state)->restless &&
                     forbid_ardour(game, NULL) == NULL;
    return due ? (Task){&san_jacinto_ardour, "The attackers must roll for a charge without orders"}
               : (Task){0};
}

static const char *describe_turn(Arena *arena, const Game *game)
{
    const SanJacintoState *state = game->state;
    return TEXT_JOIN(arena, ", and ", state->alarm ? "the alarm has sounded" : "no alarm yet",
                     state->pace != PACE_WALKING ? "the charge is on" : "");
}

static const char *describe(Arena *arena, const Game *game, const Body *body)
{
    return TEXT_JOIN(arena, ", ", is_charging(game, body) ? "charging" : "",
                     company_of(game, body)->acted ? "has acted" : "",
                     company_of(game, body)->tested ? "has tested" : "",
                     company_of(game, body)->fought ? "has fought" : "");
}

static const Term situations[] = {
    [JACINTO_CLOSE] = {"close", "An attacker is within 4 inches of the defenders' front"},
    [JACINTO_BREASTWORKS] = {"breastworks", "The breastworks are in the way",
                             .shelter = SHELTER_COVER, .of_target = true},
};

static const Term options[] = {
    [JACINTO_STEADY] = {"steady", "Never charges without orders", .for_troops = true},
    [JACINTO_STEADY_REGULARS] = {"steady-regulars", "Regulars never charge without orders"},
    [JACINTO_BY_FIGURE] = {"by-figure",
                           "Fire with a die for each figure, and not one for the stand",
                           .excludes = BIT(JACINTO_BY_STAND)},
    [JACINTO_BY_STAND] = {"by-stand", "Fire with one die for a stand, and not one for each figure"},
};

static const Vocabulary pace_words = {WORDS("walking", "unordered", "ordered")};

static const Field state_fields[] = {
    {BOOL_FIELD(SanJacintoState, alarm)},
    {BOOL_FIELD(SanJacintoState, advanced)},
    {BOOL_FIELD(SanJacintoState, restless)},
    {INT_FIELD(SanJacintoState, ardour_turn, 0, TURNS_MAX)},
    {WORD_FIELD(SanJacintoState, pace, pace_words)},
};

static const Field company_fields[] = {
    {BOOL_FIELD(Company, acted)},
    {BOOL_FIELD(Company, tested)},
    {BOOL_FIELD(Company, fought)},
};

const Rulebook san_jacinto_book = {
    .measure = "inches",
    .measure_microns = INCH_MICRONS,
    .breaks_by_stands = true,
    .procedures =
        (const Procedure *const[]){&turn, &san_jacinto_ardour, &san_jacinto_charge,
                                   &san_jacinto_move, &san_jacinto_fire, &san_jacinto_melee, NULL},
    .situations = {situations, COUNT_OF(situations)},
    .options = {options, COUNT_OF(options)},
    .read_charts = san_jacinto_read_charts,
    .state = SHAPE(SanJacintoState, state_fields),
    .body_state = SHAPE(Company, company_fields),
    .body_state_offset = offsetof(SanJacintoState, companies),
    .set_up = set_up,
    .open_turn = open_turn,
    .describe_turn = describe_turn,
    .describe = describe,
    .owed = owed,
    .advise = san_jacinto_advise,
    .deploy = san_jacinto_deploy,
    .fight_turn = san_jacinto_fight_turn,
};
