/* Making a plan and asking it things, of tabletop/scenario/plan.h. */
#include "tabletop/scenario/figure.h"

#include <math.h>

const Vocabulary feature_words = {WORDS("hill", "field", "marsh", "wood", "water", "stream", "road",
                                        "trail", "line", "bridge", "ford", "fence", "works", "fort",
                                        "building")};

static Plan *plan_new(Arena *arena)
{
    Plan *plan = NEW(arena, Plan);
    *plan = (Plan){
        USUAL_WIDTH,        USUAL_DEPTH,         .ground = {USUAL_WIDTH / 2.0, USUAL_DEPTH / 2.0},
        .water = EDGE_NONE, .attack = EDGE_NONE, .shore_bearing = -1};
    return plan;
}

Plan *plan_make(const Workbook *tabletop, const Locale *locale, Terrain terrain, Error *error)
{
    Plan *plan = plan_new(error->arena);
    if (!plan_read_famous(plan, tabletop, locale->key, error))
        return NULL;
    Locale known = *locale;
    known.shore_bearing = plan->shore_bearing >= 0 ? plan->shore_bearing : locale->shore_bearing;
    if (!plan->famous)
        plan_invent(error->arena, plan, &known, terrain);
    return plan;
}

Plan *plan_open_water(Arena *arena, const Locale *locale)
{
    Plan *plan = plan_new(arena);
    plan->ground_name = "the middle of the table";
    LIST_PUSH(arena, &plan->features,
              (Feature){FEATURE_WATER, locale->water,
                        figure_box(arena, plan->ground, plan->width, plan->depth)});
    LIST_PUSH(arena, &plan->features,
              (Feature){FEATURE_MARSH, "a shoal", figure_blob(arena, (PlanPoint){9, 21}, 12, 8)});
    return plan;
}

static void drop_features(Plan *plan, FeatureKind kind)
{
    int kept = 0;
    FOR_ITEMS (const Feature, feature, plan->features) {
        if (feature->kind != kind)
            plan->features.at[kept++] = *feature;
    }
    plan->features.count = kept;
}

static bool has_feature(const Plan *plan, FeatureKind kind)
{
    FOR_ITEMS (const Feature, feature, plan->features) {
        if (feature->kind == kind)
            return true;
    }
    return false;
}

/* A house that stands in the way of the works is pulled down. */
static void clear_the_way(Plan *plan, Figure works)
{
    int kept = 0;
    FOR_ITEMS (const Feature, feature, plan->features) {
        if (feature->kind != FEATURE_BUILDING ||
            figure_distance(works, figure_middle(feature->points)) > 2)
            plan->features.at[kept++] = *feature;
    }
    plan->features.count = kept;
}

/* Two wings with a redan in each, and a gap for the road between them. */
static void add_breastworks(Arena *arena, Plan *plan, Edge facing)
{
    static const PlanPoint wing[] = {{2, 7}, {5, 7}, {7, 9.2}, {9, 7}, {12, 7}, {14, 3}};
    const PlanPoint out = edge_outwards(facing);
    const PlanPoint ahead = {plan->ground.x + out.x, plan->ground.y + out.y};
    for (int side = -1; side <= 1; side += 2) {
        Feature works = {FEATURE_WORKS, ""};
        for (int i = 0; i < COUNT_OF(wing); i++)
            LIST_PUSH(arena, &works.points,
                      point_along(plan->ground, ahead, wing[i].y, side * wing[i].x));
        clear_the_way(plan, works.points);
        LIST_PUSH(arena, &plan->features, works);
    }
}

void plan_fortify(Arena *arena, Plan *plan, Works works, Edge facing)
{
    if (works == WORKS_NONE)
        drop_features(plan, FEATURE_WORKS);
    if (works == WORKS_FIELD && !has_feature(plan, FEATURE_WORKS))
        add_breastworks(arena, plan, facing);
    if (works == WORKS_FORT && !has_feature(plan, FEATURE_FORT))
        LIST_PUSH(arena, &plan->features,
                  (Feature){FEATURE_FORT, "", figure_bastions(arena, plan->ground, 18, 16)});
}

