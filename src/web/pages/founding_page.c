/* A server with no campaign offers to begin one, to whoever has the link that it printed. That
 * link then becomes the first link, which is the umpire's if there is one. */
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
    Choice seatings[] = {
        {"umpire", "I am the umpire, and see both sides"},
        {"no-umpire", "There is no umpire: two sides play, and nobody sees both"},
        {"us", "I play the United States against the computer"},
        {"british", "I play Britain against the computer"},
    };
    page->title = "Begin a campaign";
    node_add_text(page->main, "p.lede", "There is no campaign here yet.");
    Form form = form_post(page, page->main, action, "");
    form_suggest(&form, "campaign", "war-of-1812");
    form_suggest(&form, "preset", "club");
    form_suggest(&form, "seating", "umpire");
    form_radios(&form, "seating", "Who plays", (ChoiceList){seatings, COUNT_OF(seatings)});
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
    Request request = {.command = command_find(action), .holder = true, .format = FORMAT_DEFAULT};
    request.arguments = http_with(page->arena, NO_PAIRS, "file", page->site->path);
    for (int i = 0; i < COUNT_OF(fields); i++)
        request.arguments = http_with(page->arena, request.arguments, fields[i],
                                      http_value(page->request->form, fields[i]));
    const char *seating = http_value(page->request->form, "seating");
    if (text_equal(seating, "no-umpire"))
        LIST_PUSH(page->arena, &request.arguments, (Argument){seating, ""});
    else if (!text_equal(seating, "umpire"))
        request.arguments = http_with(page->arena, request.arguments, "solo", seating);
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
        const char *seating = http_value(page->request->form, "seating");
        const bool solo = text_equal(seating, "us") || text_equal(seating, "british");
        http_redirect(page->arena, page->response, solo ? "/" : "/umpire");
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
