/* When the turn plays by itself; and for whoever runs the campaign, the form that sets that. */
#include "web/forms/forms.h"
#include "web/forms/submit.h"
#include "web/pages/pages.h"
#include "web/server/web_command.h"

static void add_time(Form *form, const Schedule *schedule)
{
    Arena *arena = form->page->arena;
    form_edit(form, "time",
              schedule->due != NEVER ? clock_format(arena, "%Y-%m-%dT%H:%M", schedule->wall_time)
                                     : "");
    form_edit(form, "every",
              schedule->every_days > 0 ? text_number(arena, schedule->every_days) : "");
    form_edit(form, "remind", text_number(arena, schedule->remind_hours));
    form_suggest(form, "zone", text_copy(arena, schedule->zone));
    node_set(form_text(form, "time", "Next deadline"), "type", "datetime-local");
    form_widen(form);
    form_number(form, "every", "Days to the one after", RHYTHM_DAYS_MAX);
    form_number(form, "remind", "Hours of warning", REMINDER_HOURS_MAX);
    node_set(form_text(form, "zone", "The club's time zone"), "placeholder", "Europe/London");
    form_widen(form);
}

static void add_manner(Form *form, const Schedule *schedule)
{
    Arena *arena = form->page->arena;
    Choice readiness[] = {{"not-when-ready", "Wait for the deadline"},
                          {"when-ready", "Play at once"}};
    Choice turns[] = {{"season", "A season"}, {"month", "A month"}};
    Choice late[] = {{"hold", "Standing orders hold"}, {"computer", "The computer stands in"}};
    form_edit(form, "readiness", readiness[schedule->when_ready].value);
    form_edit(form, "turn", turns[schedule->monthly].value);
    form_edit(form, "late", late[schedule->stand_in].value);
    form_edit(form, "stage",
              schedule->games == EVERY_BATTLE ? "" : text_number(arena, schedule->games));
    if (form->page->picture->war->seating != SEATING_NO_UMPIRE)
        form_select(form, "readiness", "When all are ready",
                    (ChoiceList){readiness, COUNT_OF(readiness)});
    form_select(form, "turn", "A turn is", (ChoiceList){turns, COUNT_OF(turns)});
    form_select(form, "stage", "Battles to stop for", choices_of_games(arena, schedule->games));
    form_select(form, "late", "For a silent player", (ChoiceList){late, COUNT_OF(late)});
    form_widen(form);
}

void deadline_page(Page *page)
{
    page->title = "The deadline";
    if (!web_command_allows(page, command_find("deadline")))
        return;
    if (page->sequel.reply.doc == NULL)
        page_add_answer(page, page->main, "deadline", NO_PAIRS);
    if (!page_viewer_has_role(page, ROLE_HOST) || page->picture->war->state == WAR_OVER)
        return;
    const Schedule schedule = cached_schedule(page->cached);
    Form form = form_post(page, page_section(page->main, "Change it"), deadline_composer.name, "");
    node_set(form.node, "class", "deadline");
    add_time(&form, &schedule);
    add_manner(&form, &schedule);
    form_button(&form, "Save");
}

/* Only what was changed is sent, so a page that was left open brings back no deadline that is past.
 */
static bool compose_deadline(Page *page, Request *request, Error *error)
{
    static const Argument blanks[] = {{"time", "none"}, {"every", "0"},   {"remind", "0"},
                                      {"turn", ""},     {"stage", "all"}, {"late", ""}};
    const ArgumentList fields = page->request->form;
    ArgumentList values = http_with(page->arena, NO_PAIRS, "zone", http_value(fields, "zone"));
    for (const Argument *blank = blanks; blank < blanks + COUNT_OF(blanks); blank++) {
        const char *typed = http_value(fields, blank->name);
        if (form_changed(page->arena, fields, blank->name))
            values =
                http_with(page->arena, values, blank->name, *typed != '\0' ? typed : blank->value);
    }
    if (*http_value(fields, "readiness") != '\0' && form_changed(page->arena, fields, "readiness"))
        values =
            http_with(page->arena, values,
                      text_equal(http_value(fields, "readiness"), "when-ready") ? "when-ready"
                                                                                : "not-when-ready",
                      "yes");
    return web_command_read_values(page, values, request, error);
}

const Composer deadline_composer = {"deadline by form", "deadline", compose_deadline};
