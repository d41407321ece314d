/* Where messages go: `notify`, with `add`, `remove` and `try`. */
#include "command/clerk/messages.h"
#include "command/clerk/recipient.h"

enum { ADDRESSES_MAX = 5 };

static bool load_askers(Call *call, Campaign *campaign, RecipientList *own)
{
    RecipientList all;
    *own = (RecipientList){0};
    if (!recipients_load(campaign->store, &all))
        return false;
    FOR_ITEMS (const Recipient, to, all) {
        if (recipient_is_askers(call, to) &&
            (*to->player == '\0' || world_find(campaign->world, RECORD_PLAYER, to->player) != NULL))
            LIST_PUSH(call->arena, own, *to);
    }
    return true;
}

static bool run_notify(Call *call, Campaign *campaign)
{
    static const Column columns[] = {{"who", "Who"}, {"address", "Address"}, {"service", "By"}};
    RecipientList recipients;
    if (!load_askers(call, campaign, &recipients))
        return false;
    doc_title(call->doc, "Where messages go");
    Table *table = DOC_TABLE(call->doc, columns);
    table->when_empty = "There is no address yet.";
    FOR_ITEMS (const Recipient, to, recipients)
        TABLE_ROW(table, recipient_cell(campaign, to), recipient_address_cell(call, to),
                  cell_text(word_of(&service_words, (int)to->service)));
    return true;
}

const Command command_notify = {
    .name = "notify",
    .summary = "List the addresses that messages go to",
    .help = "A player sees only their own.",
    .example = "notify",
    .access = ACCESS_FILE,
    .only_looks = true,
    .run_on = run_notify,
};

/* Whoever runs the server may name any player. Anybody else may name only themselves. */
static bool read_reader(Call *call, Campaign *campaign, Recipient *to)
{
    const char *who = call_text(call, "who");
    const int side = word_find(call->arena, &side_words, who);
    *to = (Recipient){.player = ""};
    if (text_alike(call->arena, who, "club")) {
        to->audience = AUDIENCE_ALL;
    } else if (text_alike(call->arena, who, "umpire") || text_alike(call->arena, who, "host")) {
        to->audience = AUDIENCE_UMPIRE;
    } else if (side == SIDE_US || side == SIDE_BRITISH) {
        to->audience = side_audience((Side)side);
    } else {
        const Picture *picture =
            call_is_host(call) ? picture_of(call->arena, campaign->world, campaign->rules, UMPIRE)
                               : call_picture(call);
        const Directory *players = picture_directory(picture, RECORD_PLAYER);
        const Player *player = (const Player *)directory_find(players, who);
        if (player == NULL)
            return FAIL(call->error, "%s Name a player, us, british, umpire or club.",
                        text_capitalised(call->arena, directory_miss(players, who)));
        *to = (Recipient){side_audience(player->side), player->key};
    }
    if (audience_side(to->audience) != SIDE_NONE &&
        !role_side_is_open(&call->war, audience_side(to->audience)))
        return FAIL(call->error, "The computer plays that side, and keeps its secrets.");
    return recipient_is_askers(call, to) ||
           FAIL_AS(ERROR_FORBIDDEN, call->error, "You may change only your own addresses.");
}

static bool read_address(Call *call, Recipient *to)
{
    const char *text = call_joined(call, "address", " ");
    const char *webhook = address_read_webhook(call->arena, text);
    to->address = webhook != NULL ? webhook : address_read_email(call->arena, text);
    if (to->address == NULL)
        return FAIL(call->error,
                    "%s is neither an e-mail address nor a webhook that begins with https:// or "
                    "http://.",
                    text_quoted(call->arena, text));
    if (webhook != NULL && !call_is_host(call))
        return FAIL_AS(ERROR_FORBIDDEN, call->error, "A webhook %s to set.",
                       role_refusal(ROLE_HOST, &call->war));
    to->service = webhook == NULL ? SERVICE_EMAIL
                  : text_ends_with(address_host(call->arena, webhook), "slack.com")
                      ? SERVICE_SLACK
                      : SERVICE_DISCORD;
    return call_word(call, "service", &service_words, &to->service) &&
           ((to->service == SERVICE_EMAIL) == (webhook == NULL) ||
            FAIL_AS(ERROR_USAGE, call->error, "{--service}: that address is %s.",
                    webhook != NULL ? "a webhook" : "for e-mail"));
}

static bool same_reader(const Recipient *a, const Recipient *b)
{
    return a->audience == b->audience && text_equal(a->player, b->player);
}

static void warn_of_gaps(Call *call, const PostOffice *office, const Recipient *to)
{
    if (to->service == SERVICE_EMAIL && *office->server == '\0')
        call_note(call, "No mail server has been set, so e-mail will wait until there is one.");
    if (to->service == SERVICE_EMAIL && *office->server == '\0' && call_is_host(call))
        call_hint(call, "Next: 'muster notify server' sets it.");
    if (to->service != SERVICE_EMAIL && to->audience != AUDIENCE_ALL)
        call_note(call,
                  "These messages hold secrets and a private link, so keep that channel private.");
}

