#include "intel/sentence.h"

#include "intel/grammar.h"
#include "intel/order_check.h"
#include "support/fixture.h"

static NameResolver staff_for(Side side)
{
    return resolver_of(fixture_picture(fixture_campaign("war-of-1812", PRESET_CLUB, "words"),
                                       viewer_of_side(side)));
}

static InstructionList read_ok(const NameResolver *resolver, const char *sentence)
{
    InstructionList list;
    const char *fault = sentence_read(resolver, sentence, &list);
    ck_assert_msg(fault == NULL, "%s: %s", sentence, fault);
    return list;
}

static const char *spelt(const Order *order)
{
    return text_format(arena, "%s|%s|%s|%d|%s", word_of(&verb_words, (int)order->verb),
                       order->subject, order->object, order->amount, order->detail);
}

static const struct {
    const char *sentence;
    const char *order;
} readings[] = {
    {"move Northern Army to Plattsburgh", "move|us-northern-army|plattsburgh|0|"},
    {"The Northern Army marches to Sackett's Harbor.", "move|us-northern-army|sackets-harbor|0|"},
    {"MOVE us-rifles TO trois-rivieres", "move|us-rifles|trois-rivieres|0|"},
    {"Northern Army: move Trois-Rivières", "move|us-northern-army|trois-rivieres|0|"},
    {"move Hanks's Company, US Artillery to Detroit", "move|us-artillery-mackinac|detroit|0|"},
    {"move William Hull to Detroit", "move|us-northwestern-army|detroit|0|"},
    {"move Army of the Centre to Lewiston", "move|us-army-of-the-centre|lewiston|0|"},
    {"move General Hull from Urbana to Detroit", "move|us-northwestern-army|detroit|0|"},
    {"Dearborn goes to Utica", "move|us-northern-army|utica|0|"},
    {"Northern Army should besiege Kingston", "besiege|us-northern-army|kingston|0|"},
    {"Please, Northern Army is to march on Utica", "move|us-northern-army|utica|0|"},
    {"move Dyson's Company to Utica", "move|us-artillery-detroit|utica|0|"},
    {"have the Northern Army march to Utica", "move|us-northern-army|utica|0|"},
    {"Northern Army to Utica", "move|us-northern-army|utica|0|"},
    {"Northern Army to besiege Kingston", "besiege|us-northern-army|kingston|0|"},
    {"Northern Army is moving to Utica", "move|us-northern-army|utica|0|"},
    {"take Northern Army to Utica", "move|us-northern-army|utica|0|"},
    {"Northern Army falls back to Utica", "move|us-northern-army|utica|0|"},
    {"Northern Army falls back if outnumbered", "withdraw|us-northern-army||100|"},
    {"\"move Northern Army to Utica\"", "move|us-northern-army|utica|0|"},
    {"move \"Northern Army\" to \"Utica\"", "move|us-northern-army|utica|0|"},
    {"form \"Men from Ohio\" at Erie", "form|us-men-from-ohio|erie|0|Men from Ohio"},
    {"form \"Good will\" at Erie", "form|us-good-will|erie|0|Good will"},
    {"form \"Mad\" Dogs at Erie", "form|us-mad-dogs|erie|0|\"Mad\" Dogs"},
    {"form Army of the North at Erie", "form|us-army-of-the-north|erie|0|Army of the North"},
    {"form Brothers in Arms at Erie", "form|us-brothers-in-arms|erie|0|Brothers in Arms"},
    {"Jackson commands Southern Army", "join|andrew-jackson|us-southern-army|1|"},
    {"have Jackson lead Southern Army", "join|andrew-jackson|us-southern-army|1|"},
    {"us-rifles leads Southern Army", "join|us-rifles|us-southern-army|0|"},
    {"launch Madison 24 and William and Mary (20 guns) & Lark 4, and Wasp 2 at Erie",
     "launch|erie||0|Madison 24, William and Mary 20, Lark 4, Wasp 2"},
    {"launch \"Fire, Sword\" 24 at Erie", "launch|erie||0|\"Fire, Sword\" 24"},
    {"split 1600 militia as 800 & 400 and 400", "split||militia|1600|800, 400, 400"},
    {"approach Shawnee & Huron", "approach|||0|shawnee,wyandot"},
    {"hold Northern Army", "hold|us-northern-army||0|"},
    {"embark Army of the Centre for Erie", "embark|us-army-of-the-centre|erie|0|"},
    {"land Army of the Centre at Port Dover", "land|us-army-of-the-centre|port-dover|0|"},
    {"raid York with Northern Army", "raid|us-northern-army|york|0|"},
    {"Northern Army raid and burn York", "raid|us-northern-army|york|1|"},
    {"burn Toronto with Northern Army", "burn|us-northern-army|york|0|"},
    {"besiege Kingston with Northern Army", "besiege|us-northern-army|kingston|0|"},
    {"Northern Army storms Kingston!", "assault|us-northern-army|kingston|0|"},
    {"Northern Army stand and fight", "stand|us-northern-army||0|"},
    {"withdraw Northern Army if outnumbered", "withdraw|us-northern-army||100|"},
    {"Northern Army withdraw if outnumbered 3:2", "withdraw|us-northern-army||150|"},
    {"Northern Army withdraws if outnumbered by 4 to 3", "withdraw|us-northern-army||133|"},
    {"the garrison of Detroit stay in the fort", "stay-in-fort|detroit||0|"},
    {"stay in the fort at Detroit", "stay-in-fort|detroit||0|"},
    {"form Army of the Lakes at Oswego", "form|us-army-of-the-lakes|oswego|0|Army of the Lakes"},
    {"join Andrew Jackson to Southern Army", "join|andrew-jackson|us-southern-army|0|"},
    {"detach 6th US Infantry from Northern Army", "detach|us-6th-infantry||0|"},
    {"demi-brigade US Marines with us-rifles", "demi-brigade|us-marines|us-rifles|0|"},
    {"part US Marines", "demi-brigade|us-marines||0|"},
    {"draft US Marines into us-rifles", "draft|us-marines|us-rifles|0|"},
    {"sail the squadron on Lake Ontario", "sail|ontario||1|"},
    {"stay in port on Lake Erie", "sail|erie||0|"},
    {"build at Erie in Summer", "build|erie||0|summer"},
    {"build at every port", "build|||0|"},
    {"do not build at Oswego", "build|oswego||0|never"},
    {"spend 10 supply at Sackets Harbor", "spend|sackets-harbor||10|"},
    {"keep two officers at Erie", "officers|erie||2|"},
    {"launch Madison 24, General Pike 26 at Erie", "launch|erie||0|Madison 24, General Pike 26"},
    {"put us-rifles to work at Sackets Harbor", "work|us-rifles|sackets-harbor|0|"},
    {"convert US Light Artillery at Oswego", "convert|us-light-artillery|oswego|0|"},
    {"split militia into regiments of 600", "split||militia|0|600"},
    {"split 1,600 volunteers in SC/NC as 800 regular, 800",
     "split|carolinas|volunteers|1600|800 regular, 800"},
    {"muster New York recruits at Albany", "muster|new-york||0|albany"},
    {"train New York volunteers", "train|new-york|volunteers|1|"},
    {"don't train militia", "train||militia|0|"},
    {"decline militia in Georgia", "decline|georgia|militia|1|"},
    {"raise recruits in The Carolinas", "decline|carolinas||0|"},
    {"approach Shawnee, Pottawatoni and Huron", "approach|||0|shawnee,potawatomi,wyandot"},
    {"approach no tribes", "approach|||0|"},
    {"buy supply for 2 victory points", "buy|||2|"},
    {"reinforce at the variable rate", "rate|||1|"},
    {"decline every reinforcement", "reinforce|||0|"},
    {"exchange prisoners", "exchange|||0|"},
    {"scout Kingston with Northern Army", "scout|us-northern-army|kingston|0|"},
    {"send Northern Army to reconnoitre Kingston", "scout|us-northern-army|kingston|0|"},
    {"Northern Army support Oswego", "support|us-northern-army|oswego|0|"},
    {"support the garrison of Oswego with Dearborn", "support|us-northern-army|oswego|0|"},
    {"Northern Army supports Army of the Centre",
     "support|us-northern-army|us-army-of-the-centre|0|"},
    {"send Northern Army to support Hull", "support|us-northern-army|us-northwestern-army|0|"},
    {"Northern Army attack only at 3 to 2", "attack-only|us-northern-army||150|"},
    {"Northern Army should only attack at 3-2", "attack-only|us-northern-army||150|"},
    {"Northern Army attacks only with odds of two to one or better",
     "attack-only|us-northern-army||200|"},
    {"Northern Army attack only at evens", "attack-only|us-northern-army||100|"},
    {"entrench Northern Army", "entrench|us-northern-army||0|"},
    {"Northern Army digs in", "entrench|us-northern-army||0|"},
    {"Dearborn rides to Utica", "ride|henry-dearborn|utica|0|"},
    {"send Dearborn alone to Utica", "ride|henry-dearborn|utica|0|"},
    {"call out 1000 militia in New York", "call-out|new-york|militia|1000|"},
    {"call out 1000 New York militia", "call-out|new-york|militia|1000|"},
    {"call out 2,000 volunteers from New York at Utica", "call-out|new-york|volunteers|2000|utica"},
    {"call up 500 militia at Utica", "call-out|new-york|militia|500|utica"},
    {"call out 500 militia in Georgia for Northern Army",
     "call-out|georgia|militia|500|us-northern-army"},
    {"call out 500 Georgia militia to join Northern Army",
     "call-out|georgia|militia|500|us-northern-army"},
    {"move Northern Army to Buffalo via Utica, Oswego and Lewiston",
     "move|us-northern-army|buffalo|0|via utica,via oswego,via lewiston"},
    {"move Northern Army via Utica to Buffalo", "move|us-northern-army|buffalo|0|via utica"},
    {"Northern Army to Buffalo by way of Utica", "move|us-northern-army|buffalo|0|via utica"},
    {"move Northern Army to Utica then to Oswego then to Erie",
     "move|us-northern-army|utica|0|then oswego,then erie"},
    {"move Northern Army to Utica, then Oswego, and then on to Erie",
     "move|us-northern-army|utica|0|then oswego,then erie"},
    {"Dearborn marches via Utica to Oswego then back to Albany via Utica",
     "move|us-northern-army|oswego|0|via utica,then utica,then albany"},
    {"assault Kingston with Northern Army then to York",
     "assault|us-northern-army|kingston|0|then york"},
    {"raid and burn York via Oswego with Northern Army", "raid|us-northern-army|york|1|via oswego"},
    {"move Northern Army to Oswego then besiege Kingston",
     "besiege|us-northern-army|kingston|0|via oswego"},
    {"move Northern Army to Oswego then hold there", "move|us-northern-army|oswego|0|"},
    {"form Now and Then at Erie", "form|us-now-and-then|erie|0|Now and Then"},
};

