#include "tabletop/chapultepec/play.h"

#include <math.h>

#include "support/playing.h"

/* Each side has a battalion of the US pattern (1), one of the Mexican (2), horse (3) and guns (4).
 * Britain's guns and horse are of the Mexican pattern. Volunteers have no melee bonus. */
static Game *begin(const char *options)
{
    Game *game = playing_game(
        "chapultepec",
        playing_roster("us,Rifles,volunteer,480,,,veteran,average,First,Brown,2\n"
                       "us,Levy,militia,480,,,green,poor,Second\n"
                       "us,Dragoons,regular,400,cavalry,,green,average,Third\n"
                       "us,Battery,regular,80,artillery,4,,,Third\n"
                       "british,Fencibles,volunteer,480,,,veteran,average,First,Riall,2\n"
                       "british,Sedentary,militia,480,,,green,poor,Second\n"
                       "british,Yeomen,militia,320,cavalry,,green,poor,Third\n"
                       "british,Car Brigade,militia,80,artillery,4,,,Third\n"),
        options);
    play(game, "turn");
    return game;
}

static Game *begin_charge(const char *unit, const char *target)
{
    Game *game = begin("");
    play(game, "activate %s dice=1", unit);
    play(game, "charge %s %s", unit, target);
    return game;
}

TEST(every_cell_of_the_firing_chart_is_the_articles)
{
    static const int ranges[] = {1, 2, 3, 4, 5, 6, 10, 15, 25};
    static const struct {
        const char *line;
        Side target;
        int dice;
        int least[9];
    } rows[] = {{"A4 B1", SIDE_BRITISH, 4, {1, 2, 3, 4, 5, 6, 7, 8, 9}},
                {"B4 A1", SIDE_US, 3, {2, 3, 4, 5, 6, 7, 8, 9, 9}},
                {"A1 B1", SIDE_BRITISH, 4, {2, 4, 6, 6, 8, 9}},
                {"B2 A1", SIDE_US, 3, {2, 5, 7, 7, 9}}};
    Game *game = begin("");
    play(game, "form A4 with=line");
    for (int row = 0; row < COUNT_OF(rows); row++) {
        for (int column = 0; column < COUNT_OF(ranges); column++) {
            const int least = rows[row].least[column];
            const char *line =
                text_format(arena, "fire %s range=%d", rows[row].line, ranges[column]);
            if (least == 0)
                ASSERT_CONTAINS(play_refused(game, "%s", line), "no shot");
            else
                ASSERT_CHANCE(chance_of_loss(play_chances(game, "%s", line), rows[row].target,
                                             rows[row].dice),
                              pow((10 - least) / 10.0, rows[row].dice));
        }
    }
}

typedef struct {
    int from;
    Reaction us;
    Reaction mexican;
} PrintedRow;

static void check_chart(const ReactionChart *chart, const PrintedRow *row)
{
    for (int total = 150; total >= -50; total--) {
        row += total < row->from;
        ck_assert_int_eq(SPANS_ROW(*chart, total)->reactions[PATTERN_US], row->us);
        ck_assert_int_eq(SPANS_ROW(*chart, total)->reactions[PATTERN_MEXICAN], row->mexican);
    }
}

TEST(every_cell_of_the_morale_and_melee_charts_is_the_articles)
{
    const ChapultepecCharts *charts = begin("")->charts;
    check_chart(&charts->morale,
                (const PrintedRow[]){{90, REACTION_MUST_CHARGE, REACTION_MUST_CHARGE},
                                     {80, REACTION_MUST_ADVANCE, REACTION_MUST_ADVANCE},
                                     {60, REACTION_STEADY, REACTION_STEADY},
                                     {40, REACTION_STEADY, REACTION_HALTS},
                                     {30, REACTION_HALTS, REACTION_FALLS_BACK},
                                     {10, REACTION_FALLS_BACK, REACTION_FALLS_BACK_FAR},
                                     {1, REACTION_FALLS_BACK_FAR, REACTION_ROUTS},
                                     {-50, REACTION_ROUTS, REACTION_ROUTS}});
    check_chart(&charts->melee,
                (const PrintedRow[]){{80, REACTION_CHARGES, REACTION_CHARGES},
                                     {70, REACTION_CHARGES, REACTION_CHARGES_HALF},
                                     {40, REACTION_CHARGES_HALF, REACTION_HOLDS},
                                     {20, REACTION_HOLDS, REACTION_FALLS_BACK},
                                     {10, REACTION_FALLS_BACK, REACTION_FALLS_BACK_FAR},
                                     {1, REACTION_FALLS_BACK_FAR, REACTION_ROUTS},
                                     {-50, REACTION_ROUTS, REACTION_ROUTS}});
}