void plan_stretch(Plan *plan, int width, int depth)
{
    const double across = (double)width / plan->width;
    const double down = (double)depth / plan->depth;
    FOR_ITEMS (Feature, feature, plan->features) {
        const bool model = feature_is_model(feature->kind);
        const PlanPoint middle = figure_middle(feature->points);
        FOR_ITEMS (PlanPoint, point, feature->points) {
            const PlanPoint moved = model ? middle : *point;
            point->x = fmax(0, fmin(point->x + moved.x * (across - 1), width));
            point->y = fmax(0, fmin(point->y + moved.y * (down - 1), depth));
        }
    }
    plan->ground = (PlanPoint){plan->ground.x * across, plan->ground.y * down};
    plan->width = width;
    plan->depth = depth;
}

Edge plan_edge_of(const Plan *plan, const Way *way)
{
    const bool by_land = way->kind == LINK_ROAD || way->kind == LINK_TRAIL;
    if (!by_land && plan->water != EDGE_NONE)
        return plan->water;
    const double angle = (way->bearing - plan->top) * M_PI / 180;
    const Edge end = sin(angle) > 0 ? EDGE_RIGHT : EDGE_LEFT;
    const Edge side = cos(angle) > 0 ? EDGE_TOP : EDGE_BOTTOM;
    const Edge nearest =
        fabs(sin(angle)) * USUAL_DEPTH > fabs(cos(angle)) * USUAL_WIDTH ? end : side;
    return nearest != plan->water ? nearest : nearest == end ? side : end;
}

PlanPoint plan_gate(const Plan *plan, Edge edge)
{
    const PlanPoint out = edge_outwards(edge);
    const bool at_an_end = edge == EDGE_LEFT || edge == EDGE_RIGHT;
    const PlanPoint square = at_an_end ? (PlanPoint){plan->width * (1 + out.x) / 2, plan->ground.y}
                                       : (PlanPoint){plan->ground.x, plan->depth * (1 + out.y) / 2};
    FOR_ITEMS (const Feature, road, plan->features) {
        if (road->kind != FEATURE_ROAD && road->kind != FEATURE_TRAIL)
            continue;
        const PlanPoint end = road->points.at[road->points.count - 1];
        if (fabs(at_an_end ? end.x - square.x : end.y - square.y) < 1)
            return end;
    }
    return square;
}

const char *plan_edge_name(const Plan *plan, Edge edge)
{
    static const char *const points[] = {"north", "north-east", "east", "south-east",
                                         "south", "south-west", "west", "north-west"};
    return points[(plan->top + 90 * (int)edge + 22) % 360 / 45];
}

static const char *size_of(Arena *arena, Figure outline)
{
    const Extent extent = figure_extent(outline);
    const double across = extent.right - extent.left;
    const double down = extent.bottom - extent.top;
    return text_format(arena, "%.0f by %.0f", fmax(across, down), fmin(across, down));
}

TextList plan_pieces(Arena *arena, const Plan *plan)
{
    static const char *const nouns[FEATURE_COUNT][2] = {{"hill", "hills"},
                                                        {"field", "fields"},
                                                        {"marsh or shoal", "marshes"},
                                                        {"wood", "woods"},
                                                        {"sheet of water", "sheets of water"},
                                                        {"stream"},
                                                        {"road"},
                                                        {"trail"},
                                                        {"thread, to mark lines"},
                                                        {"bridge", "bridges"},
                                                        {"ford", "fords"},
                                                        {"rail fence"},
                                                        {"breastworks"},
                                                        {"fort", "forts"},
                                                        {"building", "buildings"}};
    TextList pieces = {0};
    for (FeatureKind kind = 0; kind < FEATURE_COUNT; kind++) {
        TextList sizes = {0};
        double length = 0;
        FOR_ITEMS (const Feature, feature, plan->features) {
            if (feature->kind == kind) {
                LIST_PUSH(arena, &sizes, size_of(arena, feature->points));
                length += figure_length(feature->points);
            }
        }
        if (sizes.count == 0)
            continue;
        const bool sized = kind <= FEATURE_WATER || kind == FEATURE_FORT;
        LIST_PUSH(arena, &pieces,
                  feature_is_line(kind)
                      ? text_format(arena, "%.0f inches of %s", ceil(length), nouns[kind][0])
                      : TEXT_JOIN(arena, "",
                                  text_counted(arena, sizes.count, nouns[kind][0], nouns[kind][1]),
                                  sized ? text_format(arena, ": %s inches",
                                                      text_series(arena, sizes, "and"))
                                        : ""));
    }
    return pieces;
}
