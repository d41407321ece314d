#include "base/buffer.h"
#include "support/run.h"

static void start(void)
{
    run_ok("new war.muster --seed orders");
}

static const char *standing(const char *viewer)
{
    const Sheet *sheet = run_csv("%s orders", viewer);
    const char *all = "";
    for (int row = 0; row < csv_rows(sheet); row++)
        all = TEXT_JOIN(arena, "; ", all, csv_cell(sheet, row, "order"));
    return all;
}

TEST(an_order_says_when_the_force_arrives_and_stands_until_cancelled)
{
    start();
    /* 72 miles of road at 12 a day. */
    ASSERT_CONTAINS(run_ok("--side us order move Northern Army to Whitehall"),
                    "April 1812: 72 miles");
    run_ok("order move Northern Army to Utica");
    ck_assert_str_eq(standing("--side us"), "move Northern Army to Utica");
    ck_assert_str_eq(standing("--side british"), "");
    run_ok("--side us order cancel orders for Northern Army");
    ck_assert_str_eq(standing(""), "");
}

TEST(the_umpire_names_the_side_only_when_either_could_be_meant)
{
    start();
    ck_assert_int_eq(run("order exchange prisoners").status, 2);
    run_ok("order move 49th Foot to Kingston");
    ck_assert_str_eq(standing("--side british"), "move 49th Foot to Kingston");
}

static const struct {
    const char *order;
    const char *cause;
} refusals[] = {
    {"muster militia in New York at Utica", "not a city"},
    {"muster militia in Georgia at Albany", "Albany is in New York"},
    {"train militia in Upper Canada", "does not recruit for your side"},
    {"split militia into regiments of 900", "300, 400, 500, 600, 700, 800 or 1000"},
    {"convert us-rifles at Sackets Harbor", "not a battery"},
    {"put us-marines to work at Erie", "needs 200"},
    {"assault Detroit with Northern Army", "Your side holds Detroit"},
    {"land Southern Army at Halifax", "no way from New Orleans to Halifax"},
    {"garrison of Utica stay in the fort", "Utica has no fort"},
    {"form Northern Army at Utica", "already has Northern Army"},
    {"join Northern Army to Northern Army", "cannot join itself"},
    {"detach us-rifles", "in no force"},
    {"draft us-marines into us-rifles", "same place"},
    {"join Jacob Brown to Northern Army", "not serving"},
    {"cancel exchange prisoners", "no such order"},
};

TEST(illegal_orders_are_refused_with_the_cause)
{
    start();
    const char *digest = run_digest();
    for (int i = 0; i < COUNT_OF(refusals); i++)
        ASSERT_CONTAINS(run_refused("--side us order %s", refusals[i].order), refusals[i].cause);
    ck_assert_str_eq(run_digest(), digest);
}

TEST(spending_that_cannot_help_is_warned_of)
{
    start();
    /* A die of 1 needs +5, which is three bonuses of +2. */
    ASSERT_LACKS(run_ok("--side us order spend 15 supply at Vergennes"), "cannot help");
    ASSERT_CONTAINS(run_ok("--side us order spend 20 supply at Vergennes"), "cannot help");
    /* Britain controls Lake Erie, which takes 2 off. */
    ASSERT_LACKS(run_ok("--side us order spend 20 supply at Erie"), "cannot help");
    ASSERT_CONTAINS(run_ok("--side us order spend 7 supply at Erie"), "2 cannot help");
}

#define THREE_ORDERS                                                                               \
    "form Lake Army at Sackets Harbor; join US Regiment of Riflemen to Lake Army; move Lake Army " \
    "to Oswego"

static const struct {
    const char *name;
    const char *text;
} letters[] = {
    {"plain.txt", "form Lake Army from us-rifles\nmove Lake Army to Oswego\n"},
    {"reversed.txt",
     "\xef\xbb\xbfmove Lake Army to Oswego # by boat\r\n\r\nform Lake Army from us-rifles"},
    {"mail.txt", "From: Alice <alice@example.org>\nSubject: June\n\nHi Bob,\n\nSorry these are "
                 "late. Here they are:\n\n"
                 " 1. Form Lake Army from US Regiment of\nRiflemen.\n 2. Lake Army marches to "
                 "Oswego.\n\nSee you Thursday,\nTake care,\nAlice\n\n"
                 "On Monday, Bob wrote:\n> move Northern Army to Utica\n"},
    {"quoted.txt", "I have to go to work, so see below.\n> - form Lake Army from us-rifles\n> - "
                   "move Lake Army to Oswego\n"},
    {"sentences.csv",
     "June orders\norder;note\nform Lake Army from us-rifles;\nmove Lake Army to Oswego;by boat\n"},
    {"columns.txt", "Force,Order,Place\n,form Lake Army from us-rifles,\nLake Army,move,Oswego\n"},
};

