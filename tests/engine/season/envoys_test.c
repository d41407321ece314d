/* Envoys and councils. The Shawnee lean to Britain (+2), the Seneca to the US (-3) and the Illinois
 * neither way; a US envoy is -1. Table V gives the US a total of 1 or less, and Britain 4 or more.
 */
#include "engine/phases.h"
#include "engine/season/tribes.h"
#include "support/scenario.h"

static Turn *turn;
static Settings *settings;

static void begin(void)
{
    turn = fixture_empty(PRESET_CLUB);
    Rules *rules = fixture_rules(PRESET_CLUB);
    turn->rules = rules;
    settings = &rules->settings;
    settings->tribes_lean = true;
    settings->envoy_supply = 2;
    settings->envoy_percent = 50;
    settings->us_envoys = 2;
    settings->british_envoys = 3;
    FOR_SIDES (side) {
        world_nation(turn->world, side)->supply = 20;
        ORDER(turn, .side = side, .verb = VERB_APPROACH);
    }
}

static void approach(Side side, const char *tribes)
{
    ORDER(turn, .side = side, .verb = VERB_APPROACH, .detail = tribes);
}

static void open_season(int year, int month, const Tribe *tribe, int die)
{
    scenario_date(turn, year, month);
    scenario_dice(turn, TEXT_JOIN(arena, "-", "activation", tribe->key), text_number(arena, die));
    season_approach_tribes(turn);
}

static int supply(Side side)
{
    return world_nation(turn->world, side)->supply;
}

static Tribe *ally(const char *key, Allegiance allegiance)
{
    Tribe *tribe = fixture_tribe(turn, key);
    tribes_set_allegiance(turn, tribe, allegiance, 300);
    return tribe;
}

/* For each face of the die: U and B for the sides, N for neutral and P for passage. */
static const struct {
    const char *tribe;
    Allegiance was;
    bool envoy[SIDE_COUNT];
    Side victor;
    const char *faces;
} councils[] = {
    {"shawnee", ALLEGIANCE_NEUTRAL, {false, true}, SIDE_NONE, "PBBBBB"},
    {"shawnee", ALLEGIANCE_NEUTRAL, {true, false}, SIDE_NONE, "NNNNNN"},
    {"seneca", ALLEGIANCE_NEUTRAL, {true, false}, SIDE_NONE, "UUUUUN"},
    {"seneca", ALLEGIANCE_NEUTRAL, {false, true}, SIDE_NONE, "NNNNNP"},
    {"illinois", ALLEGIANCE_NEUTRAL, {false, true}, SIDE_NONE, "NNPBBB"},
    {"illinois", ALLEGIANCE_PASSAGE, {true, false}, SIDE_NONE, "UUNPPP"},
    {"illinois", ALLEGIANCE_NEUTRAL, {true, true}, SIDE_NONE, "UUNPBB"},
    {"illinois", ALLEGIANCE_BRITISH, {true, false}, SIDE_NONE, "NNBBBB"},
    {"illinois", ALLEGIANCE_US, {false, true}, SIDE_NONE, "UUUNNN"},
    {"illinois", ALLEGIANCE_NEUTRAL, {false, false}, SIDE_BRITISH, "NPBBBB"},
    {"illinois", ALLEGIANCE_BRITISH, {false, false}, SIDE_BRITISH, "BBBBBB"},
    {"illinois", ALLEGIANCE_US, {false, false}, SIDE_US, "UUUUUU"},
    {"shawnee", ALLEGIANCE_BRITISH, {false, false}, SIDE_US, "NBBBBB"},
    {"shawnee", ALLEGIANCE_BRITISH, {true, false}, SIDE_US, "NNBBBB"},
    {"seneca", ALLEGIANCE_US, {false, false}, SIDE_BRITISH, "UUUUUN"},
};

TEST_EACH(a_tribe_moves_a_step_and_only_towards_a_side_that_it_hears, 0, COUNT_OF(councils))
{
    char faces[DIE_SIDES + 1] = "";
    for (int die = 1; die <= DIE_SIDES; die++) {
        begin();
        const Tribe *tribe = ally(councils[_i].tribe, councils[_i].was);
        FOR_SIDES (side)
            approach(side, councils[_i].envoy[side] ? tribe->key : "");
        if (councils[_i].victor != SIDE_NONE)
            tribes_hear_of_victory(turn, tribe->home, councils[_i].victor);
        open_season(1812, 7, tribe, die);
        faces[die - 1] = "UBNP"[tribe->allegiance];
        ck_assert_int_eq(*scenario_units(turn, "") != '\0', tribe_side(tribe) != SIDE_NONE);
    }
    ck_assert_str_eq(faces, councils[_i].faces);
}

TEST_EACH(only_a_lone_envoy_sees_the_die, 0, 4)
{
    static const Audience audiences[] = {AUDIENCE_UMPIRE, AUDIENCE_US, AUDIENCE_BRITISH,
                                         AUDIENCE_UMPIRE};
    begin();
    Tribe *illinois = fixture_tribe(turn, "illinois");
    illinois->british_won = DATE(1812, 6);
    approach(SIDE_US, _i % 2 == 1 ? "illinois" : "");
    approach(SIDE_BRITISH, _i >= 2 ? "illinois" : "");
    open_season(1812, 7, illinois, 2);
    ck_assert_int_eq(turn->world->rolls.count, 1);
    ck_assert_int_eq(scenario_roll(turn, "activation-illinois")->audience, audiences[_i]);
    ck_assert_int_eq(illinois->approached, NO_DATE);
}

