/* How a rule tells what has happened:
 *
 *     NEWS(turn, EVENT_UNIT_HEALED, unit->side, ABOUT(&unit->record), NUMBERS({"men", wounded}),
 *          "%d wounded return to %s.", wounded, unit->name);
 *
 * The kind decides who is told. Give as data whatever the sentence names or counts, and no more. */
#ifndef ENGINE_NEWS_H
#define ENGINE_NEWS_H

#include "engine/turn.h"

/* The event stands in the history of its subject and of its place. Any of these may be NULL. One
 * that the audience does not know is left out, unless the kind is a disclosure of its subject. */
typedef struct {
    const Record *subject;
    const Place *place;
    Mentioned others;
} About;

#define ABOUT(...) ((About){__VA_ARGS__})
#define ABOUT_NOTHING ABOUT(NULL)
#define ALSO(...)                                                                                  \
    {                                                                                              \
        (const Record *[]){__VA_ARGS__}, COUNT_OF(((const Record *[]){__VA_ARGS__}))               \
    }

#define NUMBERS(...)                                                                               \
    ((EventNumberList){(const EventNumber[]){__VA_ARGS__},                                         \
                       COUNT_OF(((const EventNumber[]){__VA_ARGS__}))})
#define NO_NUMBERS ((EventNumberList){0})

/* In a quiet world none of the arguments is worked out. */
#define NEWS(turn, ...) ((turn)->world->quiet ? (void)0 : news_tell((turn), __VA_ARGS__))
void news_tell(Turn *turn, EventKind kind, Side side, About about, EventNumberList numbers,
               const char *format, ...) PRINTF_LIKE(6);

/* Notes that something which may last is so this month, and will be looked at again in so many.
 * False if it was so at the last look too, and has been told. A rehearsal is told every time. */
bool news_is_change(Turn *turn, EventKind kind, Side side, const char *matter, int months);

/* As a month closes, forgets what was to be looked at and has not been noted again. */
void news_forget_what_has_passed(World *world);

/* The records' names as a series: "York, Kingston and Montreal". */
const char *news_names(Arena *arena, Mentioned records, const char *conjunction);

#endif