TEST(each_sentence_means_its_order_and_is_written_back_as_the_same)
{
    const NameResolver resolver = staff_for(SIDE_US);
    bool met[VERB_COUNT] = {false};
    for (int i = 0; i < COUNT_OF(readings); i++) {
        const InstructionList list = read_ok(&resolver, readings[i].sentence);
        ck_assert_int_eq(list.count, 1);
        ck_assert_str_eq(spelt(&list.at[0].order), readings[i].order);
        const char *written = sentence_write(&resolver, &list.at[0].order);
        ck_assert_str_eq(spelt(&read_ok(&resolver, written).at[0].order), readings[i].order);
        met[list.at[0].order.verb] = true;
    }
    for (int verb = 0; verb < VERB_COUNT; verb++)
        ck_assert_msg(met[verb], "no sentence for %s", word_of(&verb_words, verb));
}

TEST(a_new_force_brings_an_order_for_each_member)
{
    const NameResolver resolver = staff_for(SIDE_US);
    const InstructionList list = read_ok(
        &resolver, "form Army of the Lakes from Dyson's Company, US Artillery, the garrison "
                   "of Fort Wayne and us-rifles under Andrew Jackson");
    const char *const expected[] = {"form|us-army-of-the-lakes|detroit|0|Army of the Lakes",
                                    "join|us-artillery-detroit|us-army-of-the-lakes|0|",
                                    "join|us-1st-infantry-fort-wayne|us-army-of-the-lakes|0|",
                                    "join|us-rifles|us-army-of-the-lakes|0|",
                                    "join|andrew-jackson|us-army-of-the-lakes|1|"};
    ck_assert_int_eq(list.count, COUNT_OF(expected));
    for (int i = 0; i < list.count; i++)
        ck_assert_str_eq(spelt(&list.at[i].order), expected[i]);
}

