/* Where each side sets up and comes on, of tabletop/scenario/scenario.h. */
#include "tabletop/scenario/scenario.h"

#include <math.h>

#include "tabletop/scenario/figure.h"

/* Inches. */
enum { SHALLOWEST = 4, DEEPEST = 12, FRONT_INCHES = 9, COLUMN_INCHES = 6 };

static double inches_to(const Plan *plan, Edge edge)
{
    const double inches[] = {plan->ground.y, plan->width - plan->ground.x,
                             plan->depth - plan->ground.y, plan->ground.x};
    return inches[edge];
}

static Extent cut_back(Extent extent, Edge edge, double inches)
{
    extent.top += edge == EDGE_TOP ? inches : 0;
    extent.right -= edge == EDGE_RIGHT ? inches : 0;
    extent.bottom -= edge == EDGE_BOTTOM ? inches : 0;
    extent.left += edge == EDGE_LEFT ? inches : 0;
    return extent;
}

/* The dry ground within so many inches of an edge. Those who come by water start on it. */
static Figure band(Arena *arena, const Plan *plan, Edge edge, double inches, bool afloat)
{
    const Edge far = edge_opposite(edge);
    Extent area = cut_back((Extent){0, 0, plan->width, plan->depth}, far,
                           inches_to(plan, edge) + inches_to(plan, far) - inches);
    if (!afloat)
        area = cut_back(area, plan->water == far ? EDGE_NONE : plan->water, SHORE_INCHES);
    return FIGURE(arena, {area.left, area.top}, {area.right, area.top}, {area.right, area.bottom},
                  {area.left, area.bottom});
}

/* Beside the way from a gate to the ground, from one distance to another on its right. */
static Figure strip(Arena *arena, const Plan *plan, PlanPoint gate, double start, double near,
                    double far)
{
    Figure area = FIGURE(arena, point_along(gate, plan->ground, start, near),
                         point_along(gate, plan->ground, 0.85, near),
                         point_along(gate, plan->ground, 0.85, far),
                         point_along(gate, plan->ground, start, far));
    FOR_ITEMS (PlanPoint, point, area)
        *point =
            (PlanPoint){fmax(0, fmin(point->x, plan->width)), fmax(0, fmin(point->y, plan->depth))};
    return area;
}

static const char *proviso(const TableScenario *scenario)
{
    if (scenario->kind == SCENARIO_RELIEF)
        return ", but outside the fort";
    return scenario->layout->roster->works != WORKS_NONE ? ", or in the works" : "";
}

/* `attack` is the attacker's edge. A band along an edge stays out of a musket's reach of those who
 * hold the ground, if the table has room. */
static void deploy(Arena *arena, const TableScenario *scenario, Area area, Edge attack,
                   bool attacks, ScenarioSide *side)
{
    const Plan *plan = scenario->plan;
    const int musket = scenario->layout->mapping->musket_inches;
    const Edge edge = attacks ? attack : edge_opposite(attack);
    const char *from = plan_edge_name(plan, edge);
    const PlanPoint gate = plan_gate(plan, attack);
    const double front = fmin(FRONT_INCHES, inches_to(plan, attack) / 2.5);
    const double room = floor(inches_to(plan, edge) - front - musket);
    const double gap = COLUMN_INCHES / 2.0 + fmin(musket / 2.0 + 1, 6);
    const bool afloat = attacks && edge == plan->water;
    if (area == AREA_EDGE) {
        const double inches = afloat ? SHORE_INCHES
                                     : fmax(SHALLOWEST, fmin(room, DEEPEST)) +
                                           (edge == plan->water ? SHORE_INCHES : 0);
        LIST_PUSH(arena, &side->areas, band(arena, plan, edge, inches, afloat));
        side->deployment = text_format(arena, "%swithin %.0f inches of the %s edge",
                                       afloat ? "in boats or on the beach, " : "", inches, from);
    } else if (area == AREA_HALF) {
        const double inches = floor(inches_to(plan, edge) + front);
        LIST_PUSH(arena, &side->areas, band(arena, plan, edge, inches, false));
        side->deployment = text_format(arena, "anywhere within %.0f inches of the %s edge%s",
                                       inches, from, attacks ? "" : proviso(scenario));
    } else if (area == AREA_CENTRE) {
        const double wide =
            2 * floor(fmin(fmin(plan->ground.x, plan->width - plan->ground.x), plan->width / 5.0));
        const double deep =
            2 * floor(fmin(fmin(plan->ground.y, plan->depth - plan->ground.y), plan->depth / 5.0));
        LIST_PUSH(arena, &side->areas, figure_box(arena, plan->ground, wide, deep));
        side->deployment = text_format(arena, "in a space of %.0f by %.0f inches about %s", wide,
                                       deep, plan->ground_name);
    } else if (area == AREA_COLUMN) {
        LIST_PUSH(arena, &side->areas,
                  strip(arena, plan, attacks ? gate : plan_gate(plan, edge), 0,
                        -COLUMN_INCHES / 2.0, COLUMN_INCHES / 2.0));
        side->deployment =
            text_format(arena, "in column of march, on the way from the %s edge to %s", from,
                        plan->ground_name);
    } else {
        LIST_PUSH(arena, &side->areas, strip(arena, plan, gate, 0.25, gap, gap + FRONT_INCHES));
        LIST_PUSH(arena, &side->areas, strip(arena, plan, gate, 0.25, -gap, -gap - FRONT_INCHES));
        side->deployment = text_format(
            arena, "hidden on either side of the enemy's way, at least %.0f inches from its middle",
            gap);
    }
}

