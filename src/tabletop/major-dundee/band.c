/* A band and its heroes: their wounds, saves and tests. */
#include "tabletop/major-dundee/play.h"

const DundeeHero *dundee_hero(const Game *game, HeroRank rank)
{
    const DundeeSettings *settings = game->layout->mapping->settings;
    return rank == HERO_LEADER ? &settings->leader : &settings->character;
}

Body *band_foe(const Game *game, const Body *body)
{
    const int foe = band_of(game, body)->foe;
    return foe != NOBODY && game->bodies.at[foe].state == BODY_READY ? &game->bodies.at[foe] : NULL;
}

bool band_must_assault(const Game *game, const Body *body)
{
    const BandTurn *now = &band_of(game, body)->now;
    return body_has(game, body, DUNDEE_EAGER) && body->state == BODY_READY &&
           band_is_mounted(game, body) && band_foe(game, body) == NULL && now->halves == 0;
}

int band_fighters(const Game *game, const Body *body)
{
    const DundeeCharts *charts = game->charts;
    if (band_of(game, body)->horses != HORSES_HELD)
        return body->figures;
    return max_int(body->figures - divide_up(body->figures, charts->horses_held), 1);
}

int band_move(const Game *game, const Body *body)
{
    const DundeeCharts *charts = game->charts;
    return TENTHS * (band_is_mounted(game, body) ? charts->horse_move : charts->foot_move);
}

bool band_passes_test(Game *game, const Body *body, const char *purpose)
{
    const DundeeCharts *charts = game->charts;
    const int *wounds = band_of(game, body)->wounds;
    if (band_rating(body)->fearless)
        return true;
    Modifiers help = {game->account};
    const int inspiration =
        body_has(game, body, DUNDEE_LEADERSHIP) ? charts->leadership_test : charts->character_test;
    modifiers_add(&help, "character",
                  wounds[HERO_CHARACTER] + wounds[HERO_LEADER] > 0 ? inspiration : 0);
    modifiers_add(&help, "kinder tests", body_has(game, body, DUNDEE_KIND) ? charts->kind_test : 0);
    const int least = band_rating(body)->test - modifiers_close(&help, "Modifiers");
    return luck_test(&game->luck, body->side, purpose, D6, max_int(least, 2), D6);
}

/* He saves against each hit in turn, and uses up no more of them than it takes to kill him. */
static int wound_hero(Game *game, Body *body, HeroRank rank, int *hits, const Body *foe)
{
    int *wounds = &band_of(game, body)->wounds[rank];
    const int before = *wounds;
    const char *purpose = rank == HERO_LEADER ? "the leader's save" : "the character's save";
    const Saves saves = luck_saves(&game->luck, (Throw){body->side, purpose, *hits, D6},
                                   dundee_hero(game, rank)->save, *wounds);
    *hits -= saves.thrown;
    *wounds -= saves.failed;
    if (*wounds == before)
        return 0;
    if (*wounds == 0 && rank == HERO_LEADER)
        game_kill_officer(game, body->side,
                          min_int(band_of(game, body)->leader,
                                  game->layout->sides[body->side].officers.count - 1));
    else
        TELL(game, "The %s with %s is %s.", rank == HERO_LEADER ? "leader" : "character",
             body->name, *wounds > 0 ? "wounded" : "killed");
    if (*wounds == 0 && rank == HERO_CHARACTER)
        body_lose(body, 1, foe);
    return before - *wounds;
}

int band_take_hits(Game *game, Body *body, int hits, const Body *foe)
{
    const int rank_and_file = body->figures - (band_of(game, body)->wounds[HERO_CHARACTER] > 0);
    int wounds = body_lose(body, min_int(hits, rank_and_file), foe);
    hits -= wounds;
    wounds += wound_hero(game, body, HERO_CHARACTER, &hits, foe);
    return wounds + wound_hero(game, body, HERO_LEADER, &hits, foe);
}

int band_take_aimed_hits(Game *game, Body *body, int hits, const Body *foe)
{
    int wounds = wound_hero(game, body, HERO_LEADER, &hits, foe);
    wounds += wound_hero(game, body, HERO_CHARACTER, &hits, foe);
    return wounds + band_take_hits(game, body, hits, foe);
}

static void move_leader(const Game *game, const Body *from)
{
    Band *old = band_of(game, from);
    FOR_ITEMS (const Body, body, game->sides[from->side]) {
        Band *band = band_of(game, body);
        if (old->wounds[HERO_LEADER] > 0 && body->state == BODY_READY &&
            band->wounds[HERO_LEADER] == 0) {
            band->wounds[HERO_LEADER] = old->wounds[HERO_LEADER];
            band->leader = old->leader;
            old->wounds[HERO_LEADER] = 0;
        }
    }
}

void band_take_stock(Game *game, Body *body)
{
    const DundeeCharts *charts = game->charts;
    BandTurn *now = &band_of(game, body)->now;
    const bool worn = 100 * body->figures <= charts->morale_percent * body->piece->figures;
    if (body->state == BODY_READY && worn && body->hit > 0 && !now->tested) {
        now->tested = true;
        if (!band_passes_test(game, body, "morale")) {
            body->state = BODY_ROUTED;
            TELL(game, "%s routs.", body->name);
        }
    }
    if (body->state != BODY_READY)
        move_leader(game, body);
}
