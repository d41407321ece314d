/* A file of orders as a whole, in the Niagara campaign. */
#include "base/buffer.h"
#include "support/run.h"

static void start(void)
{
    run_ok("new war.muster --campaign niagara-1814 --seed review");
}

static Run submit(const char *text)
{
    write_file("orders.txt", text);
    return run("--side us orders submit orders.txt");
}

static const struct {
    const char *first;
    const char *second;
} contradictions[] = {
    {"detach First Brigade", "move First Brigade to Lewiston"},
    {"detach First Brigade", "First Brigade withdraw if outnumbered"},
    {"detach First Brigade", "join 1st US Infantry to First Brigade"},
    {"detach 9th US Infantry", "join 9th US Infantry to Second Brigade"},
    {"join First Brigade to Second Brigade", "move First Brigade to Lewiston"},
    {"join First Brigade to Second Brigade", "join Second Brigade to First Brigade"},
    {"draft Remnant into 9th US Infantry", "move Remnant to Lewiston"},
    {"demi-brigade Remnant with 9th US Infantry", "join Remnant to Second Brigade"},
    {"draft Remnant into 9th US Infantry", "demi-brigade Remnant with 11th US Infantry"},
    {"decline militia in New York", "train militia in New York"},
    {"sail on Lake Erie", "stay in port on Lake Erie"},
};

TEST_EACH(orders_that_contradict_each_other_are_refused_together, 0, COUNT_OF(contradictions))
{
    const char *const pair[] = {contradictions[_i].first, contradictions[_i].second};
    start();
    run_ok("add regiment name=Remnant side=us kind=regular men=50 place=buffalo");
    for (int first = 0; first < 2; first++) {
        run_ok("--side us order %s --dry-run", pair[first]);
        const Run result = submit(TEXT_JOIN(arena, "\n", pair[first], pair[!first]));
        ck_assert_msg(result.status == 1, "%s", result.out);
        ASSERT_CONTAINS(result.err, "line 2");
        ASSERT_CONTAINS(result.err, "Line 1 says");
    }
    ck_assert_int_eq(csv_rows(run_csv("orders")), 0);
}

TEST(a_regiment_may_march_to_the_yard_that_it_is_to_work_in_but_not_away)
{
    run_ok("new war.muster");
    ck_assert_int_eq(
        submit("put 6th US Infantry to work at Vergennes\nmove 6th US Infantry to Utica").status,
        1);
    ck_assert_int_eq(
        submit("put 6th US Infantry to work at Vergennes\nmove 6th US Infantry to Vergennes")
            .status,
        0);
    ck_assert_int_eq(submit("never build at Erie\nspend 5 supply at Erie").status, 1);
}

TEST(a_file_may_clear_the_slate_and_give_an_order_again)
{
    start();
    run_ok("--side us order exchange prisoners");
    ASSERT_CONTAINS(submit("exchange prisoners\ncancel all orders\n").out, "But line 1 says");
    ck_assert_int_eq(csv_rows(run_csv("orders")), 1);
}

TEST(a_line_of_the_template_gives_way_to_breaking_the_force_up)
{
    start();
    const char *template = run_ok("--side us orders template");
    ck_assert_int_eq(submit(TEXT_JOIN(arena, "\n", template, "detach First Brigade")).status, 0);
    run_ok("advance --month --auto");
    ASSERT_LACKS(run_ok("--side us forces"), "First Brigade");
}

/* Each is formed from the one before, and the lines are in no order: 7 and 40 share no factor. */
TEST(forces_may_be_formed_from_one_another_in_any_order)
{
    enum { FORCES = 40 };
    start();
    Buffer text = {.arena = arena};
    for (int line = 0; line < FORCES; line++) {
        const int force = (line * 7 + 3) % FORCES;
        if (force == 0)
            buffer_add(&text, "form Column 0 from 1st US Infantry\n");
        else
            buffer_format(&text, "form Column %d from Column %d\n", force, force - 1);
    }
    const Run result = submit(buffer_text(&text));
    ck_assert_msg(result.status == 0, "%.500s", result.err);
    ck_assert_int_eq(csv_rows(run_csv("orders --verb form")), FORCES);
}

TEST_EACH(a_template_for_an_earlier_turn_is_refused, 0, 2)
{
    const char *file = _i == 0 ? "old.txt" : "old.csv";
    start();
    run_ok("--side us order move First Brigade to Black Rock");
    run_ok("--side us orders template -o %s", file);
    run_ok("advance --until 1814-09 --auto");
    run_ok("--side us order move First Brigade to Batavia");
    const char *refusal = run_refused("--side us orders submit %s", file);
    ASSERT_CONTAINS(refusal, "July 1814");
    ASSERT_CONTAINS(refusal, "September 1814");
    ASSERT_CONTAINS(run_ok("orders"), "to Batavia");
}

TEST(an_unchanged_template_marks_the_orders_as_in_even_if_it_holds_none)
{
    start();
    run_ok("players add Alice us --commander");
    run_ok("players add Bob us");
    run_ok("--player Bob orders template -o bob.txt");
    run_ok("--player Bob orders submit bob.txt");
    ASSERT_CONTAINS(run_ok("--side us players"), "from Alice.");
}

TEST(quoted_orders_never_count_beside_an_order_of_the_messages_own)
{
    start();
    const Run result =
        submit("See below.\n> move First Brigade to Chippawa\n\nsail on Lake Erie\n");
    ASSERT_CONTAINS(result.out, "quoted from an earlier message");
    ASSERT_LACKS(run_ok("orders"), "Chippawa");
    ASSERT_CONTAINS(run_ok("orders"), "Lake Erie");
}

TEST(nor_do_forwarded_ones_which_count_by_themselves)
{
    static const char forwarded[] =
        "---------- Forwarded message ---------\nFrom: Ann <ann@example.org>\n"
        "Date: Mon, 1 Jun 2026\nSubject: June\nTo: bob@example.org\n\nmove First Brigade to "
        "Chippawa\n";
    start();
    ck_assert_int_eq(submit(TEXT_JOIN(arena, "\n\n", "sail on Lake Erie", forwarded)).status, 0);
    ASSERT_LACKS(run_ok("orders"), "Chippawa");
    ck_assert_int_eq(submit(TEXT_JOIN(arena, "\n\n", "Here are Ann's.", forwarded)).status, 0);
    ASSERT_CONTAINS(run_ok("orders"), "Chippawa");
}

TEST(one_endless_line_is_refused_at_once)
{
    start();
    Buffer text = {.arena = arena};
    buffer_repeat(&text, 'x', 20001);
    ASSERT_CONTAINS(submit(buffer_text(&text)).err, "line 1: it is longer than 20,000 bytes");
}
