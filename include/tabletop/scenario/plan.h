/* The ground of a battle, as it is laid out on the table. Measures are in inches from the table's
 * top left corner, and bearings in degrees clockwise from north. */
#ifndef TABLETOP_SCENARIO_PLAN_H
#define TABLETOP_SCENARIO_PLAN_H

#include "base/sheet.h"
#include "model/map.h"

/* A link of the campaign's map, as it leaves the field. */
typedef struct {
    const char *key; /* of the place that it leads to */
    const char *name;
    int bearing;
    LinkKind kind;
} Way;

typedef enum { SHORE_NONE, SHORE_RIVER, SHORE_OPEN } Shore;

/* What the campaign's map says of the spot. It is all public. */
typedef struct {
    const char *key; /* that the ground is seeded by */
    PlaceKind kind;
    Works works;  /* that stand there, whoever holds them */
    int latitude; /* in degrees */
    LIST(Way) ways;
    Shore shore;
    int shore_bearing;
    const char *water;   /* its name */
    const Way *approach; /* of the attack; may be NULL */
    bool approach_known; /* or it is only the likeliest */
} Locale;

typedef struct {
    double x, y;
} PlanPoint;
typedef LIST(PlanPoint) Figure;

/* In the order that they are drawn. */
typedef enum {
    FEATURE_HILL,
    FEATURE_FIELD,
    FEATURE_MARSH,
    FEATURE_WOOD,
    FEATURE_WATER,
    FEATURE_STREAM,
    FEATURE_ROAD,
    FEATURE_TRAIL,
    FEATURE_LINE, /* that the rules name, and is only marked */
    FEATURE_BRIDGE,
    FEATURE_FORD,
    FEATURE_FENCE,
    FEATURE_WORKS,
    FEATURE_FORT,
    FEATURE_BUILDING,
    FEATURE_COUNT
} FeatureKind;
extern const Vocabulary feature_words;

static inline bool feature_is_line(FeatureKind kind)
{
    return kind == FEATURE_STREAM || kind == FEATURE_ROAD || kind == FEATURE_TRAIL ||
           kind == FEATURE_LINE || kind == FEATURE_FENCE || kind == FEATURE_WORKS;
}

/* One that is a single piece of a size of its own, whatever the table's. */
static inline bool feature_is_model(FeatureKind kind)
{
    return kind == FEATURE_BUILDING || kind == FEATURE_BRIDGE || kind == FEATURE_FORD;
}

typedef struct {
    FeatureKind kind;
    const char *name; /* may be "" */
    Figure points;    /* a line, or else an outline */
} Feature;

typedef enum { EDGE_TOP, EDGE_RIGHT, EDGE_BOTTOM, EDGE_LEFT, EDGE_NONE } Edge;

static inline Edge edge_opposite(Edge edge)
{
    return (edge + 2) % EDGE_NONE;
}

/* The ground is made up for a table of this size, and then stretched to the club's. */
enum { USUAL_WIDTH = 72, USUAL_DEPTH = 48 };

/* How far water reaches onto the table. */
enum { SHORE_INCHES = 7 };

typedef struct {
    int width;
    int depth;
    int top; /* the bearing towards the top edge */
    LIST(Feature) features;
    PlanPoint ground; /* that the battle is for */
    const char *ground_name;
    Edge water;  /* along which the shore runs */
    Edge attack; /* of a famous field, by which the real attack came; or EDGE_NONE */
    bool famous;
    int shore_bearing; /* where fields.csv knows better than the map; or else negative */
} Plan;

/* The same locale always gives the same ground, but for its woods and houses, which go by the
 * terrain. A famous field comes from tabletop/fields.csv. NULL after a fault there. */
Plan *plan_make(const Workbook *tabletop, const Locale *locale, Terrain terrain, Error *error);
Plan *plan_open_water(Arena *arena, const Locale *locale);

/* Gives the defenders works that face an edge, unless the ground has such works already. */
void plan_fortify(Arena *arena, Plan *plan, Works works, Edge facing);

void plan_stretch(Plan *plan, int width, int depth);

/* Where a way leaves the table. One by land keeps off the water. */
Edge plan_edge_of(const Plan *plan, const Way *way);

/* Where a road crosses that edge, or else the middle of its dry part. */
PlanPoint plan_gate(const Plan *plan, Edge edge);

/* "north", "south-west" */
const char *plan_edge_name(const Plan *plan, Edge edge);

/* The pieces to fetch: "3 woods, of about 14 by 9, 12 by 8 and 9 by 7 inches". */
TextList plan_pieces(Arena *arena, const Plan *plan);

/* Gives none if the text is not pairs of numbers on the usual table. */
Figure plan_read_points(Arena *arena, const char *text);

/* For plan_make. Each fills in a blank plan of the usual size; the first, only if it has the field.
 */
bool plan_read_famous(Plan *plan, const Workbook *tabletop, const char *key, Error *error);
void plan_invent(Arena *arena, Plan *plan, const Locale *locale, Terrain terrain);

#endif