TEST(the_articles_example_of_activation)
{
    Game *game = begin("");
    ASSERT_CONTAINS(play(game, "activate B2 dice=0"), "fails to move");
    ASSERT_CONTAINS(play_refused(game, "move B2"), "failed to activate");
    ASSERT_CONTAINS(play(game, "form B2 with=column"), "forms column");
    ASSERT_CONTAINS(play(game, "activate A2 dice=4"), "may move");
    ASSERT_CONTAINS(play(game, "activate B3 dice=6"), "fails to move");
    play(game, "turn");
    ASSERT_CONTAINS(play(game, "activate B3 with=senior dice=6"), "may move");
    ASSERT_CHANCE(chance_of_gist(play_chances(game, "activate A1"), "the brigade may move"), 0.7);
    ASSERT_CHANCE(
        chance_of_gist(play_chances(game, "activate A1 with=senior"), "the brigade may move"), 0.7);
    ASSERT_CHANCE(chance_of_gist(play_chances(game, "activate A1 with=senior"),
                                 "those near the senior officer may move"),
                  0.2);
    ASSERT_CONTAINS(play(game, "move A3"), "16 inches");
}

/* Of 36 throws, 21 win with the +1, 10 lose, and 5 tie and are thrown again. */
TEST(the_better_commander_adds_one_to_initiative)
{
    const Game *game = playing_game(
        "chapultepec",
        playing_roster("us,A,regular,480,,,,,,Brown,3\nbritish,B,regular,480,,,,,,Riall,1\n"), "");
    ASSERT_CHANCE(chance_of_gist(play_chances(game, "turn"), "the attacker has the initiative"),
                  21.0 / 31);
}

TEST(ground_and_drill_limit_a_move)
{
    Game *game = begin("");
    play(game, "activate A1 dice=1");
    play(game, "activate B3 dice=1");
    ASSERT_CONTAINS(play(game, "move A1 with=hills=1,obstacle,rough"), "3 inches");
    ASSERT_CONTAINS(play_refused(game, "move A1"), "no time");
    ASSERT_CONTAINS(play_refused(game, "move A4 with=obstacle"), "cannot cross");
    ASSERT_CONTAINS(play(game, "move A4"), "12 inches");
    play(game, "form A4 with=line");
    play(game, "fire A4 B1 range=25 dice=1,1,1,1");
    ASSERT_CONTAINS(play(game, "move A3 with=half"), "8 inches");
    play(game, "form A3 with=dismounted");
    ASSERT_CONTAINS(play(game, "fire A3 B1 range=1 dice=0,0,0,0,0"), "loses nothing");

    play(game, "form B4 with=limbered");
    ASSERT_CONTAINS(play(game, "move B4"), "8 inches");
    ASSERT_CONTAINS(play_refused(game, "form B4 with=line"), "no time");
}

TEST(column_shifts_move_the_range)
{
    Game *game = begin("");
    play(game, "form B2 with=column");
    ASSERT_CONTAINS(play(game, "fire A1 B2 range=3 dice=4,3,0,9"), "loses 4 castings");
    ASSERT_CONTAINS(play(game, "fire A2 B1 range=2.5 with=enemy-cover dice=1,1,1"), "needing 9:");
    ASSERT_CONTAINS(play(game, "fire B1 A4 range=1 with=building dice=1,1"), "needing 4 to 9");
    ASSERT_CONTAINS(play(game, "fire B3 A1 range=1 dice=1,1"), "needing 5 to 9");
    ASSERT_CONTAINS(play(game, "fire B4 A3 range=1 dice=1,1,1"), "needing 2 to 9");
}

TEST(fire_is_simultaneous_but_guns_come_first)
{
    Game *game = begin("");
    play(game, "fire B4 A1 range=1 dice=9,9,9");
    play(game, "fire B2 A1 range=1 dice=9,9,9");
    ASSERT_CONTAINS(play(game, "fire A1 B4 range=1 dice=9,9,9"), "3d10");
    play(game, "turn");
    ASSERT_CONTAINS(play_refused(game, "fire B4 A1 range=1"), "too few castings");
    ASSERT_CONTAINS(play(game, "fire A1 B1 range=1 dice=1,1"), "2d10");
}

