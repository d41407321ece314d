/* The forms, filled in and sent as a browser does. */
#include "web/forms/submit.h"

#include <stdlib.h>

#include "support/fixture.h"
#include "support/visitor.h"
#include "web/forms/order_form.h"

static const char faults[] = "//div[@role='alert']";
static const char notice[] = "//section[@role='status']";

static const char *first_force(const char *side)
{
    return csv_cell(run_csv("--side %s forces", side), 0, "id");
}

TEST(an_order_is_given_on_the_map_and_cancelled)
{
    visitor_start_campaign(VISITED_FILE);
    const View given = press(visit("alice", "/"), "Give the order",
                             PAIRS({"force", first_force("us")}, {"place", "fort-wayne"}));
    ASSERT_CONTAINS(view_text(given, notice), "Fort Wayne");
    ck_assert_str_eq(csv_cell(run_csv("--side us orders"), 0, "object"), "fort-wayne");
    ck_assert_int_eq(view_all(visit("alice", "/"), notice).count, 0);

    press(given, "Cancel", NO_PAIRS);
    ck_assert_int_eq(csv_rows(run_csv("--side us orders")), 0);
}

TEST(the_check_shows_the_route_or_the_mistake_and_gives_nothing)
{
    visitor_start_campaign(VISITED_FILE);
    const Sheet *forces = run_csv("--side us forces");
    const View sound =
        visit("alice", "/part/order?phrase=move-force-to-place&force=%s&place=fort-wayne",
              csv_cell(forces, 0, "id"));
    const TextList route = text_split(arena, view_text(sound, "//@data-route"), " ");
    ck_assert_str_eq(route.at[0], csv_cell(forces, 0, "place"));
    ck_assert_str_eq(route.at[route.count - 1], "fort-wayne");
    ASSERT_CONTAINS(view_text(sound, "//p"), "arrives");
    ASSERT_CONTAINS(
        view_text(visit("alice", "/part/order?file=move nobody to Detroit"), "//p[@class='wrong']"),
        "nobody");
    ck_assert_int_eq(csv_rows(run_csv("--side us orders")), 0);
}

/* Each form, filled in with a choice or the example that it offers, must write a sentence that is
 * read as its own verb, whether or not the order may then be given. */
TEST(every_kind_of_order_has_a_form_that_words_it)
{
    run_ok("new " VISITED_FILE " --seed web");
    visitor_open_site(VISITED_FILE);
    const NameResolver resolver =
        resolver_of(fixture_picture(fixture_empty(PRESET_CLUB), viewer_of_side(SIDE_US)));
    for (const Phrase *phrase = grammar; phrase->text != NULL; phrase++) {
        if (!grammar_offers(resolver.picture->rules, phrase))
            continue;
        const View view = visit("british", "/orders?phrase=%s", order_form_key(arena, phrase));
        const TextList names = view_all(view, "//section[@class='card']//*[@required]/@name | "
                                              "(//div[@class='several']//input)[1]/@name");
        ArgumentList typed = {0};
        FOR_ITEMS (const char *const, name, names) {
            const char *xpath = text_format(arena,
                                            "(//select[@name='%s']//option[@value!=''])[1]/@value "
                                            "| //input[@name='%s']/@placeholder "
                                            "| //input[@name='%s'][@type='checkbox']/@value",
                                            *name, *name, *name);
            LIST_PUSH(arena, &typed,
                      (Argument){*name, text_split(arena, view_text(view, xpath), ";").at[0]});
        }
        const char *sentence =
            order_form_sentence(arena, visitor_fill(view, "Give the order", typed).form, &error);
        const PhraseMatchList fits = grammar_fit(&resolver, sentence);
        bool fitted = false;
        FOR_ITEMS (const PhraseMatch, fit, fits)
            fitted = fitted || fit->phrase == phrase;
        ck_assert_msg(fitted, "'%s' is not '%s'", sentence, phrase->text);
    }
}

TEST(a_march_by_form_may_have_an_itinerary)
{
    run_ok("new " VISITED_FILE " --seed web");
    visitor_open_site(VISITED_FILE);
    press(visit("us", "/orders"), "Give the order",
          PAIRS({"force", "us-northern-army"}, {"place", "oswego"}, {"via", "utica"},
                {"then", "buffalo"}));
    ck_assert_str_eq(csv_cell(run_csv("--side us orders"), 0, "order"),
                     "move Northern Army to Oswego via Utica then to Buffalo");
}

TEST(a_form_is_offered_only_for_an_order_that_the_rules_have)
{
    run_ok("new " VISITED_FILE " --seed web --preset printed");
    visitor_open_site(VISITED_FILE);
    const TextList links = view_all(visit("us", "/orders"), "//ul[@class='rows']//a");
    ck_assert(text_listed(links, "Hold …"));
    ck_assert(!text_listed(links, "Entrench …"));
}

