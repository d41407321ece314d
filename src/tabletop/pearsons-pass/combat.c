/* Fire, the melee and its deck, and the Morale Grade. */
#include "tabletop/pearsons-pass/play.h"

int brigade_range(const Game *game, const Body *body)
{
    const PearsonCharts *charts = game->charts;
    return TENTHS * (body_is(body, ARM_ARTILLERY) ? charts->gun_range : charts->musket_range);
}

/* Crosses off boxes, which calls for a morale test. */
static int strike(const Game *game, Body *body, int boxes, const Body *foe)
{
    Brigade *brigade = brigade_of(game, body);
    brigade->shaken |= boxes > 0;
    brigade->struck |= boxes > 0;
    return body_lose(body, boxes, foe);
}

static void shoot(Game *game, const Body *body, Body *target, bool cover)
{
    const PearsonCharts *charts = game->charts;
    int chance = body->piece->units.count *
                 (body_is(body, ARM_ARTILLERY) ? charts->gun_chance : charts->musket_chance);
    chance = cover ? scale_down(chance, charts->cover_percent, 100) : chance;
    const int lost =
        strike(game, target, luck_test(&game->luck, body->side, "fire", D100, 1, chance), NULL);
    TELL_AS(game, lost == 0, "%s fires on %s, which loses %s%s.", body->name, target->name,
            game_losses(game, lost), body_fate(target));
}

/* When both sides fire at once, a stand that has just been destroyed still has its shot. */
static const char *forbid_firing(const Game *game, const Action *action)
{
    const Body *body = action->units.at[0];
    const Brigade *brigade = brigade_of(game, body);
    if (body->state != BODY_READY && !(body->state == BODY_DESTROYED && brigade->struck))
        return "is not in the fight";
    if (!pearson_may_fire(game, body->side))
        return "may not fire on this card";
    if (brigade->in_column)
        return "cannot fire in column";
    if (action->range > brigade_range(game, body))
        return "cannot reach so far";
    return brigade->acted ? "has already fired on this card" : NULL;
}

static const char *fire(Game *game, const Action *action)
{
    brigade_of(game, action->units.at[0])->acted = true;
    shoot(game, action->units.at[0], action->targets.at[0], action->with[PEARSON_ENEMY_COVER]);
    return NULL;
}

static int next_range(const Game *game, const Action *action)
{
    const int reach = brigade_range(game, action->units.at[0]);
    return action->range < reach ? reach : 0;
}

const Procedure pearson_fire = {"fire",
                                "Fire a stand",
                                TAKES_UNIT | TAKES_TARGET | TAKES_RANGE | TAKES_FALLEN,
                                BIT(PEARSON_ENEMY_COVER),
                                forbid_firing,
                                fire,
                                next_range};

const char *pearson_melee_card_text(MeleeCard card)
{
    static const char *const texts[] = {"The attacker may fire", "The defender may fire",
                                        "Fight the melee"};
    return texts[card];
}

/* Each stand fires on the one opposite, or on the next that is left. */
static void volley(Game *game, const Party *line, const Party *enemy, bool cover)
{
    for (int i = 0; i < line->count && party_figures(enemy) > 0; i++) {
        int opposite = i % enemy->count;
        while (enemy->at[opposite]->figures == 0)
            opposite = (opposite + 1) % enemy->count;
        if (line->at[i]->figures > 0 && !brigade_of(game, line->at[i])->in_column)
            shoot(game, line->at[i], enemy->at[opposite], cover);
    }
}

/* Draws from a full deck until the melee comes up. False if a side is shot down first. */
static bool close_in(Game *game, const Action *action)
{
    PearsonDecks decks = ((const PearsonCharts *)game->charts)->decks;
    while (party_figures(&action->units) > 0 && party_figures(&action->targets) > 0) {
        const MeleeCard card = (MeleeCard)luck_draw(&game->luck, decks.melee, MELEE_CARD_COUNT);
        DETAIL(game, "Melee card: %s.", pearson_melee_card_text(card));
        if (card == MELEE_RESOLVED)
            return true;
        if (card == MELEE_ATTACKER_FIRES)
            volley(game, &action->units, &action->targets, action->with[PEARSON_ENEMY_COVER]);
        else
            volley(game, &action->targets, &action->units, action->with[PEARSON_COVER]);
    }
    return false;
}

