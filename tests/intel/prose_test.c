/* What is read from a player's own words, in the Niagara campaign. */
#include "support/run.h"

#define MARCH "move First Brigade to Chippawa"
#define BOTH MARCH "; move Second Brigade to Lewiston"

static Run send(const char *words)
{
    run_ok("new war.muster --campaign niagara-1814 --seed prose");
    write_file("mail.txt", text_format(arena, "Hi Bob,\n\n%s\n\nThanks,\nAlice\n", words));
    return run("--side us orders submit mail.txt");
}

static const char *standing(void)
{
    const Sheet *sheet = run_csv("orders");
    const char *all = "";
    for (int row = 0; row < csv_rows(sheet); row++)
        all = TEXT_JOIN(arena, "; ", all, csv_cell(sheet, row, "order"));
    return all;
}

static const struct {
    const char *words;
    const char *orders;
} given[] = {
    {"Could you please move First Brigade to Chippawa?", MARCH},
    {"Please can you move the First Brigade to Chippawa this month, thanks!", MARCH},
    {"I'd like First Brigade to march to Chippawa.", MARCH},
    {"I would like to move First Brigade to Chippawa, if possible.", MARCH},
    {"I think I'll move First Brigade to Chippawa", MARCH},
    {"Would you mind moving First Brigade to Chippawa?", MARCH},
    {"First Brigade is to march to Chippawa.", MARCH},
    {"Don't forget to move First Brigade to Chippawa!", MARCH},
    {"Sorry for the delay. Move First Brigade to Chippawa. See you on Thursday.", MARCH},
    {"Sorry I'm late - move First Brigade to Chippawa", MARCH},
    {"sorry im late please move first brigade to chippawa", MARCH},
    {"I can't come on Thursday, but move First Brigade to Chippawa", MARCH},
    {"My orders for July: move First Brigade to Chippawa", MARCH},
    {"Move First Brigade to Chippawa, as the British look weak there.", MARCH},
    {"move First Brigade to Chippawa, see you there", MARCH},
    {"move First Brigade to Chippawa (thanks)", MARCH},
    {"It has been a long week at the office, I am afraid. Could you have First\nBrigade march to "
     "Chippawa? Thank you.",
     MARCH},
    {"I won't be at the club\nmove First Brigade to Chippawa", MARCH},
    {"First Brigade fought well last time. Take care of them!\nmove First Brigade to Chippawa",
     MARCH},
    {"That attack by Second Brigade was a joy.\nI have to go to work now.\n" MARCH, MARCH},
    {"For July I'd like to move First Brigade to Chippawa.", MARCH},
    {"No, move First Brigade to Chippawa", MARCH},
    {MARCH " \U0001F44D", MARCH},
    {"The British will probably attack Buffalo. " MARCH, MARCH},
    {"Move First Brigade to Chippawa and Second Brigade to Lewiston", BOTH},
    {"First Brigade:\n" MARCH, MARCH},
    {"Move First Brigade to Chippawa and move Second Brigade to Lewiston.", BOTH},
    {"move First Brigade to Chippawa; move Second Brigade to Lewiston", BOTH},
    {"Move First Brigade to Chippawa. Also, please send Second Brigade to Lewiston.", BOTH},
    {"Don't move Second Brigade to Lewiston. " MARCH, MARCH},
    {"Second Brigade must not march to Lewiston.\n" MARCH, MARCH},
    {"Do not move Second Brigade to Lewiston, but " MARCH, MARCH},
    {"I don't think we should\nmove Second Brigade to Lewiston\n\n" MARCH, MARCH},
    {"Please do not train militia, thanks.", "never train militia"},
    {"~~move Second Brigade to Lewiston~~\n" MARCH, MARCH},
    {"Oops, I nearly forgot: " MARCH, MARCH},
    {MARCH "\nI meant to send this on Monday. Take it easy, and the same to you.", MARCH},
    {MARCH "\nSecond Brigade stays put.", "hold Second Brigade; " MARCH},
    {MARCH " and then to Queenston, thanks", MARCH " then to Queenston"},
    {MARCH "\nthen to Queenston", MARCH " then to Queenston"},
    {"Could you " MARCH " via\nBlack Rock, please?", MARCH " via Black Rock"},
    {MARCH " via Black Rock and Second Brigade to Lewiston",
     MARCH " via Black Rock; move Second Brigade to Lewiston"},
    {MARCH " then move Second Brigade to Lewiston", BOTH},
    {MARCH ", then we can meet", MARCH},
    {MARCH ". Thanks for your support at Buffalo.", MARCH},
    {MARCH ". Thanks for all the support you gave First Brigade.", MARCH},
    {MARCH ". I scouted the shop. Scout camp on Saturday.", MARCH},
    {MARCH ". Call Bob on Friday. Can I get a ride to Buffalo?", MARCH},
    {MARCH ". I'll travel to Buffalo on Friday. Must dig the garden.", MARCH},
    {MARCH ". I can't make it to Buffalo this week.", MARCH},
    {MARCH ". Call me about the army list.", MARCH},
    {MARCH ". I hope to make it to Buffalo.", MARCH},
    {"move First Brigade to Fort\nSchlosser", "move First Brigade to Fort Schlosser"},
};