static bool run_add(Call *call, Campaign *campaign)
{
    Recipient to;
    RecipientList known;
    PostOffice office;
    if (!read_reader(call, campaign, &to) || !read_address(call, &to) ||
        !recipients_load(campaign->store, &known) || !post_office_load(campaign->store, &office))
        return false;
    int others = 0;
    FOR_ITEMS (const Recipient, other, known) {
        const bool same = same_reader(other, &to) && text_equal(other->address, to.address);
        others += same_reader(other, &to) && !same;
        call->unchanged = call->unchanged || (same && other->service == to.service);
    }
    const Cell reader = recipient_cell(campaign, &to);
    if (others >= ADDRESSES_MAX)
        return FAIL(call->error, "%s has %d addresses already, which is the most.", reader.shown,
                    others);
    doc_paragraph(call->doc, "%s %s %s at %s.", reader.shown,
                  call->unchanged ? "already gets" : "will get",
                  to.audience == AUDIENCE_ALL ? "the public gazette" : "messages",
                  address_shown(call->arena, to.address));
    warn_of_gaps(call, &office, &to);
    return recipients_add(campaign->store, &to);
}

#define WHO_ARGUMENT                                                                               \
    ARGUMENT("who", "WHO", "A player, us, british, umpire, or club for the public news")

static const Parameter add_parameters[] = {
    {WHO_ARGUMENT, .required = true},
    {REST("address", "ADDRESS", "An e-mail address, or a webhook's URL"), .required = true},
    {OPTION("service", "SERVICE", "A webhook's kind: discord, unless its host is Slack's"),
     .words = &service_words},
};

const Command command_notify_add = {
    .name = "notify add",
    .summary = "Send somebody's messages to an address",
    .help = "After each turn a player or a side gets the brief and the private link, the club gets "
            "the public gazette, and the umpire hears what the war waits for. A player may add "
            "only an e-mail address of their own.",
    .example = "notify add Alice alice@example.org",
    PARAMETERS(add_parameters),
    .access = ACCESS_FILE,
    .run_on = run_add,
};

/* The asker's that the parameters `who` and `address` name, of which there must be one at least. */
static bool find_named(Call *call, Campaign *campaign, RecipientList *named)
{
    const char *given = call_text(call, "address");
    const char *email = given != NULL ? address_read_email(call->arena, given) : NULL;
    Recipient reader = {.player = ""};
    RecipientList own;
    *named = (RecipientList){0};
    if ((call_flag(call, "who") && !read_reader(call, campaign, &reader)) ||
        !load_askers(call, campaign, &own))
        return false;
    FOR_ITEMS (const Recipient, to, own) {
        if ((!call_flag(call, "who") || same_reader(to, &reader)) &&
            (given == NULL || text_equal(to->address, email != NULL ? email : given) ||
             text_equal(address_shown(call->arena, to->address), given)))
            LIST_PUSH(call->arena, named, *to);
    }
    return named->count > 0 ||
           FAIL(call->error, "There is no such address. {muster notify} lists them.");
}

static bool run_remove(Call *call, Campaign *campaign)
{
    RecipientList named;
    bool sound = find_named(call, campaign, &named);
    FOR_ITEMS (const Recipient, to, named) {
        doc_paragraph(call->doc, "%s gets no more messages at %s.",
                      recipient_cell(campaign, to).shown, address_shown(call->arena, to->address));
        sound = sound && recipients_remove(campaign->store, to);
    }
    return sound;
}

static const Parameter remove_parameters[] = {
    {WHO_ARGUMENT, .required = true},
    {ARGUMENT("address", "ADDRESS", "One of theirs; all of them by default")},
};

const Command command_notify_remove = {
    .name = "notify remove",
    .summary = "Stop sending to an address",
    .example = "notify remove Alice",
    PARAMETERS(remove_parameters),
    .access = ACCESS_FILE,
    .run_on = run_remove,
};

static bool run_try(Call *call, Campaign *campaign)
{
    RecipientList named;
    if (!find_named(call, campaign, &named))
        return false;
    doc_paragraph(call->doc, "%s in the outbox.",
                  text_counted(call->arena, named.count, "trial message is", "trial messages are"));
    call_hint(call, "Next: 'muster tick' sends it, unless a server is running.");
    return messages_try(campaign->store, named);
}

static const Parameter try_parameters[] = {
    {WHO_ARGUMENT},
    {ARGUMENT("address", "ADDRESS", "One of theirs; all of them by default")},
};

const Command command_notify_try = {
    .name = "notify try",
    .summary = "Write a trial message, to see that it arrives",
    .help = "It holds the reader's private link, so this also hands the links out.",
    .example = "notify try Alice",
    PARAMETERS(try_parameters),
    .role = ROLE_HOST,
    .access = ACCESS_FILE,
    .run_on = run_try,
};
