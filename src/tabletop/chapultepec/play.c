/* The start of each turn, activation, and the rule set as the frame sees it. */
#include "tabletop/chapultepec/play.h"

static void send_flank_march(Game *game)
{
    const ChapultepecCharts *charts = game->charts;
    int brigades = 0;
    int batteries = 0;
    int last = NOBODY;
    FOR_ITEMS (Body, body, game->sides[game->attacker]) {
        if (body_is(body, ARM_CAVALRY) ||
            !body_is_picked(game, body, game->attacker, CHAP_FLANK_MARCH))
            continue;
        const bool guns = body_is(body, ARM_ARTILLERY);
        batteries += guns;
        brigades += !guns && body->piece->formation != last;
        last = guns ? last : body->piece->formation;
        if (guns ? batteries <= charts->flank_batteries : brigades <= charts->flank_brigades)
            body->state = BODY_AWAY;
    }
}

static void set_up(Game *game)
{
    FOR_ITEMS (const Body, body, game->sides[game->attacker])
        battalion_of(game, body)->form = body_is(body, ARM_ARTILLERY) ? FORM_LIMBERED : FORM_LINE;
    ((ChapultepecState *)game->state)->holder = NOBODY;
    send_flank_march(game);
}

static Bid initiative_bid(const Game *game, Side side)
{
    const ChapultepecCharts *charts = game->charts;
    const char *purpose =
        side == game->attacker ? "the attacker's initiative" : "the defender's initiative";
    return (Bid){{side, purpose, 1, D6},
                 1,
                 chapultepec_has_better_commander(game->layout, side) ? charts->initiative_bonus
                                                                      : 0};
}

static void bring_on_flank_march(Game *game)
{
    const ChapultepecCharts *charts = game->charts;
    ChapultepecState *state = game->state;
    bool marching = false;
    FOR_ITEMS (Body, body, game->sides[game->attacker]) {
        marching |= body->state == BODY_AWAY;
        if (body->state == BODY_AWAY && game->turn == state->flank_arrives) {
            body->state = BODY_READY;
            TELL(game, "%s comes on from the flank.", body->name);
        }
    }
    if (marching && game->turn == charts->flank_turn) {
        const Throw delay = {game->attacker, "the flank march", 1, D6};
        account_confide(game->account, game->attacker);
        state->flank_arrives = game->turn + luck_total(&game->luck, delay);
        state->flank_seen = luck_test(&game->luck, game->defender, "a warning of it", D6,
                                      charts->flank_warning, D6);
        account_confide(game->account, SIDE_NONE);
    }
    if (state->flank_seen && game->turn == state->flank_arrives - 1)
        TELL(game, "The %s side sees a flank march, a turn away.", game->names[game->defender]);
}

/* A test that was not taken, or a retreat that was not made, is owed in the next turn. */
static void begin_afresh(const Game *game, const Body *body)
{
    Battalion *battalion = battalion_of(game, body);
    BattalionTurn next = {.bound_to = battalion->next_turn, .charging = NOBODY};
    if (!game->lenient && game->turn > 1) {
        next.shaken = battalion->now.shaken && battalion_must_test(game, body);
        if (battalion_must_move(game, body) && battalion_retreat(game, battalion->now.bound_to) >
                                                   battalion_retreat(game, next.bound_to))
            next.bound_to = battalion->now.bound_to;
    }
    battalion->now = next;
    battalion->next_turn = REACTION_STEADY;
}

static void open_turn(Game *game)
{
    ChapultepecState *state = game->state;
    FOR_ITEMS (const Body, body, game->bodies)
        begin_afresh(game, body);
    state->initiative = luck_contest(&game->luck, initiative_bid(game, game->attacker),
                                     initiative_bid(game, game->defender), true);
    TELL(game, "The %s side wins the initiative.", game->names[state->initiative]);
    bring_on_flank_march(game);
}

