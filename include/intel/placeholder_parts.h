/* The readers and writers that the table of intel/placeholder.h is made from. */
#ifndef INTEL_PLACEHOLDER_PARTS_H
#define INTEL_PLACEHOLDER_PARTS_H

#include "intel/placeholder.h"

/* Names */

PlaceholderReader placeholder_read_one, placeholder_read_subjects, placeholder_read_leader,
    placeholder_read_friend, placeholder_read_force_name, placeholder_read_tribes;
PlaceholderWriter placeholder_write_name, placeholder_write_place, placeholder_write_member,
    placeholder_write_force_name, placeholder_write_tribes;

/* Appends what "A, B and C" names. Returns NULL, or else the cause. */
const char *placeholder_read_list(const NameResolver *resolver, const Placeholder *placeholder,
                                  const char *text, const OrderReading *reading, SubjectList *list);

/* Why the text names nothing that would do. */
const char *placeholder_miss(const NameResolver *resolver, const Placeholder *placeholder,
                             const char *text, const OrderReading *reading);

/* The name, in quotes if it needs them. */
const char *placeholder_quoted(Arena *arena, const char *name, const OrderWriting *writing);

static inline const char *without_the(const char *folded)
{
    return text_starts_with(folded, "the-") ? folded + strlen("the-") : folded;
}

/* Figures */

PlaceholderReader placeholder_read_number, placeholder_read_odds, placeholder_read_season,
    placeholder_read_draw, placeholder_read_size, placeholder_read_split, placeholder_read_ships;
PlaceholderWriter placeholder_write_number, placeholder_write_odds, placeholder_write_season,
    placeholder_write_draw, placeholder_write_detail, placeholder_write_ships;

#endif
