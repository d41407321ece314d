/* Every sort of unit under each game's ratings, against the mappings of docs/battle-files.md. */
#include "support/muster_roll.h"
#include "tabletop/chapultepec/ratings.h"
#include "tabletop/major-dundee/ratings.h"
#include "tabletop/pearsons-pass/ratings.h"
#include "tabletop/san-jacinto/ratings.h"

typedef struct {
    RosterUnit unit;
    bool trained, warriors, regular, foot, horse, guns, woods, attacks;
} Sort;

typedef void Check(const Sort *sort, Rated rated);

static void check_qualities(const Mapping *mapping, const Roster *roster, Sort sort, Check *check)
{
    RosterUnit *unit = &sort.unit;
    for (unit->training = 0; unit->training < TRAINING_NONE; unit->training++) {
        sort.trained = unit->training != TRAINING_GREEN;
        for (unit->morale = 0; unit->morale < MORALE_NONE; unit->morale++)
            check(&sort, mapping_rate(arena, mapping, roster, unit));
    }
}

static void check_troops(const Mapping *mapping, const Roster *roster, Side side, Check *check)
{
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        for (Arm arm = 0; arm < (kind == KIND_WARRIORS ? 1 : ARM_COUNT); arm++) {
            const Sort sort = {.unit = {.side = side, .kind = kind, .arm = arm},
                               .warriors = kind == KIND_WARRIORS,
                               .regular = kind == KIND_REGULAR,
                               .foot = arm == ARM_INFANTRY,
                               .horse = arm == ARM_CAVALRY,
                               .guns = arm == ARM_ARTILLERY,
                               .woods = roster->terrain == TERRAIN_WOODS,
                               .attacks = side == roster->attacker};
            check_qualities(mapping, roster, sort, check);
        }
    }
}

static void check_every_sort(const char *set, Check *check)
{
    Roster *roster = roll_roster("us,A,regular,500\nbritish,B,regular,500\n");
    const Mapping *mapping = roll_layout(roster, set, 0)->mapping;
    for (roster->terrain = 0; roster->terrain < TERRAIN_COUNT; roster->terrain++) {
        FOR_SIDES (side)
            check_troops(mapping, roster, side, check);
    }
}

static void check_chapultepec_charts(const Sort *sort, const ChapultepecRating *rating)
{
    const Morale morale = sort->unit.morale;
    const bool drilled = sort->trained && !sort->warriors;
    const bool seasoned = sort->regular ? sort->trained : sort->unit.training == TRAINING_ELITE;
    ck_assert_int_eq(rating->fire == PATTERN_US, sort->guns ? sort->regular : drilled);
    ck_assert_int_eq(rating->activation == PATTERN_US, drilled);
    ck_assert_int_eq(rating->morale_column == PATTERN_US,
                     sort->warriors ? sort->woods : morale != MORALE_POOR);
    ck_assert_int_eq(rating->morale_bonus, morale == MORALE_HIGH && !sort->warriors ? 5 : 0);
    ck_assert_int_eq(rating->melee_bonus, seasoned ? 15 : 0);
}

static void check_chapultepec(const Sort *sort, Rated rated)
{
    static const int brigades[] = {
        [KIND_REGULAR] = 3, [KIND_VOLUNTEER] = 2, [KIND_MILITIA] = 4, [KIND_WARRIORS] = 4};
    static const char *const basings[ARM_COUNT][2] = {
        {"us-foot", "mexican-foot"}, {"us-horse", "mexican-horse"}, {"battery", "battery"}};
    const ChapultepecRating *own = rated.rating;
    check_chapultepec_charts(sort, own);
    ck_assert_str_eq(rated.basing->key, basings[sort->unit.arm][sort->unit.kind == KIND_MILITIA]);
    ck_assert_int_eq(own->brigade, brigades[sort->unit.kind]);
    ck_assert_int_eq(own->always_active, sort->regular && !sort->foot);
    ck_assert_int_eq(own->dragoons, sort->horse && sort->regular);
    ck_assert_int_eq(own->carbines, sort->horse && !sort->regular);
    ck_assert_int_eq(own->all_skirmish, sort->warriors);
    ck_assert_int_eq(own->forms_square, sort->foot && !sort->warriors);
}

TEST(chapultepec)
{
    check_every_sort("chapultepec", check_chapultepec);
}

static void check_san_jacinto(const Sort *sort, Rated rated)
{
    const char *const basings[] = {sort->attacks ? "attacking-foot" : "defending-foot", "horse",
                                   "gun"};
    const SanJacintoRating *own = rated.rating;
    const Morale least = sort->trained ? MORALE_AVERAGE : MORALE_HIGH;
    ck_assert_str_eq(rated.basing->key, basings[sort->unit.arm]);
    ck_assert_int_eq(own->morale_table == MORALE_TABLE_TEXAN, sort->unit.morale >= least);
    ck_assert_int_eq(own->impetuous, sort->attacks && sort->foot);
}

TEST(san_jacinto)
{
    check_every_sort("san-jacinto", check_san_jacinto);
}

static void check_pearsons_pass(const Sort *sort, Rated rated)
{
    static const int by_training[] = {30, 40, 50};
    static const int by_morale[] = {-10, 0, 10};
    const char *const basings[] = {sort->warriors ? "warriors" : "foot", "horse", "guns"};
    const PearsonRating *own = rated.rating;
    const int soldiers = by_training[sort->unit.training] + by_morale[sort->unit.morale];
    const int warriors = sort->woods ? 40 : 20;
    ck_assert_str_eq(rated.basing->key, basings[sort->unit.arm]);
    ck_assert_int_eq(own->morale_level + own->morale_bonus, sort->warriors ? warriors : soldiers);
}

TEST(pearsons_pass)
{
    check_every_sort("pearsons-pass", check_pearsons_pass);
}

static void check_major_dundee(const Sort *sort, Rated rated)
{
    static const char *const basings[] = {"foot", "horse", "gun"};
    const DundeeRating *own = rated.rating;
    const Morale morale = sort->unit.morale;
    ck_assert_str_eq(rated.basing->key, basings[sort->unit.arm]);
    ck_assert_int_eq(own->to_hit, sort->trained || sort->warriors ? 4 : 5);
    ck_assert_int_eq(own->test, morale == MORALE_POOR || sort->warriors ? 5 : 4);
    ck_assert_int_eq(own->fearless, morale == MORALE_HIGH && !sort->warriors);
    ck_assert_int_eq(own->marksmen, sort->trained);
    ck_assert_int_eq(own->pistols, sort->horse);
    ck_assert_int_eq(own->dismounts, sort->horse && sort->unit.kind == KIND_VOLUNTEER);
    ck_assert(!own->shotguns && !own->lances);
}

TEST(major_dundee)
{
    check_every_sort("major-dundee", check_major_dundee);
}
