/* What is drawn over the ground of the map. */
#ifndef REPORT_MAP_SCENE_H
#define REPORT_MAP_SCENE_H

#include "base/index.h"
#include "intel/picture.h"
#include "report/map/pins.h"
#include "rules/lake.h"
#include "rules/survey.h"

/* What the map shows of one month, sorted by place, road, tribe and lake. */

typedef struct {
    Side holder;
    bool besieged;
    const Mark *yard;            /* NULL if the viewer knows of none */
    const Battle *battle;        /* the latest of the last three months; may be NULL */
    MarkList troops[SIDE_COUNT]; /* or sightings of them; the strongest first */
} PlaceScene;

/* One side's troops at one spot between two places, or a sighting of them. */
typedef struct {
    const Place *from;
    const Place *toward;
    int way; /* in percent */
    MarkList troops;
} RoadScene;

static inline const Place *road_scene_nearer(const RoadScene *road)
{
    return road->way > 50 ? road->toward : road->from;
}

typedef struct {
    LakeState state;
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

    LIST(RoadScene) roads;
    Index entrenched; /* by the keys of such forces */
} Scene;

/* As a month ended, or for NO_DATE as things are now. */
const Scene *scene_of(const Picture *picture, Date month);

/* The counters of some troops, one over another, as a pin that has yet to be given its point.
 * `place` is where they are, or the nearer end of their road. */
Pin counters_pin(const Scene *scene, const Canvas *canvas, const Place *place, MarkList troops);

/* Everything on the map that has a name or a number, and how much each matters. `ringed` may be
 * NULL. */
PinList map_pins(const Scene *scene, const Canvas *canvas, const Place *ringed);

/* The arrows of the marches and voyages that the viewer's forces have been ordered on. Draws the
 * lines, and adds their heads to pins that are already arranged. */
void marches_draw(Node *parent, const Picture *picture, const Canvas *canvas, PinList *pins);

/* The key to the map's symbols. Unlike other glyphs, it hangs from its top left corner.
 * `caption` may be "". */
Glyph map_key_glyph(Arena *arena, int width, const char *caption);

#endif
