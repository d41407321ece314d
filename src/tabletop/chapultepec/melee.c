/* The melee between units that are still in contact after their tests. */
#include "tabletop/chapultepec/play.h"

static int stand_dice(const Game *game, const Body *body, const Body *foe, bool sheltered)
{
    const ChapultepecCharts *charts = game->charts;
    if (battalion_of(game, body)->form == FORM_SQUARE && battalion_is_mounted(game, foe))
        return charts->square_dice;
    if (battalion_of(game, foe)->form == FORM_SQUARE && !battalion_is_mounted(game, body) &&
        battalion_of(game, body)->form != FORM_SQUARE)
        return charts->at_square_dice;
    return sheltered ? charts->cover_dice : 1;
}

static Throw party_dice(const Game *game, const Party *party, const Body *foe, bool sheltered,
                        const char *purpose)
{
    const ChapultepecCharts *charts = game->charts;
    Throw dice = {party->at[0]->side, purpose, 0, D6};
    FOR_ITEMS (Body *const, each, *party) {
        const Body *body = *each;
        if (body->figures == 0)
            continue;
        dice.count += body_is(body, ARM_ARTILLERY)
                          ? charts->crew_dice
                          : body_stands(body) * stand_dice(game, body, foe, sheltered);
        dice.count += battalion_of(game, body)->form == FORM_COLUMN ? charts->column_dice : 0;
    }
    return dice;
}

static Side throw_for_melee(Game *game, const Action *action)
{
    const ChapultepecCharts *charts = game->charts;
    const bool flank = action->with[CHAP_FLANK];
    const bool sheltered =
        action->with[CHAP_ENEMY_BUILDING] || (action->with[CHAP_ENEMY_COVER] && !flank);
    const Bid attack = {
        party_dice(game, &action->units, action->targets.at[0], false, "the charge"),
        flank ? charts->flank_times : 1};
    const Bid defence = {
        party_dice(game, &action->targets, action->units.at[0], sheltered, "the defence"), 1};
    return luck_contest(&game->luck, attack, defence, false);
}

static void beat(Game *game, const Party *winners, const Party *losers, bool officer)
{
    const ChapultepecCharts *charts = game->charts;
    const Side beaten = losers->at[0]->side;
    const int cost = party_lose(winners, charts->winner_loses, NULL);
    TELL(game, "The melee goes to %s, at a cost of %s.", party_name(game, winners),
         game_losses(game, cost));
    FOR_ITEMS (Body *const, each, *losers) {
        Body *body = *each;
        const int roll = luck_total(&game->luck, (Throw){beaten, "the loser's casualties", 1, D6});
        const int lost = body_lose(body, roll, winners->at[0]);
        body->allowance = -TENTHS * charts->beaten_back;
        battalion_give_ground(game, body);
        TELL(game, "%s loses %s%s.", body->name, game_losses(game, lost),
             body->figures > 0 ? " and falls back" : body_fate(body));
    }
    if (officer &&
        luck_test(&game->luck, beaten, "the officer's life", D6, charts->melee_falls, D6))
        chapultepec_kill_officer(game, losers->at[0], false);
}

static bool charges_one_of(const BattalionTurn *now, const Party *targets)
{
    FOR_ITEMS (Body *const, target, *targets) {
        if (now->charging == (*target)->index)
            return true;
    }
    return false;
}

/* They meet only if neither has fallen back, and one at least has come on. */
static const char *forbid_contact(const Game *game, const Action *action)
{
    bool met = false;
    FOR_ITEMS (Body *const, target, action->targets) {
        if ((*target)->allowance < 0)
            return "cannot fight a target that has fallen back";
        met |= battalion_of(game, *target)->now.reaction >= REACTION_CHARGES_HALF;
    }
    FOR_ITEMS (Body *const, unit, action->units) {
        const BattalionTurn *now = &battalion_of(game, *unit)->now;
        if (!charges_one_of(now, &action->targets) || !now->tested || now->fought)
            return "may fight only in a charge of its own, beside others that have charged the "
                   "same enemy and tested";
        if ((*unit)->allowance < 0 || (now->reaction < REACTION_CHARGES_HALF && !met))
            return "is not in contact, since the charge did not go in";
    }
    return NULL;
}

static const char *forbid_melee(const Game *game, const Action *action)
{
    const BattalionTurn *now = &battalion_of(game, action->units.at[0])->now;
    if (now->charging == NOBODY)
        return "has not declared a charge: name the charging unit first";
    if (!now->tested)
        return "must first test on the melee chart";
    FOR_ITEMS (Body *const, target, action->targets) {
        const BattalionTurn *theirs = &battalion_of(game, *target)->now;
        if (!theirs->charged)
            return "may fight only a unit that has been charged";
        if (!theirs->tested && !body_is(*target, ARM_ARTILLERY))
            return "must wait for its target to test on the melee chart";
    }
    if (now->fought)
        return "has already fought its melee";
    return game->lenient ? NULL : forbid_contact(game, action);
}

/* A tie costs each side a casting, and is thrown again. */
static const char *melee(Game *game, const Action *action)
{
    const Party *units = &action->units;
    const Party *targets = &action->targets;
    FOR_ITEMS (Body *const, body, *units)
        battalion_of(game, *body)->now.fought = true;
    Side winner = throw_for_melee(game, action);
    for (; winner == SIDE_NONE; winner = throw_for_melee(game, action)) {
        party_lose(units, 1, targets->at[0]);
        party_lose(targets, 1, units->at[0]);
        TELL(game, "The melee is tied, and each side loses a casting.");
        if (party_figures(units) == 0 || party_figures(targets) == 0) {
            TELL(game, "That was the last of %s.",
                 party_name(game, party_figures(units) == 0 ? units : targets));
            return "a side dies to the last man in ties";
        }
    }
    if (winner == units->at[0]->side) {
        beat(game, units, targets, action->with[CHAP_ENEMY_OFFICER]);
        return "the charge wins";
    }
    beat(game, targets, units, action->with[CHAP_OFFICER]);
    return "the charge is beaten";
}

const Procedure chapultepec_melee = {"melee",
                                     "Fight it out, the charging units first",
                                     TAKES_UNIT | TAKES_UNITS | TAKES_TARGET | TAKES_TARGETS,
                                     BIT(CHAP_ENEMY_COVER) | BIT(CHAP_ENEMY_BUILDING) |
                                         BIT(CHAP_FLANK) | BIT(CHAP_OFFICER) |
                                         BIT(CHAP_ENEMY_OFFICER),
                                     forbid_melee,
                                     melee};
