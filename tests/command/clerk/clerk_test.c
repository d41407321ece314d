/* Deadlines and messages, under a clock that the tests move. No mail server is set, so every e-mail
 * stays in the outbox; tests/post/delivery.sh sends them. */
#include "command/clerk/clerk.h"

#include <glob.h>

#include "store/outbox.h"
#include "support/visitor.h"

static void set_clock(const char *utc)
{
    WallTime time = NEVER;
    ck_assert(zone_read(arena, zone_open("UTC", &error), utc, &time));
    clock_stop_at(time);
}

static void start(const char *file, const char *seating)
{
    set_clock("2027-03-15 12:00");
    run_ok("new %s --campaign niagara-1814 --seed s1 %s", file, seating);
    run_ok("-f %s players add Alice us --commander", file);
    run_ok("-f %s players add Bob british --commander", file);
    run_ok("-f %s notify add Alice alice@example.org", file);
    run_ok("-f %s notify add Bob bob@example.org", file);
    run_ok("-f %s notify add club club@example.org", file);
    run_ok("-f %s notify add umpire umpire@example.org", file);
    run_ok("-f %s notify server --url https://muster.example.org", file);
}

static void start_weekly(const char *seating)
{
    start(VISITED_FILE, seating);
    run_ok("deadline Friday 19:00 --every 7 --zone Europe/London --turn month");
}

static int month_at(const char *utc)
{
    set_clock(utc);
    run_ok("tick");
    return csv_int(run_csv("--side us status"), 0, "month");
}

static const char *next_due(void)
{
    return csv_cell(run_csv("deadline"), 0, "due_utc");
}

/* The subject, body and attachment of each that waits for this address. */
static TextList waiting_in(const char *file, const char *address)
{
    Store store;
    OutboxList entries;
    TextList texts = {0};
    ASSERT_OK(store_open(&store, file, STORE_READ, &error) &&
              outbox_load_waiting(&store, &entries));
    FOR_ITEMS (const OutboxEntry, entry, entries) {
        Parcel parcel;
        ASSERT_OK(outbox_load_parcel(&store, entry->number, &parcel));
        if (text_starts_with(parcel.address, address))
            LIST_PUSH(arena, &texts,
                      TEXT_JOIN(arena, "\n", parcel.subject, parcel.body, parcel.attachment.bytes));
    }
    store_close(&store);
    return texts;
}

static TextList waiting_for(const char *address)
{
    return waiting_in(VISITED_FILE, address);
}

static const char *from_the_end(TextList texts, int place)
{
    return texts.count >= place ? texts.at[texts.count - place] : "";
}

/* London's clocks go forward on 28 March 2027. */
TEST(a_weekly_deadline_keeps_its_hour_across_a_change_of_the_clocks)
{
    start_weekly("");
    ck_assert_int_eq(month_at("2027-03-19 18:59"), 7);
    ck_assert_int_eq(month_at("2027-03-19 19:00"), 8);
    ck_assert_int_eq(month_at("2027-03-19 19:00"), 8);
    ck_assert_str_eq(next_due(), "2027-03-26 19:00:00");
    ck_assert_int_eq(month_at("2027-03-26 19:00"), 9);
    ck_assert_str_eq(next_due(), "2027-04-02 18:00:00");
    ASSERT_CONTAINS(run_ok("--player Alice brief"), "Friday 2 April 2027, 19:00 BST");
}

TEST(after_weeks_of_downtime_one_turn_is_played_and_the_next_is_not_cut_short)
{
    start_weekly("");
    ck_assert_int_eq(month_at("2027-04-15 12:00"), 8);
    ck_assert_int_eq(month_at("2027-04-16 19:00"), 8);
    ck_assert_str_eq(next_due(), "2027-04-23 18:00:00");
}

