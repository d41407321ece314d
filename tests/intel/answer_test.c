/* An order's answer on the small frontier, where the months can be worked out by hand. */
#include "engine/forces/forces.h"
#include "intel/order_check.h"
#include "intel/prospect.h"
#include "support/front.h"

static NameResolver resolver_for(const Turn *turn, Side side)
{
    return resolver_of(fixture_picture(turn, viewer_of_side(side)));
}

/* Judges lines as one file, and gives them unless any is refused. The remarks are run together. */
static Opinion send_as(Turn *turn, Viewer viewer, const char *file)
{
    NameResolver resolver = resolver_of(fixture_picture(turn, viewer));
    const TextList lines = text_split(arena, file, "\n");
    InstructionList all = {0};
    FOR_ITEMS (const char *, line, lines) {
        InstructionList read;
        const char *fault = sentence_read(&resolver, *line, &read);
        ck_assert_msg(fault == NULL, "%s: %s", *line, fault);
        FOR_ITEMS (const Instruction, instruction, read) {
            if (instruction->order.verb == VERB_FORM)
                resolver_expect_force(&resolver, &instruction->order);
            prospect_expect(&resolver, instruction);
            LIST_PUSH(arena, &all, *instruction);
        }
    }
    Opinion found = SOUND;
    FOR_ITEMS (const Instruction, instruction, all)
        found = opinion_and(&resolver, found,
                            (instruction->cancel ? order_check_cancel
                                                 : order_check)(&resolver, &instruction->order));
    for (int i = 0; i < all.count && found.kind != OPINION_REFUSED; i++)
        (all.at[i].cancel ? organise_cancel : organise_give)(turn->world, &all.at[i].order);
    return found;
}

static const char *send(Turn *turn, Side side, const char *file)
{
    const Opinion found = send_as(turn, viewer_of_side(side), file);
    ck_assert_msg(found.kind != OPINION_REFUSED, "%s", found.remark);
    return found.remark;
}

static Date listed_arrival(const Turn *turn, const char *force)
{
    const Outlook outlook = outlook_of(fixture_picture(turn, UMPIRE));
    return outlook_find(&outlook, force)->arrives;
}

/* York and Ancaster lie on a coast, a day's sail apart. */
static Turn *coast(int squadrons)
{
    Turn *turn = front_new(PRESET_PRINTED);
    front_place(turn, "york")->coastal = front_place(turn, "ancaster")->coastal = true;
    front_link(turn, "york", "ancaster", LINK_SEA, 60);
    world_nation(turn->world, SIDE_BRITISH)->squadrons = squadrons;
    front_force(turn, "army", SIDE_BRITISH, "york", 1500);
    return turn;
}

static void expect_squadron(Turn *turn, Date due)
{
    Reinforcement *squadron = world_add(turn->world, RECORD_REINFORCEMENT, "squadron");
    squadron->side = SIDE_BRITISH;
    squadron->squadrons = 1;
    squadron->place = front_place(turn, "york");
    squadron->due = due;
}

static Leader *add_leader(Turn *turn, const char *key, const char *rank, int rating)
{
    Leader *leader = world_add(turn->world, RECORD_LEADER, key);
    leader->name = text_capitalised(arena, key);
    leader->side = SIDE_US;
    leader->rank = rank;
    leader->rating = rating;
    leader->place = front_place(turn, "albany");
    return leader;
}

static Viewer add_player(Turn *turn, const char *key)
{
    Player *player = world_add(turn->world, RECORD_PLAYER, key);
    player->name = text_capitalised(arena, key);
    player->side = SIDE_US;
    return (Viewer){AUDIENCE_US, player};
}

TEST(a_landing_with_no_ships_is_given_no_month)
{
    Turn *turn = coast(0);
    const char *told = send(turn, SIDE_BRITISH, "land army at ancaster");
    ASSERT_CONTAINS(told, "waits for ships");
    ASSERT_LACKS(told, " 181");
    ck_assert_int_eq(listed_arrival(turn, "army"), NO_DATE);
}

TEST(a_landing_waits_for_a_squadron_whose_month_may_be_left_to_the_dice)
{
    Turn *turn = coast(0);
    expect_squadron(turn, DATE(1813, 1));
    ASSERT_CONTAINS(send(turn, SIDE_BRITISH, "land army at ancaster"), "arrives in January 1813");
    const char *told =
        send(turn, SIDE_BRITISH, "reinforce at the variable rate\nland army at ancaster");
    ASSERT_CONTAINS(told, "cannot be known");
    ASSERT_LACKS(told, " 181");
}

