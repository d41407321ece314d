/* An earlier moment of a campaign, of command/history.h. */
#include "command/history.h"

#include "base/number.h"

static bool find_month(Store *store, Date month, Moment *moment, Error *error)
{
    StepList steps;
    if (!steps_list(store, &steps))
        return false;
    const Date first = steps.at[0].date;
    const Date last = steps.at[store->head - 1].date;
    if (month < first || month > last)
        return FAIL(error, "The campaign has run from %s to %s, so there is no %s in it.",
                    date_name(error->arena, first), date_name(error->arena, last),
                    date_name(error->arena, month));

    const Step *step = steps.at;
    while (step->date < month)
        step++;
    const World *world = store_load_world(store, step->number, 0);
    if (world == NULL)
        return false;
    const bool ends_there = step->date == month && world_war(world)->state == WAR_READY;
    *moment = ends_there || step == steps.at ? (Moment){step->number, NO_DATE}
                                             : (Moment){step->number - 1, month};
    return true;
}

bool moment_find(Store *store, Viewer viewer, const char *text, Moment *moment, Error *error)
{
    Date month = NO_DATE;
    if (date_parse(error->arena, text, &month))
        return find_month(store, month, moment, error);

    int number = 0;
    StepList steps;
    if (number_parse(text, &number) != NULL)
        return FAIL_AS(ERROR_USAGE, error,
                       "'%s' is neither a step's number nor a season, such as 'Spring 1813'.",
                       text);
    if (!campaign_steps(store, viewer, &steps))
        return false;
    while (steps.count > 0 && steps.at[steps.count - 1].number > store->head)
        steps.count--;
    if (number < 1 || number > steps.count)
        return FAIL(error, "There is no step %d: they run from 1 to %d.", number, steps.count);
    *moment = (Moment){steps.at[number - 1].number, NO_DATE};
    return true;
}

bool moment_step(Store *store, Moment moment, Step *step)
{
    Arena *arena = store->sql.error->arena;
    StepList steps;
    if (!steps_list(store, &steps) || !steps_load_input(store, &steps.at[moment.step]))
        return false;
    *step = steps.at[moment.step];
    step->date = moment.month;
    step->summary = TEXT_JOIN(arena, " ", "Advance to", date_name(arena, moment.month));
    step->arguments = (ArgumentList){0};
    FOR_ITEMS (const Argument, argument, steps.at[moment.step].arguments) {
        if (!text_equal(argument->name, "seasons") && !text_equal(argument->name, "month") &&
            !text_equal(argument->name, "until"))
            LIST_PUSH(arena, &step->arguments, *argument);
    }
    LIST_PUSH(arena, &step->arguments, (Argument){"until", date_key(arena, moment.month)});
    return true;
}

bool moment_load(Campaign *campaign, Store *store, Moment moment, KindSet logs, Error *error)
{
    if (moment.month == NO_DATE)
        return campaign_load(campaign, store, moment.step, logs, error);
    Step step;
    return moment_step(store, moment, &step) && replay_step(campaign, store, &step, logs, error);
}