static int defensive_value(const Game *game, const Body *body, bool cover)
{
    const PearsonCharts *charts = game->charts;
    if (brigade_of(game, body)->in_column)
        return charts->column_value;
    if (cover)
        return charts->cover_value;
    return body_is(body, ARM_CAVALRY) ? charts->horse_value : charts->open_value;
}

static int regiments_in(const Party *line)
{
    int regiments = 0;
    FOR_ITEMS (Body *const, body, *line)
        regiments += (*body)->figures > 0 ? (*body)->piece->units.count : 0;
    return regiments;
}

/* A line's points and the dice together must exceed the best DV among the other's stands. */
static bool drives_back(Game *game, const Action *action, bool attacking)
{
    const PearsonCharts *charts = game->charts;
    const Party *line = attacking ? &action->units : &action->targets;
    const Party *foes = attacking ? &action->targets : &action->units;
    const int facing = action->with[attacking ? PEARSON_FACING : PEARSON_ENEMY_FACING];
    int value = 0;
    bool horse = false;
    FOR_ITEMS (Body *const, foe, *foes) {
        if ((*foe)->figures > 0)
            value = max_int(
                value,
                defensive_value(game, *foe,
                                action->with[attacking ? PEARSON_ENEMY_COVER : PEARSON_COVER]));
    }
    FOR_ITEMS (Body *const, body, *line)
        horse |= (*body)->figures > 0 && body_is(*body, ARM_CAVALRY);
    Modifiers points = {game->account};
    modifiers_add(&points, "regiments",
                  charts->regiment_points *
                      (facing > 0 ? min_int(facing, regiments_in(line)) : regiments_in(line)));
    modifiers_add(&points, "flank",
                  attacking && action->with[PEARSON_FLANK] ? charts->flank_points : 0);
    modifiers_add(&points, "cavalry", attacking && horse ? charts->horse_points : 0);
    DETAIL(game, "%s must top a DV of %d.", party_name(game, line), value);
    const int least = value - modifiers_close(&points, "Points") + 1;
    return luck_test(&game->luck, line->at[0]->side, attacking ? "the attack" : "the defence", D100,
                     least, D100);
}

static void give_way(Game *game, Body *body, int boxes, const Body *foe, bool retires)
{
    const PearsonCharts *charts = game->charts;
    const int lost = strike(game, body, boxes, foe);
    body->allowance = retires ? -TENTHS * charts->fall_back : 0;
    TELL(game, "%s loses %s%s.", body->name, game_losses(game, lost),
         retires && body->figures > 0 ? " and falls back" : body_fate(body));
}

static void drive_back(Game *game, const Party *line, int boxes, const Party *foes, bool retires)
{
    FOR_ITEMS (Body *const, body, *line) {
        if ((*body)->figures > 0)
            give_way(game, *body, boxes, foes->at[0], retires);
    }
}

static const char *melee(Game *game, const Action *action)
{
    const PearsonCharts *charts = game->charts;
    const Party *attackers = &action->units;
    const Party *defenders = &action->targets;
    FOR_ITEMS (Body *const, body, *attackers)
        brigade_of(game, *body)->fought = true;
    TELL(game, "%s attack%s %s.", party_name(game, attackers), attackers->count > 1 ? "" : "s",
         party_name(game, defenders));
    if (!close_in(game, action))
        return "a stand is shot down first";
    const bool attack = drives_back(game, action, true);
    const bool defence = drives_back(game, action, false);
    if (attack == defence) {
        drive_back(game, defenders, charts->tie_boxes, attackers, false);
        drive_back(game, attackers, charts->tie_boxes, defenders, true);
        return "neither wins, and the attacker retires";
    }
    drive_back(game, attack ? defenders : attackers, charts->loser_boxes,
               attack ? attackers : defenders, true);
    return attack ? "the attack wins" : "the attack is beaten";
}

