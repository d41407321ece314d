/* What a player is told of the orders that last a season. */
#include "engine/forces/forces.h"
#include "report/orders/orders.h"
#include "support/fixture.h"
#include "support/lines.h"

/* A road of 30-mile stages, at 10 miles a day: Ash, Birch, Cedar and Dale in New York, Elm in
 * Pennsylvania, and the enemy's Fir. No road leads to Isle. The Army is at Ash. */
static struct {
    Turn *turn;
    Rules *rules;
    Force *army;
    Unit *foot;
    const Link *first_stage;
} war;

static void *named(RecordKind kind, const char *key)
{
    return world_edit(war.turn->world, world_find(war.turn->world, kind, key));
}

static void *add(RecordKind kind, const char *key)
{
    Record *record = world_add(war.turn->world, kind, key);
    record->name = text_capitalised(arena, key);
    return record;
}

static void lay_road(void)
{
    static const char *const keys[] = {"ash", "birch", "cedar", "dale", "elm", "fir", "isle"};
    static const char *const regions[] = {"new-york",     "new-york",     "new-york", "new-york",
                                          "pennsylvania", "upper-canada", "new-york"};
    const Place *last = NULL;
    for (int i = 0; i < COUNT_OF(keys); i++) {
        Place *place = fixture_place(war.turn, keys[i], regions[i], PLACE_TOWN);
        place->name = text_capitalised(arena, keys[i]);
        if (last != NULL && i + 1 < COUNT_OF(keys)) {
            Link *link = add(RECORD_LINK, TEXT_JOIN(arena, "-", last->key, keys[i]));
            link->from = last;
            link->to = place;
            link->kind = LINK_ROAD;
            link->miles = 30;
            war.first_stage = i == 1 ? link : war.first_stage;
        }
        last = place;
    }
}

static Force *add_force(const char *key, const char *place)
{
    Force *force = add(RECORD_FORCE, key);
    force->side = SIDE_US;
    force->place = named(RECORD_PLACE, place);
    for (int i = 0; i < 2; i++) {
        war.foot = fixture_unit(war.turn, TEXT_JOIN(arena, "-", key, i == 0 ? "rifles" : "foot"),
                                SIDE_US, force->place, 400);
        war.foot->force = force;
        war.foot->region = force->place->region;
    }
    return force;
}

static void begin(void)
{
    war.turn = fixture_empty(PRESET_CLUB);
    war.turn->rules = war.rules = fixture_rules(PRESET_CLUB);
    WarRules *rules = &war.rules->war;
    rules->road_miles = 10;
    rules->march_days = 20;
    rules->support_days = 6;
    rules->entrench_days = 10;
    rules->entrench_supply = 1;
    rules->leader_pace_percent = 300;
    rules->scouting = rules->real_positions = war.rules->settings.keep_reserves = true;
    lay_road();
    add_force("guard", "dale");
    war.army = add_force("army", "ash");
    Leader *leader = add(RECORD_LEADER, "grey");
    leader->side = SIDE_US;
    leader->rank = "General";
    leader->place = war.army->place;
    leader->arrives = leader->killed = NO_DATE;
}

static const Picture *seen(void)
{
    return fixture_picture(war.turn, viewer_of_side(SIDE_US));
}

static Review reviewed(const char *text)
{
    return review_order_file(seen(), lines_read("orders.txt", text));
}

/* A line for each order: "new: hold Army. Its remark", with a ! before a warning. */
static const char *told(const char *text)
{
    const char *all = "";
    const Review review = reviewed(text);
    FOR_ITEMS (const Finding, finding, review.findings)
        all =
            text_format(arena, "%s%s: %s. %s%s\n", all, word_of(&finding_words, (int)finding->kind),
                        finding->text, finding->warning ? "!" : "", finding->remark);
    return all;
}

static void give(const char *text)
{
    const Review review = reviewed(text);
    ck_assert_msg(review.mistakes == 0, "%s", told(text));
    FOR_ITEMS (const Finding, finding, review.findings)
        (finding->instruction.cancel ? organise_cancel
                                     : organise_give)(war.turn->world, &finding->instruction.order);
}

