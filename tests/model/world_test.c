#include "model/directory.h"
#include "model/snapshot.h"
#include "model/world.h"
#include "support/fixture.h"

static Turn *two_regiments(bool reversed)
{
    Turn *turn = fixture_empty(PRESET_CLUB);
    const Place *albany = fixture_place(turn, "albany", "new-york", PLACE_CITY);
    fixture_unit(turn, reversed ? "second" : "first", SIDE_US, albany, reversed ? 300 : 500);
    fixture_unit(turn, reversed ? "first" : "second", SIDE_US, albany, reversed ? 500 : 300);
    return turn;
}

TEST(the_digest_follows_every_fact_but_not_the_order_of_adding)
{
    World *world = two_regiments(false)->world;
    const char *digest = world_digest(arena, world);
    ck_assert_str_eq(world_digest(arena, two_regiments(true)->world), digest);
    world->units.at[0]->men--;
    ck_assert_str_ne(world_digest(arena, world), digest);
}

TEST(a_copy_points_at_its_own_records)
{
    const World *world = two_regiments(false)->world;
    const World *copy = world_copy(arena, world);
    ck_assert_str_eq(world_digest(arena, copy), world_digest(arena, world));
    ck_assert_ptr_eq(copy->units.at[0]->place, copy->places.at[0]);
    ck_assert_ptr_ne(copy->places.at[0], world->places.at[0]);
}

TEST(a_snapshot_finds_each_change_and_takes_them_back)
{
    Turn *turn = two_regiments(false);
    World *world = turn->world;
    const char *digest = world_digest(arena, world);
    const Snapshot *before = snapshot_take(arena, world);
    world->units.at[0]->men = 1;
    world_remove(world, &world->units.at[1]->record);
    fixture_unit(turn, "second", SIDE_US, world->places.at[0], 800);

    const ChangeList changes = snapshot_changes(arena, before, world, RECORD_UNIT);
    ck_assert_int_eq(changes.count, 3);
    ck_assert_int_eq(((const Unit *)changes.at[0].before)->men, 500);
    ck_assert_ptr_null(changes.at[1].after);
    ck_assert_ptr_null(changes.at[2].before);
    ck_assert_int_eq(snapshot_changes(arena, before, world, RECORD_PLACE).count, 0);

    snapshot_restore(before, world);
    ck_assert_str_eq(world_digest(arena, world), digest);
    ck_assert_int_eq(((const Unit *)world_find(world, RECORD_UNIT, "second"))->men, 300);
}

TEST(the_invariants_name_what_is_wrong)
{
    World *world = two_regiments(false)->world;
    ASSERT_OK(world_check(world, &error));
    world->units.at[0]->guns = 4;
    ASSERT_REFUSED(world_check(world, &error), "first: only artillery has guns");
    world->units.at[0]->guns = 0;
    world_remove(world, &world->places.at[0]->record);
    ASSERT_REFUSED(world_check(world, &error), "its place is albany, which is gone");
}

/* The fog of war rests on this: a side's own records lead to nothing of the enemy's. */
TEST(no_public_kind_of_record_points_at_a_private_one)
{
    FOR_STATE_KINDS (kind) {
        FOR_ITEMS (const Field, field, record_type(kind)->shape) {
            if (field->type == FIELD_REFERENCE && record_type(kind)->audience == NULL)
                ck_assert_msg(record_type((RecordKind)field->target)->audience == NULL, "%s.%s",
                              record_table(kind), field->name);
        }
    }
}

TEST(namesakes_must_be_told_apart_by_key)
{
    World *world = two_regiments(false)->world;
    world->units.at[0]->name = world->units.at[1]->name = "Ch\u00E2teauguay Chasseurs";
    const Directory *units = directory_new(arena, RECORD_UNIT, world->lists[RECORD_UNIT]);
    ck_assert_ptr_null(directory_find(units, "chateauguay chasseurs"));
    ASSERT_CONTAINS(directory_miss(units, "chateauguay chasseurs"), "say first or second");
    ck_assert_ptr_eq(directory_find(units, "SECOND"), world->units.at[1]);
    ASSERT_CONTAINS(directory_miss(units, "secnod"), "Did you mean 'second'?");
}