TEST(a_failed_envoy_is_news_to_his_own_side_alone)
{
    begin();
    approach(SIDE_US, "seneca");
    open_season(1812, 4, fixture_tribe(turn, "seneca"), 6);
    ck_assert_str_eq(scenario_roll(turn, "activation-seneca")->modifiers,
                     "leans-us -3; us-envoy -1");
    ASSERT_CONTAINS(scenario_news(turn, AUDIENCE_US), "US gifts do not move the");
    ck_assert_str_eq(scenario_news(turn, AUDIENCE_BRITISH), "");
}

TEST(envoys_go_down_the_list_past_allies_and_as_far_as_there_are_any)
{
    begin();
    ally("seneca", ALLEGIANCE_US);
    fixture_tribe(turn, "erie");
    const Tribe *oneida = fixture_tribe(turn, "oneida");
    fixture_tribe(turn, "cayuga");
    fixture_tribe(turn, "onondaga");
    approach(SIDE_US, "seneca,erie,oneida,oneida,cayuga,onondaga");
    open_season(1812, 4, oneida, 1);
    ck_assert_int_eq(supply(SIDE_US), 20 - 2 * 2);
    ck_assert_int_eq(turn->world->rolls.count, 2);
    ck_assert_int_eq(scenario_roll(turn, "activation-cayuga")->side, SIDE_US);
    ck_assert_str_eq(scenario_units(turn, "oneida"), "400");
}

TEST(an_envoy_with_no_gifts_stays_and_his_side_is_told)
{
    begin();
    fixture_tribe(turn, "oneida");
    approach(SIDE_US, "seneca,oneida");
    world_nation(turn->world, SIDE_US)->supply = 3;
    open_season(1812, 4, fixture_tribe(turn, "seneca"), 1);
    ck_assert_int_eq(supply(SIDE_US), 1);
    ASSERT_CONTAINS(scenario_news(turn, AUDIENCE_US), "No envoy goes to the");
}

/* Half of 9 is 4, which pays two envoys of the three. */
TEST(with_no_order_half_the_supply_goes_on_those_who_lean_that_way)
{
    begin();
    static const char *const keys[] = {"creek", "illinois", "seneca", "shawnee"};
    for (int i = 0; i < COUNT_OF(keys); i++)
        fixture_tribe(turn, keys[i]);
    world_remove(turn->world, &world_order(turn->world, SIDE_BRITISH, VERB_APPROACH, "")->record);
    world_nation(turn->world, SIDE_BRITISH)->supply = 9;
    open_season(1812, 4, fixture_tribe(turn, "miami"), 2);
    ck_assert_int_eq(supply(SIDE_BRITISH), 5);
    ck_assert_int_eq(scenario_roll(turn, "activation-miami")->total, 4);
    ck_assert_str_eq(scenario_roll(turn, "activation-shawnee")->modifiers, "leans-british +2");
}

TEST(in_winter_no_envoy_goes_but_a_defeat_calls_a_council)
{
    begin();
    Tribe *illinois = ally("illinois", ALLEGIANCE_BRITISH);
    illinois->defeated = DATE(1812, 10);
    approach(SIDE_US, "illinois");
    open_season(1813, 1, illinois, 2);
    ck_assert_int_eq(supply(SIDE_US), 20);
    ck_assert_str_eq(scenario_roll(turn, "activation-illinois")->modifiers, "defeated -1");
    ASSERT_CONTAINS(scenario_news(turn, AUDIENCE_ALL), "leave the British side");
}

TEST(a_loyal_tribe_keeps_its_side_its_place_and_its_losses)
{
    begin();
    Tribe *shawnee = ally("shawnee", ALLEGIANCE_BRITISH);
    Unit *band = scenario_unit(turn, "shawnee-warriors");
    band->men = 170;
    band->place = fixture_place(turn, "fort", "ohio-river", PLACE_POST);
    shawnee->us_won = DATE(1812, 9);
    open_season(1812, 10, shawnee, 6);
    open_season(1813, 1, shawnee, 1);
    open_season(1813, 4, shawnee, 1);
    ck_assert_int_eq(turn->world->rolls.count, 1);
    ck_assert_str_eq(scenario_units(turn, ""), "170");
    ck_assert_str_eq(band->place->key, "fort");
}

TEST(councils_of_one_season_do_not_sway_each_other)
{
    begin();
    Neighbour *pair = world_add(turn->world, RECORD_NEIGHBOUR, "pair");
    pair->tribe = fixture_tribe(turn, "wyandot");
    pair->neighbour = fixture_tribe(turn, "shawnee");
    approach(SIDE_BRITISH, "wyandot,shawnee");
    open_season(1812, 4, pair->tribe, 3);
    ck_assert_int_eq(pair->tribe->allegiance, ALLEGIANCE_BRITISH);
    ck_assert_str_eq(scenario_roll(turn, "activation-shawnee")->modifiers, "leans-british +2");
}

TEST_EACH(a_trespass_feels_the_leaning_only_where_tribes_lean, 0, 2)
{
    begin();
    settings->tribes_lean = _i == 1;
    scenario_dice(turn, "activation-erie-trespass", "1");
    scenario_dice(turn, "activation-seneca-trespass", "1");
    tribes_trespass(turn, fixture_tribe(turn, "seneca")->home, SIDE_US);
    tribes_trespass(turn, fixture_tribe(turn, "erie")->home, SIDE_US);
    ck_assert_str_eq(scenario_roll(turn, "activation-seneca-trespass")->modifiers,
                     _i == 1 ? "leans-us -3; us-intruder +1" : "us-intruder +1");
    ck_assert_int_eq(turn->world->rolls.count, _i == 1 ? 1 : 2);
}
