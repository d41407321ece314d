/* Shooting, the assault and the melee. */
#include "tabletop/major-dundee/play.h"

/* One way of attacking. Heroes add their bonuses to it. */
typedef struct {
    const char *purpose;
    int least;
    int shots; /* of each figure; 0 in melee, where heroes have their own attacks */
} Weapon;

typedef struct {
    int common;
    int heroic;
} Hits;

/* A natural 1 always misses. */
static int roll_hits(Game *game, const Body *body, const char *purpose, int dice, int least)
{
    return luck_count(&game->luck, (Throw){body->side, purpose, dice, D6}, max_int(least, 2), D6);
}

/* `figures` include the character. A hero loses an attack with each wound. */
static Hits attack(Game *game, const Body *body, int figures, Weapon weapon)
{
    static const char *const heroes[] = {"the character", "the leader"};
    const int *wounds = band_of(game, body)->wounds;
    const int rank_and_file = max_int(figures - (wounds[HERO_CHARACTER] > 0), 0);
    Hits hits = {roll_hits(game, body, weapon.purpose, rank_and_file * max_int(weapon.shots, 1),
                           weapon.least)};
    for (HeroRank rank = 0; rank < HERO_COUNT; rank++) {
        const DundeeHero *hero = dundee_hero(game, rank);
        const int dice = weapon.shots > 0
                             ? weapon.shots
                             : max_int(hero->attacks - (hero->wounds - wounds[rank]), 1);
        if (wounds[rank] > 0)
            hits.heroic += roll_hits(game, body, heroes[rank], dice, weapon.least - hero->bonus);
    }
    return hits;
}

static const char *take_fire(Game *game, const Action *action, int hits, const char *deed)
{
    Body *target = action->targets.at[0];
    const int before = target->figures;
    const int wounds = band_take_hits(game, target, hits, NULL);
    TELL_AS(game, wounds == 0, "%s %s %s, which loses %s%s.", action->units.at[0]->name, deed,
            target->name, game_losses(game, before - target->figures), body_fate(target));
    band_take_stock(game, target);
    if (target->state == BODY_READY)
        return "the target stands";
    return target->state == BODY_ROUTED ? "the target routs" : "the target is destroyed";
}

static const char *forbid_firing(const Game *game, const Action *action)
{
    const DundeeCharts *charts = game->charts;
    const Body *body = action->units.at[0];
    const BandTurn *now = &band_of(game, body)->now;
    if (band_is_mounted(game, body))
        return "must dismount to fire";
    if (band_foe(game, body) != NULL)
        return "is locked in melee";
    if (action->range >
        TENTHS * (body_is(body, ARM_ARTILLERY) ? charts->gun_range : charts->musket_range))
        return "cannot reach so far";
    return now->fired || now->halves >= WHOLE_MOVE ? "has fired, or used its whole move" : NULL;
}

static const char *fire(Game *game, const Action *action)
{
    const DundeeCharts *charts = game->charts;
    const Body *body = action->units.at[0];
    BandTurn *now = &band_of(game, body)->now;
    now->fired = true;
    now->halves++;
    const bool close = band_rating(body)->marksmen && action->range <= TENTHS * charts->close_range;
    int hits = body_is(body, ARM_ARTILLERY)
                   ? luck_total(&game->luck,
                                (Throw){body->side, "the guns", max_int(body->piece->guns, 1), D6})
                   : roll_hits(game, body, "fire", band_fighters(game, body),
                               close ? charts->close_hit : charts->musket_hit);
    if (action->with[DUNDEE_ENEMY_COVER])
        hits -= luck_count(&game->luck, (Throw){side_enemy(body->side), "cover", hits, D6},
                           charts->cover_save, D6);
    return take_fire(game, action, hits, "fires on");
}

static int next_range(const Game *game, const Action *action)
{
    const DundeeCharts *charts = game->charts;
    const Body *body = action->units.at[0];
    const bool guns = body_is(body, ARM_ARTILLERY);
    const int reach = TENTHS * (guns ? charts->gun_range : charts->musket_range);
    if (!guns && band_rating(body)->marksmen && action->range < TENTHS * charts->close_range)
        return TENTHS * charts->close_range;
    return action->range < reach ? reach : 0;
}