TEST_EACH(an_order_is_read_among_courtesies_and_chat, 0, COUNT_OF(given))
{
    const Run result = send(given[_i].words);
    ck_assert_msg(result.status == 0, "%s\n%s", given[_i].words, result.err);
    ck_assert_msg(text_equal(standing(), given[_i].orders), "%s\n%s", given[_i].words, standing());
}

/* Each follows a sound order, on line 5. */
static const char *const mistaken[] = {
    "I'd like First Brigade somewhere nearer the river, please.",
    "First Brigade should go and have a look at the enemy",
    "Could you get Second Brigade across the river somehow?",
    "Should I move First Brigade to Chippawa?",
    "Do you think I should move First Brigade to Chippawa?",
    "If the British leave, move First Brigade to Chippawa.",
    "move First Brigade to Chippawa unless it is held",
    "move First Brigade to Chippawa\nif the road is clear",
    "If it rains:\nmove First Brigade to Chippawa",
    "Next month, move First Brigade to Chippawa.",
    "Maybe move First Brigade to Chippawa",
    "move First Brigade to Chippawa or Lewiston",
    "move First Brigade to Chippawa and then to Queenstonn",
    "move First Brigade to Chippawa, then attack",
    "move First Brigade to Chippawa, then back",
    "move First Brigade to Chippawa, via the river",
    "move First Brigade to Chippawa then support Second Brigade",
    "Then to Queenston.",
    "Scout Queenston.",
    "Scout Chipawa.",
    "move First Brigade to Chippawa and scout",
    "Dig in at Buffalo.",
    "Please call out the militia.",
    "Could Ripley support Scott somehow?",
    "Make it Queenston.",
    "Carl wants to move First Brigade to Chippawa",
    "Last month I told you to move First Brigade to Chippawa",
    "Don't move First Brigade to Chippawa and attack Lewiston with Second Brigade",
    "Please move First Brigade to Chipawa",
    "Please move Frist Brigade to Chippawa",
    "Frist Brigade march to Chippawa",
    "form Rear Guard from 1st US Infantry, 1st US Riffles",
    "form Rear Guard from 1st US Infantry,\n1st US Riffles",
    "Create havoc at Buffalo",
    "I'd like to buy some supply",
    "In August, move First Brigade to Chippawa.",
    "Move First Brigade to Chippawa. Only if the ferry is clear, though.",
    "I no longer want to move First Brigade to Chippawa",
    "Do not, under any circumstances, move First Brigade to Chippawa",
    "Never - I repeat - move First Brigade to Chippawa",
    "Please cancel all orders",
    "Move Frist Brigad to Chipawwa",
    "Actually, scratch that.",
    "Sorry, I meant Queenston.",
    "Make that Queenston.",
    "move First Brigade to Chippawa. Oops, Queenston.",
    "move First Brigade to Chippawa and burn it",
    "They should withdraw if outnumbered.",
    "Porter follows.",
    "Ripley too.",
    "Same for Ripley.",
    "Burn it.",
    "Then on to Queenston.",
    "And bring the rifles along.",
    "No militia from Ohio this year, thanks.",
    "The fleet should stay in harbour.",
    "move First Brigade to Chippawa. Don't move First Brigade to Chippawa",
    "Don't move First Brigade to Chippawa. move First Brigade to Chippawa",
    "form a band called Reserve from 1st US Rifles",
};

