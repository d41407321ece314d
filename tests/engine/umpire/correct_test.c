#include "engine/umpire/correct.h"

#include "engine/battle/battle.h"
#include "engine/sequence.h"
#include "support/fixture.h"

static Correction correction;
static World *world;

static void open_war(void)
{
    correction =
        (Correction){fixture_campaign("war-of-1812", PRESET_CLUB, "pen"), "a slip", false, &error};
    world = correction.turn->world;
}

static void *find(RecordKind kind, const char *key)
{
    void *record = world_find(world, kind, key);
    ck_assert_msg(record != NULL, "there is no %s", key);
    return record;
}

static bool set(RecordKind kind, const char *key, const char *assignments)
{
    return correct_set(&correction, find(kind, key), text_split(arena, assignments, " "));
}

static const void *add(RecordKind kind, const char *key, const char *assignments)
{
    return correct_add(&correction, kind, key, text_split(arena, assignments, " "));
}

static const Battle *declare_battle(void)
{
    Engagement engagement = {find(RECORD_PLACE, "queenston"), .attacker = SIDE_US};
    LIST_PUSH(arena, &engagement.units, find(RECORD_UNIT, "us-13th-infantry"));
    LIST_PUSH(arena, &engagement.units, find(RECORD_UNIT, "us-rifles"));
    LIST_PUSH(arena, &engagement.units, find(RECORD_UNIT, "british-41st-foot"));
    return battle_declare(correction.turn, &engagement);
}

TEST(a_moved_regiment_leaves_its_force_and_its_yard)
{
    open_war();
    const Unit *unit = find(RECORD_UNIT, "british-newfoundland-fencibles");
    ASSERT_OK(set(RECORD_UNIT, unit->key, "yard=kingston"));
    ASSERT_OK(set(RECORD_UNIT, unit->key, "men=150 place=York"));
    ck_assert_int_eq(unit->men, 150);
    ck_assert_str_eq(unit->place->key, "york");
    ck_assert_ptr_null(unit->force);
    ck_assert_ptr_null(unit->yard);
}

TEST(a_regiment_goes_to_the_force_that_it_joins_with_its_demi_brigade)
{
    open_war();
    const Unit *guest = find(RECORD_UNIT, "us-marines");
    ASSERT_OK(set(RECORD_UNIT, guest->key, "host=us-rifles"));
    ck_assert_str_eq(guest->place->key, "sackets-harbor");
    ASSERT_OK(set(RECORD_UNIT, "us-rifles", "force=us-northern-army"));
    ck_assert_str_eq(guest->place->key, "albany");
    ck_assert_str_eq(guest->force->key, "us-northern-army");
    ck_assert_str_eq(guest->host->key, "us-rifles");
}

TEST(a_force_takes_its_regiments_and_leaders_along)
{
    open_war();
    ASSERT_OK(set(RECORD_FORCE, "us-northwestern-army", "place=detroit"));
    ck_assert_str_eq(((Unit *)find(RECORD_UNIT, "us-4th-infantry"))->place->key, "detroit");
    ck_assert_str_eq(((Leader *)find(RECORD_LEADER, "william-hull"))->place->key, "detroit");
}

TEST(numbers_can_be_added_to_and_nobody_left_means_disbanded)
{
    open_war();
    const Unit *unit = find(RECORD_UNIT, "us-rifles");
    EDIT(world, unit)->men = 400;
    ASSERT_OK(set(RECORD_UNIT, unit->key, "men-=150"));
    ASSERT_OK(set(RECORD_UNIT, unit->key, "men+=1,000"));
    ck_assert_int_eq(unit->men, 1250);
    ASSERT_OK(set(RECORD_UNIT, unit->key, "men=0"));
    ck_assert(unit->gone);
}

TEST(a_regiment_has_a_quality_or_is_in_training)
{
    open_war();
    const Unit *unit = find(RECORD_UNIT, "us-rifles");
    ASSERT_OK(set(RECORD_UNIT, unit->key, "training_ends=1812-10"));
    ck_assert(unit_is_training(unit));
    ASSERT_OK(set(RECORD_UNIT, unit->key, "training=elite morale=high"));
    ck_assert_int_eq(unit->training_ends, NO_DATE);
    ck_assert_int_eq(unit->training, TRAINING_ELITE);
}

TEST(a_month_takes_yes_and_no_and_burning_destroys_the_work_in_hand)
{
    open_war();
    const Port *erie = find(RECORD_PORT, "erie");
    ASSERT_OK(set(RECORD_PORT, "erie", "guns_building=40 ready=1812-08"));
    ASSERT_OK(set(RECORD_PORT, "erie", "burned=yes besieged=yes"));
    ck_assert_int_eq(erie->burned, DATE(1812, 4));
    ck_assert(erie->besieged);
    ck_assert_int_eq(erie->guns_building, 0);
    ASSERT_OK(set(RECORD_PORT, "erie", "burned=no"));
    ck_assert_int_eq(erie->burned, NO_DATE);
}