TEST(a_mistaken_letter_comes_back_as_it_was_typed)
{
    visitor_start_campaign(VISITED_FILE);
    const char *letter =
        text_format(arena, "move %s to Fort Wayne\nmove nobody to Detroit", first_force("us"));
    const View view =
        press(visit("alice", "/orders"), "Give these orders", PAIRS({"file", letter}));
    ck_assert_int_eq(view.status, HTTP_UNPROCESSABLE);
    ASSERT_CONTAINS(view_text(view, faults), "Line 2");
    ck_assert_str_eq(view_text(view, "//textarea"), letter);
    ck_assert_int_eq(csv_rows(run_csv("--side us orders")), 0);
}

TEST(a_form_of_an_earlier_turn_is_refused_and_keeps_what_was_typed)
{
    visitor_start_campaign(VISITED_FILE);
    const View drawn = visit("alice", "/orders");
    run_ok("advance --month --auto");
    const View refused = press(drawn, "Give the order",
                               PAIRS({"force", first_force("us")}, {"place", "fort-wayne"}));
    ck_assert_int_eq(refused.status, HTTP_CONFLICT);
    ck_assert_str_eq(view_text(refused, "//select[@name='place']/option[@selected]"), "Fort Wayne");
    ck_assert_int_eq(csv_rows(run_csv("--side us orders")), 0);

    press(refused, "Give the order", NO_PAIRS);
    ck_assert_int_eq(csv_rows(run_csv("--side us orders")), 1);
}

TEST(a_second_click_neither_advances_nor_undoes_again)
{
    visitor_start_campaign(VISITED_FILE);
    const View cached = visit("umpire", "/umpire");
    const char *opening = run_digest();
    const View advanced = press(cached, "Play the turn", PAIRS({"stage", "0"}));
    const char *later = run_digest();
    ck_assert_str_ne(later, opening);
    ck_assert_int_eq(press(cached, "Play the turn", PAIRS({"stage", "0"})).status, HTTP_CONFLICT);
    ck_assert_str_eq(run_digest(), later);

    press(advanced, "Undo step 4", NO_PAIRS);
    press(advanced, "Undo step 4", NO_PAIRS);
    ck_assert_str_eq(run_digest(), opening);
}

TEST(the_umpire_sees_who_is_ready)
{
    visitor_start_campaign(VISITED_FILE);
    press(visit("bob", "/orders"), "Ready", NO_PAIRS);
    const TextList rows =
        view_all(visit("umpire", "/umpire"), "//ul[contains(@class,'readiness')]/li");
    ck_assert_str_eq(rows.at[0], "Alice (US)Nothing yet");
    ck_assert_str_eq(rows.at[1], "Bob (British)Ready");
}

TEST(a_new_players_link_appears_where_the_player_was_added)
{
    visitor_start_campaign(VISITED_FILE);
    const View added =
        press(visit("umpire", "/links"), "Add the player", PAIRS({"name", "Cy"}, {"team", "us"}));
    ASSERT_CONTAINS(view_text(added, "//li[h2='Cy']//input/@value"), visitor_token("cy"));
    ASSERT_CONTAINS(view_text(added, "//p[@class='warning']"), "only on this computer");
}

TEST(a_fault_names_its_roll_after_some_dice_are_in)
{
    run_ok("new " VISITED_FILE " --seed web");
    run_ok("advance --by-hand recruitment");
    const Sheet *asked = run_csv("decisions");
    run_ok("decide %s 4", csv_cell(asked, 0, "key"));
    visitor_open_site(VISITED_FILE);
    const View refused = press(visit("umpire", "/umpire"), "Only save the answers",
                               PAIRS({csv_cell(asked, 1, "key"), "7"}));
    ASSERT_CONTAINS(view_text(refused, faults),
                    view_text(refused, "//label[input/@value='7']/span"));
    ck_assert_str_eq(view_text(refused, "//details[summary='Answered']//input/@name"),
                     csv_cell(asked, 0, "key"));
}

TEST(real_dice_are_used_whichever_button_follows_them)
{
    run_ok("new " VISITED_FILE " --seed web");
    visitor_open_site(VISITED_FILE);
    const View stopped =
        press(visit("umpire", "/umpire"), "Play the turn", PAIRS({"by-hand", "recruitment"}));
    const TextList keys = view_all(stopped, "//div[contains(@class,'decisions')]//input/@name");
    const View refused = press(stopped, "Play on", PAIRS({keys.at[0], "1"}, {keys.at[1], "7"}));
    ASSERT_CONTAINS(view_text(refused, faults),
                    view_text(refused, "//label[input/@value='7']/span"));

    const View played = press(refused, "Play on", PAIRS({keys.at[1], "6"}));
    ck_assert_str_eq(view_text(played, "//input[@name='by-hand'][@checked]/@value"), "recruitment");
    const Sheet *rolls = run_csv("rolls");
    ck_assert_str_eq(csv_cell(rolls, csv_find(rolls, "key", keys.at[0]), "dice"), "1");
    ck_assert_str_eq(csv_cell(rolls, csv_find(rolls, "key", keys.at[1]), "dice"), "6");
}