static const struct {
    const char *orders;
    const char *answer;
} refusals[] = {
    {"move Army to Cedar via Cedar", "It cannot go to Cedar via Cedar."},
    {"move Army to Cedar then to Cedar", "names Cedar twice running"},
    {"move Army to Cedar via Isle", "no way from Ash to Isle"},
    {"move Army to Cedar then to Isle", "no way from Cedar to Isle"},
    {"embark Army for Cedar via Birch", "no way from Ash to Birch by river"},
    {"move Army to Ash via Birch, Cedar, Birch, Cedar, Birch, Cedar, Birch, Cedar, Birch, Cedar, "
     "Birch, Cedar",
     "12 places at most"},
    {"Army support Army", "cannot support itself"},
    {"Army support Isle", "no way from Ash to Isle"},
    {"Grey ride to Fir", "The enemy holds Fir"},
    {"move Army to Dale via Birch\nmove Army to Dale via Cedar", "Keep one of the two"},
    {"Army attack only at 2:1\nArmy attack only at 3:1", "Keep one of the two"},
    {"Army support Guard\ndetach Guard", "Keep one of the two"},
    {"Grey ride to Dale\njoin Grey to Army", "Keep one of the two"},
};

TEST_EACH(nonsense_is_refused_with_its_cause, 0, COUNT_OF(refusals))
{
    begin();
    ck_assert_int_eq(reviewed(refusals[_i].orders).mistakes, 1);
    ASSERT_CONTAINS(told(refusals[_i].orders), refusals[_i].answer);
}

static const struct {
    const char *orders;
    const char *answer;
} answers[] = {
    {"Army support Cedar", "It is within reach now, 6 days from Cedar."},
    {"Army support Guard", "It is 9 days from Dale, and marches until it is within 6."},
    {"Guard support Fir", "joins any attack on it"},
    {"Army attack only at 3:2 or better", "new: Army attack only at 3 to 2. It halts"},
    {"Army attack at any odds", "It attacks at any odds."},
    {"Army dig in", "It digs in at Ash, which takes 10 days and 1 supply."},
    {"entrench Army at Cedar", "new: move Army to Cedar."},
    {"entrench Army at Cedar", "new: entrench Army. It digs in at Cedar"},
    {"move Army to Birch then to Cedar and dig in", "It digs in at Cedar"},
    {"entrench Army\nscout Fir with Army", "It digs in where it next stands still"},
    {"move Grey to Cedar", "new: Grey ride to Cedar. He rides to Cedar in about 2 days, before"},
    {"Grey travels alone to Elm", "about 4 days, and is there at the end of April 1812."},
    {"join Grey to Guard", "He rides to Dale in about 3 days"},
};

TEST_EACH(the_answer_says_what_will_come_of_it, 0, COUNT_OF(answers))
{
    begin();
    ck_assert_msg(reviewed(answers[_i].orders).mistakes == 0, "%s", told(answers[_i].orders));
    ASSERT_CONTAINS(told(answers[_i].orders), answers[_i].answer);
}

TEST(an_order_that_the_rules_lack_is_refused_and_not_taught)
{
    begin();
    ASSERT_CONTAINS(report_template_text(seen()), "scout");
    WarRules *rules = &war.rules->war;
    rules->support_days = rules->entrench_days = 0;
    rules->scouting = war.rules->settings.keep_reserves = false;
    const TextList orders = text_split(
        arena, "Army support Dale; entrench Army; scout Fir with Army; Army attack only at 2:1",
        ";");
    FOR_ITEMS (const char *, order, orders)
        ASSERT_CONTAINS(told(*order), "This campaign's rules have no ");
    ASSERT_LACKS(report_template_text(seen()), "you can say");
    ASSERT_CONTAINS(report_template_text(seen()), "'via PLACE'");
    ck_assert_int_eq(reviewed("move Army to Cedar via Birch then to Dale").mistakes, 0);
}

