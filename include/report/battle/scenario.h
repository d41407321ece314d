/* A battle's scenario, in words and as a plan of the table. */
#ifndef REPORT_BATTLE_SCENARIO_H
#define REPORT_BATTLE_SCENARIO_H

#include "base/doc.h"
#include "intel/picture.h"
#include "report/charts/svg.h"
#include "tabletop/scenario/scenario.h"

/* `battle` is NULL for a one-off, which is fought at a village of no name; `picture` is then
 * unused. */
const Locale *locale_of(Arena *arena, const Picture *picture, const Battle *battle,
                        const Roster *roster);

/* As SVG that needs no style sheet, and no colour. It shows only what both sides know. */
Node *plan_draw(Arena *arena, const TableScenario *scenario);

/* For plan_draw: the features alone, at PLAN_PIXELS to an inch. */
enum { PLAN_PIXELS = 10 };

static inline Point plan_pixel(PlanPoint point)
{
    return (Point){point.x * PLAN_PIXELS, point.y * PLAN_PIXELS};
}

void plan_draw_features(Node *parent, const Plan *plan);
Node *plan_draw_figure(Node *parent, Figure figure, bool closed, bool smooth);

/* The sentences that the report and the pack share. */
const char *scenario_title(Arena *arena, const TableScenario *scenario);
const char *scenario_opening(Arena *arena, const TableScenario *scenario);
const char *scenario_weather(Arena *arena, const TableScenario *scenario);
const char *scenario_caption(Arena *arena, const TableScenario *scenario);
const char *scenario_reward(Arena *arena, const TableScenario *scenario, Side side);
#define SCENARIO_BREAKING                                                                          \
    "A side that your rules call broken, or that has lost a third of its units, gives up the "     \
    "field at once."

void report_scenario(Doc *doc, const TableScenario *scenario);

/* "San Jacinto at 1:12, on 2027-01-15" */
const char *staging_text(Arena *arena, const Layout *layout);

/* How to tell who has won, and what follows. */
const char *scenario_victory(Arena *arena, const TableScenario *scenario);

#endif
