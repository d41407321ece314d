/* The chronicle, which the map's replay and the charts are drawn from, of engine/phases.h. */
#include "engine/phases.h"

#include "rules/survey.h"

void chronicle_month(Turn *turn)
{
    World *world = turn->world;
    if (world->quiet)
        return;
    const MarkList marks = survey_take(world->arena, &turn->rules->war, world->lists);
    FOR_EACH (const Mark, mark, marks) {
        Mark *logged = world_add(world, RECORD_MARK, "");
        const Record head = logged->record;
        *logged = *mark;
        logged->record = head;
        logged->name = mark->name;
    }
}
