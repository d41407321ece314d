/* correct_remove, of engine/umpire/correct.h. */
#include "engine/umpire/correct.h"

#include "engine/army.h"
#include "engine/battle/battle.h"
#include "engine/holding.h"
#include "engine/season/tribes.h"
#include "engine/umpire/consequence.h"

enum { OBSTACLES_SHOWN = 5 };

/* Such a record says something about others, and nothing without them. */
static bool only_joins(RecordKind kind)
{
    return kind == RECORD_LINK || kind == RECORD_NEIGHBOUR || kind == RECORD_SIEGE ||
           kind == RECORD_SIGHTING || kind == RECORD_COMBATANT || kind == RECORD_RESERVE;
}

static void take_out(Turn *turn, const Record *record)
{
    world_remove(turn->world, record);
    consequence_of_presence(turn, record);
}

/* Without its road, a battle's result would fall on whoever is at the nearest place. */
static bool is_battlefield_of(const Record *record, const Record *other)
{
    return record->record_kind == RECORD_LINK && other->record_kind == RECORD_BATTLE &&
           !((const Battle *)other)->followed_up;
}

/* Adds the records that cannot do without it to the obstacles. */
static void let_go(Turn *turn, Arena *arena, const Record *record, TextList *obstacles)
{
    FOR_STATE_KINDS (kind) {
        FOR_ITEMS (const Field, field, record_type(kind)->shape) {
            if (field->type != FIELD_REFERENCE || field->target != (int)record->record_kind)
                continue;
            for (int i = 0; i < turn->world->lists[kind].count; i++) {
                Record *other = record_at(&turn->world->lists[kind], i);
                if (other->gone || record_reference(other, field) != record)
                    continue;
                if (only_joins(kind))
                    take_out(turn, other);
                else if (!field->required && !is_battlefield_of(record, other))
                    record_set_reference(other, field, NULL);
                else
                    LIST_PUSH(arena, obstacles,
                              TEXT_JOIN(arena, " ", "the", record_type(kind)->noun, other->key));
            }
        }
    }
}

static bool refuse(const Record *record, TextList obstacles, Error *error)
{
    if (obstacles.count > OBSTACLES_SHOWN + 1) {
        obstacles.at[OBSTACLES_SHOWN] =
            text_format(error->arena, "%d more", obstacles.count - OBSTACLES_SHOWN);
        obstacles.count = OBSTACLES_SHOWN + 1;
    }
    return FAIL(error, "%s is needed by %s. Change or remove that first.", record_title(record),
                text_series(error->arena, obstacles, "and"));
}

/* What the rules themselves do as such a thing ends. */
static void wind_up(Turn *turn, const Record *record)
{
    if (record->record_kind == RECORD_UNIT)
        army_disband(turn, (const Unit *)record);
    else if (record->record_kind == RECORD_LINK)
        posting_amend_link(turn->world, (const Link *)record, 0);
    else if (record->record_kind == RECORD_PORT)
        holding_release_yard(turn, (const Port *)record);
    else if (record->record_kind == RECORD_TRIBE)
        tribes_set_allegiance(turn, (const Tribe *)record, ALLEGIANCE_NEUTRAL, 0);
    else if (record->record_kind == RECORD_BATTLE &&
             ((const Battle *)record)->state == BATTLE_DECLARED)
        battle_cancel(turn, (const Battle *)record);
}

/* A place's links go with it, so whatever is on them must let go too. */
static TextList unfasten(Turn *turn, Arena *arena, const Record *record)
{
    TextList obstacles = {0};
    FOR_EACH (const Link, link, turn->world->links) {
        if (&link->from->record != record && &link->to->record != record)
            continue;
        wind_up(turn, &link->record);
        let_go(turn, arena, &link->record, &obstacles);
    }
    wind_up(turn, record);
    let_go(turn, arena, record, &obstacles);
    return obstacles;
}

bool correct_remove(const Correction *correction, const Record *record)
{
    Arena *arena = correction->error->arena;
    const RecordKind kind = record->record_kind;
    const char *noun = record_type(kind)->noun;
    if (kind == RECORD_WAR || kind == RECORD_SCORE || kind == RECORD_NATION)
        return FAIL(correction->error, "A campaign cannot do without its %s.", noun);

    correction_report(
        correction, record,
        text_format(arena, "The umpire removes the %s %s", noun, record_title(record)));
    const TextList obstacles = unfasten(correction->turn, arena, record);
    if (obstacles.count > 0)
        return refuse(record, obstacles, correction->error);
    if (!record->gone)
        take_out(correction->turn, record);
    return correction_finish(correction);
}
