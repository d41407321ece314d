/* `deadline`: when the turn plays by itself. */
#include "command/clerk/recipient.h"
#include "command/clerk/schedule.h"
#include "report/state/readiness.h"

enum { GAMES_MAX = 100 };

/* In each, the second word turns a flag of the Schedule on. */
static const Vocabulary turn_words = {WORDS("season", "month")};
static const Vocabulary late_words = {WORDS("hold", "computer")};

static bool read_flag(Call *call, const char *name, const Vocabulary *words, bool *flag)
{
    int word = *flag;
    const bool read = call_word(call, name, words, &word);
    *flag = word == 1;
    return read;
}

static bool read_manner(Call *call, Schedule *schedule)
{
    const bool every_battle =
        call_flag(call, "stage") && text_alike(call->arena, call_text(call, "stage"), "all");
    if (call_flag(call, "when-ready") && call_flag(call, "not-when-ready"))
        return FAIL_AS(ERROR_USAGE, call->error,
                       "Give only one of {--when-ready} and {--not-when-ready}.");
    if (call_flag(call, "not-when-ready") && call->war.seating == SEATING_NO_UMPIRE)
        return FAIL(call->error,
                    "With no umpire, the turn always plays when both sides are ready.");
    schedule->when_ready = call_flag(call, "when-ready") ||
                           (schedule->when_ready && !call_flag(call, "not-when-ready"));
    schedule->held = schedule->held && !call_flag(call, "when-ready");
    schedule->games = every_battle ? EVERY_BATTLE : schedule->games;
    return read_flag(call, "turn", &turn_words, &schedule->monthly) &&
           read_flag(call, "late", &late_words, &schedule->stand_in) &&
           (every_battle || call_number(call, "stage", 0, GAMES_MAX, &schedule->games)) &&
           call_number(call, "remind", 0, REMINDER_HOURS_MAX, &schedule->remind_hours) &&
           call_number(call, "every", 0, RHYTHM_DAYS_MAX, &schedule->every_days);
}

static bool clear_time(Call *call, Schedule *schedule, bool off)
{
    if (schedule->every_days > 0 && call_flag(call, "every"))
        return FAIL_AS(ERROR_USAGE, call->error, "{--every} needs a time to begin from.");
    schedule->due = NEVER;
    schedule->every_days = 0;
    schedule->when_ready = schedule->when_ready && (!off || call_flag(call, "when-ready"));
    schedule->playing = off ? NO_DATE : schedule->playing;
    return true;
}

/* A new zone keeps the hour on the wall. */
static bool read_time(Call *call, Schedule *schedule)
{
    Arena *arena = call->arena;
    const char *text = call_joined(call, "time", " ");
    const Zone *zone =
        zone_open(call_flag(call, "zone") ? call_text(call, "zone") : schedule->zone, call->error);
    if (zone == NULL)
        return false;
    schedule->zone = zone_name(zone);
    if (text_alike(arena, text, "off") || text_alike(arena, text, "none"))
        return clear_time(call, schedule, text_alike(arena, text, "off"));
    if (*text != '\0' && !zone_read(arena, zone, text, &schedule->wall_time))
        return FAIL_AS(ERROR_USAGE, call->error,
                       "'%s' is not a time, such as 2027-01-15 19:00 or Friday 7pm.", text);
    if (*text == '\0' && schedule->due == NEVER) {
        if (schedule->every_days == 0)
            return true;
        const WallTime now = zone_wall_time(zone, clock_now());
        schedule->wall_time =
            now - now % SECONDS_IN_MINUTE + (WallTime)schedule->every_days * SECONDS_IN_DAY;
    }
    schedule->due = zone_instant(zone, schedule->wall_time);
    schedule->begun = schedule->begun && *text == '\0';
    return true;
}

static void add_data(Call *call, const Schedule *schedule, const War *war)
{
    static const Column columns[] = {{"due", "Due"},
                                     {"due_utc", "Due (UTC)"},
                                     {"zone", "Zone"},
                                     {"every", "Every"},
                                     {"when_ready", "When ready"},
                                     {"turn", "Turn"},
                                     {"stage", "Stage"},
                                     {"late", "Late"},
                                     {"remind", "Remind"}};
    Arena *arena = call->arena;
    const bool timed = schedule->due != NEVER;
    TABLE_ROW(
        DOC_DATA(call->doc, columns),
        cell_text(timed ? clock_format(arena, "%Y-%m-%d %H:%M", schedule->wall_time) : ""),
        cell_text(timed ? clock_format(arena, CLOCK_IN_FIGURES, schedule->due) : ""),
        cell_text(schedule->zone), cell_optional(schedule->every_days),
        cell_flag(schedule->when_ready || war->seating == SEATING_NO_UMPIRE),
        cell_text(word_of(&turn_words, schedule->monthly)),
        cell_text(schedule->games == EVERY_BATTLE ? "all" : text_number(arena, schedule->games)),
        cell_text(word_of(&late_words, schedule->stand_in)), cell_number(schedule->remind_hours));
}

