#include "model/verb.h"

_Static_assert(VERB_COUNT <= 64, "a VerbSet has a bit for each verb");

#define WORD_OF(NAME, word, ...) word,
#define TYPE_OF(NAME, word, group, slot, ...) {GROUP_##group, VERB_##slot, __VA_ARGS__},

const Vocabulary verb_words = {WORDS(VERBS(WORD_OF))};
const VerbType verb_types[VERB_COUNT] = {VERBS(TYPE_OF)};

VerbSet verbs_in_group(VerbGroup group)
{
    VerbSet verbs = 0;
    for (Verb verb = 0; verb < VERB_COUNT; verb++)
        verbs |= verb_types[verb].group == group ? VERB_BIT(verb) : 0;
    return verbs;
}

VerbSet verbs_in_slot(Verb slot)
{
    VerbSet verbs = 0;
    for (Verb verb = 0; verb < VERB_COUNT; verb++)
        verbs |= verb_types[verb].slot == slot ? VERB_BIT(verb) : 0;
    return verbs;
}