/* One squadron carries 2,000, so two forces of 1,500 sail in turn, the first by its key. */
TEST(an_order_that_takes_anothers_ships_says_so)
{
    Turn *turn = coast(1);
    front_force(turn, "advance", SIDE_BRITISH, "york", 1500);
    ASSERT_CONTAINS(send(turn, SIDE_BRITISH, "land army at ancaster"), "arrives in July 1812");
    const char *told = send(turn, SIDE_BRITISH, "land advance at ancaster");
    ASSERT_CONTAINS(told, "arrives in July 1812");
    ASSERT_CONTAINS(told, "Army is delayed");
    ck_assert_int_eq(listed_arrival(turn, "army"), DATE(1812, 8));
}

TEST(a_new_force_needs_ships_for_the_members_that_its_file_gives_it)
{
    Turn *turn = coast(1);
    front_force(turn, "rear", SIDE_BRITISH, "york", 1000);
    ASSERT_CONTAINS(send(turn, SIDE_BRITISH, "form Host from army, rear\nland Host at ancaster"),
                    "it has 2,500 men, and there is room for 2,000");
}

TEST(a_march_that_cannot_be_paid_for_waits_for_the_seasons_income)
{
    Turn *turn = front_new(PRESET_CLUB);
    world_war(turn->world)->date = DATE(1812, 8);
    world_nation(turn->world, SIDE_US)->supply = 0;
    front_force(turn, "army", SIDE_US, "albany", 500);
    const char *told = send(turn, SIDE_US, "move army to utica");
    ASSERT_CONTAINS(told, "arrives in October 1812");
    ASSERT_CONTAINS(told, "cannot be paid for");
}

/* The 324 miles to York take two months of 240. */
TEST(a_march_that_outlasts_its_mens_term_is_warned_of_and_its_end_is_news)
{
    Turn *turn = front_new(PRESET_PRINTED);
    world_war(turn->world)->date = DATE(1812, 9);
    Unit *militia = front_force(turn, "army", SIDE_US, "albany", 500);
    militia->term_ends = DATE(1812, 10);
    Unit *regulars = front_garrison(turn, SIDE_US, "albany", 800);
    regulars->force = militia->force;
    ASSERT_CONTAINS(send(turn, SIDE_US, "move army to york"),
                    "500 of its men go home, the first in October 1812");
    regulars->force = NULL;
    ASSERT_CONTAINS(send(turn, SIDE_US, "move army to york"), "never gets there");
    front_play(turn, 2);
    ASSERT_CONTAINS(front_news(turn), "Army has no regiments, so its 'move' order lapses.");
}

/* Utica is ten days from Albany. */
TEST(troops_join_as_the_month_after_their_arrival_opens)
{
    Turn *turn = front_new(PRESET_PRINTED);
    front_force(turn, "army", SIDE_US, "utica", 500);
    front_force(turn, "rear", SIDE_US, "albany", 500);
    const char *told = send(turn, SIDE_US, "join rear to army");
    ASSERT_CONTAINS(told, "arrives in July 1812");
    ASSERT_CONTAINS(told, "as August 1812 opens");
}

/* A turn that waits for a lake battle has organised its forces, but has not marched. */
TEST(a_waiting_turn_may_still_march_a_force_but_not_a_lone_regiment)
{
    Turn *turn = front_new(PRESET_PRINTED);
    world_war(turn->world)->state = WAR_WAITING;
    world_war(turn->world)->phase = "after-lake-battles";
    front_garrison(turn, SIDE_US, "albany", 500);
    front_force(turn, "army", SIDE_US, "albany", 500);
    ASSERT_CONTAINS(send(turn, SIDE_US, "move army to utica"), "arrives in July 1812");
    ASSERT_CONTAINS(send(turn, SIDE_US, "move foot to utica"), "arrives in August 1812");
}

