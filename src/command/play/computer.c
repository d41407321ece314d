/* Handing a side or a force to the computer, taking it back, and asking its advice. */
#include "sim/players.h"

#include "command/call.h"
#include "intel/order_check.h"
#include "report/cells.h"

static bool run_list(Call *call)
{
    static const Column columns[] = {
        {"id", "Key", COLUMN_FOR_SCRIPTS}, {"name", "Name"}, {"side", "Side"}};
    const Picture *picture = call_picture(call);
    doc_title(call->doc, "What the computer plays");
    Table *table = DOC_TABLE(call->doc, columns);
    table->when_empty = "Nothing.";
    FOR_EACH (const Nation, nation, picture->nations) {
        if (nation->computer)
            TABLE_ROW(table, cell_text(nation->key), cell_text(side_name(nation->side)),
                      cell_side(nation->side));
    }
    if (picture->side != SIDE_NONE && picture->side == war_solo_side(picture->war)) {
        const Side enemy = side_enemy(picture->side);
        TABLE_ROW(table, cell_text(side_key(enemy)), cell_text(side_name(enemy)), cell_side(enemy));
    }
    FOR_EACH (const Force, force, picture->forces) {
        if (force->computer)
            TABLE_ROW(table, ID_AND_NAME(force), cell_side(force->side));
    }
    if (table->rows.count == 0)
        call_hint(call, "Next: 'muster computer take' hands it a side or a force.");
    return true;
}

const Command command_computer = {
    .name = "computer",
    .summary = "List the sides and forces that the computer plays",
    .example = "computer",
    .access = ACCESS_READ,
    .run = run_list,
};

static bool hand_side(Call *call, Campaign *campaign, Side side, bool to_computer)
{
    const Player *player = call->viewer.player;
    if (!role_side_is_open(&call->war, side))
        return FAIL_AS(ERROR_FORBIDDEN, call->error,
                       "In a solo campaign that side is always the computer's.");
    if (!viewer_may_know(call->viewer, side_audience(side)) ||
        (player != NULL && !player->commander))
        return FAIL_AS(ERROR_FORBIDDEN, call->error,
                       "Only the umpire or a side's commander may hand over that side.");
    Nation *nation = world_nation(campaign->world, side);
    call->unchanged = nation->computer == to_computer;
    nation->computer = to_computer;
    FOR_EACH (Force, force, campaign->world->forces) {
        if (!to_computer && force->side == side && force->computer)
            force->computer = call->unchanged = false;
    }
    return true;
}

static bool hand_force(Call *call, Campaign *campaign, const Force *force, bool to_computer)
{
    const Player *player = call->viewer.player;
    if (player != NULL && !player->commander && force->player != player)
        return FAIL_AS(ERROR_FORBIDDEN, call->error, "%s is not yours.", force->name);
    if (!to_computer && world_nation(campaign->world, force->side)->computer)
        return FAIL(call->error, "The computer has the whole side. Release that first.");
    call->unchanged = force->computer == to_computer;
    EDIT(campaign->world, force)->computer = to_computer;
    return true;
}

static bool hand_over(Call *call, Campaign *campaign, bool to_computer)
{
    const char *what = call_joined(call, "what", " ");
    const int named =
        *what != '\0' ? word_find(call->arena, &side_words, what) : (int)call_picture(call)->side;
    if (named == SIDE_NONE)
        return FAIL_AS(ERROR_USAGE, call->error, "Name a side, us or british, or a force.");
    const Force *force = named < 0 ? call_lookup(call, RECORD_FORCE, what) : NULL;
    if (named < 0 ? force == NULL || !hand_force(call, campaign, force, to_computer)
                  : !hand_side(call, campaign, (Side)named, to_computer))
        return false;

    const Side side = force != NULL ? force->side : (Side)named;
    const char *name =
        force != NULL ? force->name : text_format(call->arena, "the %s side", side_adjective(side));
    doc_paragraph(
        call->doc,
        to_computer ? "The computer plays %s, and gives its orders as each month is played."
        : call->unchanged
            ? "The computer was not playing %s."
            : "The computer has handed back %s. Its last orders stand until they are changed.",
        name);
    call_summary(call, side_audience(side),
                 to_computer ? "The computer takes %s" : "The computer hands back %s", name);
    return true;
}

static bool run_take(Call *call, Campaign *campaign)
{
    return hand_over(call, campaign, true);
}

static bool run_release(Call *call, Campaign *campaign)
{
    return hand_over(call, campaign, false);
}

static const Parameter parameters[] = {
    {REST("what", "SIDE|FORCE", "us, british or one force; with {--side}, that side by default")},
};

const Command command_computer_take = {
    .name = "computer take",
    .summary = "Let the computer play a side, or one force",
    .help = "It knows only what that side knows. {muster orders} shows its reasons.",
    .example = "computer take british",
    PARAMETERS(parameters),
    .access = ACCESS_CHANGE,
    .run_on = run_take,
};

const Command command_computer_release = {
    .name = "computer release",
    .summary = "Take a side or a force back from the computer",
    .example = "computer release british",
    PARAMETERS(parameters),
    .access = ACCESS_CHANGE,
    .run_on = run_release,
};

static bool run_advise(Call *call)
{
    static const Column columns[] = {{"order", "Order"}, {"reason", "Reason"}};
    NameResolver resolver = resolver_of(call_picture(call));
    const OrderList orders = computer_orders(resolver.picture, resolver.roads, CHARGE_SEASON);
    doc_title(call->doc, "What the computer would order");
    Table *table = DOC_TABLE(call->doc, columns);
    table->when_empty = "It would change nothing.";
    FOR_ITEMS (Order, order, orders) {
        order->player = call->viewer.player;
        if (order->verb == VERB_FORM)
            resolver_expect_force(&resolver, order);
        if (order_is_viewers(&resolver, order))
            TABLE_ROW(table, cell_text(sentence_write(&resolver, order)), cell_text(order->reason));
    }
    return true;
}

const Command command_computer_advise = {
    .name = "computer advise",
    .summary = "Show the orders that the computer would give now, and give none",
    .example = "--side us computer advise",
    .role = ROLE_SIDE,
    .access = ACCESS_READ,
    .run = run_advise,
};
