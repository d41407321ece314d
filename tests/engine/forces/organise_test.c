#include "engine/forces/forces.h"

#include "model/world.h"
#include "support/fixture.h"

static Turn *turn;
static World *world;
static const Place *albany;
static const Place *utica;

static void start(void)
{
    turn = fixture_empty(PRESET_CLUB);
    world = turn->world;
    albany = fixture_place(turn, "albany", "new-york", PLACE_CITY);
    utica = fixture_place(turn, "utica", "new-york", PLACE_TOWN);
}

static void give(Verb verb, const char *subject, const char *object)
{
    organise_give(world, &(Order){.side = SIDE_US,
                                  .verb = verb,
                                  .subject = subject,
                                  .object = object,
                                  .detail = verb == VERB_FORM ? "Army" : ""});
}

static void organise(void)
{
    organise_forces(turn);
    ASSERT_OK(world_check(world, &error));
}

static Unit *unit_in_army(const char *key, int men)
{
    Unit *unit = fixture_unit(turn, key, SIDE_US, albany, men);
    give(VERB_JOIN, key, "army");
    give(VERB_FORM, "army", "albany");
    organise();
    return unit;
}

TEST(a_regiment_with_a_task_leaves_its_force_as_a_detachment)
{
    start();
    const Unit *stays = unit_in_army("first", 500);
    const Unit *goes = unit_in_army("second", 500);
    give(VERB_MOVE, "second", "utica");
    organise();
    ck_assert_str_eq(stays->force->key, "army");
    ck_assert_str_eq(goes->force->key, "second-detachment");
    ck_assert_str_eq(world_order(world, SIDE_US, VERB_MOVE, "second-detachment")->object, "utica");
    ck_assert_ptr_null(world_order(world, SIDE_US, VERB_MOVE, "second"));
}

TEST(a_distant_regiment_marches_to_its_force_and_joins_on_arrival)
{
    start();
    const Force *army = unit_in_army("first", 500)->force;
    Unit *far = fixture_unit(turn, "far", SIDE_US, utica, 400);
    give(VERB_JOIN, "far", "army");
    organise();
    ck_assert_ptr_eq(far->place, utica);
    ck_assert_str_eq(world_order(world, SIDE_US, VERB_MOVE, far->force->key)->object, "albany");

    far->place = EDIT(world, far->force)->place = albany;
    organise();
    world_sweep(world);
    ck_assert_ptr_eq(far->force, army);
    ck_assert_int_eq(world->forces.count, 1);
    ck_assert_int_eq(world->orders.count, 0);
}

TEST(a_new_task_ends_an_order_to_join)
{
    start();
    unit_in_army("first", 500);
    const Unit *other = fixture_unit(turn, "other", SIDE_US, albany, 400);
    give(VERB_JOIN, "other", "army");
    give(VERB_MOVE, "other", "utica");
    organise();
    ck_assert_str_eq(other->force->key, "other-detachment");
}

TEST(a_force_with_no_regiments_ends_and_frees_its_leader)
{
    start();
    turn->rules = fixture_first_rules();
    const Unit *unit = unit_in_army("first", 500);
    Leader *leader = world_add(world, RECORD_LEADER, "brown");
    *leader = (Leader){
        .record = leader->record, .side = SIDE_US, .rank = "General", .rating = 2, .place = utica};
    leader->name = "Brown";
    give(VERB_JOIN, "brown", "army");
    organise();
    ck_assert_ptr_eq(leader->place, albany);
    give(VERB_DETACH, "first", "");
    give(VERB_MOVE, "army", "utica");
    organise();
    ck_assert_ptr_null(unit->force);
    ck_assert_ptr_null(leader->force);
    ck_assert_ptr_null(world_find(world, RECORD_FORCE, "army"));
    ck_assert_ptr_null(world_order(world, SIDE_US, VERB_MOVE, "army"));
}

TEST(a_demi_brigade_follows_its_host_and_can_part)
{
    start();
    const Unit *host = fixture_unit(turn, "host", SIDE_US, albany, 801);
    const Unit *remnant = fixture_unit(turn, "remnant", SIDE_US, albany, 199);
    give(VERB_DEMI_BRIGADE, "remnant", "host");
    give(VERB_MOVE, "host", "utica");
    organise();
    ck_assert_ptr_eq(remnant->host, host);
    ck_assert_ptr_nonnull(host->force);
    ck_assert_ptr_eq(remnant->force, host->force);
    give(VERB_DEMI_BRIGADE, "remnant", "");
    organise();
    ck_assert_ptr_null(remnant->host);
    ck_assert_int_eq(remnant->men, 199);
}

static const struct {
    int remnant, host;
    Kind kind;
    int after;
} drafts[] = {
    {199, 801, KIND_REGULAR, 1000}, {200, 700, KIND_REGULAR, 700},   {199, 802, KIND_REGULAR, 802},
    {100, 500, KIND_MILITIA, 500},  {100, 500, KIND_VOLUNTEER, 600}, {150, 150, KIND_REGULAR, 150},
};

