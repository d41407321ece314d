/* Movement, horses and the escape; and the rule set as the frame sees it. */
#include "tabletop/major-dundee/play.h"

static void set_up(Game *game)
{
    FOR_ITEMS (const Body, body, game->bodies) {
        const DundeeSettings *settings = game->layout->mapping->settings;
        const int place = (int)(body - game->sides[body->side].at);
        const bool led =
            place < min_int(game->layout->sides[body->side].officers.count, settings->leaders);
        *band_of(game, body) =
            (Band){.wounds = {dundee_hero(game, HERO_CHARACTER)->wounds,
                              led ? dundee_hero(game, HERO_LEADER)->wounds : 0},
                   .horses = body_is(body, ARM_CAVALRY) ? HORSES_RIDDEN : HORSES_NONE,
                   .leader = led ? place : 0,
                   .foe = NOBODY};
    }
}

static void open_turn(Game *game)
{
    FOR_ITEMS (const Body, body, game->bodies)
        band_of(game, body)->now = (BandTurn){0};
}

static const char *next_turn(Game *game, const Action *action)
{
    (void)action;
    game_next_turn(game);
    return NULL;
}

static const Procedure turn = {"turn", "End the turn and open the next", .run = next_turn};

static const char *forbid_moving(const Game *game, const Action *action)
{
    const Body *body = action->units.at[0];
    if (band_foe(game, body) != NULL)
        return "is locked in melee";
    if (band_is_mounted(game, body) && action->with[DUNDEE_THICK])
        return "cannot ride into thick country";
    if (band_must_assault(game, body) && !action->with[DUNDEE_CLEAR])
        return "must roll to assault, unless no enemy is within its move, which is the situation "
               "'clear'";
    return band_of(game, body)->now.halves >= WHOLE_MOVE ? "has used its whole move" : NULL;
}

static const char *move(Game *game, const Action *action)
{
    Body *body = action->units.at[0];
    BandTurn *now = &band_of(game, body)->now;
    const int halves = action->with[DUNDEE_HALF] ? 1 : WHOLE_MOVE - now->halves;
    now->halves += halves;
    body->allowance = band_move(game, body) * halves / WHOLE_MOVE /
                      (action->with[DUNDEE_ROUGH] || action->with[DUNDEE_THICK] ? 2 : 1);
    DETAIL(game, "%s may move %s.", body->name, game_distance(game, body->allowance));
    return NULL;
}

const Procedure dundee_move = {
    "move",        "Move a band, and learn how far it may go",
    TAKES_UNIT,    BIT(DUNDEE_ROUGH) | BIT(DUNDEE_HALF) | BIT(DUNDEE_CLEAR) | BIT(DUNDEE_THICK),
    forbid_moving, move};

static const char *forbid_dismounting(const Game *game, const Action *action)
{
    const Body *body = action->units.at[0];
    const Horses horses = band_of(game, body)->horses;
    if (horses == HORSES_NONE)
        return "has no horses";
    if (!band_rating(body)->dismounts && !body_has(game, body, DUNDEE_DISMOUNTS))
        return "fights only from the saddle";
    if (horses == HORSES_HELD)
        return action->with[DUNDEE_ABANDON] ? NULL : "is already on foot";
    return forbid_moving(game, action);
}

static const char *dismount(Game *game, const Action *action)
{
    const Body *body = action->units.at[0];
    Band *band = band_of(game, body);
    band->now.halves += band->horses == HORSES_RIDDEN;
    band->horses = action->with[DUNDEE_ABANDON] ? HORSES_NONE : HORSES_HELD;
    if (band->horses == HORSES_NONE)
        TELL(game, "%s abandons its horses.", body->name);
    else
        TELL(game, "%s dismounts, with %s holding the horses.", body->name,
             game_losses(game, body->figures - band_fighters(game, body)));
    return NULL;
}

