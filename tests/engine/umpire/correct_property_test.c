/* Whatever correction is accepted, the war can go on from it. */
#include "engine/sequence.h"
#include "engine/umpire/correct.h"
#include "model/snapshot.h"
#include "model/world.h"
#include "support/fixture.h"
#include "support/random_war.h"

enum { WARS = 12, MONTHS = 8, CORRECTIONS_A_MONTH = 60 };

static int pick(Random *random, int count)
{
    return random_die(random, count) - 1;
}

static const Record *any_record(const World *world, RecordKind kind, Random *random)
{
    const RecordList *list = &world->lists[kind];
    const Record *record = list->count > 0 ? record_at(list, pick(random, list->count)) : NULL;
    return record != NULL && !record->gone ? record : NULL;
}

static const char *any_value(const World *world, const Field *field, Random *random)
{
    const Record *target = NULL;
    switch (field->type) {
    case FIELD_REFERENCE:
        target = any_record(world, (RecordKind)field->target, random);
        return target != NULL && pick(random, 5) > 0 ? target->key : "none";
    case FIELD_WORD:
        return word_of(field->words, pick(random, field->words->count));
    case FIELD_DATE:
        return pick(random, 4) > 0 ? date_key(arena, world_date(world) - 3 + pick(random, 9))
                                   : "no";
    case FIELD_INT:
        return text_number(arena, pick(random, 3) == 0 ? field->min
                                  : pick(random, 9) == 0
                                      ? field->max
                                      : pick(random, min_int(field->max, 900) + 1));
    case FIELD_BOOL:
    case FIELD_DEGREES:
        return text_number(arena, pick(random, 2));
    default:
        return text_format(arena, "word-%d", pick(random, 1000));
    }
}

static TextList any_assignments(const World *world, RecordKind kind, bool whole, Random *random)
{
    const Shape *shape = &record_type(kind)->shape;
    TextList assignments = {0};
    for (const Field *field = shape->at + 1; field < shape->at + shape->count; field++) {
        if ((whole && field->required) || pick(random, shape->count) == 0)
            LIST_PUSH(arena, &assignments,
                      TEXT_JOIN(arena, "", field->name, "=", any_value(world, field, random)));
    }
    return assignments;
}

static bool correct_at_random(const Correction *correction, Random *random)
{
    const World *world = correction->turn->world;
    const RecordKind kind =
        (RecordKind)(RECORD_NATION + pick(random, RECORD_EVENT - RECORD_NATION));
    const Record *record = any_record(world, kind, random);
    const int deed = pick(random, 8);
    const bool adds = record == NULL || deed == 0;
    const TextList assignments = any_assignments(world, kind, adds, random);
    if (adds)
        return correct_add(correction, kind, "", assignments) != NULL;
    return deed == 1 ? correct_remove(correction, record)
                     : correct_set(correction, record, assignments);
}

TEST_EACH(the_war_goes_on_after_any_corrections, 0, WARS)
{
    const char *campaign = _i % 2 == 0 ? "detroit-1812" : "niagara-1814";
    Turn *turn =
        _i % 4 < 2 ? random_war(campaign, PRESET_CLUB, _i) : random_first_war(campaign, _i);
    Random random = {(uint64_t)_i};
    int accepted = 0;
    for (int month = 0; month < MONTHS; month++) {
        for (int i = 0; i < CORRECTIONS_A_MONTH; i++) {
            Error refusal = {.arena = arena};
            const Snapshot *before = snapshot_take(arena, turn->world);
            if (correct_at_random(&(Correction){turn, "Chance", false, &refusal}, &random))
                accepted++;
            else
                snapshot_restore(before, turn->world);
            world_sweep(turn->world);
        }
        turn->resolve_battles = pick(&random, 2) == 0;
        sequence_play_until(turn, turn_date(turn) + 1);
        ASSERT_OK(world_check(turn->world, &error));
    }
    ck_assert_int_gt(accepted, MONTHS * CORRECTIONS_A_MONTH / 3);
}