/* Where conquests score by the season, the taking scores nothing. */
TEST_EACH(a_city_handed_over_moves_the_score_and_occupies_its_region_until_set_back, 0, 2)
{
    open_war();
    if (_i == 0)
        correction.turn->rules = fixture_first_rules();
    const Place *albany = find(RECORD_PLACE, "albany");
    const int opening = world_score(world)->points;
    ASSERT_OK(set(RECORD_PLACE, "albany", "side=british"));
    ck_assert_int_eq(world_score(world)->points, opening + (_i == 0 ? albany->value : 0));
    ck_assert_int_eq(albany->region->occupied, OCCUPIED_PART);
    ASSERT_OK(set(RECORD_PLACE, "albany", "side=us"));
    ck_assert_int_eq(world_score(world)->points, opening);
    ck_assert_int_eq(albany->region->occupied, OCCUPIED_NO);
}

TEST(a_raid_on_a_place_is_a_raid_on_its_region)
{
    open_war();
    ASSERT_OK(set(RECORD_PLACE, "buffalo", "raided=now"));
    ck_assert(((Region *)find(RECORD_REGION, "new-york"))->raided);
}

static int warriors_of(const char *tribe, Side side)
{
    int men = 0;
    FOR_EACH (const Unit, unit, world->units)
        men += unit->tribe == find(RECORD_TRIBE, tribe) && unit->side == side ? unit->men : 0;
    return men;
}

TEST(a_tribe_brings_out_its_first_contingent_or_as_many_as_it_is_told)
{
    open_war();
    ASSERT_OK(set(RECORD_TRIBE, "wyandot", "allegiance=british"));
    ck_assert_int_eq(warriors_of("wyandot", SIDE_BRITISH), 600);
    ASSERT_OK(set(RECORD_TRIBE, "wyandot", "lost=100 allegiance=us warriors=250"));
    ck_assert_int_eq(warriors_of("wyandot", SIDE_BRITISH), 0);
    ck_assert_int_eq(warriors_of("wyandot", SIDE_US), 250);
    ASSERT_OK(set(RECORD_TRIBE, "wyandot", "withdrawn=yes"));
    ck_assert_int_eq(warriors_of("wyandot", SIDE_US), 0);
}

TEST(only_the_tribes_nearby_hear_of_a_battle)
{
    open_war();
    ASSERT_OK(set(RECORD_PLACE, "upper-sandusky", "won_by=us"));
    ck_assert_int_eq(((Tribe *)find(RECORD_TRIBE, "wyandot"))->us_won, DATE(1812, 4));
    ck_assert_int_eq(((Tribe *)find(RECORD_TRIBE, "wyandot"))->british_won, NO_DATE);
    ck_assert_int_eq(((Tribe *)find(RECORD_TRIBE, "cherokee"))->us_won, NO_DATE);
}

TEST(points_go_through_the_ledgers)
{
    open_war();
    ASSERT_OK(set(RECORD_NATION, "us", "supply=40"));
    ASSERT_OK(correct_supply(&correction, SIDE_US, -15));
    ASSERT_OK(set(RECORD_SCORE, "victory", "points=50"));
    ASSERT_OK(correct_award(&correction, SIDE_US, 3));
    int supply = 0;
    int victory = 0;
    FOR_EACH (const SupplyEntry, entry, world->supply_ledger)
        supply += entry->side == SIDE_US ? entry->points : 0;
    FOR_EACH (const VictoryEntry, entry, world->victory_ledger)
        victory += entry->points;
    ck_assert_int_eq(supply, 25);
    ck_assert_int_eq(victory, 47);
    ck_assert_int_eq(world_score(world)->points, 47);
    ASSERT_REFUSED(correct_supply(&correction, SIDE_US, -26), "only 25 supply");
}

TEST(ships_decide_the_lake)
{
    open_war();
    const Lake *erie = find(RECORD_LAKE, "erie");
    const Ship *ship = add(RECORD_SHIP, "", "name=Leviathan side=us lake=erie guns=500");
    ASSERT_OK(ship != NULL);
    ck_assert_int_eq(erie->control, SIDE_US);
    ASSERT_OK(set(RECORD_SHIP, "leviathan", "lake=ontario"));
    ck_assert_int_eq(erie->control, SIDE_BRITISH);
    ck_assert_int_eq(ship->lake->control, SIDE_US);
    ASSERT_OK(correct_remove(&correction, &ship->record));
    ck_assert_int_eq(ship->lake->control, SIDE_BRITISH);
}