static const char *forbid_melee(const Game *game, const Action *action)
{
    if (!pearson_may_move(game, action->units.at[0]->side))
        return "cannot make contact on this card";
    FOR_ITEMS (Body *const, body, action->units) {
        if (brigade_of(game, *body)->in_column || body_is(*body, ARM_ARTILLERY))
            return "cannot attack in column, or with guns";
        if (brigade_of(game, *body)->fought)
            return "has already attacked on this card";
    }
    return NULL;
}

const Procedure pearson_melee = {"melee",
                                 "Line the stands up in contact, and draw from the melee deck",
                                 TAKES_UNIT | TAKES_UNITS | TAKES_TARGET | TAKES_TARGETS,
                                 BIT(PEARSON_COVER) | BIT(PEARSON_ENEMY_COVER) |
                                     BIT(PEARSON_FLANK) | BIT(PEARSON_FACING) |
                                     BIT(PEARSON_ENEMY_FACING),
                                 forbid_melee,
                                 melee};

/* A division's own officer rides with its first stand. */
static void risk_officer(Game *game, const Body *body)
{
    if (!luck_test(&game->luck, body->side, "the officer's death", D100, 1,
                   pearson_rating(body->piece)->effectiveness))
        return;
    const Formation *division =
        &game->layout->sides[body->side].formations.at[body->piece->formation];
    brigade_of(game, body)->officer_dead = true;
    game_kill_officer(game, body->side,
                      body == body_formation(game, body).at ? division->officer : NOBODY);
}

/* The Grade is the Level, with the help of the officer or of a sister brigade but never both. */
static const char *test_morale(Game *game, const Action *action)
{
    Body *body = action->units.at[0];
    const Body *sister = action->targets.at[0];
    const bool officer = sister == NULL && action->with[PEARSON_OFFICER];
    Modifiers grade = {game->account};
    modifiers_add(&grade, "Level", pearson_rating(body->piece)->level);
    modifiers_add(&grade, "officer", officer ? pearson_rating(body->piece)->effectiveness : 0);
    modifiers_add(&grade, "sister brigade",
                  sister != NULL ? pearson_rating(sister->piece)->level : 0);
    const bool stands =
        luck_test(&game->luck, body->side, "morale", D100, 1, modifiers_close(&grade, "Grade"));
    TELL_AS(game, stands, "%s %s its morale test.", body->name, stands ? "passes" : "fails");
    if (!stands)
        give_way(game, body, ((const PearsonCharts *)game->charts)->morale_boxes, NULL, true);
    brigade_of(game, body)->shaken = false;
    if (officer)
        risk_officer(game, body);
    if (officer && brigade_of(game, body)->officer_dead)
        return stands ? "it stands, but its officer is killed"
                      : "it falls back, and its officer is killed";
    return stands ? "it stands" : "it falls back";
}

static const char *forbid_testing(const Game *game, const Action *action)
{
    const Body *body = action->units.at[0];
    const Body *sister = action->targets.at[0];
    if (((const PearsonState *)game->state)->card != CARD_MORALE)
        return "tests only on the morale card";
    if (!brigade_of(game, body)->shaken)
        return "has not been hit since it last tested";
    if (sister != NULL &&
        (sister->piece->formation != body->piece->formation || sister->state != BODY_READY))
        return "can be helped only by a stand of its own division that is under arms";
    return action->with[PEARSON_OFFICER] && brigade_of(game, body)->officer_dead
               ? "has lost its officer"
               : NULL;
}

const Procedure pearson_morale = {
    "morale",       "Test a stand that has been hit, alone or with its officer",
    TAKES_UNIT,     BIT(PEARSON_OFFICER),
    forbid_testing, test_morale};
const Procedure pearson_support = {"support",
                                   "Test it with the help of a sister brigade that is attached",
                                   TAKES_UNIT | TAKES_TARGET | TAKES_FRIEND,
                                   0,
                                   forbid_testing,
                                   test_morale};