static const char *next_turn(Game *game, const Action *action)
{
    (void)action;
    if (!game_next_turn(game))
        return NULL;
    const ChapultepecState *state = game->state;
    return state->initiative == game->attacker ? "the attacker has the initiative"
                                               : "the defender has the initiative";
}

static const Procedure turn = {"turn", "End the turn and roll for the next one's initiative",
                               .run = next_turn};

static const char *forbid_activating(const Game *game, const Action *action)
{
    return battalion_of(game, action->units.at[0])->now.rolled
               ? "is in a brigade that has already rolled this turn"
               : NULL;
}

/* The die's low faces move the whole brigade, and its high ones nobody. Those between move the
 * units that are near a senior officer, as every roll of a leaderless brigade does at best. A 0 is
 * the highest face. */
static Extremes roll_to_activate(Game *game, const Action *action, const Formation *brigade)
{
    const ChapultepecCharts *charts = game->charts;
    const Body *body = action->units.at[0];
    const bool us =
        chapultepec_activation(&game->layout->sides[body->side], brigade) == PATTERN_US &&
        !body_has(game, body, CHAP_SAILORS);
    const int penalty = body_has(game, body, CHAP_POOR_GENERAL) ? charts->poor_general : 0;
    const int usual = (us ? charts->us_free : charts->mexican_free) - penalty;
    const int all = battalion_is_leaderless(game, body) ? 0 : max_int(usual, 0);
    const int near = max_int((us ? charts->us_senior : charts->mexican_senior) - penalty, all);
    if (!action->with[CHAP_SENIOR]) {
        const bool active = luck_test(&game->luck, body->side, "activation", D10, 1, all);
        return (Extremes){active, !active};
    }
    DETAIL(game, "The brigade moves on up to %d, and those near the senior officer on up to %d.",
           all, near);
    return luck_extremes(&game->luck, (Throw){body->side, "activation", 1, D10}, all, near + 1);
}

static const char *activate(Game *game, const Action *action)
{
    const Body *body = action->units.at[0];
    const Formation *brigade =
        &game->layout->sides[body->side].formations.at[body->piece->formation];
    const Extremes roll = roll_to_activate(game, action, brigade);
    const Bodies battalions = body_formation(game, body);
    const bool fails = roll.highs > 0;
    const bool partly = !fails && roll.lows == 0 && !game->lenient;
    FOR_ITEMS (const Body, each, battalions) {
        BattalionTurn *now = &battalion_of(game, each)->now;
        now->rolled = true;
        now->needs_senior = partly && each != body;
        now->active = !fails && !now->needs_senior;
    }
    TELL_AS(game, !fails, "The %s %s %s.", game->names[body->side], brigade->name,
            fails    ? "fails to move"
            : partly ? "may move, but only near its senior officer"
                     : "may move");
    return fails    ? "the brigade fails to move"
           : partly ? "those near the senior officer may move"
                    : "the brigade may move";
}

const Procedure chapultepec_activate = {"activate",        "Roll to move this unit's brigade",
                                        TAKES_UNIT,        BIT(CHAP_SENIOR),
                                        forbid_activating, activate};

static const char *describe_turn(Arena *arena, const Game *game)
{
    const ChapultepecState *state = game->state;
    return TEXT_JOIN(
        arena, ", and ",
        text_format(arena, "the %s side has the initiative", game->names[state->initiative]),
        state->holder != NOBODY && game->bodies.at[state->holder].state == BODY_READY
            ? TEXT_JOIN(arena, " ", game->bodies.at[state->holder].name, "holds the village")
            : "");
}