const Procedure dundee_dismount = {
    "dismount",         "Dismount for half a move, leaving horse holders",
    TAKES_UNIT,         BIT(DUNDEE_ABANDON) | BIT(DUNDEE_CLEAR),
    forbid_dismounting, dismount};

static const char *forbid_mounting(const Game *game, const Action *action)
{
    return band_of(game, action->units.at[0])->horses != HORSES_HELD ? "has no horses waiting"
                                                                     : forbid_moving(game, action);
}

static const char *mount(Game *game, const Action *action)
{
    Band *band = band_of(game, action->units.at[0]);
    band->horses = HORSES_RIDDEN;
    band->now.halves++;
    TELL(game, "%s mounts.", action->units.at[0]->name);
    return NULL;
}

static const Procedure mounting = {
    "mount", "Mount again, for half a move", TAKES_UNIT, 0, forbid_mounting, mount};

static const char *forbid_escaping(const Game *game, const Action *action)
{
    const Body *body = action->units.at[0];
    if (!body_has(game, body, DUNDEE_RIVER) || body->side != game->attacker)
        return "has no river to escape across";
    return band_foe(game, body) != NULL && !band_of(game, body)->broke_through
               ? "must first break through, by winning a round of its melee"
               : NULL;
}

static const char *escape(Game *game, const Action *action)
{
    Body *body = action->units.at[0];
    body->state = BODY_ESCAPED;
    TELL(game, "%s escapes across the river with %s.", body->name,
         game_losses(game, body->figures));
    return NULL;
}

const Procedure dundee_escape = {
    "escape",        "Escape, once it has crossed the river and reached the far edge",
    TAKES_UNIT,      0,
    forbid_escaping, escape};

/* With a river to cross, the attacker has lost when too few are left who still might. */
static Winner objective(const Game *game)
{
    const DundeeCharts *charts = game->charts;
    int over = 0;
    int left = 0;
    bool river = false;
    FOR_ITEMS (const Body, body, game->sides[game->attacker]) {
        river |= body_has(game, body, DUNDEE_RIVER);
        over += body->state == BODY_ESCAPED ? body->figures : 0;
        left += body->state == BODY_READY ? body->figures : 0;
    }
    const int needed = divide_up(game_figures(game, game->attacker) * charts->escape_percent, 100);
    if (river && over >= needed)
        return (Winner)game->attacker;
    return river && (over + left < needed || game->turn >= game->limits->turns)
               ? (Winner)game->defender
               : WINNER_NONE;
}

static const char *describe_hero(Arena *arena, const char *rank, int wounds)
{
    return wounds > 0 ? text_format(arena, "%s has %s", rank,
                                    text_counted(arena, wounds, "wound", "wounds"))
                      : "";
}

static const char *describe(Arena *arena, const Game *game, const Body *body)
{
    const Band *band = band_of(game, body);
    const Body *foe = band_foe(game, body);
    const char *arms = dundee_arms(arena, body->piece, game->options | body->traits);
    return TEXT_JOIN(arena, ", ", text_equal(arms, dundee_arms(arena, body->piece, 0)) ? "" : arms,
                     describe_hero(arena, "leader", band->wounds[HERO_LEADER]),
                     describe_hero(arena, "character", band->wounds[HERO_CHARACTER]),
                     band->horses == HORSES_HELD ? "dismounted" : "",
                     foe != NULL ? text_format(arena, "locked with %s", foe->piece->tag) : "",
                     band->now.fired ? "has fired" : "");
}

static Task owed(const Game *game, const Body *body)
{
    Body *foe = body->state == BODY_READY ? band_foe(game, body) : NULL;
    if (foe != NULL && !band_of(game, body)->now.fought && !band_of(game, foe)->now.fought)
        return (Task){&dundee_melee, "must fight a round of its melee", foe};
    return band_must_assault(game, body)
               ? (Task){NULL, "must roll to assault, if an enemy is within its move"}
               : (Task){0};
}