TEST(a_remnant_is_warned_of_a_host_that_soon_goes_home)
{
    Turn *turn = front_new(PRESET_PRINTED);
    front_garrison(turn, SIDE_US, "albany", 100);
    Unit *host = front_garrison(turn, SIDE_US, "albany", 500);
    ck_assert_str_eq(send(turn, SIDE_US, "draft foot into foot-2"), "");
    host->term_ends = DATE(1812, 8);
    ASSERT_CONTAINS(send(turn, SIDE_US, "draft foot into foot-2"), "goes home in October 1812");
    ASSERT_CONTAINS(send(turn, SIDE_US, "demi-brigade foot with foot-2"), "in October 1812");
    host->term_ends = DATE(1813, 7);
    ASSERT_CONTAINS(send(turn, SIDE_US, "draft foot into foot-2"), "and these men with it");
    ck_assert_str_eq(send(turn, SIDE_US, "demi-brigade foot with foot-2"), "");
}

TEST(cancelling_a_new_force_cancels_all_that_named_it)
{
    Turn *turn = front_new(PRESET_PRINTED);
    front_garrison(turn, SIDE_US, "albany", 500);
    send(turn, SIDE_US, "form Wing from foot\nmove Wing to utica\nWing stay in the fort");
    ck_assert_int_eq(world_count(turn->world, RECORD_ORDER), 4);
    ck_assert_int_eq(
        send_as(turn, viewer_of_side(SIDE_US), "cancel form Wing at albany\nhold Wing").kind,
        OPINION_REFUSED);
    ASSERT_CONTAINS(send(turn, SIDE_US, "cancel form Wing at albany"), "also cancels");
    ck_assert_int_eq(world_count(turn->world, RECORD_ORDER), 0);
}

TEST(a_junior_who_is_named_to_lead_is_told_who_will)
{
    Turn *turn = front_new(PRESET_PRINTED);
    const Force *army = front_force(turn, "army", SIDE_US, "albany", 500)->force;
    add_leader(turn, "hull", "Major General", 1)->force = army;
    add_leader(turn, "scott", "Brigadier General", 3);
    add_leader(turn, "brown", "Major General", 2);
    ASSERT_CONTAINS(send(turn, SIDE_US, "form Wing from army under Scott"),
                    "Hull is senior to Scott, and will lead Wing.");
    ck_assert_str_eq(send(turn, SIDE_US, "join Brown to Wing"), "");
}

TEST(an_order_for_a_free_leader_or_a_shared_garrison_is_not_a_team_mates_to_change)
{
    static const char *const meddling[] = {"cancel join Scott to army", "join Scott to rear",
                                           "cancel orders for Scott",
                                           "the garrison of albany withdraw if outnumbered"};
    Turn *turn = front_new(PRESET_PRINTED);
    const Viewer ann = add_player(turn, "ann");
    const Viewer bob = add_player(turn, "bob");
    EDIT(turn->world, front_force(turn, "army", SIDE_US, "albany", 500)->force)->player =
        ann.player;
    EDIT(turn->world, front_force(turn, "rear", SIDE_US, "albany", 500)->force)->player =
        bob.player;
    front_garrison(turn, SIDE_US, "albany", 500)->player = ann.player;
    front_garrison(turn, SIDE_US, "albany", 500)->player = bob.player;
    add_leader(turn, "scott", "Colonel", 3);
    send_as(turn, ann, "join Scott to army\nthe garrison of albany stand");
    for (int i = 0; i < COUNT_OF(meddling); i++)
        ASSERT_CONTAINS(send_as(turn, bob, meddling[i]).remark, "is Ann's");
    ck_assert_int_eq(send_as(turn, ann, meddling[0]).kind, OPINION_SOUND);
    send(turn, SIDE_US, "join Scott to army");
    ck_assert_int_eq(send_as(turn, bob, meddling[1]).kind, OPINION_REFUSED);
}

/* The words between the remark's last two quotation marks. */
static const char *advice_in(const char *remark)
{
    const TextList parts = text_split(arena, text_format(arena, "%s .", remark), "'");
    ck_assert_int_ge(parts.count, 3);
    return parts.at[parts.count - 2];
}

TEST(advice_is_an_order_that_can_be_given)
{
    Turn *turn = coast(1);
    const char *landing = advice_in(send(turn, SIDE_BRITISH, "move army to ancaster"));
    ASSERT_CONTAINS(send(turn, SIDE_BRITISH, landing), "60 miles by sea");
    front_force(turn, "host", SIDE_BRITISH, "york", 2500);
    ASSERT_LACKS(send(turn, SIDE_BRITISH, "move host to ancaster"), "land ");

    const Unit *spare = front_garrison(turn, SIDE_BRITISH, "york", 500);
    const NameResolver resolver = resolver_for(turn, SIDE_BRITISH);
    const Order form = {.side = SIDE_BRITISH,
                        .verb = VERB_FORM,
                        .subject = "british-army",
                        .object = "york",
                        .detail = "Army"};
    const char *rest = strstr(advice_in(order_check(&resolver, &form).remark), " to ");
    send(turn, SIDE_BRITISH, text_format(arena, "join %s%s", spare->key, rest));
}