TEST(skirmishers_take_the_fire_once_and_cause_no_test)
{
    Game *game = begin("");
    play(game, "form B1 with=skirmish");
    ASSERT_CONTAINS(play(game, "fire A1 B1 range=1 dice=4,4,4,4"), "loses 3 castings and calls in");
    ASSERT_CONTAINS(play_refused(game, "test B1"), "no casualties");
    play(game, "turn");
    ASSERT_CONTAINS(play_refused(game, "form B1 with=skirmish"), "cannot take");
}

TEST(skirmishers_take_all_the_volleys_of_a_phase_but_not_those_after_the_guns)
{
    Game *game = begin("");
    play(game, "form B1 with=skirmish");
    play(game, "fire A1 B1 range=1 dice=9,9,1,1");
    ASSERT_CONTAINS(play(game, "fire A2 B1 range=1 dice=9,9,9"), "loses 1 casting.");
    ASSERT_CONTAINS(play_refused(game, "test B1"), "no casualties");

    game = begin("");
    play(game, "form A1 with=skirmish");
    play(game, "fire B4 A1 range=1 dice=9,1,1");
    ASSERT_CONTAINS(play(game, "fire B1 A1 range=1 dice=2,2,2,2"), "loses 4 castings");
}

TEST(a_charge_pins_its_target_and_sets_the_ranges)
{
    Game *game = begin_charge("A1", "B1");
    play(game, "activate B1 dice=1");
    ASSERT_CONTAINS(play_refused(game, "move B1"), "pinned");
    ASSERT_CONTAINS(play(game, "fire B1 A1 range=12 dice=1,1,1,1"), "at 3 inches");
    ASSERT_CONTAINS(play(game, "fire A1 B1 range=12 dice=1,1,1,1"), "at 5 inches");
}

TEST(an_officers_risk_rises_as_he_comes_forward)
{
    Game *game = begin("");
    play(game, "fire B1 A1 range=1 dice=9,1,1,1");
    ASSERT_CHANCE(
        chance_of_gist(play_chances(game, "officers A1 with=leading"), "the officer is killed"),
        6.0 / 36);
    ASSERT_CHANCE(
        chance_of_gist(play_chances(game, "officers A1 with=officer"), "the officer is killed"),
        3.0 / 36);
    ASSERT_CHANCE(chance_of_gist(play_chances(game, "officers A1"), "the officer is killed"),
                  1.0 / 36);
    ASSERT_CONTAINS(play(game, "officers A1 with=senior dice=6,6"), "Brown is killed");
    ck_assert(game_outcome(arena, game)->sides[SIDE_US].leaders_killed[0]);
    ASSERT_CONTAINS(play(game, "test A1 dice=65"), "total is 50");
    play(game, "turn");
    ASSERT_CONTAINS(play(game, "activate A1 dice=1"), "fails");
    play(game, "turn");
    ASSERT_CONTAINS(play(game, "activate A1 dice=1"), "may move");
}

static const struct {
    const char *with;
    int value;
} modifiers[] = {{"friends-back=2", -10},  {"flanked", -10},     {"friends-routing", -10},
                 {"officers-killed", -10}, {"enemy-cover", -20}, {"enemies-back=2", 10},
                 {"officer", 5},           {"leading", 10},      {"flank", 10},
                 {"enemies-routing", 10},  {"cover", 20},        {"building,wary", -20}};

TEST_EACH(each_modifier_is_the_articles, 0, COUNT_OF(modifiers))
{
    ASSERT_CONTAINS(play(begin_charge("A1", "B1"), "test A1 with=%s dice=50", modifiers[_i].with),
                    text_format(arena, "total is %d.", 50 + modifiers[_i].value));
}

TEST(guns_casualties_and_formations_modify_a_charge)
{
    Game *game = begin_charge("A3", "B1");
    ASSERT_CHANCE(chance_of_gist(play_chances(game, "test A3"), "charges home"), 0.21);
    play(game, "form B1 with=square");
    play(game, "form A4 with=line");
    play(game, "fire A4 B1 range=6 dice=1,1,1,1");
    play(game, "fire B4 A3 range=6 dice=9,9,1");
    ASSERT_CONTAINS(
        play(game, "test A3 dice=1"),
        "casualties -10, under gunfire -10, charging a square -20, guns in support +10");
    ck_assert_int_eq(playing_body(game, "A3")->state, BODY_READY);
    ck_assert_int_eq(playing_body(game, "A3")->allowance, -200);
}

