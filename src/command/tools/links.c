/* `links` and `links revoke`: the private links to the web pages. */
#include "command/call.h"
#include "store/tokens.h"

typedef struct {
    const char *key;
    const char *name;
    Token token;
} Holder;
typedef LIST(Holder) HolderList;

static HolderList list_holders(Call *call)
{
    HolderList holders = {0};
    LIST_PUSH(call->arena, &holders,
              (Holder){"umpire",
                       call->war.seating == SEATING_UMPIRE ? "Umpire" : "Host",
                       {AUDIENCE_UMPIRE, ""}});
    FOR_SIDES (side) {
        FOR_EACH (const Player, player, call_picture(call)->players) {
            if (player->side == side)
                LIST_PUSH(call->arena, &holders,
                          (Holder){player->key, player->name, {side_audience(side), player->key}});
        }
    }
    FOR_SIDES (side) {
        if (role_side_is_open(&call->war, side))
            LIST_PUSH(call->arena, &holders,
                      (Holder){side_key(side), side_name(side), {side_audience(side), ""}});
    }
    return holders;
}

static bool issue(Call *call, Campaign *campaign, Token *token)
{
    token->secret = token_new_secret(call->arena);
    return tokens_save(campaign->store, token);
}

static const Column columns[] = {
    {"id", "Key", COLUMN_FOR_SCRIPTS},      {"name", "Name"}, {"side", "Side"},
    {"token", "Token", COLUMN_FOR_SCRIPTS}, {"link", "Link"},
};

static void add_row(Call *call, Table *table, const Holder *holder)
{
    const char *given = call_text(call, "url");
    const char *site = given != NULL ? given : "";
    const char *path = text_ends_with(site, "/") ? "t/" : "/t/";
    TABLE_ROW(table, cell_text(holder->key), cell_text(holder->name),
              cell_text(word_of(&audience_words, (int)holder->token.audience)),
              cell_text(holder->token.secret),
              cell_text(TEXT_JOIN(call->arena, "", site, path, holder->token.secret)));
}

static bool run_links(Call *call, Campaign *campaign)
{
    doc_title(call->doc, "Private links");
    Table *table = DOC_TABLE(call->doc, columns);
    const HolderList holders = list_holders(call);
    FOR_ITEMS (Holder, holder, holders) {
        if (!tokens_find_or_issue(campaign->store, &holder->token))
            return false;
        add_row(call, table, holder);
    }
    return true;
}

#define URL_PARAMETER                                                                              \
    {                                                                                              \
        OPTION("url", "URL", "The server's address, to put before each link")                      \
    }

static const Parameter links_parameters[] = {URL_PARAMETER};

const Command command_links = {
    .name = "links",
    .summary = "List the private links to the web pages",
    .help = "The umpire has a link, and so has each named player and each side as a whole. Whoever "
            "opens one sees and does what its holder may, so send each to its holder alone.",
    .example = "links --url http://192.168.1.20:1812",
    PARAMETERS(links_parameters),
    .role = ROLE_HOST,
    .access = ACCESS_FILE,
    .only_looks = true,
    .run_on = run_links,
};

static Holder *find_holder(Call *call, const char *text)
{
    const char *wanted = text_fold(call->arena, text);
    const HolderList holders = list_holders(call);
    TextList keys = {0};
    FOR_ITEMS (Holder, holder, holders) {
        if (text_equal(holder->key, wanted) ||
            text_equal(text_fold(call->arena, holder->name), wanted))
            return holder;
        LIST_PUSH(call->arena, &keys, holder->key);
    }
    error_add(call->error, "Nobody called '%s' has a link. Choose %s.", text,
              text_series(call->arena, keys, "or"));
    return NULL;
}

static bool run_revoke(Call *call, Campaign *campaign)
{
    Holder *holder = find_holder(call, call_text(call, "holder"));
    if (holder == NULL || !issue(call, campaign, &holder->token))
        return false;
    doc_paragraph(call->doc, "%s: the old link no longer works. This one takes its place.",
                  holder->name);
    add_row(call, DOC_TABLE(call->doc, columns), holder);
    return true;
}

static const Parameter revoke_parameters[] = {
    {ARGUMENT("holder", "NAME", "A player, us, british or umpire"), .required = true},
    URL_PARAMETER,
};

const Command command_links_revoke = {
    .name = "links revoke",
    .summary = "End a private link, and make a new one",
    .help = "The old link stops working at once, even in a browser that has it open. Undo never "
            "brings it back.",
    .example = "links revoke british",
    PARAMETERS(revoke_parameters),
    .role = ROLE_HOST,
    .access = ACCESS_FILE,
    .run_on = run_revoke,
};