TEST(an_answer_may_begin_with_a_sign)
{
    run_ok("new " VISITED_FILE " --seed web");
    run_ok("--side us order train volunteers in Georgia");
    run_ok("advance --seasons 2 --auto");
    run_ok("advance --ask");
    visitor_open_site(VISITED_FILE);
    const Sheet *asked = run_csv("--side us decisions");
    const char *key = csv_cell(asked, 0, "key");
    ASSERT_CONTAINS(key, "training");
    press(visit("us", "/orders"), "Save the answers", PAIRS({key, "-2"}));
    ck_assert_str_eq(view_text(visit("us", "/orders"),
                               "//details[summary='Answered']//option[@selected]/@value"),
                     "-2");
}

TEST(a_draw_is_split_in_rows_of_men)
{
    run_ok("new " VISITED_FILE " --seed web");
    run_ok("advance --ask");
    visitor_open_site(VISITED_FILE);
    const View page = visit("us", "/decide");
    const int draw = (int)strtol(view_text(page, "//@data-draw"), NULL, 10);
    const TextList rows = view_all(page, "(//div[@data-draw])[1]//input/@name");
    ArgumentList typed = {0};
    for (int i = 0; i < rows.count; i++) {
        const int men = i == 0 ? draw / 2 : draw - draw / 2;
        LIST_PUSH(arena, &typed, (Argument){rows.at[i], i < 2 ? text_number(arena, men) : ""});
    }
    const View saved = press(page, "Save the answers", typed);
    ck_assert_str_eq(view_text(saved, "(//div[@data-draw])[1]//input/@value"),
                     text_number(arena, draw / 2));
    ck_assert_str_eq(view_text(saved, "((//div[@data-draw])[1]//input)[2]/@value"),
                     text_number(arena, draw - draw / 2));
}

static int men_of(const char *key)
{
    const Sheet *regiments = run_csv("regiments");
    return csv_int(regiments, csv_find(regiments, "id", key), "men");
}

TEST(a_result_is_previewed_and_then_applied_once)
{
    visitor_start_campaign(VISITED_FILE);
    const char *battle = visitor_declare_battle();
    const char *unit = csv_cell(run_csv("battle form %s", battle), 0, "unit");
    const char *field = TEXT_JOIN(arena, ":", "lost", unit);
    const int men = men_of(unit);

    const View preview = press(visit("umpire", "/battle?id=%s&count=men", battle), "Preview",
                               PAIRS({field, "37"}, {"routed", unit}, {"winner", "british"}));
    ASSERT_CONTAINS(view_text(preview, notice), "37");
    ck_assert_int_eq(men_of(unit), men);

    press(preview, "Apply the result", NO_PAIRS);
    ck_assert_int_eq(men_of(unit), men - 37);
    ASSERT_CONTAINS(press(preview, "Apply the result", NO_PAIRS).body, "had just been done");
    const View other = press(preview, "Apply the result", PAIRS({field, "38"}));
    ck_assert_int_ge(other.status, HTTP_CONFLICT);
    ASSERT_CONTAINS(view_text(other, "//section[h2='What you typed']"), "38");
    ck_assert_int_eq(men_of(unit), men - 37);
}

TEST(a_battles_page_leads_to_the_same_files_as_the_command_line)
{
    visitor_start_campaign(VISITED_FILE);
    const char *battle = visitor_declare_battle();
    const View page = press(visit("umpire", "/battle?id=%s", battle), "Stage it so",
                            PAIRS({"rules", "san-jacinto"}, {"scale", "10"}));
    const View xml = visit("umpire", "%s", view_text(page, "//a[contains(., 'XML')]/@href"));
    ck_assert_str_eq(xml.body, run_ok("battle export %s --rules san-jacinto --scale 10", battle));
    ASSERT_CONTAINS(http_value(xml.headers, "Content-Disposition"), "attachment");
    ck_assert_str_eq(visit("umpire", "%s", view_text(page, "//a[contains(., 'pack')]/@href")).body,
                     run_ok("battle print %s --rules san-jacinto --scale 10", battle));
}

TEST(a_correction_sends_only_the_fields_that_were_changed)
{
    visitor_start_campaign(VISITED_FILE);
    const char *unit = csv_cell(run_csv("--side us regiments"), 0, "id");
    const View drawn = visit("umpire", "/show?key=%s", unit);
    run_ok("set regiment %s men=123 --why meanwhile", unit);
    const View done =
        press(drawn, "Correct it", PAIRS({"now:name", "The Old Guard"}, {"why", "a test"}));
    ASSERT_CONTAINS(view_text(done, "//h1"), "The Old Guard");
    ck_assert_int_eq(men_of(unit), 123);
}