TEST_EACH(the_parts_of_a_new_force_may_come_in_any_order, 0, 6)
{
    static const char *const parts[] = {"from us-rifles & US Marines", "under Jackson", "at Erie"};
    const int first = _i / 2;
    const int second = (first + 1 + _i % 2) % 3;
    const NameResolver resolver = staff_for(SIDE_US);
    const InstructionList list =
        read_ok(&resolver, TEXT_JOIN(arena, " ", "form Army of the North", parts[first],
                                     parts[second], parts[3 - first - second]));
    TextList orders = {0};
    FOR_ITEMS (const Instruction, instruction, list)
        LIST_PUSH(arena, &orders, spelt(&instruction->order));
    ck_assert_int_eq(orders.count, 4);
    ck_assert_str_eq(orders.at[0], "form|us-army-of-the-north|erie|0|Army of the North");
    ck_assert(text_listed(orders, "join|us-rifles|us-army-of-the-north|0|"));
    ck_assert(text_listed(orders, "join|us-marines|us-army-of-the-north|0|"));
    ck_assert(text_listed(orders, "join|andrew-jackson|us-army-of-the-north|1|"));
}

TEST(two_new_forces_are_never_one)
{
    NameResolver resolver = staff_for(SIDE_US);
    resolver_expect_force(&resolver, &read_ok(&resolver, "form Полк at Erie").at[0].order);
    resolver_expect_force(&resolver, &read_ok(&resolver, "form Отряд at Erie").at[0].order);
    resolver_expect_force(&resolver, &read_ok(&resolver, "form A+ at Erie").at[0].order);
    ck_assert_int_eq(resolver.forming.count, 3);
    InstructionList list;
    ASSERT_CONTAINS(sentence_read(&resolver, "form A* at Erie", &list), "'A*' from 'A+'");
    ASSERT_CONTAINS(sentence_read(&resolver, "form US A at Erie", &list), "'US A' from 'A+'");
    ck_assert_str_eq(read_ok(&resolver, "form a+ at Utica").at[0].order.subject, "us-a");
}