const Procedure dundee_fire = {"fire",
                               "Fire muskets or guns",
                               TAKES_UNIT | TAKES_TARGET | TAKES_RANGE,
                               BIT(DUNDEE_ENEMY_COVER),
                               forbid_firing,
                               fire,
                               next_range};

static const char *forbid_assault(const Game *game, const Action *action)
{
    const Body *body = action->units.at[0];
    const Body *target = action->targets.at[0];
    const BandTurn *now = &band_of(game, body)->now;
    if (band_foe(game, body) != NULL)
        return "is locked in melee";
    if (now->assaulted || now->fired || now->halves >= WHOLE_MOVE)
        return "has no time left to assault this turn";
    if (band_is_mounted(game, body) && action->with[DUNDEE_THICK])
        return "cannot ride into thick country";
    const bool outrun = action->with[DUNDEE_GALLOPING] && band_is_mounted(game, target) &&
                        !band_is_mounted(game, body) && band_foe(game, target) == NULL;
    return outrun ? "cannot catch horse that is on the move" : NULL;
}

static const char *assault(Game *game, const Action *action)
{
    const Body *body = action->units.at[0];
    const Body *target = action->targets.at[0];
    Band *band = band_of(game, body);
    band->now.assaulted = true;
    band->now.halves = WHOLE_MOVE;
    if (!band_passes_test(game, body, "the assault")) {
        TELL(game, "%s will not assault %s, and halts.", body->name, target->name);
        return "it halts";
    }
    if (band_foe(game, target) == NULL) {
        band_of(game, target)->foe = body->index;
        band_of(game, target)->first = band_of(game, target)->broke_through = false;
    }
    band->foe = target->index;
    band->first = band->now.impact = true;
    band->broke_through = false;
    TELL(game, "%s assaults %s.", body->name, target->name);
    return "it assaults";
}

const Procedure dundee_assault = {"assault",
                                  "Test to assault an enemy within a move",
                                  TAKES_UNIT | TAKES_TARGET,
                                  BIT(DUNDEE_GALLOPING) | BIT(DUNDEE_THICK),
                                  forbid_assault,
                                  assault};

static bool has_lances(const Game *game, const Body *body)
{
    return band_rating(body)->lances || body_has(game, body, DUNDEE_LANCES);
}

/* It has no shots if the band carries none. */
static Weapon side_arm(const Game *game, const Body *body)
{
    const DundeeCharts *charts = game->charts;
    if (band_rating(body)->shotguns || body_has(game, body, DUNDEE_SHOTGUNS))
        return (Weapon){"shotguns", charts->shotgun_hit, charts->shotgun_shots};
    if (body_has(game, body, DUNDEE_REVOLVERS))
        return (Weapon){"revolvers", charts->pistol_hit, charts->revolver_shots};
    const bool armed = band_rating(body)->pistols && !has_lances(game, body);
    return (Weapon){"pistols", charts->pistol_hit, armed ? charts->pistol_shots : 0};
}

static const char *forbid_pistols(const Game *game, const Action *action)
{
    const Body *body = action->units.at[0];
    const Band *own = band_of(game, body);
    const Band *other = band_of(game, action->targets.at[0]);
    if (!body_is(body, ARM_CAVALRY) || side_arm(game, body).shots == 0)
        return "has no pistols or shotguns";
    const bool charging =
        own->now.impact && own->foe == action->targets.at[0]->index && band_is_mounted(game, body);
    const bool charged = other->now.impact && other->foe == body->index;
    if (!charging && !charged)
        return "fires them only just before contact, in a mounted charge or when charged";
    return own->now.volleyed ? "has already fired them this turn" : NULL;
}

static const char *pistols(Game *game, const Action *action)
{
    const Body *body = action->units.at[0];
    band_of(game, body)->now.volleyed = true;
    const Hits hits = attack(game, body, band_fighters(game, body), side_arm(game, body));
    return take_fire(game, action, hits.common + hits.heroic, "fires point-blank on");
}

const Procedure dundee_pistols = {"pistols",
                                  "Fire pistols or shotguns just before contact",
                                  TAKES_UNIT | TAKES_TARGET,
                                  0,
                                  forbid_pistols,
                                  pistols};