static const char *describe(Arena *arena, const Game *game, const Body *body)
{
    static const char *const forms[] = {"", "in column", "in square", "limbered", "dismounted"};
    const Battalion *battalion = battalion_of(game, body);
    const BattalionTurn *now = &battalion->now;
    const Reaction pending = now->tested ? now->reaction : now->bound_to;
    const bool charge = game->turn > 0 && now->charging != NOBODY;
    const char *idle = now->needs_senior ? "active only near a senior officer" : "inactive";
    return TEXT_JOIN(arena, ", ", forms[battalion->form],
                     battalion->skirmishers == SKIRMISHERS_OUT ? "skirmishers out" : "",
                     battalion_is_leaderless(game, body) ? "leaderless" : "",
                     now->rolled ? (now->active ? "active" : idle) : "", charge ? "charging" : "",
                     now->charged ? "charged" : "",
                     battalion_has_done(game, body, STEP_FIRE) ? "has fired" : "",
                     pending != REACTION_STEADY ? chapultepec_reaction_text(pending) : "",
                     battalion_must_test(game, body) ? "must test" : "");
}

static const Term situations[] = {
    [FORM_LINE] = {"line", "Form line, unlimber or mount"},
    [FORM_COLUMN] = {"column", "Form column"},
    [FORM_SQUARE] = {"square", "Form square"},
    [FORM_LIMBERED] = {"limbered", "Limber the guns"},
    [FORM_DISMOUNTED] = {"dismounted", "Dismount the dragoons"},
    [CHAP_SKIRMISH] = {"skirmish", "Throw out skirmishers"},
    [CHAP_SENIOR] = {"senior", "A division or army commander is within 3 inches"},
    [CHAP_HALF] = {"half", "Dragoons move half, so as to dismount"},
    [CHAP_ROUGH] = {"rough", "Through woods or a stream"},
    [CHAP_OBSTACLE] = {"obstacle", "Over a wall or fence"},
    [CHAP_HILLS] = {"hills", "Contours climbed", true},
    [CHAP_COVER] = {"cover", "The unit is in woods or behind works", .shelter = SHELTER_COVER},
    [CHAP_BUILDING] = {"building", "The unit is in buildings", .shelter = SHELTER_BUILDING},
    [CHAP_ENEMY_COVER] = {"enemy-cover", "Its target is in woods or behind works",
                          .shelter = SHELTER_COVER, .of_target = true},
    [CHAP_ENEMY_BUILDING] = {"enemy-building", "Its target is in buildings",
                             .shelter = SHELTER_BUILDING, .of_target = true},
    [CHAP_FLANK] = {"flank", "The unit is on its enemy's flank or rear"},
    [CHAP_FLANKED] = {"flanked", "An enemy is on the unit's flank or rear"},
    [CHAP_OFFICER] = {"officer", "An officer is with the unit"},
    [CHAP_LEADING] = {"leading", "An officer leads the unit"},
    [CHAP_ENEMY_OFFICER] = {"enemy-officer", "An officer is with its target"},
    [CHAP_OFFICERS_KILLED] = {"officers-killed",
                              "Officers of other brigades killed within 3 inches", true},
    [CHAP_FRIENDS_BACK] = {"friends-back", "Friends within 6 inches that fell back", true},
    [CHAP_FRIENDS_ROUTING] = {"friends-routing", "Friends routing within 6 inches", true},
    [CHAP_ENEMIES_BACK] = {"enemies-back", "Enemies within 6 inches that fell back", true},
    [CHAP_ENEMIES_ROUTING] = {"enemies-routing", "Enemies routing within 6 inches", true},
    [CHAP_BOLD] = {"bold", "Add the modifier for cover, whatever the roll"},
    [CHAP_WARY] = {"wary", "Take away the modifier for cover, whatever the roll"},
};

