/* Who may give a command, and with whose eyes. It depends on who runs the war: an umpire, one
 * player against the computer, or two sides by themselves. */
#ifndef COMMAND_ROLE_H
#define COMMAND_ROLE_H

#include "intel/picture.h"

/* In a campaign. With none, there is nothing to hide. */
typedef enum {
    ROLE_ANYONE,
    ROLE_SIDE,   /* needs --side or --player */
    ROLE_UMPIRE, /* sees or changes anything, so with no umpire nobody may */
    ROLE_HOST,   /* tells no secret of the war: the umpire, or else whoever holds the file */
    ROLE_TURN,   /* the umpire, or a solo player */
    ROLE_TABLE,  /* shows both sides of a battle: those, and with no umpire either side */
    ROLE_AGREED, /* the same, but with no umpire one side proposes it and the other confirms */
} Role;

typedef enum { LEAVE_REFUSED, LEAVE_GIVEN, LEAVE_BY_AGREEMENT } Leave;

/* A holder has the file itself, or the first private link. */
Leave role_leave(Role role, const War *war, Audience viewer, bool holder);

/* Why not, as the end of a sentence that begins with the command. */
const char *role_refusal(Role role, const War *war);

/* What a holder sees who names no side: everything, a solo player's side, or only what is public.
 */
Audience role_holders_view(const War *war);

/* Nobody looks at the computer's side of a solo war until it is over. */
bool role_side_is_open(const War *war, Side side);

/* For --side, once the war is over. */
#define BOTH_SIDES "both"

#endif
