/* The action deck, the sleeping division and movement; and the rule set as the frame sees it. */
#include "tabletop/pearsons-pass/play.h"

/* `names` are the sides' adjectives, the attacker's first. */
static const char *card_text(Arena *arena, ActionCard card, const char *const names[SIDE_COUNT])
{
    static const char *const deeds[] = {"tactical move", "tactical and strategic move", "fire"};
    if (card >= CARD_BOTH_FIRE)
        return card == CARD_MORALE ? "Both sides test morale" : "Both sides fire";
    return TEXT_JOIN(arena, " ", names[card % SIDE_COUNT], deeds[card / SIDE_COUNT]);
}

static Cards list_cards(Arena *arena, const void *charts, const Roster *roster)
{
    const PearsonDecks *decks = &((const PearsonCharts *)charts)->decks;
    const char *const names[] = {roster_adjective(roster, roster->attacker),
                                 roster_adjective(roster, side_enemy(roster->attacker))};
    Deck actions = {"action", "Action deck"};
    Deck melee = {"melee", "Melee deck"};
    for (ActionCard card = 0; card < CARD_COUNT; card++) {
        for (int i = 0; i < decks->actions[card]; i++)
            LIST_PUSH(arena, &actions.cards, card_text(arena, card, names));
    }
    for (MeleeCard card = 0; card < MELEE_CARD_COUNT; card++) {
        for (int i = 0; i < decks->melee[card]; i++)
            LIST_PUSH(arena, &melee.cards, pearson_melee_card_text(card));
    }
    Cards cards = {"The two decks"};
    LIST_PUSH(arena, &cards.decks, actions);
    LIST_PUSH(arena, &cards.decks, melee);
    return cards;
}

/* The cards come in pairs, the attacker's first. */
static bool card_is(const Game *game, ActionCard attackers, Side side)
{
    return ((const PearsonState *)game->state)->card == attackers + (side == game->defender);
}

bool pearson_may_move(const Game *game, Side side)
{
    return card_is(game, CARD_ATTACKER_MOVES, side) || card_is(game, CARD_ATTACKER_MARCHES, side);
}

bool pearson_may_fire(const Game *game, Side side)
{
    return card_is(game, CARD_ATTACKER_FIRES, side) ||
           ((const PearsonState *)game->state)->card == CARD_BOTH_FIRE;
}

static void set_up(Game *game)
{
    FOR_ITEMS (Body, body, game->bodies) {
        if (body_is_picked(game, body, game->attacker, PEARSON_FLANK_MARCH))
            body->state = BODY_AWAY;
        else if (body_is_picked(game, body, game->defender, PEARSON_ASLEEP))
            body->state = BODY_ASLEEP;
        brigade_of(game, body)->in_column = body->state != BODY_READY;
    }
}

static void open_turn(Game *game)
{
    const PearsonCharts *charts = game->charts;
    PearsonState *state = game->state;
    memcpy(state->deck, charts->decks.actions, sizeof state->deck);
}

static void call_sleepers(Game *game)
{
    const PearsonCharts *charts = game->charts;
    PearsonState *state = game->state;
    bool asleep = false;
    FOR_ITEMS (const Body, body, game->sides[game->defender])
        asleep |= body->state == BODY_ASLEEP;
    if (!asleep)
        return;
    const bool wakes = luck_test(&game->luck, game->defender, "waking", D100, 1,
                                 ++state->calls * charts->wake_chance);
    TELL(game, "The sleeping division %s.", wakes ? "wakes" : "sleeps on");
    FOR_ITEMS (Body, body, game->sides[game->defender])
        body->state = wakes && body->state == BODY_ASLEEP ? BODY_READY : body->state;
}

static const char *describe_turn(Arena *arena, const Game *game)
{
    const char *const names[] = {game->names[game->attacker], game->names[game->defender]};
    return card_text(arena, ((const PearsonState *)game->state)->card, names);
}

bool pearson_draw_card(Game *game)
{
    PearsonState *state = game->state;
    int left = 0;
    for (int card = 0; card < CARD_COUNT; card++)
        left += state->deck[card];
    if (left == 0)
        return false;
    state->card = (ActionCard)luck_draw(&game->luck, state->deck, CARD_COUNT);
    FOR_ITEMS (const Body, body, game->bodies) {
        Brigade *brigade = brigade_of(game, body);
        brigade->acted = brigade->fought = brigade->struck = false;
    }
    DETAIL(game, "Card: %s (%d left).", describe_turn(game->account->arena, game), left - 1);
    if (pearson_may_move(game, game->defender))
        call_sleepers(game);
    return true;
}