TEST(a_deadline_with_no_rhythm_plays_once_and_is_used_up_by_an_early_turn)
{
    start(VISITED_FILE, "");
    run_ok("deadline 2027-03-19 19:00 --zone UTC");
    ck_assert_int_eq(month_at("2027-03-20 00:00"), 10);
    ck_assert_int_eq(month_at("2027-05-20 00:00"), 10);
    run_ok("deadline 2027-06-01 --turn month");
    run_ok("advance --month");
    ck_assert_int_eq(month_at("2027-06-02 00:00"), 11);
}

TEST(only_the_late_are_reminded_and_only_once)
{
    start_weekly("");
    run_ok("--player Alice ready");
    month_at("2027-03-18 18:59");
    ck_assert_int_eq(waiting_for("bob").count, 0);
    month_at("2027-03-18 19:00");
    month_at("2027-03-19 12:00");
    ck_assert_int_eq(waiting_for("alice").count, 0);
    ck_assert_int_eq(waiting_for("bob").count, 1);
    ASSERT_CONTAINS(waiting_for("bob").at[0], "standing orders will hold");
    ASSERT_CONTAINS(waiting_for("umpire").at[0], "The war waits for Bob.");
}

TEST(being_ready_plays_the_turn_but_not_one_that_the_umpire_has_undone)
{
    start(VISITED_FILE, "");
    run_ok("deadline --when-ready --turn month");
    run_ok("--player Alice ready");
    ck_assert_int_eq(month_at("2027-03-16 12:00"), 7);
    run_ok("--player Bob ready");
    ck_assert_int_eq(month_at("2027-03-16 12:00"), 8);
    ck_assert_int_eq(month_at("2027-03-16 12:00"), 8);
    ASSERT_CONTAINS(run_ok("undo"), "will not play this turn again");
    ck_assert_int_eq(month_at("2027-03-16 12:00"), 7);

    run_ok("advance --month");
    run_ok("--player Alice ready");
    run_ok("--player Bob ready");
    ck_assert_int_eq(month_at("2027-03-16 12:00"), 9);
}

static int orders_of_computer(const char *side)
{
    const Sheet *orders = run_csv("--side %s orders", side);
    int count = 0;
    for (int row = 0; row < csv_rows(orders); row++)
        count += *csv_cell(orders, row, "reason") != '\0';
    return count;
}

TEST(the_computer_stands_in_only_for_the_silent_and_only_for_that_turn)
{
    start_weekly("");
    run_ok("deadline --late computer --stage 0");
    run_ok("--player Alice order hold First Brigade");
    ck_assert_int_eq(month_at("2027-03-19 19:00"), 8);
    ck_assert_int_gt(orders_of_computer("british"), 0);
    ck_assert_int_eq(orders_of_computer("us"), 0);
    ASSERT_CONTAINS(run_ok("--player Bob brief"), "The computer gave orders for you");
    ck_assert_int_eq(csv_rows(run_csv("computer")), 0);
    run_ok("verify");
}

TEST(a_stand_in_for_one_player_leaves_a_team_mates_forces_alone)
{
    start_weekly("");
    run_ok("players add Cy us");
    run_ok("assign 'First Brigade' --to Cy");
    run_ok("advance --month --auto --stand-in Cy");
    const Sheet *orders = run_csv("--side us orders");
    ck_assert_int_gt(csv_rows(orders), 0);
    for (int row = 0; row < csv_rows(orders); row++)
        ck_assert_str_eq(csv_cell(orders, row, "subject"), "us-first-brigade");
    ck_assert_int_eq(csv_rows(run_csv("computer")), 0);
}

static void march_on_chippawa(void)
{
    run_ok("--player Alice order join Second Brigade to First Brigade");
    run_ok("--player Alice order move First Brigade to Chippawa");
    ck_assert_int_eq(month_at("2027-03-19 19:00"), 7);
}

