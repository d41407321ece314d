/* A server with no campaign offers to begin one, to whoever has the link that it printed. That
 * link then becomes the umpire's. */
#include "store/csv.h"
#include "web/forms/submit.h"
#include "web/pages/pages.h"
#include "web/server/auth.h"

static const char action[] = "new";

/* "The War of 1812 (April 1812 to December 1816)" */
static const char *describe(Arena *arena, const char *name)
{
    const char *path = TEXT_JOIN(arena, "/", "campaigns", name, "campaign.csv");
    Error error = {.arena = arena};
    Sheet sheet;
    LIST(War) wars = {0};
    if (!csv_read(asset_find(path), path, &sheet, &error) ||
        !SHEET_READ_LIST(&sheet, &record_type(RECORD_WAR)->shape, &wars, &error) || wars.count == 0)
        return name;
    return text_format(arena, "%s (%s to %s)", wars.at->name, date_name(arena, wars.at->start),
                       date_name(arena, wars.at->end));
}

static ChoiceList shipped_campaigns(Arena *arena)
{
    ChoiceList choices = {0};
    const TextList names = campaign_names(arena);
    FOR_ITEMS (const char *const, name, names)
        LIST_PUSH(arena, &choices, (Choice){*name, describe(arena, *name), NULL});
    return choices;
}

static void add_form(Page *page)
{
    Choice presets[] = {
        {"club", "Club: the printed tables, with terms of service, attrition and upkeep"},
        {"printed", "Printed: the tables alone, with nothing that limits them"},
    };
    page->title = "Begin a campaign";
    node_add_text(page->main, "p.lede", "There is no campaign here yet. You will be its umpire.");
    Form form = form_post(page, page->main, action, "");
    form_suggest(&form, "campaign", "war-of-1812");
    form_suggest(&form, "preset", "club");
    form_radios(&form, "campaign", "Campaign", shipped_campaigns(page->arena));
    form_radios(&form, "preset", "Rules", (ChoiceList){presets, COUNT_OF(presets)});
    form_text(&form, "seed", "Seed");
    form_hint(&form, "The secret that the dice come from. Leave it blank for a random one.");
    form_widen(&form);
    form_button(&form, "Begin the campaign");
}

/* `new` would also take a folder's path. */
static bool check_shipped(const char *name, Error *error)
{
    const TextList names = campaign_names(error->arena);
    FOR_ITEMS (const char *const, shipped, names) {
        if (text_equal(*shipped, name))
            return true;
    }
    return FAIL(error, "Choose %s.", text_series(error->arena, names, "or"));
}

static bool make_file(const Page *page, Error *error)
{
    static const char *const fields[] = {"campaign", "preset", "seed"};
    Request request = {.command = command_find(action), .umpire = true, .format = FORMAT_DEFAULT};
    request.arguments = http_with(page->arena, NO_PAIRS, "file", page->site->path);
    for (int i = 0; i < COUNT_OF(fields); i++)
        request.arguments = http_with(page->arena, request.arguments, fields[i],
                                      http_value(page->request->form, fields[i]));
    Reply reply = {0};
    return check_shipped(http_value(request.arguments, "campaign"), error) &&
           command_execute(&request, &reply, error);
}

static bool make_umpire(const Page *page, Error *error)
{
    Store store = {0};
    const bool made = store_open(&store, page->site->path, STORE_WRITE, error) &&
                      tokens_save(&store, &page->token) && store_commit(&store);
    store_close(&store);
    return made;
}

static void found(Page *page)
{
    Error error = {.arena = page->arena};
    if (make_file(page, &error) && make_umpire(page, &error)) {
        http_redirect(page->arena, page->response, "/umpire");
        return;
    }
    page->response->status = page_status_of(&error);
    page->sequel = (Sequel){.form = action, .faults = error.messages};
    add_form(page);
}

void founding_page(Page *page)
{
    if (!token_secret_equal(page->site->founder, auth_offered_token(page))) {
        auth_turn_away(page);
        return;
    }
    page->token = (Token){AUDIENCE_UMPIRE, "", page->site->founder};
    if (auth_path_is_link(page->path))
        auth_by_link(page);
    else if (page->request->method != METHOD_POST)
        add_form(page);
    else if (submit_is_genuine(page))
        found(page);
}
