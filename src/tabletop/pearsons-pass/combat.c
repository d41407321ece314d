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

const Procedure pearson_fire = {"fire",
                                "Fire a stand",
                                TAKES_UNIT | TAKES_TARGET | TAKES_RANGE | TAKES_FALLEN,
                                BIT(PEARSON_ENEMY_COVER),
                                forbid_firing,
                                fire};

const char *pearson_melee_card_text(MeleeCard card)
{
    static const char *const texts[] = {"The attacker may fire", "The defender may fire",
                                        "Fight the melee"};
    return texts[card];
}

/* Draws from a full deck until the melee comes up. False if a stand is shot down first. */
static bool close_in(Game *game, const Action *action)
{
    Body *attacker = action->units.at[0];
    Body *defender = action->targets.at[0];
    PearsonDecks decks = ((const PearsonCharts *)game->charts)->decks;
    while (attacker->figures > 0 && defender->figures > 0) {
        const MeleeCard card = (MeleeCard)luck_draw(&game->luck, decks.melee, MELEE_CARD_COUNT);
        DETAIL(game, "Melee card: %s.", pearson_melee_card_text(card));
        if (card == MELEE_RESOLVED)
            return true;
        if (card == MELEE_ATTACKER_FIRES)
            shoot(game, attacker, defender, action->with[PEARSON_ENEMY_COVER]);
        else if (!brigade_of(game, defender)->in_column)
            shoot(game, defender, attacker, action->with[PEARSON_COVER]);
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

/* Its points and the dice together must exceed the other's DV. */
static bool drives_back(Game *game, const Action *action, bool attacking)
{
    const PearsonCharts *charts = game->charts;
    const Body *body = attacking ? action->units.at[0] : action->targets.at[0];
    const Body *foe = attacking ? action->targets.at[0] : action->units.at[0];
    const int value =
        defensive_value(game, foe, action->with[attacking ? PEARSON_ENEMY_COVER : PEARSON_COVER]);
    Modifiers points = {game->account};
    modifiers_add(&points, "regiments", charts->regiment_points * body->piece->units.count);
    modifiers_add(&points, "flank",
                  attacking && action->with[PEARSON_FLANK] ? charts->flank_points : 0);
    modifiers_add(&points, "cavalry",
                  attacking && body_is(body, ARM_CAVALRY) ? charts->horse_points : 0);
    DETAIL(game, "%s must top a DV of %d.", body->name, value);
    const int least = value - modifiers_close(&points, "Points") + 1;
    return luck_test(&game->luck, body->side, attacking ? "the attack" : "the defence", D100, least,
                     D100);
}

static void give_way(Game *game, Body *body, int boxes, const Body *foe, bool retires)
{
    const PearsonCharts *charts = game->charts;
    const int lost = strike(game, body, boxes, foe);
    body->allowance = retires ? -TENTHS * charts->fall_back : 0;
    TELL(game, "%s loses %s%s.", body->name, game_losses(game, lost),
         retires && body->figures > 0 ? " and falls back" : body_fate(body));
}

static const char *melee(Game *game, const Action *action)
{
    const PearsonCharts *charts = game->charts;
    Body *attacker = action->units.at[0];
    Body *defender = action->targets.at[0];
    brigade_of(game, attacker)->fought = true;
    TELL(game, "%s attacks %s.", attacker->name, defender->name);
    if (!close_in(game, action))
        return "a stand is shot down first";
    const bool attack = drives_back(game, action, true);
    const bool defence = drives_back(game, action, false);
    if (attack == defence) {
        give_way(game, defender, charts->tie_boxes, attacker, false);
        give_way(game, attacker, charts->tie_boxes, defender, true);
        return "neither wins, and the attacker retires";
    }
    give_way(game, attack ? defender : attacker, charts->loser_boxes, attack ? attacker : defender,
             true);
    return attack ? "the attack wins" : "the attack is beaten";
}

static const char *forbid_melee(const Game *game, const Action *action)
{
    const Body *body = action->units.at[0];
    if (!pearson_may_move(game, body->side))
        return "cannot make contact on this card";
    if (brigade_of(game, body)->in_column || body_is(body, ARM_ARTILLERY))
        return "cannot attack in column, or with guns";
    return brigade_of(game, body)->fought ? "has already attacked on this card" : NULL;
}

const Procedure pearson_melee = {"melee",
                                 "Make contact, and draw from the melee deck",
                                 TAKES_UNIT | TAKES_TARGET,
                                 BIT(PEARSON_COVER) | BIT(PEARSON_ENEMY_COVER) | BIT(PEARSON_FLANK),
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