TEST(a_morale_result_binds_next_turn_without_activation)
{
    Game *game = begin("");
    play(game, "fire A1 B2 range=1 dice=9,1,1,1");
    play(game, "fire A2 B1 range=1 dice=9,1,1");
    ASSERT_CHANCE(chance_of_gist(play_chances(game, "test B2"), "routs"), 0.14);
    play(game, "test B2 dice=40");
    play(game, "test B1 dice=95");
    play(game, "turn");
    ASSERT_CONTAINS(play(game, "move B2"), "must fall back 10 inches");
    play(game, "charge B1 A1");
    ASSERT_CONTAINS(play(game, "test B1 dice=50"), "told to charge +10");
}

static Game *begin_melee(const char *unit, const char *target, const char *form)
{
    Game *game = begin_charge(unit, target);
    if (*form != '\0')
        play(game, "form %s with=%s", target, form);
    play(game, "test %s dice=99", unit);
    if (!text_equal(target, "B4"))
        play(game, "test %s dice=60", target);
    return game;
}

static const struct {
    const char *unit, *target, *form, *with, *attack, *defence;
} melees[] = {{"A1", "B2", "", "", "4d6", "3d6"},
              {"A3", "B2", "square", "", "5d6", "9d6"},
              {"A1", "B2", "square", "", "8d6", "3d6"},
              {"A1", "B4", "", "", "4d6", "2d6"},
              {"A1", "B2", "", "enemy-cover", "4d6", "6d6"},
              {"A1", "B2", "", "enemy-cover,flank", "4d6", "3d6"},
              {"A1", "B2", "column", "", "4d6", "4d6"},
              {"A1", "B2", "", "enemy-building,flank", "4d6", "6d6"}};

TEST_EACH(melee_dice_are_the_articles, 0, COUNT_OF(melees))
{
    Game *game = begin_melee(melees[_i].unit, melees[_i].target, melees[_i].form);
    const char *told =
        play(game, "melee %s %s with=%s", melees[_i].unit, melees[_i].target, melees[_i].with);
    ASSERT_CONTAINS(told, text_format(arena, "%s for the charge", melees[_i].attack));
    ASSERT_CONTAINS(told, text_format(arena, "%s for the defence", melees[_i].defence));
}

/* Only a win at the first throw costs the winner exactly one casting and the loser a fair die. */
TEST(melee_odds_agree_with_throwing_every_die)
{
    int wins = 0;
    int ties = 0;
    for (int way = 0; way < 6 * 6 * 6 * 6 * 6; way++) {
        const int attack = way % 6 + way / 6 % 6 + way / 36 % 6 + 3;
        const int defence = way / 216 % 6 + way / 1296 + 2;
        wins += attack > defence;
        ties += attack == defence;
    }
    const double win = wins / 7776.0;
    const double tie = ties / 7776.0;
    const Chances chances = play_chances(begin_melee("A2", "B4", ""), "melee A2 B4");
    ASSERT_CHANCE(chance_of_loss(chances, SIDE_US, 1), win + (1 - win - tie) / 6);
    /* The crew of four lasts through three ties, and the battalion keeps its three stands. */
    ASSERT_CHANCE(chance_of_gist(chances, "the charge wins"),
                  win * (1 + tie + tie * tie + pow(tie, 3)));
}

TEST(a_flank_attack_doubles_and_the_loser_pays_a_die_and_risks_his_officer)
{
    Game *game = begin_melee("A2", "B1", "");
    const char *told =
        play(game, "melee A2 B1 with=flank,enemy-officer dice=2,2,2,3,3,3,3,2,2,2,2,2,2,2,4,5");
    ASSERT_CONTAINS(told, "Totals: 12 against 12");
    ASSERT_CONTAINS(told, "is killed");
    ck_assert_int_eq(playing_body(game, "A2")->figures, 10);
    ck_assert_int_eq(playing_body(game, "B1")->figures, 7);
}

TEST(cavalry_ride_on_when_their_target_gives_way)
{
    Game *game = begin_charge("A3", "B2");
    play(game, "test A3 dice=99");
    ASSERT_CONTAINS(play_refused(game, "charge A3 B1"), "no time");
    play(game, "test B2 dice=25");
    ASSERT_CONTAINS(play(game, "charge A3 B1"), "rides on");
}