TEST_EACH(what_may_be_an_order_is_never_passed_over_or_guessed_at, 0, COUNT_OF(mistaken))
{
    const Run result = send(TEXT_JOIN(arena, "\n\n", "sail on Lake Erie", mistaken[_i]));
    ck_assert_msg(result.status == 1, "%s\n%s", mistaken[_i], result.out);
    ASSERT_CONTAINS(result.err, "mail.txt, line 5");
    ck_assert_str_eq(standing(), "");
}

static const char *const without_orders[] = {
    "Nothing much from me this time, I am afraid.",
    "Don't move First Brigade to Chippawa.",
    "Got it.\n\n> " MARCH,
    "Got it.\n\nOn Monday, 1 June 2026, Alice <alice@example.org> wrote:\n> " MARCH,
};

TEST_EACH(prose_with_no_order_is_refused_and_marks_nothing_as_in, 0, COUNT_OF(without_orders))
{
    const Run result = send(without_orders[_i]);
    ck_assert_int_eq(result.status, 1);
    ASSERT_CONTAINS(result.err, "No new order was found");
    ASSERT_CONTAINS(result.err, "mail.txt, line 3");
    ck_assert_int_eq(csv_rows(run_csv("history")), 1);
    ck_assert_str_eq(run("--side us orders check mail.txt").err, result.err);
}

TEST(negating_an_order_that_stands_advises_one_that_ends_it)
{
    send(MARCH);
    write_file("no.txt", "Hi Bob,\nPlease don't move First Brigade to Chippawa.\n");
    ASSERT_CONTAINS(run_refused("--side us orders submit no.txt"), "say 'cancel " MARCH "'");
    run_ok("--side us order cancel " MARCH);
    ck_assert_str_eq(standing(), "");
}

TEST(an_order_typed_alone_is_given_or_refused)
{
    run_ok("new war.muster --campaign niagara-1814");
    run_refused("--side us order do not move First Brigade to Chippawa");
    run_refused("--side us order sorry I am late");
    run_ok("--side us order could you move First Brigade to Chippawa");
    ck_assert_str_eq(standing(), MARCH);
}

static const char *const formings[] = {
    "form Reserve under Ripley at Buffalo from 1st US Rifles and 9th US Infantry",
    "form a new force called Reserve from 1st US Rifles",
    "form Reserve with 23rd US Infantry led by Ripley",
};

TEST_EACH(a_force_takes_an_order_on_the_line_after_it_is_formed, 0, COUNT_OF(formings))
{
    const Run result = send(TEXT_JOIN(arena, "\n", formings[_i], "move Reserve to Lewiston"));
    ck_assert_msg(result.status == 0, "%s", result.err);
    ASSERT_CONTAINS(standing(), "form Reserve at");
    ASSERT_CONTAINS(standing(), "move Reserve to Lewiston");
}

TEST(a_line_that_runs_on_into_an_order_is_listed_as_passed_over)
{
    ASSERT_CONTAINS(send("Right you are,\n" MARCH).out, "Right you are,");
}

TEST(a_forming_is_cancelled_by_its_name_alone)
{
    send("form Reserve from 1st US Rifles\nmove Reserve to Lewiston");
    run_ok("--side us order cancel form Reserve");
    ck_assert_str_eq(standing(), "");
}

TEST(a_refusal_is_told_once_and_guesses_no_distant_verb)
{
    run_ok("new war.muster --campaign niagara-1814");
    ck_assert_str_eq(run_refused("--side us order cancel form Guard from 11th US Infantry"),
                     "muster: There is no such order to cancel.\n");
    ck_assert_ptr_null(strstr(run_refused("--side us order Secnod Brigade to Fort Erie"), "send"));
}