static const char *next_card(Game *game, const Action *action)
{
    (void)action;
    if (!pearson_draw_card(game) && game_next_turn(game))
        pearson_draw_card(game);
    return NULL;
}

static const Procedure card = {"card", "Draw the next action card; an empty deck ends the bound",
                               .run = next_card};

static const char *forbid_moving(const Game *game, const Action *action)
{
    const Body *body = action->units.at[0];
    if (!pearson_may_move(game, body->side))
        return "may not move on this card";
    return brigade_of(game, body)->acted ? "has already moved on this card" : NULL;
}

static const char *forbid_tactical(const Game *game, const Action *action)
{
    return brigade_of(game, action->units.at[0])->in_column
               ? "is in column, and must form line to make a tactical move"
               : forbid_moving(game, action);
}

static const char *move(Game *game, const Action *action)
{
    const PearsonCharts *charts = game->charts;
    Body *body = action->units.at[0];
    brigade_of(game, body)->acted = true;
    body->allowance =
        TENTHS * (body_is(body, ARM_CAVALRY) ? charts->horse_move : charts->foot_move);
    DETAIL(game, "%s may move %s.", body->name, game_distance(game, body->allowance));
    return NULL;
}

const Procedure pearson_move = {
    "move", "Make a tactical move in line", TAKES_UNIT, 0, forbid_tactical, move};

static const char *forbid_forming(const Game *game, const Action *action)
{
    if (action->with[PEARSON_LINE] == action->with[PEARSON_COLUMN])
        return "needs one formation to take: the situation 'line' or 'column'";
    if (action->with[PEARSON_COLUMN] == brigade_of(game, action->units.at[0])->in_column)
        return "is in that formation already";
    return forbid_moving(game, action);
}

static const char *form(Game *game, const Action *action)
{
    const Body *body = action->units.at[0];
    Brigade *brigade = brigade_of(game, body);
    brigade->acted = true;
    brigade->in_column = action->with[PEARSON_COLUMN];
    DETAIL(game, "%s forms %s.", body->name, brigade->in_column ? "column" : "line");
    return NULL;
}

const Procedure pearson_form = {"form",
                                "Form line or column, in place of a tactical move",
                                TAKES_UNIT | TAKES_CHOICE,
                                BIT(PEARSON_LINE) | BIT(PEARSON_COLUMN),
                                forbid_forming,
                                form};

static const char *forbid_marching(const Game *game, const Action *action)
{
    if (!card_is(game, CARD_ATTACKER_MARCHES, action->units.at[0]->side))
        return "may not make a strategic move on this card";
    FOR_ITEMS (Body *const, each, action->units) {
        const Brigade *brigade = brigade_of(game, *each);
        if (((*each)->state != BODY_READY && (*each)->state != BODY_AWAY) || !brigade->in_column ||
            brigade->acted)
            return "may march only with stands that are awake, in column and yet to move";
    }
    return NULL;
}

/* The chance is 60 + E - D. A flank march comes on by one such move, and until it does the
 * enemy hears nothing of it. */
static const char *march(Game *game, const Action *action)
{
    const PearsonCharts *charts = game->charts;
    const Side side = action->units.at[0]->side;
    const Officer *commander = game->layout->sides[side].officers.at;
    account_confide(game->account, action->units.at[0]->state == BODY_AWAY ? side : SIDE_NONE);
    Modifiers chance = {game->account};
    modifiers_add(&chance, "basic", charts->march_chance);
    modifiers_add(&chance, "E", pearson_effectiveness(game->layout, commander));
    modifiers_add(&chance, "distance", -divide_up(action->range, TENTHS));
    const bool arrives =
        luck_test(&game->luck, side, "the march", D100, 1, modifiers_close(&chance, "Chance"));
    FOR_ITEMS (Body *const, body, action->units) {
        brigade_of(game, *body)->acted = true;
        (*body)->allowance = arrives ? action->range : 0;
        (*body)->state = arrives ? BODY_READY : (*body)->state;
    }
    if (arrives)
        account_confide(game->account, SIDE_NONE);
    TELL(game, "A march of %s by %s %s.", game_distance(game, action->range),
         party_name(game, &action->units), arrives ? "succeeds" : "fails to start");
    account_confide(game->account, SIDE_NONE);
    return arrives ? "the march succeeds" : "the march fails";
}

const Procedure pearson_march = {"march",
                                 "Make a strategic move in column, or bring on a flank march",
                                 TAKES_UNIT | TAKES_UNITS | TAKES_RANGE | TAKES_FALLEN,
                                 0,
                                 forbid_marching,
                                 march};