TEST(a_battle_waits_for_the_umpire_through_any_deadline_and_then_the_turn_goes_on)
{
    start_weekly("");
    march_on_chippawa();
    ASSERT_CONTAINS(waiting_for("bob").at[0], "The Battle of Chippawa is to be fought");
    ck_assert_int_eq(month_at("2027-03-26 19:00"), 7);
    ck_assert_int_eq(waiting_for("umpire").count, 2);
    ASSERT_CONTAINS(waiting_for("umpire").at[1], "waits for the Battle of Chippawa");
    run_ok("battle resolve chippawa-1814-07");
    ck_assert_int_eq(month_at("2027-03-27 19:00"), 8);

    const TextList gazettes = waiting_for("club");
    ck_assert_int_eq(gazettes.count, 2);
    ASSERT_CONTAINS(gazettes.at[1], "Chippawa");
    ASSERT_LACKS(gazettes.at[1], "/t/");
}

TEST(with_no_umpire_a_battle_that_nobody_stages_is_fought_at_the_next_deadline)
{
    start_weekly("--no-umpire");
    march_on_chippawa();
    month_at("2027-03-25 19:00");
    ASSERT_CONTAINS(waiting_for("alice").at[1], "is not staged yet");
    ck_assert_int_eq(month_at("2027-03-26 19:00"), 8);
    run_ok("verify");
}

TEST(silence_is_consent_only_after_fair_warning_and_never_to_an_undo)
{
    start_weekly("--no-umpire");
    march_on_chippawa();
    set_clock("2027-03-26 18:00");
    run_ok("--player Alice battle result chippawa-1814-07 --winner us --no-losses");
    ck_assert_int_eq(month_at("2027-03-26 19:00"), 7);
    month_at("2027-04-01 18:00");
    ASSERT_CONTAINS(from_the_end(waiting_for("bob"), 1), "Unless you answer this proposal");
    ck_assert_int_eq(month_at("2027-04-02 18:00"), 8);
    ck_assert_str_eq(csv_cell(run_csv("--side us battles"), 0, "winner"), "us");

    run_ok("deadline --stage 0");
    run_ok("--player Alice undo");
    ck_assert_int_eq(month_at("2027-04-09 18:00"), 9);
    ck_assert_int_eq(csv_rows(run_csv("--side us proposals")), 0);
}

TEST(an_undone_turn_withdraws_its_messages_and_the_same_turn_writes_no_others)
{
    start(VISITED_FILE, "");
    run_ok("advance --month --dry-run");
    ck_assert_int_eq(csv_rows(run_csv("outbox")), 0);
    run_ok("advance --month");
    run_ok("undo");
    ck_assert_int_eq(csv_rows(run_csv("outbox --state withdrawn")), 4);
    run_ok("advance --month");
    ck_assert_int_eq(csv_rows(run_csv("outbox")), 4);
    ck_assert_int_eq(csv_rows(run_csv("outbox --state waiting")), 4);
}

TEST(a_player_gets_their_own_brief_dispatch_and_link)
{
    start(VISITED_FILE, "");
    run_ok("advance --month");
    visitor_open_site(VISITED_FILE);
    const char *message = waiting_for("alice").at[0];
    ASSERT_CONTAINS(message, "Brief for Alice, August 1814");
    ASSERT_CONTAINS(message,
                    TEXT_JOIN(arena, "", "https://muster.example.org/t/", visitor_token("alice")));
    ASSERT_CONTAINS(message, "dispatch to Alice");
    ASSERT_LACKS(message, visitor_token("bob"));
}

static const char *without_link(const char *message)
{
    const char *link = strstr(message, "/t/");
    return link == NULL ? message
                        : TEXT_JOIN(arena, "", text_slice(arena, message, (size_t)(link - message)),
                                    strchr(link, '\n'));
}