static Hits strike(Game *game, const Action *action, const Body *body, int figures, bool charging)
{
    const DundeeCharts *charts = game->charts;
    Modifiers bonus = {game->account};
    if (charging && band_is_mounted(game, body)) {
        modifiers_add(&bonus, "charge", action->with[DUNDEE_ROUGH] ? 0 : charts->charge_bonus);
        modifiers_add(&bonus, "lances", has_lances(game, body) ? charts->lance_bonus : 0);
    }
    DETAIL(game, "%s strikes.", body->name);
    return attack(
        game, body, figures,
        (Weapon){"the melee", band_rating(body)->to_hit - modifiers_close(&bonus, "Modifiers")});
}

static int suffer(Game *game, const Action *action, Body *body, Hits hits, const Body *foe)
{
    if (!action->with[DUNDEE_DUEL])
        return band_take_hits(game, body, hits.common + hits.heroic, foe);
    const int wounds = band_take_aimed_hits(game, body, hits.heroic, foe);
    return wounds + band_take_hits(game, body, hits.common, foe);
}

/* Beaten foot are pushed back; beaten horse stay locked. */
static void push_back(Game *game, Body *winner, Body *loser)
{
    const DundeeCharts *charts = game->charts;
    band_of(game, winner)->broke_through = true;
    band_of(game, loser)->broke_through = false;
    if (band_is_mounted(game, loser) || loser->state != BODY_READY)
        return;
    loser->allowance = -TENTHS * charts->push_back;
    FOR_ITEMS (const Body, body, game->bodies) {
        if (body == loser || band_of(game, body)->foe == loser->index)
            band_of(game, body)->foe = NOBODY;
    }
    TELL(game, "%s is pushed back %s.", loser->name, game_distance(game, -loser->allowance));
}

/* Whoever made the contact strikes first, and those who fall do not strike back. Gives how many
 * more wounds the first did than it took. */
static int exchange_blows(Game *game, const Action *action, Body *first, Body *second)
{
    const DundeeCharts *charts = game->charts;
    const int room =
        action->with[DUNDEE_FILES] > 0 ? action->with[DUNDEE_FILES] : charts->front_rank;
    const int files =
        min_int(room, min_int(band_fighters(game, first), band_fighters(game, second)));
    const bool impact = band_of(game, first)->now.impact;
    const bool together = body_has(game, second, DUNDEE_COUNTER_CHARGE) &&
                          band_is_mounted(game, first) && band_is_mounted(game, second);
    band_of(game, first)->now.impact = false;

    const Hits blows = strike(game, action, first, files, impact);
    Hits reply = together ? strike(game, action, second, files, impact) : (Hits){0};
    const int before = second->figures;
    const int done = suffer(game, action, second, blows, first);
    if (!together && second->figures > 0)
        reply = strike(game, action, second, files - (before - second->figures), false);
    return done - suffer(game, action, first, reply, second);
}

static const char *melee(Game *game, const Action *action)
{
    Body *body = action->units.at[0];
    Body *target = action->targets.at[0];
    const int before[] = {body->figures, target->figures};
    const bool first = band_of(game, body)->first && band_of(game, body)->foe == target->index;
    band_of(game, body)->now.fought = true;
    const int lead = first ? exchange_blows(game, action, body, target)
                           : -exchange_blows(game, action, target, body);
    TELL(game, "Melee: %s loses %s%s; %s loses %s%s.", body->name,
         game_losses(game, before[0] - body->figures), body_fate(body), target->name,
         game_losses(game, before[1] - target->figures), body_fate(target));
    if (lead != 0)
        push_back(game, lead > 0 ? body : target, lead > 0 ? target : body);
    band_take_stock(game, target);
    band_take_stock(game, body);
    if (lead == 0)
        return "the round is tied";
    return lead > 0 ? "it wins the round" : "it loses the round";
}

static const char *forbid_melee(const Game *game, const Action *action)
{
    const Body *body = action->units.at[0];
    const Body *target = action->targets.at[0];
    if (band_foe(game, body) != target && band_foe(game, target) != body)
        return "is not in contact with that enemy: it must first assault";
    return band_of(game, body)->now.fought ? "has already fought its round this turn" : NULL;
}

const Procedure dundee_melee = {"melee",
                                "Fight a round between two bands in contact",
                                TAKES_UNIT | TAKES_TARGET,
                                BIT(DUNDEE_ROUGH) | BIT(DUNDEE_FILES) | BIT(DUNDEE_DUEL),
                                forbid_melee,
                                melee};
