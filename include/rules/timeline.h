/* What the dated events have made of a month, and when the war can end. All of it follows from the
 * date, so both sides know it, and a campaign that starts late lives under what went before. */
#ifndef RULES_TIMELINE_H
#define RULES_TIMELINE_H

#include "model/rules.h"
#include "model/war.h"

/* The events that happen under these rules, which may be none. */
static inline Timeline timeline_of(const Rules *rules)
{
    return rules->war.dated_events ? rules->events : (Timeline){0};
}

/* A side's income, and its regular recruits and drafts, in percent of the usual. */
int timeline_income(const Rules *rules, Side side, Date date);
int timeline_recruits(const Rules *rules, Side side, Date date);

/* In percent, that a treaty ends the war with this month. It is always 0 in a short campaign,
 * which is one that does not live to see the last event to change that chance. */
int timeline_peace_chance(const Rules *rules, const War *war, Date date);

/* The first and the last month with which the war may yet end, short of a triumph. */
Date timeline_earliest_end(const Rules *rules, const War *war);
Date timeline_latest_end(const Rules *rules, const War *war);

/* What an event changes in this war: "US income is 80% of the usual". It may be "". */
const char *timeline_effects_text(Arena *arena, const Rules *rules, const War *war,
                                  const DatedEvent *event);

#endif