static const Term options[] = {
    [CHAP_FLANK_MARCH] = {"flank-march",
                          "The attacker's last brigade, or this unit's, marches round the flank"},
    [CHAP_STOUT] = {"stout", "Tests morale and melee in the US column", .for_troops = true,
                    .excludes = BIT(CHAP_SHAKY)},
    [CHAP_SHAKY] = {"shaky", "Tests morale and melee in the Mexican column", .for_troops = true},
    [CHAP_SAILORS] = {"sailors", "Moves and fires as Mexicans do", .for_troops = true},
    [CHAP_POOR_GENERAL] = {"poor-general", "Has a penalty on activation", .for_troops = true},
    [CHAP_SLOW_GUNS] = {"slow-guns",
                        "Guns of the Mexican pattern fire at a charge from further off",
                        .for_troops = true},
    [CHAP_VILLAGE] = {"village", "If neither side breaks, the one that holds the village wins"},
};

static const Vocabulary form_words = {WORDS("line", "column", "square", "limbered", "dismounted")};
static const Vocabulary skirmisher_words = {WORDS("in", "out", "spent")};
static const Vocabulary step_words = {
    WORDS("", "move", "half-move", "prolong", "charge", "fire", "reform", "down", "up")};

static const Field state_fields[] = {
    {WORD_FIELD(ChapultepecState, initiative, either_side_words)},
    {TALLY_FIELD(ChapultepecState, flank_arrives)},
    {BOOL_FIELD(ChapultepecState, flank_seen)},
    {BODY_FIELD(ChapultepecState, holder)},
};

static const Field battalion_fields[] = {
    {WORD_FIELD(Battalion, form, form_words)},
    {WORD_FIELD(Battalion, skirmishers, skirmisher_words)},
    {WORD_FIELD(Battalion, next_turn, reaction_words)},
    {INT_FIELD(Battalion, officer_fell, 0, TURNS_MAX)},
    {WORD_FIELD(Battalion, now.drill[0], step_words)},
    {WORD_FIELD(Battalion, now.drill[1], step_words)},
    {WORD_FIELD(Battalion, now.drill[2], step_words)},
    {WORD_FIELD(Battalion, now.bound_to, reaction_words)},
    {WORD_FIELD(Battalion, now.reaction, reaction_words)},
    {BODY_FIELD(Battalion, now.charging)},
    {TALLY_FIELD(Battalion, now.batteries)},
    {TALLY_FIELD(Battalion, now.shelled)},
    {TALLY_FIELD(Battalion, now.shot)},
    {TALLY_FIELD(Battalion, now.skirmishers_lost)},
    {BOOL_FIELD(Battalion, now.skirmishers_shelled)},
    {BOOL_FIELD(Battalion, now.charged)},
    {BOOL_FIELD(Battalion, now.shaken)},
    {BOOL_FIELD(Battalion, now.rolled)},
    {BOOL_FIELD(Battalion, now.active)},
    {BOOL_FIELD(Battalion, now.needs_senior)},
    {BOOL_FIELD(Battalion, now.officers_checked)},
    {BOOL_FIELD(Battalion, now.tested)},
    {BOOL_FIELD(Battalion, now.fought)},
};

const Rulebook chapultepec_book = {
    .measure = "inches",
    .measure_microns = INCH_MICRONS,
    .procedures =
        (const Procedure *const[]){&turn, &chapultepec_activate, &chapultepec_charge,
                                   &chapultepec_move, &chapultepec_form, &chapultepec_fire,
                                   &chapultepec_officers, &chapultepec_test, &chapultepec_melee,
                                   &chapultepec_occupy, NULL},
    .situations = {situations, COUNT_OF(situations)},
    .options = {options, COUNT_OF(options)},
    .read_charts = chapultepec_read_charts,
    .state = SHAPE(ChapultepecState, state_fields),
    .body_state = SHAPE(Battalion, battalion_fields),
    .body_state_offset = offsetof(ChapultepecState, battalions),
    .set_up = set_up,
    .open_turn = open_turn,
    .describe_turn = describe_turn,
    .describe = describe,
    .objective = chapultepec_objective,
    .owed = chapultepec_owed,
    .advise = chapultepec_advise,
    .deploy = chapultepec_deploy,
    .fight_turn = chapultepec_fight_turn,
};