TEST(a_battle_is_declared_from_the_troops_that_are_near)
{
    visitor_start_campaign(VISITED_FILE);
    const View form =
        press(visit("umpire", "/battle/new"), "Choose the troops", PAIRS({"place", "detroit"}));
    const char *us = view_text(form, "//h3[.='Detroit: US']/following::input/@value");
    const char *british = view_text(form, "//h3[contains(., ': British')]/following::input/@value");
    ASSERT_CONTAINS(view_text(form, "//label[input/@name='unit']"), " men");
    ASSERT_CONTAINS(view_text(press(form, "Declare the battle", NO_PAIRS), faults), "Tick the");
    press(form, "Declare the battle", PAIRS({"unit", us}, {"unit", british}));
    ck_assert_str_eq(csv_cell(run_csv("battles"), 0, "place"), "detroit");
    ck_assert_str_eq(csv_cell(run_csv("battles"), 0, "attacker"), "british");
}

TEST(a_regiment_is_added_by_a_form_of_its_fields)
{
    visitor_start_campaign(VISITED_FILE);
    const View added =
        press(visit("umpire", "/add?kind=regiment"), "Add the regiment",
              PAIRS({"now:name", "Detroit Legion"}, {"now:side", "us"}, {"now:kind", "volunteer"},
                    {"now:men", "240"}, {"now:arm", "foot"}, {"now:training", "green"},
                    {"now:morale", "poor"}, {"now:place", "detroit"}));
    ASSERT_CONTAINS(view_text(added, notice), "Detroit Legion");
    ck_assert_int_eq(men_of("detroit-legion"), 240);
}

TEST(a_force_that_is_only_ordered_formed_can_be_picked)
{
    visitor_start_campaign(VISITED_FILE);
    run_ok("--player Alice order form Flying Column from %s",
           csv_cell(run_csv("--side us regiments"), 0, "id"));
    const View page = visit("alice", "/");
    const char *force = view_text(page, "//option[starts-with(., 'Flying Column')]/@value");
    const View given =
        press(page, "Give the order", PAIRS({"force", force}, {"place", "fort-wayne"}));
    ASSERT_CONTAINS(view_text(given, "//section[@class='summary']"), "Flying Column to Fort Wayne");
}

TEST(typed_orders_and_a_file_of_others_are_both_given)
{
    visitor_start_campaign(VISITED_FILE);
    HttpRequest request = visitor_fill(
        visit("alice", "/orders"), "Give these orders",
        PAIRS({"file", text_format(arena, "move %s to Fort Wayne", first_force("us"))}));
    const char *more = text_format(arena, "%s withdraw if outnumbered\n", first_force("us"));
    LIST_PUSH(arena, &request.uploads, (File){"file", more, strlen(more)});
    ck_assert_int_eq(visitor_send(&request).status, HTTP_SEE_OTHER);
    ck_assert_int_eq(csv_rows(run_csv("--side us orders")), 2);
}

TEST(go_ahead_does_only_what_was_previewed)
{
    visitor_start_campaign(VISITED_FILE);
    const View preview =
        press(visit("umpire", "/players/remove"), "Preview", PAIRS({"name", "alice"}));
    const char *before = run_digest();
    HttpRequest request = visitor_fill(preview, "Confirm", PAIRS({"name", "bob"}));
    request.form = http_with(arena, request.form, FORM_PREVIEWED,
                             view_text(preview, "//button[.='Go ahead']/@value"));
    ASSERT_CONTAINS(view_text(visitor_send(&request), notice), "Preview");
    ck_assert_str_eq(run_digest(), before);

    request.form = http_with(arena, request.form, "name", "alice");
    ck_assert_int_eq(visitor_send(&request).status, HTTP_SEE_OTHER);
    ck_assert_int_lt(csv_find(run_csv("players"), "name", "Alice"), 0);
    ck_assert_int_ge(csv_find(run_csv("players"), "name", "Bob"), 0);
}

TEST(ready_is_not_offered_until_the_battles_have_been_seen)
{
    run_ok("new " VISITED_FILE " --campaign niagara-1814 --seed s1");
    run_ok("--side us order join Second Brigade to First Brigade");
    run_ok("--side us order move First Brigade to Chippawa");
    run_ok("advance --month");
    visitor_open_site(VISITED_FILE);
    ck_assert_int_eq(view_all(visit("us", "/"), "//button[.='Ready']").count, 0);
    run_ok("advance --month --auto");
    ck_assert_int_eq(view_all(visit("us", "/"), "//button[.='Ready']").count, 1);
}