/* The fog test, for messages: two campaigns differ only in what Britain keeps secret. */
TEST(no_secret_changes_a_message_to_the_other_side_or_the_club)
{
    static const char *const files[] = {"first.db", "second.db"};
    for (int i = 0; i < COUNT_OF(files); i++) {
        start(files[i], "");
        run_ok("-f %s deadline 2027-03-19 19:00 --zone UTC --turn month", files[i]);
    }
    run_ok("-f second.db --player Bob order form Hidden Column from Reserve");
    run_ok("-f second.db set side british supply=99 --why test --secret");
    run_ok("-f second.db --player Bob ready");
    for (int day = 18; day <= 19; day++) {
        set_clock(text_format(arena, "2027-03-%d 19:00", day));
        run_ok("-f first.db tick");
        run_ok("-f second.db tick");
    }
    ASSERT_CONTAINS(from_the_end(waiting_in("second.db", "bob"), 1), "Hidden Column");
    for (int i = 0; i < 2; i++) {
        const TextList first = waiting_in("first.db", i == 0 ? "alice" : "club");
        const TextList second = waiting_in("second.db", i == 0 ? "alice" : "club");
        ck_assert_int_eq(first.count, 2 - i);
        ck_assert_int_eq(second.count, first.count);
        for (int at = 0; at < first.count; at++)
            ck_assert(text_equal(without_link(first.at[at]), without_link(second.at[at])));
    }
}

TEST(players_keep_to_their_own_addresses_and_set_no_webhook)
{
    start(VISITED_FILE, "");
    run_ok("players add Cy us");
    run_ok("advance --month");
    ck_assert_int_eq(csv_rows(run_csv("--player Cy notify")), 0);
    ck_assert_int_eq(csv_rows(run_csv("--player Cy outbox")), 0);
    ck_assert_int_eq(csv_rows(run_csv("--side us notify")), 0);
    ck_assert_str_eq(csv_cell(run_csv("--player Alice outbox"), 0, "address"), "alice@example.org");
    run_refused("--player Cy notify remove Alice");
    run_refused("--player Cy notify add club cy@example.org");
    run_refused("--player Cy deadline now");
    run_refused("--player Cy notify server --smtp localhost --from cy@example.org");
    ASSERT_CONTAINS(run_refused("--player Cy notify add Cy http://localhost/hook"), "webhook");

    visitor_open_site(VISITED_FILE);
    const View added =
        press(visit("cy", "/notify"), "Add the address", PAIRS({"address", "cy@example.org"}));
    ASSERT_CONTAINS(view_text(added, "//ul[@class='rows']"), "cy@example.org");
    ASSERT_LACKS(added.body, "alice@");
}

TEST(an_address_is_not_inherited_by_the_next_player_of_that_name)
{
    start(VISITED_FILE, "");
    run_ok("players remove Alice");
    run_ok("players add Alice us");
    run_ok("advance --month");
    ck_assert_int_eq(waiting_for("alice").count, 0);
    ck_assert_int_eq(csv_rows(run_csv("--player Alice notify")), 0);
}

TEST(a_page_left_open_brings_back_no_deadline_that_is_past)
{
    start(VISITED_FILE, "");
    visitor_open_site(VISITED_FILE);
    const View set =
        press(visit("umpire", "/deadline"), "Save",
              PAIRS({"time", "2027-03-19T19:00"}, {"every", "7"}, {"zone", "America/Toronto"},
                    {"readiness", "when-ready"}, {"turn", "month"}));
    ck_assert_str_eq(next_due(), "2027-03-19 23:00:00");
    ck_assert_int_eq(month_at("2027-03-19 23:00"), 8);
    press(press(set, "Save", PAIRS({"late", "computer"})), "Save", NO_PAIRS);
    ck_assert_str_eq(next_due(), "2027-03-26 23:00:00");
    ck_assert_str_eq(csv_cell(run_csv("deadline"), 0, "late"), "computer");
    ck_assert_str_eq(csv_cell(run_csv("deadline"), 0, "when_ready"), "yes");
}

