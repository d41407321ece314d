/* `brief`, and the finding of the last turn that it tells of. */
#include "report/state/brief.h"
#include "command/call.h"

static bool is_turn(const Step *step)
{
    return text_equal(step->command, "advance");
}

static bool is_viewers_orders(const Call *call, const Step *step)
{
    const Player *player = call->viewer.player;
    return (text_starts_with(step->command, "order") || text_equal(step->command, "ready")) &&
           (player == NULL || text_equal(step->player, player->key));
}

/* It goes back to the viewer's last orders, but no further than a season. */
bool call_last_turn(Call *call, LastTurn *turn)
{
    History history;
    *turn = (LastTurn){0};
    if (!call_history(call, &history))
        return false;
    int last = history.steps.count - 1;
    while (last >= 0 &&
           (step_first(&history.steps.at[last]) > history.now || !is_turn(&history.steps.at[last])))
        last--;
    if (last < 0)
        return true;
    const Moment *end = step_as_of(&history.steps.at[last], history.now);
    int start = end->number - 1;
    for (const Step *step = &history.steps.at[last];
         step > history.steps.at && !is_viewers_orders(call, step); step--) {
        FOR_ITEMS (const Moment, moment, step->moments) {
            if (is_turn(step) && moment->date > end->date - MONTHS_IN_SEASON)
                start = min_int(start, moment->number - 1);
        }
    }
    *turn = (LastTurn){call_picture_at(call, start), call_picture_at(call, end->number)};
    return turn->before != NULL && turn->after != NULL;
}

static bool run_brief(Call *call)
{
    const Picture *picture = call_picture(call);
    const Player *player = picture->viewer.player;
    LastTurn turn;
    BriefItems notices;
    if (!call_last_turn(call, &turn) || !call_notices(call, &notices))
        return false;
    doc_title(call->doc, "Brief for %s, %s",
              player != NULL
                  ? player->name
                  : text_format(call->arena, "the %s command", side_adjective(picture->side)),
              date_name(call->arena, picture->war->date));
    report_brief(call->doc, picture, turn, notices);
    return true;
}

const Command command_brief = {
    .name = "brief",
    .summary = "What happened, what needs you, and how the war stands",
    .help = "It has 400 words at most. It tells of the months since you last gave orders, up to a "
            "season. A player hears of their own forces.",
    .example = "--side us brief",
    .role = ROLE_SIDE,
    .access = ACCESS_READ,
    .logs = BRIEF_LOGS,
    .run = run_brief,
};
