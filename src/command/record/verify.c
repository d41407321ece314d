/* `verify`: the chain of hashes, every die, and a replay of the steps that this version made. */
#include "command/call.h"
#include "command/history.h"

typedef struct {
    Step step;            /* the one in hand */
    int last;             /* the last moment to check */
    const char *previous; /* the hash before the step */
    int rolls;
    int replayed;
    int of_format_1;
} Audit;

static bool report(const Step *step, const char *difference, Error *error)
{
    return FAIL(error, "The first difference is at step %d (%s): %s.", step->number,
                step_last(step)->summary, difference);
}

static bool cannot_replay(const Step *step, Error *error)
{
    return FAIL_AS(ERROR_REFUSED, error, "So step %d (%s) cannot be played again.", step->number,
                   step_last(step)->summary);
}

/* A replay, as it is compared with the file month by month. */
typedef struct {
    Campaign campaign;
    const Step *step;
    const Moment *next; /* to compare */
    const Moment *last;
    int logged[RECORD_KIND_COUNT]; /* by the replay, as of the moment before */
    bool differs;
    Error *error;
} Replay;

static void count_logs(Replay *replay)
{
    FOR_KINDS (kind)
        replay->logged[kind] = replay->campaign.world->lists[kind].count;
}

/* False at a difference, and once there is nothing more to compare. */
static bool compare_moment(void *context, Step *step, const char *summary)
{
    (void)step;
    (void)summary;
    Replay *replay = context;
    const Campaign *campaign = &replay->campaign;
    const World *stored = store_load_moment(campaign->store, replay->next->number);
    if (stored == NULL)
        return false;
    const char *difference =
        replay_compare(replay->error->arena, stored, campaign->world, ~(KindSet)0, replay->logged);
    replay->differs = difference != NULL;
    if (replay->differs)
        return report(replay->step, difference, replay->error);
    count_logs(replay);
    return replay->next++ != replay->last;
}

static bool check_by_replay(Store *store, const Audit *audit, Error *error)
{
    Step step = audit->step;
    Replay replay = {.step = &step,
                     .next = step.moments.at,
                     .last = step_as_of(&step, audit->last),
                     .error = error};
    if (!replay_prepare(&replay.campaign, store, &step, 0, error))
        return cannot_replay(&step, error);
    replay.campaign.store = store;
    replay.campaign.keeper = (MonthKeeper){compare_moment, &replay};
    if (step.number > 1) {
        count_logs(&replay);
        if (!replay_run(&replay.campaign, &step, error))
            return !replay.differs && cannot_replay(&step, error);
    }
    while (replay.next <= replay.last && compare_moment(&replay, NULL, NULL))
        continue;
    return error->count == 0;
}

static bool check_dice(const Store *store, const Step *step, const World *world, Error *error)
{
    const Dice dice = dice_from_seed(store->seed);
    FOR_EACH (const LoggedRoll, roll, world->rolls) {
        const char *rolled =
            roll->by_hand ? NULL
                          : dice_mismatch(error->arena, &dice, roll->key, roll->sides, roll->dice);
        if (rolled != NULL)
            return report(
                step,
                text_format(error->arena,
                            "the roll %s has dice '%s' in the file, but the seed rolls %s",
                            roll->key, roll->dice, rolled),
                error);
    }
    return true;
}

static bool check_as_stored(Store *store, Audit *audit, Error *error)
{
    Step step = audit->step;
    if (!steps_load_input(store, &step))
        return false;
    for (const Moment *moment = step.moments.at; moment <= step_as_of(&step, audit->last);
         moment++) {
        const World *world = store_load_moment(store, moment->number);
        if (world == NULL || !check_dice(store, &step, world, error))
            return false;
        if (!text_equal(chain_hash(store, audit->previous, &step, moment, world), moment->hash))
            return report(&step,
                          text_format(error->arena,
                                      "what it stored for %s does not match its hash, so the file "
                                      "has been edited since",
                                      date_name(error->arena, moment->date)),
                          error);
        audit->previous = moment->hash;
        audit->rolls += world->rolls.count;
    }
    return true;
}

/* The replay goes first, because it can say which value differs. */
static bool check_step(Store *store, void *context, Error *error)
{
    Audit *audit = context;
    const bool ours = text_equal(audit->step.rules, rules_version);
    audit->replayed += ours;
    audit->of_format_1 += step_is_of_format_1(&audit->step);
    return (!ours || check_by_replay(store, audit, error)) && check_as_stored(store, audit, error);
}

static void tell(Call *call, Campaign *campaign, const Audit *audit)
{
    static const Column columns[] = {{"steps", "Steps"},
                                     {"rolls", "Rolls"},
                                     {"digest", "Digest"},
                                     {"replayed", "Replayed"},
                                     {"not_replayed", "Not replayed"},
                                     {"hash", "Hash"}};
    Arena *arena = call->arena;
    const int steps = audit->step.number;
    const int others = steps - audit->replayed;
    TABLE_ROW(DOC_DATA(call->doc, columns), cell_number(steps), cell_number(audit->rolls),
              cell_text(world_digest(arena, campaign->world)), cell_number(audit->replayed),
              cell_number(others), cell_text(audit->previous));
    doc_paragraph(call->doc, "The file is whole, and its %s.",
                  text_counted(arena, audit->rolls, "roll agrees with the seed",
                               "rolls agree with the seed"));
    if (!campaign->store->in_memory)
        doc_paragraph(call->doc, "The hashes of its %s hold.",
                      text_counted(arena, steps, "step", "steps"));
    if (audit->replayed > 0)
        doc_paragraph(call->doc, "A replay of %s agrees with the file.",
                      others == 0 ? "every step"
                                  : text_counted(arena, audit->replayed, "step", "steps"));
    if (others > 0)
        doc_paragraph(call->doc, "%s not replayed, because another version of Muster made %s.",
                      text_counted(arena, others, "step was", "steps were"),
                      others == 1 ? "it" : "them");
    if (audit->of_format_1 > 0)
        doc_warning(
            call->doc,
            "The Muster that made the first %s kept no hashes. Theirs date from the first "
            "change that a later one makes to the file, and cannot tell of an edit before that.",
            audit->of_format_1 == 1 ? "step"
                                    : text_counted(arena, audit->of_format_1, "step", "steps"));
    SavedGameList games = {0};
    if (call_games(call, &games) && games.count > 0)
        doc_paragraph(call->doc,
                      "Games at the table stand outside the record, and are not checked.");
    doc_fact(call->doc, "Hash of the record", cell_text(audit->previous));
}

static bool run_verify(Call *call, Campaign *campaign)
{
    Store *store = campaign->store;
    Audit audit = {.last = campaign->moment, .previous = ""};
    StepList steps;
    if (!store_check_pages(store) || !steps_list(store, &steps))
        return false;
    for (int i = 0; i < steps.count && step_first(&steps.at[i]) <= audit.last; i++) {
        audit.step = steps.at[i];
        if (!store_work_apart(store, check_step, &audit))
            return false;
    }
    tell(call, campaign, &audit);
    return true;
}

const Command command_verify = {
    .name = "verify",
    .summary = "Check that the campaign is whole and has not been edited",
    .help = "Checks every page of the file, the chain of hashes over all that is stored, and every "
            "die against the seed. It also plays again each step that this version of Muster made, "
            "and names the first difference.",
    .example = "verify",
    .role = ROLE_HOST,
    .access = ACCESS_READ,
    .run_on = run_verify,
};