static void describe_deadline(Call *call, const Schedule *schedule)
{
    Arena *arena = call->arena;
    const int hours = (int)(schedule_warning_seconds(schedule) / SECONDS_IN_HOUR);
    doc_fact(call->doc, "Next deadline", cell_text(schedule_due_in_words(arena, schedule)));
    doc_fact(call->doc, "After that",
             cell_text(schedule->every_days == 0
                           ? "none"
                           : TEXT_JOIN(arena, " ", "every",
                                       text_counted(arena, schedule->every_days, "day", "days"))));
    doc_fact(call->doc, "Time zone", cell_text(schedule->zone));
    doc_fact(
        call->doc, "Reminder",
        cell_text(hours > 0 ? text_counted(arena, hours, "hour before", "hours before") : "none"));
    doc_fact(call->doc, "For a silent player",
             cell_text(schedule->stand_in ? "the computer stands in" : "standing orders hold"));
}

static void describe(Call *call, const Schedule *schedule, const War *war)
{
    const bool when_ready = schedule->when_ready || war->seating == SEATING_NO_UMPIRE;
    doc_title(call->doc, "The deadline");
    add_data(call, schedule, war);
    if (war->state == WAR_OVER || (schedule->due == NEVER && !when_ready)) {
        doc_paragraph(call->doc, "There is none. %s",
                      war->state == WAR_OVER ? "The war is over."
                                             : "The turn is played only by hand.");
        return;
    }
    if (schedule->due != NEVER)
        describe_deadline(call, schedule);
    doc_fact(call->doc, "When all are ready",
             cell_text(!when_ready ? "the turn waits for the deadline"
                       : schedule_plays_when_ready(schedule, war)
                           ? "the turn plays at once"
                           : "the turn plays at once, but not the one that was undone"));
    doc_fact(call->doc, "A turn is", cell_text(schedule->monthly ? "a month" : "a season"));
    doc_fact(
        call->doc, "It stops for",
        cell_text(schedule->games == EVERY_BATTLE ? "every battle"
                  : schedule->games == 0
                      ? "no battle"
                      : text_format(call->arena, "the best %s of each month",
                                    text_counted(call->arena, schedule->games, "game", "games"))));
}

static bool run_deadline(Call *call, Campaign *campaign)
{
    const War *war = world_war(campaign->world);
    Schedule schedule;
    if (!schedule_load(campaign->store, &schedule))
        return false;
    call->unchanged = call->request->arguments.count == call->dry_run;
    if (!call->unchanged) {
        if (!call_is_host(call))
            return FAIL_AS(ERROR_FORBIDDEN, call->error, "Setting the deadline %s.",
                           role_refusal(ROLE_HOST, war));
        if (war->state == WAR_OVER)
            return FAIL(call->error, "The war is over.");
        if (!read_manner(call, &schedule) || !read_time(call, &schedule) ||
            !schedule_save(campaign->store, &schedule))
            return false;
        if (call_flag(call, "remind") && schedule_warning_seconds(&schedule) <
                                             (long long)schedule.remind_hours * SECONDS_IN_HOUR)
            call_note(call, "A reminder comes no earlier than half-way between two deadlines.");
        if (schedule.due != NEVER && schedule.due <= clock_now())
            call_note(call, "That time has come already, so the turn is due now.");
        if (schedule.due != NEVER || schedule.when_ready)
            call_hint(call, "It is kept while 'muster serve' runs, or at each 'muster tick'.");
    }
    describe(call, &schedule, war);
    if (war->state == WAR_READY && call_is_host(call) && war_solo_side(war) == SIDE_NONE)
        doc_fact(call->doc, "Not ready yet",
                 cell_text(text_series(call->arena,
                                       readiness_late(picture_of(call->arena, campaign->world,
                                                                 campaign->rules, UMPIRE)),
                                       "and")));
    return true;
}

static const Parameter parameters[] = {
    {REST("time", "TIME",
          "Such as 2027-01-15 19:00 or Friday 7pm. none clears it, and off stops "
          "the turn from playing by itself at all")},
    {OPTION("every", "DAYS", "Repeat it, at the same hour on the club's clocks; 0 does not")},
    {FLAG("when-ready", "Play as soon as everybody is ready, if that comes first")},
    {FLAG("not-when-ready", "Wait for the deadline, even if everybody is ready")},
    {OPTION("zone", "ZONE",
            "The club's time zone, such as Europe/London; this machine's at first")},
    {OPTION("turn", "SPAN", "What a turn is: a season, as at first, or a month"),
     .words = &turn_words},
    {OPTION("stage", "N", "Stop for the N best games of each month; all at first")},
    {OPTION("late", "WHAT", "For a silent player: hold, as at first, or computer"),
     .words = &late_words},
    {OPTION("remind", "HOURS", "How long before to remind the late; 24 at first, and 0 for never")},
};

const Command command_deadline = {
    .name = "deadline",
    .summary = "Show or set when the turn plays by itself",
    .help = "Whatever you leave out stays as it was. The turn still stops for battles, and goes on "
            "once they are settled. Anybody may look, but only the umpire, or with none whoever "
            "runs the server, may change it.",
    .example = "deadline Friday 19:00 --every 7 --when-ready",
    PARAMETERS(parameters),
    .access = ACCESS_FILE,
    .run_on = run_deadline,
};
