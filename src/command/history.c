#include "command/history.h"

#include "base/number.h"

bool history_steps(Store *store, Viewer viewer, StepList *steps)
{
    StepList all;
    *steps = (StepList){0};
    if (!steps_list(store, &all))
        return false;
    const War war = store->head < store->last ? store_load_seating(store) : (War){0};
    FOR_ITEMS (const Step, step, all) {
        /* Only whoever could redo a step knows of it once it is undone. */
        const bool undone = step_first(step) > store->head && war_solo_side(&war) == SIDE_NONE;
        if (viewer.audience == AUDIENCE_UMPIRE ||
            (!undone && viewer_may_know(viewer, step->audience)))
            LIST_PUSH(store->sql.error->arena, steps, *step);
    }
    return true;
}

/* Such a step may have gone on into the month, and stopped part of the way through it. */
static bool mark_if_unstored(Store *store, Date month, Past *past)
{
    if (!step_is_of_format_1(past->step) || past->moment == 1)
        return true;
    const World *world = store_load_world(store, past->moment, 0);
    if (world != NULL && (world_date(world) != month || world_war(world)->state != WAR_READY))
        past->unstored = month;
    return world != NULL;
}

static bool find_month(Store *store, Date month, int latest, Past *past, Error *error)
{
    StepList steps;
    if (!steps_list(store, &steps))
        return false;
    const Date first = steps.at[0].moments.at[0].date;
    Date last = first;
    FOR_ITEMS (const Step, step, steps) {
        FOR_ITEMS (const Moment, moment, step->moments) {
            if (moment->number > latest)
                break;
            last = moment->date;
            if (month >= first && last >= month) {
                *past = (Past){moment->number, step};
                return mark_if_unstored(store, month, past);
            }
        }
    }
    return FAIL(error, "The campaign has run from %s to %s, so there is no %s in it.",
                date_name(error->arena, first), date_name(error->arena, last),
                date_name(error->arena, month));
}

bool history_find(Store *store, Viewer viewer, const char *text, int latest, Past *past,
                  Error *error)
{
    Date month = NO_DATE;
    if (date_parse(error->arena, text, &month))
        return find_month(store, month, latest, past, error);

    int number = 0;
    StepList steps;
    if (number_parse(text, &number) != NULL)
        return FAIL_AS(ERROR_USAGE, error,
                       "'%s' is neither a step's number nor a season, such as 'Spring 1813'.",
                       text);
    if (!history_steps(store, viewer, &steps))
        return false;
    while (steps.count > 0 && step_first(&steps.at[steps.count - 1]) > latest)
        steps.count--;
    if (number < 1 || number > steps.count)
        return FAIL(error, "There is no step %d: they run from 1 to %d.", number, steps.count);
    const Step *step = &steps.at[number - 1];
    *past = (Past){step_as_of(step, latest)->number, step};
    return true;
}

const char *history_caveat(Arena *arena, const Past *past, const Moment *instead)
{
    return text_format(arena,
                       "An earlier Muster played through the opening of %s without storing it, so "
                       "this is the nearest step that was stored, in %s.",
                       date_name(arena, past->unstored), date_name(arena, instead->date));
}

bool history_take_nearest_stored(Store *store, Past *past)
{
    StepList steps;
    if (past->unstored == NO_DATE)
        return true;
    if (!steps_list(store, &steps))
        return false;
    const Step *earlier = &steps.at[past->step->number - 2];
    const Step *step =
        past->unstored - step_last(earlier)->date <= step_last(past->step)->date - past->unstored
            ? earlier
            : past->step;
    *past = (Past){step_last(step)->number, step,
                   .caveat = history_caveat(store->sql.error->arena, past, step_last(step))};
    return true;
}

bool history_load(Campaign *campaign, Store *store, Past *past, KindSet logs, Error *error)
{
    if (past->unstored != NO_DATE && replay_reproduces(store, past->step)) {
        Step step = *past->step;
        return replay_prepare(campaign, store, &step, logs, error) &&
               replay_until(campaign, &step, past->unstored, error);
    }
    return history_take_nearest_stored(store, past) &&
           campaign_load(campaign, store, past->moment, logs, error);
}