static const struct {
    const char *sentence;
    const char *fault;
} mistakes[] = {
    {"move Northern Army to Platsburg",
     "there is no place 'Platsburg'. Did you mean 'Plattsburgh'?"},
    {"move Nothern Army to Albany", "Did you mean 'Northern Army'?"},
    {"mvoe Northern Army to Albany", "Did you mean 'move'?"},
    {"besiege Kingston", "Say 'besiege PLACE with FORCE'."},
    {"form Lake Army from us-rifels", "Did you mean 'us-rifles'?"},
    {"form Guard from us-rifels at Erie", "Did you mean 'us-rifles'?"},
    {"form Guard of us-rifels at Erie", "Did you mean 'us-rifles'?"},
    {"form Guard of Nobody and us-rifles at Erie", "no regiment, leader or force 'Nobody'"},
    {"form Guard from Nobody at Erie", "no regiment, leader or force 'Nobody'"},
    {"form Guard under Nobody from us-rifles", "no leader 'Nobody'"},
    {"form Guard in Platsburg from us-rifles", "Did you mean 'Plattsburgh'?"},
    {"form Guard from us-rifles with US Marines", "seems to hold part of the order"},
    {"form Guard led by Jackson at Erie", "seems to hold part of the order"},
    {"form Guard: us-rifles at Erie", "seems to hold part of the order"},
    {"Northern Army to Platsburg", "Did you mean 'Plattsburgh'?"},
    {"I hope to win", "that is not an order"},
    {"form Lake Army", "a new force needs a place or regiments"},
    {"spend lots at Erie", "'lots' is not"},
    {"spend -5 supply at Erie", "'-5' is not from 0"},
    {"build at Kingston", "this side has no port 'Kingston'"},
    {"build at Erie in Smarch", "'Smarch' is not winter, spring, summer or autumn"},
    {"train militia in Gorgia", "Did you mean 'Georgia'?"},
    {"Northern Army withdraw if outnumbered 2 to 0", "is not odds"},
    {"detach us-rifles from Northern Army", "US Regiment of Riflemen is not in Northern Army"},
    {"cancel orders for Northern Army", "no such order to cancel"},
    {"move Northern Army from Utica to Oswego", "Northern Army is not in Utica"},
    {"move Northern Army to Buffalo via Utika", "Did you mean 'Utica'?"},
    {"move Northern Army via Utika to Buffalo", "Did you mean 'Utica'?"},
    {"move Northern Army to Utica then Bufalo", "Did you mean 'Buffalo'?"},
    {"move Northern Army to Utica via", "names no place"},
    {"move Northern Army to Utica then back", "Say 'then to PLACE'"},
    {"move Northern Army to Utica then support Oswego", "Say 'Northern Army support Oswego'"},
    {"move Northern Army to Utica then entrench then to Oswego", "cannot wait its turn"},
    {"move Northern Army to Oswego then raid York", "Say 'raid York with Northern Army'"},
    {"Northern Army support Oswego via Utica", "only a march"},
    {"build at Erie then to Utica", "only a march"},
    {"Dearborn ride to Utica then to Oswego", "one place at a time"},
    {"Northern Army attack only", "must name the odds. Say 'FORCE attack only at 2 to 1'"},
    {"Northern Army attack only at", "must name the odds"},
    {"Northern Army attack only at good odds", "is not odds"},
    {"Northern Army attack only at 1 to 200", "no limit at all"},
    {"call out 1000 militia", "Say 'call out 1000 militia in REGION'"},
    {"call out 1000 men in Georgia", "militia or volunteers"},
    {"the weather is fine", "that is not an order"},
};

