/* Finds what a side's orders name. It reads names against the side's Picture, and
 * also knows the forces that have been ordered to form, so that they can be given orders at once.
 */
#ifndef INTEL_NAME_RESOLVER_H
#define INTEL_NAME_RESOLVER_H

#include "base/guess.h"
#include "intel/picture.h"
#include "rules/route.h"

/* A name or a key that "did you mean" may offer. */
typedef struct {
    Spelling spelling;
    const char *text;
} Suggestion;
typedef LIST(Suggestion) SuggestionList;

/* What a resolver works out once, when it is first wanted, in its Picture's arena. */
typedef struct {
    const struct Phrasebook *phrasebook; /* see intel/phrasebook.h */
    Index surnames;
    Index short_names;
    SuggestionList suggestions[RECORD_KIND_COUNT];
} Lexicon;

typedef struct {
    const Picture *picture;
    Arena *arena;
    RECORDS(const Force) forming; /* in no world yet */
    Index forming_names;          /* the same, by key and by folded name */
    SuggestionList forming_suggestions;
    const Roads *roads;
    struct Expected *expected; /* of intel/prospect.h; NULL unless a file is being judged */
    Lexicon *lexicon;
} NameResolver;

NameResolver resolver_of(const Picture *picture);

/* A copy that allocates in a new arena, which the caller frees. */
NameResolver resolver_with_scratch(const NameResolver *resolver);

/* Takes note of an order to form a force. */
void resolver_expect_force(NameResolver *resolver, const Order *form);

/* A record of one of these kinds, by key alone; and by key or name. NULL if there is none. Each is
 * a few look-ups, and leaves nothing in the arena. */
const Record *resolver_by_key(const NameResolver *resolver, KindSet kinds, const char *key);
const Record *resolver_find(const NameResolver *resolver, KindSet kinds, const char *text);

/* The same by name alone, for what text_fold gave. */
const Record *resolver_find_folded(const NameResolver *resolver, KindSet kinds, const char *folded);

/* The name or key of these kinds that is most like the text. */
Guess resolver_guess(const NameResolver *resolver, KindSet kinds, const char *text);

/* Why resolver_find found nothing. `noun` says what was wanted: "force or regiment". */
const char *resolver_miss(const NameResolver *resolver, KindSet kinds, const char *noun,
                          const char *text);

/* The record's name if resolver_find would know it by that, and otherwise its key. */
const char *resolver_name(const NameResolver *resolver, KindSet kinds, const char *key);

/* The order of the side's that this one would replace, or NULL. */
const Order *resolver_standing(const NameResolver *resolver, const Order *order);

/* Whether it is in a force, and is the only regiment there. */
bool unit_is_whole_force(const Picture *picture, const Unit *unit);

/* Where a force, unit, leader or port is. A place is at itself. NULL for anything else. */
const Place *record_place(const Record *record);

/* The force that a force, unit or leader is or is in. May be NULL. */
const Force *record_force(const Record *record);

#endif