TEST_EACH(every_form_of_letter_gives_the_same_orders, 0, COUNT_OF(letters))
{
    start();
    write_file(letters[_i].name, letters[_i].text);
    run_ok("--side us orders check %s", letters[_i].name);
    ck_assert_str_eq(standing(""), "");
    run_ok("--side us orders submit %s", letters[_i].name);
    ck_assert_str_eq(standing(""), THREE_ORDERS);
}

TEST(every_mistake_is_named_by_its_line_and_nothing_is_given)
{
    start();
    write_file("june.txt", "Hi Bob,\nmove Northern Army to Utica\nmove us-rifles to Oswgo\n"
                           "Southern Army wander off\nmove Northern Army to Whitehall\n");
    const char *faults = run_refused("--side us orders submit june.txt");
    ASSERT_CONTAINS(faults, "june.txt, line 3: 'move us-rifles to Oswgo': There is no place "
                            "'Oswgo'. Did you mean 'Oswego'?");
    ASSERT_CONTAINS(faults, "line 4");
    ASSERT_CONTAINS(faults, "line 5: 'move Northern Army to Whitehall': Line 2 says");
    ASSERT_CONTAINS(faults, "3 mistakes");
    ck_assert_str_eq(standing(""), "");
}

TEST_EACH(the_template_changes_nothing_and_gives_way_to_an_added_line, 0, 2)
{
    const char *file = _i == 0 ? "next.txt" : "next.csv";
    start();
    write_file("first.txt", "form Lake Army from us-rifles\nmove Lake Army to Oswego\nspend 5 at "
                            "Erie\nmove Northern Army to Utica\n");
    run_ok("--side us orders submit first.txt");
    run_ok("--side us orders template --format %s -o %s", _i == 0 ? "text" : "csv", file);
    const Sheet *check = run_csv("--side us orders check %s", file);
    ck_assert_int_eq(csv_rows(check), 8); /* five orders, and three more forces that hold */
    for (int row = 0; row < csv_rows(check); row++)
        ck_assert_str_eq(csv_cell(check, row, "result"), "standing");

    write_file(file, text_format(arena, "%smove Northern Army to Whitehall\n", read_file(file)));
    run_ok("--side us orders submit %s", file);
    ASSERT_CONTAINS(standing(""), "move Northern Army to Whitehall");
}

TEST(a_player_orders_only_what_was_handed_out)
{
    start();
    run_ok("players add Alice us --commander");
    run_ok("players add Bob us");
    ASSERT_CONTAINS(run_refused("--player Bob order hold Northern Army"), "not yours");
    ASSERT_CONTAINS(run_refused("--player Bob assign us-rifles --to Bob"), "commander");
    run_ok("--player Alice assign 'Northern Army' erie --to Bob");
    run_ok("--player Bob order move 6th US Infantry to Utica");
    run_ok("--player Bob order spend 5 at Erie");
    run_refused("--player Bob order spend 5 at every port");
    run_refused("--player Bob order move us-rifles to Utica");
    run_refused("assign british-49th-foot --to Bob");
    run_ok("--player Alice order move us-rifles to Utica");
    ASSERT_LACKS(standing("--player Bob"), "Riflemen");
    run_ok("players remove Bob");
    ASSERT_CONTAINS(standing(""), "move 6th US Infantry to Utica");
}

TEST(the_umpire_sees_who_has_sent_nothing)
{
    start();
    run_ok("players add Alice us --commander");
    run_ok("players add Bob us");
    ASSERT_CONTAINS(run_ok("players"), "from Alice, Bob or the British side");
    run_ok("--player Alice order hold Northern Army");
    run_ok("--side british ready");
    ASSERT_CONTAINS(run_ok("players"), "from Bob.");
    ASSERT_CONTAINS(run_ok("--player Bob ready"), "waits for Alice");
    ASSERT_LACKS(run_ok("--side british players"), "Alice");
}

TEST(a_file_of_too_many_orders_is_refused)
{
    start();
    Buffer text = {.arena = arena};
    for (int line = 0; line < 2001; line++)
        buffer_add(&text, "hold Northern Army\n");
    write_file("long.txt", buffer_text(&text));
    ASSERT_CONTAINS(run_refused("--side us orders submit long.txt"), "2,001 lines");
}
