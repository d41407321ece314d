/* To the table and back, as an umpire types it. */
#include "base/buffer.h"
#include "support/muster_roll.h"
#include "support/run.h"

#define BATTLE "chippawa-1814-07"

static void declare(const char *members)
{
    run_ok("new war.muster --campaign niagara-1814 --seed test");
    write_file("more.csv", "id,side,name,kind,men,place\nblues,us,Blues,regular,800,buffalo\n"
                           "reds,british,Reds,regular,480,queenston\n");
    run_ok("add regiments more.csv");
    run_ok("battle new --place chippawa --attacker us %s", members);
}

static int men_of(const char *unit)
{
    const Sheet *regiments = run_csv("regiments");
    const int row = csv_find(regiments, "id", unit);
    return row < 0 ? 0 : csv_int(regiments, row, "men");
}

/* Writes the blank form with one column of one unit's row filled in. */
static void fill_form(const char *options, const char *unit, const char *column, const char *value)
{
    const Sheet *form = run_csv("battle form " BATTLE " %s", options);
    const TextList titles = form->rows.at->cells;
    Buffer text = {.arena = arena};
    buffer_add(&text, text_join(arena, ",", titles.at, titles.count));
    for (int row = 0; row < csv_rows(form); row++) {
        const bool chosen = text_equal(csv_cell(form, row, "unit"), unit);
        FOR_ITEMS (const char *, title, titles)
            buffer_format(&text, "%s\"%s\"", title == titles.at ? "\n" : ",",
                          chosen && text_equal(*title, column) ? value
                                                               : csv_cell(form, row, *title));
    }
    write_file("result.csv", buffer_text(&text));
}

TEST(a_blank_form_changes_no_strength_and_applies_once)
{
    declare("blues reds");
    run_ok("battle form " BATTLE " -o result.csv");
    ASSERT_CONTAINS(read_file("result.csv"), BATTLE ",1,blues,Blues,us,800,,21,,,,,");
    run_ok("battle result " BATTLE " result.csv --winner draw");
    ck_assert(men_of("blues") == 800 && men_of("reds") == 480);
    ASSERT_CONTAINS(run_refused("battle result " BATTLE " result.csv --winner draw"), "already in");
}

TEST(every_route_gives_the_same_world)
{
    declare("blues reds");
    run_ok("battle result " BATTLE " --winner us --figures-lost reds=3 --rules chapultepec");
    const char *digest = run_digest();
    ck_assert_int_eq(men_of("reds"), 360);

    /* Three of its twelve castings are 120 men, of whom 45% are hurt. */
    write_file("result.xml", "<result-form battle='" BATTLE "' revision='1'><unit id='blues'/>"
                             "<unit id='reds' men_lost='120' strayed='66'/></result-form>");
    static const char *const routes[] = {"result.xml", "result.csv"};
    for (int i = 0; i < COUNT_OF(routes); i++) {
        run_ok("undo");
        fill_form("--rules chapultepec --scale 8", "reds", "figures_lost", "15");
        run_ok("battle result " BATTLE " %s --winner us", routes[i]);
        ck_assert_str_eq(run_digest(), digest);
    }
    run_ok("verify");
}

/* Of the 600 who play 35% are hurt, and so are as many of the 200 who do not. */
TEST(losing_every_figure_of_a_detachment_spares_most_of_the_rest)
{
    declare("blues reds");
    fill_form("--rules major-dundee", "blues", "figures_lost", "60");
    run_ok("battle result " BATTLE " result.csv --winner british");
    ck_assert_int_eq(men_of("blues"), 200 - 70);
}

TEST(a_stands_boxes_are_shared_whether_written_once_or_against_each_regiment)
{
    declare("blues reds us-21st-infantry");
    const char *line =
        "battle result " BATTLE " --winner us --rules pearsons-pass --figures-lost blues=3";
    ASSERT_LACKS(run("%s", line).err, "share stand");
    ck_assert_int_eq(men_of("blues"), 400); /* 3 of the 6 boxes of 1,450 men */
    ck_assert_int_eq(men_of("us-21st-infantry"), 325);
    const char *digest = run_digest();
    run_ok("undo");
    ASSERT_CONTAINS(run("%s --figures-lost us-21st-infantry=1 --dry-run", line).err,
                    "share stand A1");
    run_ok("%s --figures-lost us-21st-infantry=3", line);
    ck_assert_str_eq(run_digest(), digest);
}

