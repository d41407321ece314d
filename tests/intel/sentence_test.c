#include "intel/sentence.h"

#include "intel/grammar.h"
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
                                    "join|andrew-jackson|us-army-of-the-lakes|0|"};
    ck_assert_int_eq(list.count, COUNT_OF(expected));
    for (int i = 0; i < list.count; i++)
        ck_assert_str_eq(spelt(&list.at[i].order), expected[i]);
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
    {"the weather is fine", "that is not an order"},
};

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