TEST(a_stance_after_a_march_is_an_order_of_its_own_for_each_who_marches)
{
    const NameResolver resolver = staff_for(SIDE_US);
    InstructionList list =
        read_ok(&resolver, "move Northern Army to Utica then withdraw if outnumbered");
    ck_assert_int_eq(list.count, 2);
    ck_assert_str_eq(spelt(&list.at[0].order), "move|us-northern-army|utica|0|");
    ck_assert_str_eq(spelt(&list.at[1].order), "withdraw|us-northern-army||100|");

    list = read_ok(&resolver, "move Northern Army and Southern Army to Utica then attack only at "
                              "2 to 1 then to Oswego");
    ck_assert_int_eq(list.count, 4);
    ck_assert_str_eq(spelt(&list.at[1].order), "move|us-southern-army|utica|0|then oswego");
    ck_assert_str_eq(list.at[3].order.subject, "us-southern-army");
    ck_assert(list.at[3].order.verb == VERB_ATTACK_ONLY && list.at[3].order.amount == 200);
}

TEST(each_mistake_is_named)
{
    const NameResolver resolver = staff_for(SIDE_US);
    for (int i = 0; i < COUNT_OF(mistakes); i++) {
        InstructionList list;
        const char *fault = sentence_read(&resolver, mistakes[i].sentence, &list);
        ck_assert_msg(fault != NULL, "%s was read", mistakes[i].sentence);
        ASSERT_CONTAINS(fault, mistakes[i].fault);
        ck_assert(!sentence_try(&resolver, mistakes[i].sentence, &list));
    }
}

TEST(an_enemy_regiment_is_as_unknown_as_one_that_never_was)
{
    Turn *turn = fixture_campaign("war-of-1812", PRESET_CLUB, "words");
    InstructionList list;
    const NameResolver before = resolver_of(fixture_picture(turn, viewer_of_side(SIDE_US)));
    const char *absent = sentence_read(&before, "move secret-foot to York", &list);
    fixture_unit(turn, "secret-foot", SIDE_BRITISH, turn->world->places.at[0], 500);
    const NameResolver after = resolver_of(fixture_picture(turn, viewer_of_side(SIDE_US)));
    ck_assert_str_eq(sentence_read(&after, "move secret-foot to York", &list), absent);
}

TEST(a_sentence_of_nothing_but_joining_words_is_refused)
{
    const NameResolver resolver = staff_for(SIDE_US);
    const char *sentence = "form";
    for (int i = 0; i < SENTENCE_WORDS_MAX / 8; i++)
        sentence = TEXT_JOIN(arena, " ", sentence, "of at under");
    InstructionList list;
    ck_assert_ptr_nonnull(sentence_read(&resolver, sentence, &list));
}