TEST(a_flank_march_arrives_a_die_after_turn_three)
{
    Game *game = begin("flank-march:levy");
    ASSERT_CONTAINS(play_refused(game, "move A2"), "not on the table");
    play(game, "turn");
    play(game, "turn dice=2,1,2,5");
    ASSERT_CONTAINS(play(game, "turn"), "sees a flank march");
    ASSERT_CONTAINS(play(game, "turn"), "Levy (A2) comes on");
}

TEST(the_optional_rules)
{
    Game *game =
        begin("stout:sedentary shaky:fencibles sailors:rifles poor-general:british slow-guns");
    ASSERT_CHANCE(chance_of_gist(play_chances(game, "activate A1"), "the brigade may move"), 0.5);
    ASSERT_CHANCE(chance_of_gist(play_chances(game, "activate B1"), "the brigade may move"), 0.6);
    ASSERT_CONTAINS(play(game, "fire A1 B2 range=2 dice=5,4,4,4"), "loses 1 casting");
    ASSERT_CONTAINS(play(game, "test B2 dice=50"), "is steady");
    play(game, "fire A2 B1 range=1 dice=9,1,1");
    ASSERT_CONTAINS(play(game, "test B1 dice=50"), "may not advance");
    play(game, "charge A3 B4");
    ASSERT_CONTAINS(play(game, "fire B4 A3 range=9 dice=1,1,1"), "at 4 inches");
}

TEST(a_roll_that_needs_a_senior_officer_moves_only_those_near_him)
{
    Game *game = playing_game(
        "chapultepec", playing_roster("us,Levy,militia,1440\nbritish,Foe,regular,480\n"), "");
    play(game, "turn");
    play(game, "activate A1 with=senior dice=6");
    play(game, "move A1");
    ASSERT_CONTAINS(play_refused(game, "move A2"), "senior officer is near");
    play(game, "move A2 with=senior");
    play(game, "turn");
    play(game, "activate A1 with=senior dice=5");
    play(game, "move A2");
}

/* On the US melee chart 90 charges, 30 holds and 15 falls back. */
TEST(a_melee_needs_a_charge_that_goes_in_and_a_target_that_stands)
{
    static const struct {
        int charger, target;
        const char *refusal;
    } cases[] = {{90, 15, "has fallen back"},
                 {30, 30, "did not go in"},
                 {15, 90, "did not go in"},
                 {30, 90},
                 {90, 30}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Game *game = begin_charge("A1", "B1");
        play(game, "test A1 dice=%d", cases[i].charger);
        play(game, "test B1 dice=%d", cases[i].target);
        ASSERT_CONTAINS(play_refused(game, "melee A1+A2 B1"), cases[i].target == 15 ? "fallen back"
                                                              : cases[i].refusal != NULL
                                                                  ? cases[i].refusal
                                                                  : "charge of its own");
        if (cases[i].refusal != NULL)
            ASSERT_CONTAINS(play_refused(game, "melee A1 B1"), cases[i].refusal);
        else
            ASSERT_CONTAINS(play(game, "melee A1 B1"), "melee");
    }
}

TEST(a_retreat_that_is_not_made_is_owed_until_it_is)
{
    Game *game = begin("");
    play(game, "fire A1 B1 range=1 dice=9,1,1,1");
    play(game, "test B1 dice=25");
    for (int turn = 0; turn < 2; turn++) {
        play(game, "turn");
        ck_assert_str_eq(chapultepec_owed(game, playing_body(game, "B1")).text, "must fall back");
    }
    ASSERT_CONTAINS(play(game, "move B1"), "must fall back 10 inches");
    play(game, "turn");
    ck_assert_ptr_null(chapultepec_owed(game, playing_body(game, "B1")).text);
}

TEST(the_village_decides_a_game_in_which_nobody_breaks)
{
    ASSERT_CONTAINS(play_refused(begin(""), "occupy A1"), "no village");
    Game *game = begin("village");
    game->turn = game->limits->turns;
    ck_assert_int_eq(game_judge(game), WINNER_BRITISH);
    ASSERT_CONTAINS(play_refused(game, "occupy A3"), "takes infantry");
    play(game, "occupy A1");
    ck_assert_int_eq(game_judge(game), WINNER_US);
    play(game, "activate B1 dice=1");
    play(game, "charge B1 A1");
    play(game, "test A1 dice=15");
    ck_assert_int_eq(game_judge(game), WINNER_BRITISH);
}

TEST(a_charger_fires_at_five_inches_whatever_it_aims_at)
{
    ASSERT_CONTAINS(play(begin_charge("A1", "B1"), "fire A1 B2 range=1"), "fires at 5 inches");
}
