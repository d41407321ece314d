/* The umpire's pen. Each correction goes through the engine's own rules and ledgers, and is
 * refused if it would leave the world inconsistent. After a refusal, throw the world away. */
#ifndef ENGINE_UMPIRE_CORRECT_H
#define ENGINE_UMPIRE_CORRECT_H

#include "engine/turn.h"

typedef struct {
    Turn *turn;
    const char *why; /* may be "" */
    bool secret;     /* the players see what has changed, but get no word of it */
    Error *error;
} Pen;

/* Assignments are as engine/umpire/amendment.h reads them. */
bool correct_set(const Pen *pen, const Record *record, TextList assignments);

/* With a `key` of "", one is made from the name. NULL if refused. */
const Record *correct_add(const Pen *pen, RecordKind kind, const char *key, TextList assignments);

/* Whatever only mentions the record forgets it, and whatever joins it to another, such as a link,
 * goes with it. Refused while anything else cannot do without it. */
bool correct_remove(const Pen *pen, const Record *record);

/* Victory points in a side's favour, and supply. Either may be negative. */
bool correct_award(const Pen *pen, Side side, int points);
bool correct_supply(const Pen *pen, Side side, int points);

/* Who hears of a correction to something that this audience knows. */
static inline Audience pen_audience(const Pen *pen, Audience audience)
{
    return pen->secret ? AUDIENCE_UMPIRE : audience;
}

/* The deed, and after it the reason. */
const char *pen_sentence(const Pen *pen, const char *deed);

/* Refuses what the rules could not go on from, such as a tribe with no row in Table VI. */
bool pen_check_bounds(const Pen *pen, const Record *record);

/* Calls off any battle that has lost one of its sides, and checks the whole world. */
bool pen_finish(const Pen *pen);

/* Makes news of it, for those who know the record. */
void pen_report(const Pen *pen, const Record *record, const char *deed);

#endif
