/* One battle fought many times, by the quick model or unattended under a tabletop game, of
 * sim/simulation.h. */
#include "sim/simulation.h"

#include <pthread.h>

#include "rules/battle.h"
#include "tabletop/army/harm.h"
#include "tabletop/play/ground.h"

/* One thread's share: every so many trials, from `first`. */
typedef struct {
    const Match *match;
    int first;
    Odds odds;
    pthread_t thread;
    bool threaded;
} Share;

static const Outcome *fight(Arena *arena, const Match *match, int trial, Odds *odds)
{
    Random random = random_from(&match->dice, "trial", trial);
    if (match->game == NULL) {
        QuickAccount account;
        const Outcome *outcome = quick_fight(arena, match->roster, match->quick, &random, &account);
        odds->turns += account.rounds;
        return outcome;
    }
    Game *game = game_copy(arena, match->game);
    game->luck.random = random;
    ground_fight(game, NULL);
    odds->turns += game->turn;
    Outcome *outcome = game_outcome(arena, game);
    harm_spread_game(arena, game->layout, outcome);
    return outcome;
}

static void *fight_share(void *context)
{
    Share *share = context;
    const Match *match = share->match;
    Arena *arena = arena_new();
    Odds odds = {0};
    for (int trial = share->first; trial < match->trials; trial += match->threads) {
        const Outcome *outcome = fight(arena, match, trial, &odds);
        odds.draws += outcome->winner == WINNER_DRAW;
        FOR_SIDES (side) {
            odds.wins[side] += outcome->winner == (Winner)side;
            odds.lost[side] += outcome_lost(outcome, match->roster, side);
            odds.taken[side] += outcome_taken(outcome, match->roster, side);
        }
        arena_reset(arena);
    }
    arena_free(arena);
    share->odds = odds;
    return NULL;
}

/* A share that gets no thread of its own is fought on this one. */
Odds odds_of(Arena *arena, const Match *match)
{
    Share *shares = NEW_ARRAY(arena, Share, match->threads);
    for (int i = 0; i < match->threads; i++) {
        shares[i] = (Share){.match = match, .first = i};
        shares[i].threaded =
            i > 0 && pthread_create(&shares[i].thread, NULL, fight_share, &shares[i]) == 0;
    }
    Odds odds = {0};
    for (Share *share = shares; share < shares + match->threads; share++) {
        if (share->threaded)
            pthread_join(share->thread, NULL);
        else
            fight_share(share);
        odds.draws += share->odds.draws;
        odds.turns += share->odds.turns;
        FOR_SIDES (side) {
            odds.wins[side] += share->odds.wins[side];
            odds.lost[side] += share->odds.lost[side];
            odds.taken[side] += share->odds.taken[side];
        }
    }
    return odds;
}