void scenario_deploy(Arena *arena, TableScenario *scenario, const BattleKind *kind)
{
    const Side attacker = scenario->layout->roster->attacker;
    FOR_SIDES (side)
        deploy(arena, scenario, kind->missions[side == attacker ? AS_ATTACKER : AS_DEFENDER].area,
               scenario->sides[attacker].edge, side == attacker, &scenario->sides[side]);
}

static void enter(Arena *arena, ScenarioSide *side, const RosterUnit *unit, int turn, Edge edge)
{
    int at = 0;
    while (at < side->entrances.count &&
           (side->entrances.at[at].turn < turn ||
            (side->entrances.at[at].turn == turn && side->entrances.at[at].edge != edge)))
        at++;
    if (at == side->entrances.count || side->entrances.at[at].turn != turn) {
        LIST_PUSH(arena, &side->entrances, (Entrance){0});
        Entrance *entrance = &side->entrances.at[at];
        memmove(entrance + 1, entrance,
                sizeof *entrance * (size_t)(side->entrances.count - 1 - at));
        *entrance = (Entrance){turn, edge};
    }
    LIST_PUSH(arena, &side->entrances.at[at].units, unit);
}

/* Where a road and a lake both lead to the place that it came from, it is taken to have marched,
 * unless the whole attack came that way. */
static Edge edge_from(const Plan *plan, const Locale *locale, const RosterUnit *unit, bool attacks,
                      Edge usual)
{
    const char *from = unit->came_from_key;
    if (from == NULL ||
        (attacks && locale->approach != NULL && text_equal(locale->approach->key, from)))
        return usual;
    const Way *best = NULL;
    FOR_ITEMS (const Way, way, locale->ways) {
        if (text_equal(way->key, from) && (best == NULL || way->kind < best->kind))
            best = way;
    }
    return best != NULL ? plan_edge_of(plan, best) : usual;
}

/* A day's lateness on the map is a turn on the table, and everybody is there with a third of the
 * game to go. Those in time are divided into waves by their numbers, two turns apart. */
void scenario_time_arrivals(Arena *arena, TableScenario *scenario, const Locale *locale, Side side,
                            int waves)
{
    const Roster *roster = scenario->layout->roster;
    ScenarioSide *own = &scenario->sides[side];
    const int last = scenario->turns * 2 / 3;
    long long all = 0;
    FOR_ITEMS (const RosterUnit, unit, roster->sides[side].units)
        all += unit->late ? 0 : unit->present;
    long long ahead = 0;
    FOR_ITEMS (const RosterUnit, unit, roster->sides[side].units) {
        if (unit->present == 0)
            continue;
        const Edge edge =
            edge_from(scenario->plan, locale, unit, side == roster->attacker, own->edge);
        const int wave = unit->late || all == 0 ? 0 : (int)(ahead * waves / all);
        ahead += unit->late ? 0 : unit->present;
        if (unit->late)
            enter(arena, own, unit, clamp_int(1 + unit->day - roster->day, 2, last), edge);
        else if (wave > 0 || (side == roster->attacker && edge != own->edge))
            enter(arena, own, unit, min_int(1 + 2 * wave, last), edge);
    }
}

const char *scenario_entrance_text(Arena *arena, const TableScenario *scenario,
                                   const Entrance *entrance)
{
    TextList names = {0};
    FOR_ITEMS (const RosterUnit *const, unit, entrance->units)
        LIST_PUSH(arena, &names, (*unit)->name);
    return text_format(arena, "On turn %d, %s the %s edge: %s.", entrance->turn,
                       entrance->edge == scenario->plan->water ? "in boats at" : "by",
                       plan_edge_name(scenario->plan, entrance->edge),
                       text_join(arena, "; ", names.at, names.count));
}