TEST(the_file_is_copied_as_it_was_before_each_turn)
{
    start_weekly("");
    const char *before = run_digest();
    month_at("2027-03-19 19:00");
    glob_t copies;
    ck_assert_int_eq(glob(VISITED_FILE ".backups/2027-03-19-*.muster", 0, NULL, &copies), 0);
    ck_assert_uint_eq(copies.gl_pathc, 1);
    ck_assert_str_eq(csv_cell(run_csv("-f %s status", copies.gl_pathv[0]), 0, "digest"), before);
    globfree(&copies);
}

TEST(ready_in_the_middle_of_a_turn_does_not_play_the_next)
{
    start_weekly("--no-umpire");
    march_on_chippawa();
    run_ok("--player Alice ready");
    run_ok("--player Bob ready");
    run_ok("--player Alice battle resolve chippawa-1814-07");
    ASSERT_CONTAINS(run_ok("--player Bob confirm"), "say again");
    ck_assert_int_eq(month_at("2027-03-20 12:00"), 8);
}

TEST(a_disputed_result_is_not_left_to_the_dice_and_both_are_reminded)
{
    start_weekly("--no-umpire");
    march_on_chippawa();
    run_ok("--player Alice battle result chippawa-1814-07 --winner us --no-losses");
    run_ok("--player Bob refuse");
    month_at("2027-03-25 19:00");
    ASSERT_CONTAINS(from_the_end(waiting_for("alice"), 1), "waits for the result");
    ASSERT_CONTAINS(from_the_end(waiting_for("bob"), 1), "waits for the result");
    ck_assert_int_eq(month_at("2027-03-26 19:00"), 7);
}

TEST(with_no_reminder_a_proposal_still_gets_a_day_for_its_answer)
{
    start_weekly("--no-umpire");
    run_ok("deadline --remind 0");
    march_on_chippawa();
    set_clock("2027-03-26 18:59");
    run_ok("--player Alice battle cancel chippawa-1814-07");
    ck_assert_int_eq(month_at("2027-03-26 19:00"), 7);
}

TEST(a_single_deadline_outlasts_a_turn_that_stops_early_for_a_battle)
{
    start(VISITED_FILE, "--no-umpire");
    run_ok("deadline 2027-03-19 19:00 --zone UTC --turn month");
    run_ok("--player Alice order join Second Brigade to First Brigade");
    run_ok("--player Alice order move First Brigade to Chippawa");
    run_ok("--player Alice ready");
    run_ok("--player Bob ready");
    ck_assert_int_eq(month_at("2027-03-19 18:00"), 7);
    ck_assert_int_eq(month_at("2027-03-19 19:00"), 8);
    ck_assert_str_eq(next_due(), "");
}

TEST(the_end_of_a_war_is_undone_only_by_both_and_its_deadline_comes_back)
{
    start_weekly("--no-umpire");
    run_ok("deadline --turn season");
    month_at("2027-03-19 19:00");
    month_at("2027-03-26 19:00");
    ck_assert_str_eq(csv_cell(run_csv("status"), 0, "state"), "over");
    ASSERT_CONTAINS(run_refused("undo"), "one of the two sides");
    run_refused("award us 5 --why late");

    set_clock("2027-05-03 12:00");
    run_ok("--player Alice undo");
    run_ok("--player Bob confirm");
    ck_assert_int_eq(month_at("2027-05-03 12:00"), 10);
    ck_assert_str_eq(next_due(), "2027-05-07 18:00:00");
}

TEST(a_proposal_that_the_turn_overtakes_is_said_to_have_lapsed)
{
    start_weekly("--no-umpire");
    month_at("2027-03-19 19:00");
    run_ok("--player Alice undo");
    run_ok("--player Alice ready");
    ASSERT_CONTAINS(run_ok("--player Bob ready"), "overtaken");
    ASSERT_CONTAINS(from_the_end(waiting_for("alice"), 2), "has lapsed");
}
