/* A tabletop game in play, under any rule set: the troops and their losses, the turn,
 * and the result. What only one set knows is in that set's own `state`. */
#ifndef TABLETOP_PLAY_GAME_H
#define TABLETOP_PLAY_GAME_H

#include "tabletop/army/layout.h"
#include "tabletop/play/luck.h"
#include "tabletop/play/rulebook.h"

/* Distances are in tenths of the set's own measure, an inch or a centimetre. */
enum { TENTHS = 10 };

enum { GAME_BODIES_MAX = 4000 };

/* The first two are on the table. */
typedef enum {
    BODY_READY,
    BODY_ASLEEP,
    BODY_AWAY, /* on a flank march */
    BODY_ESCAPED,
    BODY_ROUTED,
    BODY_DESTROYED,
} BodyState;
extern const Vocabulary body_state_words;

/* A body of troops: one Piece of the layout, as the game has left it. */
struct Body {
    const Piece *piece;
    const char *name; /* "13th US Infantry (A3)" */
    Side side;
    BodyState state;
    int index; /* in the game's list */
    int figures;
    int hit;         /* figures lost this turn */
    int allowance;   /* how far it was last told to move; less than 0 is back */
    int overrun_by;  /* the body that destroyed it hand to hand, or NOBODY */
    unsigned traits; /* a bit for each of the set's options that it was given */
    int last_range;  /* these two are as the players last gave them */
    bool sheltered[SHELTER_COUNT];
    int x; /* the middle of its front, in an unattended fight */
    int y;
    int width;
};

typedef struct {
    Body *at;
    int count;
} Bodies;

struct Game {
    const Rulebook *book;
    const Layout *layout;
    const void *charts;
    const GameLimits *limits;
    const char *names[SIDE_COUNT]; /* the roster's adjectives */
    Side attacker;
    Side defender;
    unsigned options; /* those given to the whole game */

    Luck luck;
    Account *account; /* may be NULL */
    int turn;         /* 0 before the first */
    Winner winner;
    Side viewer; /* who is shown the game, or SIDE_NONE for the umpire */

    /* It began under format 1, whose referee refused less and carried nothing over. */
    bool lenient;

    /* These live in `memory`, which holds no pointer into itself, so copying it copies the game. */
    Bodies bodies; /* the attacker's first */
    Bodies sides[SIDE_COUNT];
    bool *officers_killed[SIDE_COUNT]; /* parallel to the layout's */
    void *state;
    char *memory;
    size_t size;
};

/* Sets the troops out under a rule set that has a Rulebook, for action_set_up to make ready for the
 * first turn. NULL after a fault. */
Game *game_new(const Layout *layout, const Workbook *tabletop, Error *error);

/* Its layout, with each piece marked with the options that hold for it. */
const Layout *game_marked_layout(Arena *arena, const Game *game);

/* A copy keeps no account, and has only seeded dice. Restoring makes it like the original again. */
Game *game_copy(Arena *arena, const Game *game);
void game_restore(Game *copy, const Game *original);

void game_open_account(Game *game, Arena *arena);

bool game_has_broken_side(const Game *game);

/* Who has won as things stand, if the turn ended now; WINNER_NONE if play goes on. */
Winner game_judge(const Game *game);

/* Ends the turn, and opens the next unless the game is over. */
bool game_next_turn(Game *game);

/* The game's losses so far, in men, with its winner if it has one. */
Outcome *game_outcome(Arena *arena, const Game *game);

/* A side's figures in all, and those of them that are lost or have routed. */
int game_figures(const Game *game, Side side);
int game_figures_gone(const Game *game, Side side);

static inline bool body_is_on_table(const Body *body)
{
    return body->state <= BODY_ASLEEP;
}

/* A flank march is the only secret on the table. */
static inline bool body_is_hidden(const Game *game, const Body *body)
{
    return body->state == BODY_AWAY && game->viewer == side_enemy(body->side);
}

static inline bool game_tells(const Game *game, const AccountLine *line)
{
    return game->viewer == SIDE_NONE || line->secret != side_enemy(game->viewer);
}

static inline bool body_has(const Game *game, const Body *body, int option)
{
    return ((game->options | body->traits) >> option & 1U) != 0;
}

static inline bool body_is(const Body *body, Arm arm)
{
    return body->piece->arm == arm;
}

/* A stand counts until it is empty. */
static inline int body_stands(const Body *body)
{
    return min_int(divide_up(body->figures, body->piece->basing->figures), body->piece->stands);
}

/* The body's element of the array that the set's state ends with. */
static inline void *game_body_state(const Game *game, const Body *body)
{
    return (char *)game->state + game->book->body_state_offset +
           game->book->body_state.size * (size_t)body->index;
}

/* The roster's first unit in it. */
const RosterUnit *body_unit(const Game *game, const Body *body);

/* Its brigade or division, itself included. */
Bodies body_formation(const Game *game, const Body *body);

/* Whether an option that picks out a formation of this side has picked the body's: by one of its
 * units or, if it was given to all, as the last of several. */
bool body_is_picked(const Game *game, const Body *body, Side side, int option);

/* Takes off figures, and gives how many there were to take. `foe` is given only in melee. */
int body_lose(Body *body, int figures, const Body *foe);

/* For the account: "A and B". */
const char *party_name(const Game *game, const Party *party);
int party_figures(const Party *party);

/* Takes the figures from its bodies in turn, and gives how many there were to take. */
int party_lose(const Party *party, int figures, const Body *foe);

/* `officer` is in the layout's list, or NOBODY. */
void game_kill_officer(Game *game, Side side, int officer);

/* For the account: "7.5 inches", "2 castings". */
const char *game_distance(const Game *game, int tenths);
const char *game_losses(const Game *game, int figures);

/* The end of a sentence about a body that has just lost figures: " and is destroyed", or "". */
const char *body_fate(const Body *body);

#endif
