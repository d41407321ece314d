/* Making up the ground of a place, of tabletop/scenario/plan.h. Each part has dice of its own, and
 * what goes by the terrain comes last, so that the rest is the same in any battle there. */
#include "tabletop/scenario/figure.h"

#include <math.h>

#include "base/dice.h"

enum { TRIES = 60 };

typedef struct {
    Arena *arena;
    Plan *plan;
    const Locale *locale;
    Dice dice;
    Random random;
} Survey;

static double between(Survey *survey, double low, double high)
{
    return low + (high - low) * (random_die(&survey->random, 1001) - 1) / 1000;
}

static void begin(Survey *survey, const char *part)
{
    survey->random = random_from(&survey->dice, part, 0);
}

static Figure add(Survey *survey, FeatureKind kind, const char *name, Figure points)
{
    LIST_PUSH(survey->arena, &survey->plan->features, (Feature){kind, name, points});
    return points;
}

static bool is_by_land(const Way *way)
{
    return way->kind == LINK_ROAD || way->kind == LINK_TRAIL;
}

/* The table is turned so that most roads come in by its long edges, as an army would. */
static int top_for(const Locale *locale)
{
    double lean = 0;
    FOR_ITEMS (const Way, way, locale->ways)
        lean += is_by_land(way) ? cos(2 * way->bearing * M_PI / 180) : 0;
    return lean >= 0 ? 0 : 90;
}

/* So far along an edge, from 0 to 1, and so many inches in from it. */
static PlanPoint inside(Edge edge, double along, double inches)
{
    if (edge == EDGE_TOP || edge == EDGE_BOTTOM)
        return (PlanPoint){along * USUAL_WIDTH, edge == EDGE_TOP ? inches : USUAL_DEPTH - inches};
    return (PlanPoint){edge == EDGE_LEFT ? inches : USUAL_WIDTH - inches, along * USUAL_DEPTH};
}

static void add_shore(Survey *survey)
{
    enum { STEPS = 24 };
    Plan *plan = survey->plan;
    if (survey->locale->shore == SHORE_NONE)
        return;
    plan->water = (Edge)((survey->locale->shore_bearing - plan->top + 360 + 45) % 360 / 90);
    const double phase = between(survey, 0, 2 * M_PI);
    const double bays = survey->locale->shore == SHORE_OPEN ? 1.4 : 0.7;
    Figure water = FIGURE(survey->arena, inside(plan->water, 1, 0), inside(plan->water, 0, 0));
    for (int i = 0; i <= STEPS; i++)
        LIST_PUSH(survey->arena, &water,
                  inside(plan->water, (double)i / STEPS,
                         SHORE_INCHES - 2 + bays * sin(phase + i * 0.42) +
                             0.5 * sin(2 * phase + i * 0.9)));
    add(survey, FEATURE_WATER, survey->locale->water, water);
}

/* A line that bends twice on its way. */
static Figure winding(Survey *survey, PlanPoint from, PlanPoint to, double bend)
{
    enum { STEPS = 12 };
    const double bow = between(survey, -bend, bend);
    const double twist = between(survey, -bend, bend) * 0.6;
    Figure line = {0};
    for (int i = 0; i <= STEPS; i++) {
        const double share = (double)i / STEPS;
        LIST_PUSH(
            survey->arena, &line,
            point_along(from, to, share, bow * sin(M_PI * share) + twist * sin(2 * M_PI * share)));
    }
    return line;
}

static PlanPoint exit_for(const Plan *plan, const Way *way)
{
    const Edge edge = plan_edge_of(plan, way);
    const double angle = (way->bearing - plan->top) * M_PI / 180;
    const bool at_an_end = edge == EDGE_LEFT || edge == EDGE_RIGHT;
    const double slant =
        at_an_end ? -cos(angle) / fmax(fabs(sin(angle)), 0.01) * USUAL_WIDTH / USUAL_DEPTH
                  : sin(angle) / fmax(fabs(cos(angle)), 0.01) * USUAL_DEPTH / USUAL_WIDTH;
    const double margin = plan->water != EDGE_NONE ? 0.24 : 0.12;
    return inside(edge, fmax(margin, fmin(0.5 + slant / 2, 1 - margin)), 0);
}