static const Term situations[] = {
    [DUNDEE_ROUGH] = {"rough", "Over difficult ground, such as a river"},
    [DUNDEE_HALF] = {"half", "Move half, so as to fire or dismount"},
    [DUNDEE_ENEMY_COVER] = {"enemy-cover", "The target is in cover", .shelter = SHELTER_COVER,
                            .of_target = true},
    [DUNDEE_GALLOPING] = {"galloping", "The target is horse that has made half its move or more"},
    [DUNDEE_FILES] = {"files", "Pairs of figures base to base; else as many as there is room for",
                      true},
    [DUNDEE_DUEL] = {"duel", "Characters and leaders are base to base with each other"},
    [DUNDEE_ABANDON] = {"abandon", "Give up the horses for good, and free their holders"},
    [DUNDEE_CLEAR] = {"clear", "No enemy is within its move"},
    [DUNDEE_THICK] = {"thick", "Into woods or other thick country"},
};

static const Term options[] = {
    [DUNDEE_RIVER] = {"river", "The attacker wins by escaping across a river"},
    [DUNDEE_LANCES] = {"lances", "Horse carry lances in place of pistols", .for_troops = true},
    [DUNDEE_REVOLVERS] = {"revolvers", "Horse carry revolvers", .for_troops = true},
    [DUNDEE_SHOTGUNS] = {"shotguns", "Horse carry shotguns", .for_troops = true},
    [DUNDEE_DISMOUNTS] = {"dismounts", "Horse may fight on foot", .for_troops = true},
    [DUNDEE_KIND] = {"kind", "Tests to assault and for morale are one easier", .for_troops = true},
    [DUNDEE_COUNTER_CHARGE] = {"counter-charge",
                               "Horse that are charged by horse strike at the same time"},
    [DUNDEE_EAGER] = {"eager", "Horse must roll to assault any enemy within their move",
                      .for_troops = true},
    [DUNDEE_LEADERSHIP] = {"leadership", "A character makes his band's tests easier",
                           .for_troops = true},
};

static const Vocabulary horses_words = {WORDS("none", "ridden", "held")};

static const Field band_fields[] = {
    {FIELD_AT("character_wounds", FIELD_INT, Band, wounds[HERO_CHARACTER]), .max = WOUNDS_MAX},
    {FIELD_AT("leader_wounds", FIELD_INT, Band, wounds[HERO_LEADER]), .max = WOUNDS_MAX},
    {WORD_FIELD(Band, horses, horses_words)},
    {INT_FIELD(Band, leader, 0, WOUNDS_MAX)},
    {BODY_FIELD(Band, foe)},
    {BOOL_FIELD(Band, first)},
    {BOOL_FIELD(Band, broke_through)},
    {INT_FIELD(Band, now.halves, 0, WHOLE_MOVE)},
    {BOOL_FIELD(Band, now.assaulted)},
    {BOOL_FIELD(Band, now.impact)},
    {BOOL_FIELD(Band, now.fired)},
    {BOOL_FIELD(Band, now.volleyed)},
    {BOOL_FIELD(Band, now.fought)},
    {BOOL_FIELD(Band, now.tested)},
};

const Rulebook dundee_book = {
    .measure = "centimetres",
    .measure_microns = CENTIMETRE_MICRONS,
    .procedures = (const Procedure *const[]){&turn, &dundee_move, &dundee_dismount, &mounting,
                                             &dundee_fire, &dundee_assault, &dundee_pistols,
                                             &dundee_melee, &dundee_escape, NULL},
    .situations = {situations, COUNT_OF(situations)},
    .options = {options, COUNT_OF(options)},
    .read_charts = dundee_read_charts,
    .body_state = SHAPE(Band, band_fields),
    .set_up = set_up,
    .open_turn = open_turn,
    .objective = objective,
    .describe = describe,
    .owed = owed,
    .advise = dundee_advise,
    .deploy = dundee_deploy,
    .fight_turn = dundee_fight_turn,
};