static const char *describe(Arena *arena, const Game *game, const Body *body)
{
    const Brigade *brigade = brigade_of(game, body);
    return TEXT_JOIN(
        arena, ", ", text_format(arena, "Level %d", pearson_rating(body->piece)->level),
        brigade->in_column ? "in column" : "", brigade->officer_dead ? "no officer" : "",
        brigade->acted ? "has acted" : "", brigade->shaken ? "must test" : "");
}

static Task owed(const Game *game, const Body *body)
{
    const bool due = ((const PearsonState *)game->state)->card == CARD_MORALE &&
                     body->state == BODY_READY && brigade_of(game, body)->shaken;
    return due ? (Task){&pearson_morale, "must test its morale"} : (Task){0};
}

static const Term situations[] = {
    [PEARSON_LINE] = {"line", "Form line"},
    [PEARSON_COLUMN] = {"column", "Form column"},
    [PEARSON_COVER] = {"cover", "The unit is in cover", .shelter = SHELTER_COVER},
    [PEARSON_ENEMY_COVER] = {"enemy-cover", "Its target is in cover", .shelter = SHELTER_COVER,
                             .of_target = true},
    [PEARSON_FLANK] = {"flank", "The attack is on a flank"},
    [PEARSON_OFFICER] = {"officer",
                         "The brigade's officer adds his E, at the same risk to his life"},
    [PEARSON_FACING] = {"facing", "Attacking regiments that directly face the enemy, if not all do",
                        true},
    [PEARSON_ENEMY_FACING] = {"enemy-facing",
                              "Defending regiments that directly face the attack, if not all do",
                              true},
};

static const Term options[] = {
    [PEARSON_FLANK_MARCH] = {"flank-march",
                             "The attacker's last division, or this unit's, starts off the table"},
    [PEARSON_ASLEEP] = {"asleep", "The defender's last division, or this unit's, starts asleep"},
};

static const Vocabulary card_words = {WORDS("attacker-moves", "defender-moves", "attacker-marches",
                                            "defender-marches", "attacker-fires", "defender-fires",
                                            "both-fire", "morale")};

#define DECK_FIELD(name, card)                                                                     \
    FIELD_AT("deck." name, FIELD_INT, PearsonState, deck[card]), .max = LIKE_CARDS_MAX

static const Field state_fields[] = {
    {DECK_FIELD("attacker_moves", CARD_ATTACKER_MOVES)},
    {DECK_FIELD("defender_moves", CARD_DEFENDER_MOVES)},
    {DECK_FIELD("attacker_marches", CARD_ATTACKER_MARCHES)},
    {DECK_FIELD("defender_marches", CARD_DEFENDER_MARCHES)},
    {DECK_FIELD("attacker_fires", CARD_ATTACKER_FIRES)},
    {DECK_FIELD("defender_fires", CARD_DEFENDER_FIRES)},
    {DECK_FIELD("both_fire", CARD_BOTH_FIRE)},
    {DECK_FIELD("morale", CARD_MORALE)},
    {WORD_FIELD(PearsonState, card, card_words)},
    {TALLY_FIELD(PearsonState, calls)},
};

static const Field brigade_fields[] = {
    {BOOL_FIELD(Brigade, in_column)},    {BOOL_FIELD(Brigade, shaken)},
    {BOOL_FIELD(Brigade, officer_dead)}, {BOOL_FIELD(Brigade, acted)},
    {BOOL_FIELD(Brigade, fought)},       {BOOL_FIELD(Brigade, struck)},
};

const Rulebook pearson_book = {
    .measure = "inches",
    .measure_microns = INCH_MICRONS,
    .procedures = (const Procedure *const[]){&card, &pearson_move, &pearson_form, &pearson_march,
                                             &pearson_fire, &pearson_melee, &pearson_morale,
                                             &pearson_support, NULL},
    .situations = {situations, COUNT_OF(situations)},
    .options = {options, COUNT_OF(options)},
    .read_charts = pearson_read_charts,
    .list_cards = list_cards,
    .state = SHAPE(PearsonState, state_fields),
    .body_state = SHAPE(Brigade, brigade_fields),
    .body_state_offset = offsetof(PearsonState, brigades),
    .set_up = set_up,
    .open_turn = open_turn,
    .describe_turn = describe_turn,
    .describe = describe,
    .owed = owed,
    .advise = pearson_advise,
    .deploy = pearson_deploy,
    .fight_turn = pearson_fight_turn,
};
