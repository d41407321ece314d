/* Tabletop games for tests, played by lines such as "fire A1 B1 range=4 with=flank dice=3,9". */
#ifndef SUPPORT_PLAYING_H
#define SUPPORT_PLAYING_H

#include "support/muster_roll.h"
#include "tabletop/play/action.h"

/* Rows of "side,name,kind,men,arm,guns,training,morale,formation,leader,rating". The US attacks. */
Roster *playing_roster(const char *rows);

/* Before its first turn. `options` are apart by spaces. */
Game *playing_game(const char *set, const Roster *roster, const char *options);

/* A few troops of every sort, with the set's options for a flank march and the like. */
Game *playing_skirmish(const char *set);

/* Some action of the game's, which may well be refused. */
GameInput playing_anything(const Game *game, Random *random);

Body *playing_body(const Game *game, const char *tag);

/* Fails unless it is allowed and takes exactly the dice given, if any are. Gives its account. */
const char *play(Game *game, const char *format, ...) PRINTF_LIKE(2);

/* Fails unless it is refused. Gives the reason. */
const char *play_refused(const Game *game, const char *format, ...) PRINTF_LIKE(2);

Chances play_chances(const Game *game, const char *format, ...) PRINTF_LIKE(2);
double chance_of_gist(Chances chances, const char *gist);
double chance_of_loss(Chances chances, Side side, int figures);

#define ASSERT_CHANCE(found, expected) ck_assert_double_eq_tol((found), (expected), 1e-9)

#endif