TEST(a_battle_is_revised_when_its_forces_change_and_only_then)
{
    open_war();
    const Battle *battle = declare_battle();
    ASSERT_OK(set(RECORD_UNIT, "us-marines", "men=90"));
    ASSERT_OK(set(RECORD_UNIT, "us-rifles", "term_ends=1813-01"));
    ck_assert_int_eq(battle_roster(arena, correction.turn->world, battle)->revision, 1);
    ASSERT_OK(set(RECORD_UNIT, "us-rifles", "men=90"));
    ck_assert_int_eq(battle_roster(arena, correction.turn->world, battle)->revision, 2);
    ASSERT_OK(set(RECORD_BATTLE, battle->key, "terrain=woods"));
    ck_assert_int_eq(battle_roster(arena, correction.turn->world, battle)->revision, 3);
    const char *joining = text_format(arena, "battle=%s unit=us-marines", battle->key);
    ASSERT_OK(add(RECORD_COMBATANT, "", joining) != NULL);
    ck_assert_int_eq(battle_roster(arena, correction.turn->world, battle)->revision, 4);
    ASSERT_OK(correct_remove(&correction, find(RECORD_UNIT, "us-rifles")));
    ck_assert_int_eq(battle_roster(arena, correction.turn->world, battle)->revision, 5);
    ASSERT_REFUSED(add(RECORD_COMBATANT, "", joining), "in a battle already");
}

TEST(a_battle_that_loses_one_side_is_off)
{
    open_war();
    const Battle *battle = declare_battle();
    ASSERT_OK(set(RECORD_UNIT, "british-41st-foot", "men=0"));
    ck_assert(battle->gone);
}

TEST(a_war_that_is_taken_up_again_plays_each_month_once)
{
    open_war();
    const War *war = world_war(world);
    ASSERT_OK(set(RECORD_WAR, "war", "verdict=draw"));
    ck_assert_int_eq(war->state, WAR_OVER);
    ASSERT_OK(set(RECORD_WAR, "war", "verdict=none end=1812-04"));
    ck_assert_int_eq(war->date, DATE(1812, 4));
    sequence_play_until(correction.turn, turn_date(correction.turn) + 1);
    ck_assert_int_eq(war->state, WAR_OVER);
    ASSERT_OK(set(RECORD_WAR, "war", "verdict=none end=1813-12"));
    ck_assert_int_eq(war->state, WAR_READY);
    ck_assert_int_eq(war->date, DATE(1812, 5));
}

TEST(a_place_takes_its_links_with_it_but_not_its_garrison)
{
    open_war();
    const int links = world->links.count;
    const Place *camp =
        add(RECORD_PLACE, "camp", "name=Camp region=new-york latitude=43 longitude=-75");
    ASSERT_OK(camp != NULL);
    ASSERT_OK(add(RECORD_LINK, "", "from=camp to=albany kind=road miles=60") != NULL);
    ASSERT_REFUSED(add(RECORD_LINK, "", "from=albany to=camp kind=road miles=9"), "already");
    ASSERT_OK(correct_remove(&correction, &camp->record));
    world_sweep(world);
    ck_assert_int_eq(world->links.count, links);
    ASSERT_REFUSED(correct_remove(&correction, find(RECORD_PLACE, "washington")), "us-marines");
}

static const struct {
    RecordKind kind;
    const char *key;
    const char *assignments;
    const char *message;
} refusals[] = {
    {RECORD_UNIT, "us-rifles", "mem=5", "Did you mean 'men'?"},
    {RECORD_UNIT, "us-rifles", "men=many", "men: 'many' is not a whole number"},
    {RECORD_UNIT, "us-rifles", "men-=5000", "is not between 0 and"},
    {RECORD_UNIT, "us-rifles", "men=1 men=2", "twice"},
    {RECORD_UNIT, "us-rifles", "place=albny", "Did you mean 'albany'?"},
    {RECORD_UNIT, "us-rifles", "place=none", "there is no place"},
    {RECORD_UNIT, "us-rifles", "id=other", "never changes"},
    {RECORD_UNIT, "us-rifles", "guns=2", "only artillery"},
    {RECORD_UNIT, "us-rifles", "host=us-rifles", "demi-brigaded"},
    {RECORD_UNIT, "us-rifles", "force=british-left-division", "same side"},
    {RECORD_UNIT, "us-rifles", "150", "is not FIELD=VALUE"},
    {RECORD_WAR, "war", "date=1813-01", "advance"},
    {RECORD_TRIBE, "wyandot", "warriors=100", "neutral"},
    {RECORD_PORT, "erie", "guns_building=10", "go together"},
};

TEST_EACH(a_bad_correction_is_refused_with_its_cause, 0, COUNT_OF(refusals))
{
    open_war();
    ASSERT_REFUSED(set(refusals[_i].kind, refusals[_i].key, refusals[_i].assignments),
                   refusals[_i].message);
}

TEST(a_new_record_needs_its_fields_and_its_row_in_the_tables)
{
    open_war();
    ASSERT_REFUSED(add(RECORD_SHIP, "", "name=Wasp"), "needs its side, lake and guns");
    ASSERT_REFUSED(add(RECORD_REGION, "", "name=Texas side=us musters=yes"), "Table I has no row");
    ASSERT_REFUSED(add(RECORD_SHIP, "uss-julia", "name=J side=us lake=erie guns=2"), "already");
    ASSERT_REFUSED(add(RECORD_BATTLE, "", ""), "battle new");
}
