/* Whatever things are called, the template that is sent back as it is changes no order. */
#include "report/orders/orders.h"

#include "base/quotation.h"
#include "command/play/order_input.h"
#include "render/render.h"
#include "sim/players.h"
#include "support/fixture.h"

enum { PIECES_MAX = 4, NEW_THINGS = 6 };

static const char *const pieces[] = {"#",
                                     "#x",
                                     "#1",
                                     ",",
                                     "and",
                                     "&",
                                     "to",
                                     "from",
                                     "with",
                                     "at",
                                     "of",
                                     "under",
                                     "in",
                                     "\"",
                                     "\"Mad\"",
                                     "'",
                                     "-",
                                     "--",
                                     "*",
                                     "+",
                                     "=",
                                     "@",
                                     "•",
                                     "o",
                                     "1.",
                                     "2)",
                                     "24",
                                     "guns",
                                     ">",
                                     ":",
                                     "From:",
                                     "wrote:",
                                     ";",
                                     "|",
                                     ".",
                                     "?",
                                     "!",
                                     "(",
                                     "will",
                                     "please",
                                     "Please",
                                     "is to",
                                     "now",
                                     "not",
                                     "never",
                                     "if",
                                     "Thanks",
                                     "Hi",
                                     "Sent",
                                     "the",
                                     "The",
                                     "have",
                                     "cancel",
                                     "all",
                                     "orders",
                                     "order",
                                     "move",
                                     "hold",
                                     "stand",
                                     "March",
                                     "Albany",
                                     "Dearborn",
                                     "Northern Army",
                                     "garrison of Detroit",
                                     "us-rifles",
                                     "Полк",
                                     "軍",
                                     "é",
                                     "<br>",
                                     "=20"};

static int pick(Random *random, int count)
{
    return random_die(random, count) - 1;
}

static const char *odd_name(Random *random)
{
    const char *name = "";
    for (int left = random_die(random, PIECES_MAX); left > 0; left--)
        name = TEXT_JOIN(arena, pick(random, 6) > 0 ? " " : "", name,
                         pieces[pick(random, COUNT_OF(pieces))]);
    if (pick(random, 20) > 0)
        return name;
    return text_format(arena, "%s %0*d", name, NAME_BYTES_MAX - 1 - (int)strlen(name), 0);
}

static void rename_troops(Turn *turn, Random *random)
{
    static const RecordKind kinds[] = {RECORD_FORCE, RECORD_UNIT, RECORD_LEADER};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        const RecordList *records = &turn->world->lists[kinds[i]];
        for (int at = 0; at < records->count; at++)
            ((Record *)world_edit(turn->world, record_at(records, at)))->name = odd_name(random);
    }
}

static const Picture *american_picture(const Turn *turn)
{
    return fixture_picture(turn, viewer_of_side(SIDE_US));
}

/* Unless it is refused, as an odd name may be. */
static void give(Turn *turn, const char *sentence)
{
    const NameResolver resolver = resolver_of(american_picture(turn));
    InstructionList list;
    if (sentence_try(&resolver, sentence, &list) &&
        order_check(&resolver, &list.at[0].order).kind != OPINION_REFUSED)
        world_put_order(turn->world, &list.at[0].order);
}

static void give_orders(Turn *turn, Random *random)
{
    const OrderList orders = random_player_orders(american_picture(turn), random);
    FOR_ITEMS (const Order, order, orders)
        world_put_order(turn->world, order);
    const Picture *picture = american_picture(turn);
    for (int i = 0; i < NEW_THINGS; i++) {
        const char *name = i % 2 == 0 ? quotation_of(arena, odd_name(random)) : odd_name(random);
        const Unit *unit = picture->units.at[pick(random, picture->units.count)];
        give(turn, text_format(arena, "form %s at Utica", name));
        give(turn, text_format(arena, "launch %s 4 at %s", name,
                               picture->ports.at[i % picture->ports.count]->key));
        give(turn, text_format(arena, "%s withdraw if outnumbered", unit->key));
    }
}

static void assert_repeats_the_orders(const Picture *picture, const char *path, const char *text)
{
    OrderInput input;
    ASSERT_OK(order_input_read(&(File){path, text, strlen(text)}, path, &input, &error));
    const Review review = review_order_file(picture, input.orders);
    Index repeated = {.arena = arena};
    FOR_ITEMS (Finding, finding, review.findings) {
        ck_assert_msg(finding->kind == FINDING_STANDING || finding->kind == FINDING_PASSED_OVER,
                      "%s: %s: %s", path, finding->text, finding->remark);
        if (finding->instruction.order.subject != NULL)
            index_put(&repeated, order_key(arena, &finding->instruction.order), finding);
    }
    FOR_EACH (const Order, order, picture->orders)
        ck_assert_msg(index_get(&repeated, order->key) != NULL, "%s lacks %s %s", path, order->key,
                      order->detail);
}

TEST_EACH(the_template_repeats_every_order_whatever_things_are_called, 0, 20)
{
    Turn *turn = fixture_campaign("war-of-1812", PRESET_CLUB, "names");
    Random random = random_from(turn->dice, "names", _i);
    rename_troops(turn, &random);
    give_orders(turn, &random);
    const Picture *picture = american_picture(turn);
    ck_assert_int_gt(picture->orders.count, 0);
    assert_repeats_the_orders(picture, "orders.txt", report_template_text(picture));

    Doc *doc = doc_new(arena);
    Buffer csv = {.arena = arena};
    report_template(doc, picture);
    render_csv(&csv, doc, &(Style){0});
    assert_repeats_the_orders(picture, "orders.csv", buffer_text(&csv));
}