TEST(a_verb_is_a_word_that_says_what_an_order_is_for)
{
    const NameResolver resolver = staff_for(SIDE_US);
    const TextList verbs = text_split(arena, "move marches goes holds demi-brigade cancel", " ");
    const TextList others = text_split(arena, "to the not fort with weather", " ");
    FOR_ITEMS (const char *, word, verbs)
        ck_assert_msg(grammar_is_verb(&resolver, *word), "%s", *word);
    FOR_ITEMS (const char *, word, others)
        ck_assert_msg(!grammar_is_verb(&resolver, *word), "%s", *word);
}

TEST(a_leader_is_advised_to_join_a_force_only_if_he_can)
{
    Turn *turn = fixture_campaign("war-of-1812", PRESET_CLUB, "words");
    Leader *leader =
        world_edit(turn->world, world_find(turn->world, RECORD_LEADER, "andrew-jackson"));
    leader->name = "Old #One";
    leader->force = NULL;
    leader->arrives = NO_DATE;
    const NameResolver resolver = resolver_of(fixture_picture(turn, viewer_of_side(SIDE_US)));
    const char *const sentence = "besiege Kingston with andrew-jackson";
    InstructionList list;
    ASSERT_CONTAINS(sentence_read(&resolver, sentence, &list), "Say 'join \"Old #One\" to FORCE'.");
    ck_assert_str_eq(spelt(&read_ok(&resolver, "move andrew-jackson to Utica").at[0].order),
                     "ride|andrew-jackson|utica|0|");
    list = read_ok(&resolver, "join \"Old #One\" to Northern Army");
    ck_assert_int_eq(order_check(&resolver, &list.at[0].order).kind, OPINION_SOUND);

    leader->arrives = DATE(1813, 3);
    ck_assert_str_eq(sentence_read(&resolver, sentence, &list),
                     "Old #One does not arrive until March 1813.");
    leader->killed = DATE(1812, 4);
    ck_assert_str_eq(sentence_read(&resolver, sentence, &list),
                     "Old #One was killed in April 1812.");
}

TEST(each_wording_that_is_advised_is_an_order_once_it_is_filled_in)
{
    static const char *const fillings[][2] = {{"FORCE", "Northern Army"},
                                              {"GUARD", "Northern Army"},
                                              {"ARMY", "Southern Army"},
                                              {"MEMBERS", "Dearborn"},
                                              {"PARENT", "Northern Army"},
                                              {"LEADER", "Jackson"},
                                              {"REGIMENT", "us-rifles"},
                                              {"HOST", "US Marines"},
                                              {"PLACE", "Utica"},
                                              {"CITY", "Albany"},
                                              {"PORT", "Erie"},
                                              {"YARD", "Erie"},
                                              {"LAKE", "Ontario"},
                                              {"DRAW", "militia"},
                                              {"RESERVE", "militia in Georgia"},
                                              {"TOWN", "Utica"},
                                              {"RECEIVER", "Northern Army"},
                                              {"NUMBER", "2"},
                                              {"MEN", "800"},
                                              {"SIZE", "600"},
                                              {"REGIMENTS", "400, 400"},
                                              {"ODDS", "2 to 1"},
                                              {"NAME", "Guard"},
                                              {"SEASON", "Summer"},
                                              {"SHIPS", "Lark 4"},
                                              {"TRIBES", "Shawnee"},
                                              {"REINFORCEMENT", "every reinforcement"}};
    const NameResolver resolver = staff_for(SIDE_US);
    for (const Phrase *phrase = grammar; phrase->text != NULL; phrase++) {
        if (phrase->meaning == NULL)
            continue;
        const TextList words = text_split(arena, phrase_usage(arena, phrase), " []");
        FOR_ITEMS (const char *, word, words) {
            for (int i = 0; i < COUNT_OF(fillings); i++)
                *word = text_equal(*word, fillings[i][0]) ? fillings[i][1] : *word;
        }
        const char *sentence = text_join(arena, " ", words.at, words.count);
        const InstructionList list = read_ok(&resolver, sentence);
        const int own = phrase->verb == VERB_ENTRENCH; /* after its march */
        ck_assert_msg(list.at[own].order.verb == phrase->verb, "%s", sentence);
    }
}