TEST_EACH(drafts_keep_to_the_limits, 0, COUNT_OF(drafts))
{
    start();
    const Unit *host = fixture_unit(turn, "host", SIDE_US, albany, drafts[_i].host);
    Unit *remnant = fixture_unit(turn, "remnant", SIDE_US, albany, drafts[_i].remnant);
    remnant->kind = drafts[_i].kind;
    remnant->training = TRAINING_ELITE;
    give(VERB_DRAFT, "remnant", "host");
    organise();
    ck_assert_int_eq(host->men, drafts[_i].after);
    ck_assert_int_eq(host->training, TRAINING_GREEN);
    ck_assert(remnant->gone == (drafts[_i].after != drafts[_i].host));
}

TEST(prisoners_are_exchanged_man_for_man_when_both_sides_order_it)
{
    start();
    Unit *ours = fixture_unit(turn, "ours", SIDE_US, albany, 100);
    Unit *theirs = fixture_unit(turn, "theirs", SIDE_BRITISH,
                                fixture_place(turn, "york", "upper-canada", PLACE_CITY), 100);
    ours->prisoners = 300;
    theirs->prisoners = 120;
    give(VERB_EXCHANGE, "", "");
    organise();
    ck_assert_int_eq(ours->men, 100);
    organise_give(world, &(Order){.side = SIDE_BRITISH, .verb = VERB_EXCHANGE, .subject = ""});
    organise();
    ck_assert_int_eq(ours->men, 220);
    ck_assert_int_eq(ours->prisoners, 180);
    ck_assert_int_eq(theirs->men, 220);
    ck_assert_int_eq(theirs->prisoners, 0);
}

TEST(regiments_at_one_place_with_the_same_task_march_as_one_column)
{
    start();
    const Unit *first = fixture_unit(turn, "first", SIDE_US, albany, 500);
    const Unit *second = fixture_unit(turn, "second", SIDE_US, albany, 500);
    const Unit *wary = fixture_unit(turn, "wary", SIDE_US, albany, 500);
    const Unit *idle = fixture_unit(turn, "idle", SIDE_US, albany, 500);
    give(VERB_MOVE, "second", "utica");
    give(VERB_MOVE, "first", "utica");
    give(VERB_MOVE, "wary", "utica");
    give(VERB_WITHDRAW, "wary", "");
    organise();
    ck_assert_str_eq(first->force->key, "us-albany-column");
    ck_assert_ptr_eq(second->force, first->force);
    ck_assert_ptr_null(idle->force);
    ck_assert_int_eq(world_order(world, SIDE_US, VERB_STAND, wary->force->key)->verb,
                     VERB_WITHDRAW);
    ck_assert_str_eq(world_order(world, SIDE_US, VERB_MOVE, "wary-detachment")->object, "utica");
}

TEST(a_joiner_makes_for_where_its_force_is_going)
{
    start();
    unit_in_army("first", 500);
    fixture_place(turn, "oswego", "new-york", PLACE_TOWN);
    const Unit *far = fixture_unit(turn, "far", SIDE_US, utica, 400);
    give(VERB_JOIN, "far", "army");
    give(VERB_MOVE, "army", "oswego");
    organise();
    ck_assert_str_eq(world_order(world, SIDE_US, VERB_MOVE, far->force->key)->object, "oswego");
}

TEST(a_force_that_is_detached_breaks_up_where_it_stands)
{
    start();
    const Unit *unit = unit_in_army("first", 500);
    give(VERB_DETACH, "army", "");
    organise();
    ck_assert_ptr_null(unit->force);
    ck_assert_ptr_eq(unit->place, albany);
    ck_assert_int_eq(world_count(world, RECORD_FORCE), 0);
    ck_assert_int_eq(world_count(world, RECORD_ORDER), 0);
}

TEST(nobody_leaves_a_force_at_sea_until_it_lands)
{
    start();
    const Unit *unit = unit_in_army("first", 500);
    Force *army = EDIT(world, unit->force);
    army->bound = utica;
    give(VERB_DETACH, "first", "");
    organise();
    ck_assert_ptr_eq(unit->force, army);
    army->bound = NULL;
    organise();
    ck_assert_ptr_null(unit->force);
}

TEST(those_who_march_to_a_force_follow_it_into_the_one_that_it_joins)
{
    start();
    unit_in_army("first", 500);
    fixture_unit(turn, "far", SIDE_US, utica, 400);
    fixture_unit(turn, "guard", SIDE_US, albany, 300);
    give(VERB_JOIN, "far", "army");
    give(VERB_FORM, "corps", "albany");
    give(VERB_JOIN, "guard", "corps");
    organise();
    give(VERB_JOIN, "army", "corps");
    organise();
    ck_assert_str_eq(world_order(world, SIDE_US, VERB_JOIN, "far-detachment")->object, "corps");
}

TEST(those_who_march_to_a_force_halt_when_it_breaks_up)
{
    start();
    unit_in_army("first", 500);
    fixture_unit(turn, "far", SIDE_US, utica, 400);
    give(VERB_JOIN, "far", "army");
    organise();
    give(VERB_DETACH, "army", "");
    organise();
    ck_assert_int_eq(world_count(world, RECORD_ORDER), 0);
    ASSERT_CONTAINS(world->events.at[world->events.count - 1]->text, "halts at");
}
