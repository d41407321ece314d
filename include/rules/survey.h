/* How the war stands at one moment, boiled down to Marks. The chronicle surveys the world each
 * month and the map surveys a Picture, so that past and present are drawn from the same facts. */
#ifndef RULES_SURVEY_H
#define RULES_SURVEY_H

#include "model/records.h"
#include "model/war_rules.h"

/* A Mark's `what`. Each has a `side`, and the members named here. Troops and sightings
 * between two places have `toward` and `way` as well. */
typedef enum {
    MARK_HOLDER,     /* place; only where it is not the usual holder */
    MARK_SIEGE,      /* place */
    MARK_CONTROL,    /* subject: a lake that is not contested; amount: 1 for a blockade */
    MARK_ALLY,       /* subject: a tribe; amount: its Allegiance; only where it is not neutral */
    MARK_TROOPS,     /* place; subject and name: a force, or "" for the garrison; amount: men */
    MARK_AT_SEA,     /* the same, for a force that lies off that place or has sailed from it */
    MARK_SIGHTING,   /* place; subject: the month of the news; amount: men */
    MARK_YARD,       /* place; amount: guns building */
    MARK_GUNS,       /* subject: a lake; amount: guns afloat */
    MARK_GUNS_SEEN,  /* the same, as the enemy last heard */
    MARK_SUPPLY,     /* amount: points in hand */
    MARK_PUBLISHED,  /* amount: the victory total as last published; every survey has one */
    MARK_TRUE_TOTAL, /* amount: the total that only the umpire knows */
    MARK_ENTRENCHED, /* subject: a force */
} MarkKind;

typedef RECORDS(const Mark) MarkList;

/* `lists` are a World's or a Picture's. Everything that the marks hold lasts as long as both
 * they and `arena` do. */
MarkList survey_take(Arena *arena, const WarRules *rules, const RecordList *lists);

/* The `way` of a force on a link. */
int survey_way(const Force *force);

bool mark_is(const Mark *mark, MarkKind kind);

/* Its region's side, or nobody in tribal land. */
Side survey_usual_holder(const Place *place);

#endif