/* Two ways that would leave side by side share a road. */
static void add_road(Survey *survey, const Way *way)
{
    Plan *plan = survey->plan;
    const PlanPoint exit = exit_for(plan, way);
    FOR_ITEMS (Feature, other, plan->features) {
        if (feature_is_line(other->kind) &&
            point_distance(other->points.at[other->points.count - 1], exit) < 12) {
            other->name = TEXT_JOIN(survey->arena, ", ", other->name, way->name);
            return;
        }
    }
    add(survey, way->kind == LINK_ROAD ? FEATURE_ROAD : FEATURE_TRAIL,
        *way->name != '\0' ? TEXT_JOIN(survey->arena, " ", "to", way->name) : "",
        winding(survey, plan->ground, exit, 2.5));
}

/* Gives how many meet. A place with few has a farm lane as well, and one by the water a way down.
 */
static int add_roads(Survey *survey)
{
    Plan *plan = survey->plan;
    const int before = plan->features.count;
    int bearing = plan->top;
    FOR_ITEMS (const Way, way, survey->locale->ways) {
        if (is_by_land(way)) {
            add_road(survey, way);
            bearing = way->bearing;
        }
    }
    const int roads = plan->features.count - before;
    for (int lane = roads; lane < 2; lane++)
        add_road(survey, &(Way){"", "", bearing + 160 + 180 * (lane - roads), LINK_TRAIL});
    if (plan->water != EDGE_NONE)
        add(survey, FEATURE_TRAIL, "",
            winding(survey, plan->ground,
                    inside(plan->water, between(survey, 0.4, 0.6), SHORE_INCHES - 1.5), 1));
    return roads;
}

/* It runs from edge to edge, or down to the shore, well to one side of the middle. */
static void add_stream(Survey *survey)
{
    Plan *plan = survey->plan;
    if (random_die(&survey->random, 5) > 3)
        return;
    const Edge mouth = plan->water != EDGE_NONE              ? plan->water
                       : random_die(&survey->random, 2) == 1 ? EDGE_TOP
                                                             : EDGE_LEFT;
    const double side = random_die(&survey->random, 2) == 1 ? 0 : 0.64;
    const PlanPoint from =
        inside(mouth, side + between(survey, 0.12, 0.24), plan->water != EDGE_NONE ? 3 : 0);
    const PlanPoint to = inside(edge_opposite(mouth), side + between(survey, 0.1, 0.26), 0);
    const Figure stream = winding(survey, from, to, 3);
    for (int i = 1; i + 1 < stream.count; i++)
        stream.at[i] = point_along(stream.at[i], stream.at[i + 1], 0, between(survey, -1.8, 1.8));
    for (int i = plan->features.count - 1; i >= 0; i--) {
        const Feature road = plan->features.at[i];
        PlanPoint at;
        if (feature_is_line(road.kind) && figure_crossing(road.points, stream, &at))
            add(survey, road.kind == FEATURE_ROAD ? FEATURE_BRIDGE : FEATURE_FORD, "",
                figure_box(survey->arena, at, 2.6, 2.6));
    }
    add(survey, FEATURE_STREAM, "", stream);
}

/* A hill may lie under anything but water and another hill. */
static bool is_clear(const Plan *plan, FeatureKind kind, PlanPoint at, double reach)
{
    FOR_ITEMS (const Feature, other, plan->features) {
        const bool wet = other->kind == FEATURE_WATER || other->kind == FEATURE_STREAM;
        const bool hilly = (kind == FEATURE_HILL) != (other->kind == FEATURE_HILL);
        if (hilly && !wet && kind != FEATURE_FIELD && kind != FEATURE_MARSH)
            continue;
        if (figure_distance(other->points, at) < reach ||
            (!feature_is_line(other->kind) && figure_holds(other->points, at)))
            return false;
    }
    return true;
}

/* False if there is no room. */
static bool scatter(Survey *survey, FeatureKind kind, double width, double depth)
{
    const double reach = (width + depth) / 4 + (kind == FEATURE_FIELD ? 1.6 : 0.4);
    for (int i = 0; i < TRIES; i++) {
        const double margin = kind == FEATURE_FIELD ? 0.6 : 0.35;
        PlanPoint at = {between(survey, width * margin, USUAL_WIDTH - width * margin)};
        at.y = between(survey, depth * margin, USUAL_DEPTH - depth * margin);
        if (is_clear(survey->plan, kind, at, reach) &&
            point_distance(at, survey->plan->ground) > reach + 5) {
            add(survey, kind, "",
                (kind == FEATURE_FIELD ? figure_box : figure_blob)(survey->arena, at, width,
                                                                   depth));
            return true;
        }
    }
    return false;
}