TEST(a_preview_or_a_refusal_changes_nothing)
{
    declare("blues reds winfield-scott");
    const char *digest = run_digest();
    const char *preview = run_ok("battle result " BATTLE " --winner us --lost blues=100 "
                                 "--colours blues --killed 'Winfield Scott' --dry-run");
    ASSERT_CONTAINS(preview, "Winfield Scott is killed");
    ASSERT_CONTAINS(preview, "morale rises to high");
    ASSERT_CONTAINS(preview, "50 of the US wounded");

    fill_form("", "reds", "men_lost", "481");
    ASSERT_CONTAINS(run_refused("battle result " BATTLE " result.csv --winner us"),
                    "result.csv, row 3, column men_lost");
    ASSERT_CONTAINS(run_refused("battle result " BATTLE " --winner us --lost reds=481"), "480");
    ck_assert_int_ne(run("--side us battle result " BATTLE " --winner us --no-losses").status, 0);
    ck_assert_int_eq(run("battle result " BATTLE " --winner us").status, 2);
    ck_assert_int_eq(run("battle result " BATTLE " --winner us --figures-lost reds=1").status, 2);
    ck_assert_str_eq(run_digest(), digest);
}

TEST(a_form_goes_stale_when_a_regiment_is_corrected)
{
    declare("blues reds");
    run_ok("battle form " BATTLE " -o result.csv");
    run_ok("set regiment blues men=700 --why recount");
    ASSERT_CONTAINS(run_refused("battle result " BATTLE " result.csv --winner us"), "stale");
}

TEST(a_ship_that_is_taken_changes_sides)
{
    run_ok("new war.muster --campaign niagara-1814 --seed test");
    const Sheet *ships = run_csv("ships --lake ontario --side british");
    const char *prize = csv_cell(ships, 0, "id");
    const Sheet *battle =
        run_csv("battle new --place fort-george --attacker us uss-sylph %s", prize);
    const char *key = csv_cell(battle, 0, "id");
    ASSERT_CONTAINS(run_ok("battle print %s --rules chapultepec", key), "Sylph");
    run_ok("battle result %s --winner us --taken %s", key, prize);
    ck_assert_int_ge(csv_find(run_csv("ships --side us"), "id", prize), 0);
}

TEST(a_side_learns_nothing_of_the_enemys_units)
{
    declare("blues reds");
    static const char *const commands[] = {"export", "print"};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        const char *text =
            run_ok("--side us battle %s " BATTLE " --rules chapultepec", commands[i]);
        ASSERT_CONTAINS(text, "Blues");
        ASSERT_LACKS(text, "Reds");
        ASSERT_LACKS(text, "reds");
    }
    const char *xml = run_ok("--side us battle export " BATTLE " --rules san-jacinto");
    ck_assert(xml_is_valid(xml, "order-of-battle.xsd"));
    ck_assert_str_eq(xml_ask(xml, "count(//side[@id='british']/*)"), "0");
}

TEST(losses_that_are_typed_wrongly_are_refused)
{
    static const char *const faults[][2] = {
        {"--winner us --lost blues", "needs a number"},
        {"--winner us --lost greens=3", "Choose from Blues and Reds."},
        {"--winner us --lost blues=3 --lost Blues=4", "given twice"},
        {"--winner us --killed Brock", "'Brock' is not in this battle"},
        {"--winner nobody --no-losses", "--winner"},
    };
    declare("blues reds");
    const char *digest = run_digest();
    for (int i = 0; i < COUNT_OF(faults); i++)
        ASSERT_CONTAINS(run("battle result " BATTLE " %s", faults[i][0]).err, faults[i][1]);
    ck_assert_str_eq(run_digest(), digest);
    ck_assert(xml_is_valid(run_ok("battle form " BATTLE " --format xml"), "result-form.xsd"));
}