TEST(an_order_that_the_war_leaves_no_time_for_says_so)
{
    static const char *const idle[] = {
        "buy supply for 1 victory point", "train volunteers",  "build at buffalo",
        "spend 5 supply at buffalo",      "sail on lake-erie", "move army to york"};
    Turn *turn = front_new(PRESET_PRINTED);
    const Lake *lake = front_crossing(turn, "buffalo", "erie", 30);
    fixture_port(turn, front_place(turn, "buffalo"), lake);
    fixture_ship(turn, "brig", SIDE_US, lake, 20);
    front_force(turn, "army", SIDE_US, "albany", 500);
    world_war(turn->world)->date = world_war(turn->world)->end = DATE(1812, 12);
    for (int i = 0; i < COUNT_OF(idle); i++) {
        const Opinion found = send_as(turn, viewer_of_side(SIDE_US), idle[i]);
        ck_assert_int_eq(found.kind, OPINION_DOUBTFUL);
        ASSERT_CONTAINS(found.remark, "war ends before");
    }
}

TEST(a_yard_says_when_it_next_rolls_and_whether_that_is_later_than_it_need_be)
{
    Turn *turn = front_new(PRESET_CLUB);
    world_war(turn->world)->date = DATE(1812, 5);
    const Lake *lake = front_crossing(turn, "buffalo", "erie", 30);
    fixture_port(turn, front_place(turn, "buffalo"), lake)->rolled = DATE(1812, 4);
    const char *told = send(turn, SIDE_US, "build at buffalo in Summer");
    ASSERT_CONTAINS(told, "is in July 1813");
    ASSERT_CONTAINS(told, "sooner, in January 1813");
    ASSERT_CONTAINS(send(turn, SIDE_US, "keep 1 officer at buffalo"), "is in July 1813");
    ASSERT_LACKS(send(turn, SIDE_US, "build at buffalo in Winter"), "sooner");
    ASSERT_CONTAINS(send(turn, SIDE_US, "never build at buffalo\nspend 5 supply at buffalo"),
                    "does nothing");
}

TEST_EACH(an_order_to_a_regiment_that_has_gone_home_lapses_with_news, 0, 8)
{
    static const Verb verbs[] = {VERB_MOVE,  VERB_STAY_IN_FORT, VERB_JOIN,         VERB_DETACH,
                                 VERB_DRAFT, VERB_WORK,         VERB_DEMI_BRIGADE, VERB_CONVERT};
    Turn *turn = front_new(PRESET_PRINTED);
    fixture_port(turn, front_place(turn, "buffalo"), front_crossing(turn, "buffalo", "erie", 30));
    Unit *unit = front_garrison(turn, SIDE_US, "buffalo", 500);
    unit->name = "The Blues";
    unit->term_ends = turn_date(turn);
    front_order(turn, SIDE_US, verbs[_i], unit->key, "buffalo");
    front_play(turn, 1);
    ASSERT_CONTAINS(front_news(turn), "The Blues is no longer serving, so its");
    ck_assert_int_eq(world_count(turn->world, RECORD_ORDER), 0);
}

TEST(other_orders_that_the_turn_cannot_obey_are_news)
{
    Turn *turn = front_new(PRESET_PRINTED);
    add_leader(turn, "scott", "Colonel", 3);
    front_order(turn, SIDE_US, VERB_JOIN, "scott", "ghosts");
    front_order(turn, SIDE_US, VERB_FORM, "wing", "atlantis")->detail = "Wing";
    front_order(turn, SIDE_US, VERB_MUSTER, "new-york", "")->detail = "buffalo";
    fixture_region(turn, "new-york")->musters = true;
    front_place(turn, "buffalo")->kind = PLACE_CITY;
    front_place(turn, "buffalo")->side = SIDE_BRITISH;
    front_play(turn, 1);
    ASSERT_CONTAINS(front_news(turn), "Scott has no force left to join");
    ASSERT_CONTAINS(front_news(turn), "Wing has no place to form at");
    ASSERT_CONTAINS(front_news(turn), "cannot muster at");
}