static void scatter_many(Survey *survey, FeatureKind kind, int count, double width)
{
    for (int i = 0; i < count; i++) {
        const double across = between(survey, 0.75, 1.15) * width * (1 - 0.04 * i);
        scatter(survey, kind, across, across * between(survey, 0.6, 0.85));
    }
}

/* Each is fenced on three sides. */
static void add_farm(Survey *survey)
{
    const double width = between(survey, 8, 12);
    if (!scatter(survey, FEATURE_FIELD, width, between(survey, 6, 8)))
        return;
    const Plan *plan = survey->plan;
    const PlanPoint *corners = plan->features.at[plan->features.count - 1].points.at;
    const int first = random_die(&survey->random, 4);
    add(survey, FEATURE_FENCE, "",
        FIGURE(survey->arena, corners[first % 4], corners[(first + 1) % 4],
               corners[(first + 2) % 4], corners[(first + 3) % 4]));
}

/* Houses line the roads, from the middle outwards. */
static void add_houses(Survey *survey, int count, double from_middle)
{
    Plan *plan = survey->plan;
    const int features = plan->features.count;
    for (int i = 0; i < 4 * TRIES && count > 0; i++) {
        const Feature road = plan->features.at[random_die(&survey->random, features) - 1];
        if (road.kind != FEATURE_ROAD && road.kind != FEATURE_TRAIL)
            continue;
        const PlanPoint *step =
            &road.points
                 .at[random_die(&survey->random, min_int(3 + i / 25, road.points.count - 1)) - 1];
        const double share = between(survey, 0, 1);
        const PlanPoint at = point_along(step[0], step[1], share, i % 2 == 0 ? 3.1 : -3.1);
        if (point_distance(at, plan->ground) < from_middle ||
            !is_clear(plan, FEATURE_BUILDING, at, 2.6))
            continue;
        const bool lengthways = fabs(step[1].x - step[0].x) > fabs(step[1].y - step[0].y);
        add(survey, FEATURE_BUILDING, "",
            figure_box(survey->arena, at, lengthways ? 3 : 2, lengthways ? 2 : 3));
        count--;
    }
}

void plan_invent(Arena *arena, Plan *plan, const Locale *locale, Terrain terrain)
{
    static const int houses[] = {[PLACE_POST] = 2, [PLACE_TOWN] = 5, [PLACE_CITY] = 8};
    Survey survey = {arena, plan, locale, dice_from_seed(locale->key)};
    const bool fort = locale->works == WORKS_FORT;
    plan->top = top_for(locale);
    begin(&survey, "shore");
    add_shore(&survey);
    plan->ground.x += between(&survey, -4, 4);
    plan->ground.y += between(&survey, -1.5, 1.5);
    begin(&survey, "roads");
    const int roads = add_roads(&survey);
    begin(&survey, "stream");
    add_stream(&survey);
    if (fort)
        add(&survey, FEATURE_FORT, "", figure_bastions(arena, plan->ground, 18, 16));

    begin(&survey, "heights");
    const bool on_a_rise = random_die(&survey.random, 3) == 1;
    if (on_a_rise)
        add(&survey, FEATURE_HILL, "",
            figure_blob(arena, plan->ground, fort ? 30 : 24, fort ? 24 : 16));
    scatter_many(&survey, FEATURE_HILL, random_die(&survey.random, 2), 19);
    plan->ground_name = fort                         ? "the fort"
                        : on_a_rise                  ? "the heights"
                        : locale->kind != PLACE_POST ? "the market place"
                        : roads > 2                  ? "the crossroads"
                                                     : "the tavern";

    begin(&survey, "farms");
    add_houses(&survey, houses[locale->kind], 0);
    scatter_many(&survey, FEATURE_MARSH, random_die(&survey.random, 3) == 1, 11);
    for (int i = 0; i < (terrain == TERRAIN_WOODS ? 1 : 3); i++)
        add_farm(&survey);
    add_houses(&survey, terrain == TERRAIN_TOWN ? 4 : 0, 4);
    begin(&survey, "woods");
    scatter_many(&survey, FEATURE_WOOD, terrain == TERRAIN_WOODS ? 10 : 3,
                 terrain == TERRAIN_WOODS ? 20 : 14);
}