TEST(ships_call_nowhere_on_the_way)
{
    Turn *turn = fixture_campaign("war-of-1812", PRESET_CLUB, "sea");
    fixture_unit(turn, "marines", SIDE_BRITISH, world_find(turn->world, RECORD_PLACE, "halifax"),
                 500);
    const Review review =
        review_order_file(fixture_picture(turn, viewer_of_side(SIDE_BRITISH)),
                          lines_read("orders.txt", "land marines at Norfolk via Boston"));
    ASSERT_CONTAINS(review.findings.at->remark, "Leave out 'via'.");
}

TEST(the_template_holds_them_all_and_they_can_be_cancelled)
{
    begin();
    give("move Army via Birch to Cedar then Dale, then entrench\nArmy attack only at 3 to 2\n"
         "Army withdraw if outnumbered\nGuard support Army\nmove Grey to Elm\n"
         "move guard-foot to Ash via Cedar and Birch");
    const char *template = report_template_text(seen());
    ASSERT_CONTAINS(template, "move Army to Cedar via Birch then to Dale\nArmy withdraw if "
                              "outnumbered\nArmy attack only at 3 to 2\nentrench Army\n");
    ASSERT_CONTAINS(template, "to Ash via Cedar and Birch\n");
    const Review again = reviewed(template);
    ck_assert_int_eq(again.findings.count, 7);
    FOR_ITEMS (const Finding, finding, again.findings)
        ck_assert_int_eq(finding->kind, FINDING_STANDING);
    ASSERT_CONTAINS(told("move Army to Cedar"), "new: ");

    give("cancel move Army to Cedar via Birch then to Dale\nArmy attack at any odds\n"
         "cancel entrench Army\ncancel Guard support Army\ncancel Grey ride to Elm");
    ck_assert_int_eq(seen()->orders.count, 2);
}

TEST(a_spreadsheet_keeps_the_itinerary)
{
    begin();
    const Review review = review_order_file(
        seen(), lines_read("orders.csv", "force,order,place\nArmy,move,\"Dale via Birch, Cedar "
                                         "then to Elm\"\nGuard,support,Army\n"));
    ck_assert_int_eq(review.orders, 2);
    ck_assert_str_eq(review.findings.at->instruction.order.detail, "via birch,via cedar,then elm");
}

TEST(digging_where_there_are_works_is_warned_of)
{
    begin();
    war.army->entrenched = true;
    ((Place *)named(RECORD_PLACE, "cedar"))->fort = WORKS_FORT;
    ASSERT_CONTAINS(told("entrench Army"), "!It is entrenched at Ash already.");
    ASSERT_CONTAINS(told("entrench Army at Cedar"), "!Cedar has a fort already");
    ASSERT_CONTAINS(told("entrench Army at Birch"), "It digs in at Birch");
}

TEST(a_force_on_a_road_is_between_two_places_only_with_real_positions)
{
    begin();
    fixture_unit(war.turn, "late", SIDE_US, war.army->place, 100);
    war.army->link = war.first_stage;
    war.army->miles = 10;
    ASSERT_CONTAINS(told("move Army to Ash"), "It turns back to Ash.");
    ASSERT_CONTAINS(told("detach army-foot"), "stays on the road");
    ASSERT_CONTAINS(told("detach Army"), "when it reaches a place");
    ASSERT_LACKS(told("join late to Army"), "loses");
    ASSERT_CONTAINS(report_template_text(seen()), "Between Ash and Birch");

    war.rules->war.real_positions = false;
    ASSERT_CONTAINS(told("move Army to Ash"), "It is there already.");
    ASSERT_LACKS(told("detach Army"), "road");
    ASSERT_CONTAINS(told("join late to Army"),
                    "!Army is on the road from Ash to Birch, and loses 20 miles");
}

TEST(men_who_turned_out_or_need_rest_are_remarked_on)
{
    begin();
    war.foot->turned_out = DATE(1812, 4);
    war.foot->rest_days = 8;
    ASSERT_LACKS(told("move Army to Dale"), "turned out");
    ASSERT_CONTAINS(told("move Army to Dale then to Elm"), "400 of its men turned out");
    ASSERT_LACKS(told("move Army to Elm"), "rests");
    ASSERT_CONTAINS(told("move Army to Fir"), "It rests for 8 days");
}
