/* The umpire's pen at the command line. tests/engine/umpire/correct_test.c has what follows from
 * it. */
#include <stdio.h>

#include "base/buffer.h"
#include "support/run.h"

static const char *modifiers_of(const Sheet *rolls, const char *table, const char *subject)
{
    for (int row = 0; row < csv_rows(rolls); row++) {
        if (text_equal(csv_cell(rolls, row, "table"), table) &&
            text_equal(csv_cell(rolls, row, "subject"), subject))
            return csv_cell(rolls, row, "modifiers");
    }
    return "no such roll";
}

TEST(every_fact_from_a_paper_map_reaches_its_table)
{
    run_ok("new war.muster --preset printed --seed paper");
    run_ok("set region new-york raided=yes --why Ogdensburg");
    run_ok("set region Virginia occupied=yes --why Paper");
    run_ok("set region georgia occupied=part invaded=yes --why Paper");
    run_ok("set war warriors_used=yes --why Mackinac");
    run_ok("set port erie burned=yes besieged=yes --why Paper");
    run_ok("set tribe Huron british_won=now --why Brownstown");
    run_ok("advance --month --auto");

    const Sheet *rolls = run_csv("rolls");
    ASSERT_CONTAINS(modifiers_of(rolls, "recruitment", "new-york"), "raided +1");
    ASSERT_CONTAINS(modifiers_of(rolls, "recruitment", "new-york"), "indians +1");
    ASSERT_CONTAINS(modifiers_of(rolls, "recruitment", "virginia"), "occupied -2");
    ASSERT_CONTAINS(modifiers_of(rolls, "recruitment", "georgia"), "part-held -1");
    ASSERT_CONTAINS(modifiers_of(rolls, "construction", "erie"), "besieged -4");
    ASSERT_CONTAINS(modifiers_of(rolls, "construction", "erie"), "burned -4");
    ASSERT_CONTAINS(modifiers_of(rolls, "activation", "wyandot"), "british-victory +1");
    ck_assert_int_ge(csv_find(run_csv("regiments --region georgia"), "origin", "call-out"), 0);
    run_ok("verify");
}

TEST(a_refused_correction_changes_nothing)
{
    run_ok("new war.muster --campaign detroit-1812");
    const char *digest = run_digest();
    ck_assert_int_eq(run("set place detroit side=british").status, 2);
    run_refused("set place detroit side=british value=many --why Slip");
    run_refused("set place detroit side=british --why Cheat --side british");
    ASSERT_CONTAINS(run_refused("set plaice detroit side=us --why Slip"), "Did you mean 'place'?");
    run_refused("remove place detroit --why Slip");
    ASSERT_CONTAINS(run_ok("set place detroit side=british --why Trial --dry-run"), "british");
    run_ok("set place detroit side=us --why Same");
    ck_assert_str_eq(run_digest(), digest);
    ck_assert_int_eq(csv_rows(run_csv("history")), 1);
}

TEST(a_secret_correction_is_in_no_players_news_or_history)
{
    run_ok("new war.muster --campaign detroit-1812");
    run_ok("set place detroit side=british --why Treachery --secret");
    run_ok("award us 5 --supply --why Treachery --secret");
    ASSERT_CONTAINS(run_ok("history"), "Treachery");
    ASSERT_LACKS(run_ok("history --side us"), "Treachery");
    ASSERT_LACKS(run_ok("news --side us"), "Treachery");
    ASSERT_LACKS(run_ok("supply --side us"), "Treachery");
}

TEST(a_forces_file_adds_its_regiments_and_their_formations)
{
    run_ok("new war.muster --campaign detroit-1812");
    const int men = csv_sum(run_csv("regiments"), "men");
    write_file("more.csv", "side,name,kind,men,place,formation\n"
                           "us,=Rangers & Co,volunteer,300,Detroit,Scouts\n"
                           "us,=Rangers & Co,volunteer,400,detroit,Scouts\n"
                           "british,Essex Levy,militia,200,Fort Malden,\n");
    const Sheet *added = run_csv("add regiments more.csv");
    ck_assert_str_eq(csv_cell(added, 0, "id"), "us-rangers-co");
    ck_assert_str_eq(csv_cell(added, 1, "id"), "us-rangers-co-2");
    ck_assert_str_eq(csv_cell(added, 2, "place"), "amherstburg");
    ck_assert_int_eq(csv_sum(run_csv("regiments"), "men"), men + 900);
    ASSERT_CONTAINS(run_ok("regiments --format csv"), ",'=Rangers & Co,");
    ASSERT_CONTAINS(run_ok("set regiment us-rangers-co-2"), "us-scouts");
    ck_assert_int_eq(remove("more.csv"), 0);
    run_ok("verify");
}

TEST(one_faulty_row_refuses_a_forces_file)
{
    run_ok("new war.muster --campaign detroit-1812");
    const char *digest = run_digest();
    write_file("more.csv", "side,name,kind,men,place\nus,A,militia,300,detroit\n"
                           "us,B,militia,300,detriot\nus,C,militia,300,\n");
    const char *messages = run_refused("add regiments more.csv");
    ASSERT_CONTAINS(messages, "row 3, column place: there is no place 'detriot'. Did you mean");
    ASSERT_CONTAINS(messages, "row 4, column place");
    ck_assert_str_eq(run_digest(), digest);
}

TEST(the_units_of_a_campaign_and_of_a_file_count_together_towards_the_limit)
{
    run_ok("new war.muster --campaign detroit-1812");
    Buffer forces = {.arena = arena};
    buffer_add(&forces, "side,name,kind,men,place\n");
    for (int units = csv_rows(run_csv("regiments")); units <= 100000; units++)
        buffer_add(&forces, "us,A,militia,1,erie\n");
    write_file("more.csv", buffer_text(&forces));
    ASSERT_CONTAINS(run_refused("add regiments more.csv"), "at most 100,000 units");
}
