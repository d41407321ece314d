/* What the map shows of one month, sorted by place, tribe and lake. */
#ifndef REPORT_MAP_SCENE_H
#define REPORT_MAP_SCENE_H

#include "intel/picture.h"
#include "rules/survey.h"

typedef struct {
    Side holder;
    bool besieged;
    const Mark *yard;            /* NULL if the viewer knows of none */
    const Battle *battle;        /* the latest of the last three months; may be NULL */
    MarkList troops[SIDE_COUNT]; /* or sightings of them; the strongest first */
} PlaceScene;

typedef struct {
    Side control;
    const Mark *guns[SIDE_COUNT]; /* true or as last seen; NULL if not known */
    const Battle *battle;
} LakeScene;

typedef struct {
    const Picture *picture;
    Date date;
    bool past;

    /* By the index of each place, lake and tribe. */
    PlaceScene *places;
    LakeScene *lakes;
    Allegiance *allegiances;
} Scene;

/* As a month ended, or for NO_DATE as things are now. */
const Scene *scene_of(const Picture *picture, Date month);

#endif
