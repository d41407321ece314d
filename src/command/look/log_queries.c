/* Looking up what has happened: battles, ledgers, dice, news and any one thing's history. */
#include "base/guess.h"
#include "base/number.h"
#include "command/look/query.h"
#include "report/record/record.h"
#include "report/state/lists.h"
#include "report/state/situation.h"

/* A filter compares text, and would take a mistyped number for one that nothing has. */
static bool check_numbers(Call *call, const char *filter, int min, int max)
{
    const TextList values = call_items(call, filter);
    FOR_ITEMS (const char *, value, values) {
        int number = 0;
        if (number_parse(*value, &number) != NULL || number < min || number > max)
            return FAIL_AS(ERROR_USAGE, call->error, "{--%s}: '%s' is not a %s from %d to %d.",
                           filter, *value, filter, min, max);
    }
    return true;
}

static bool check_years(Call *call)
{
    return check_numbers(call, "year", YEAR_MIN, YEAR_MAX);
}

static bool run_battles(Call *call)
{
    return check_years(call) && report_battles(call->doc, query_begin(call, "Battles"));
}

static const Parameter battles_parameters[] = {
    {BY_WORD("state", "STATE", battle_state_words)},
    {BY_WORD("winner", "WINNER", winner_words)},
    {BY_WORD("scenario", "SCENARIO", battle_scenario_words)},
    {BY_PLACE},
    {BY_REGION("Only those in this region")},
    {BY_YEAR}};

const Command command_battles = {
    .name = "battles",
    .summary = "The battles, declared and fought",
    .example = "battles --state declared",
    PARAMETERS(battles_parameters),
    .access = ACCESS_READ,
    .run = run_battles,
};

static bool run_supply(Call *call)
{
    return check_years(call) && report_supply(call->doc, query_begin(call, "Supply"));
}

static const Parameter ledger_parameters[] = {{BY_YEAR}};

const Command command_supply = {
    .name = "supply",
    .summary = "Supply points in hand, and their ledger",
    .example = "--side us supply",
    PARAMETERS(ledger_parameters),
    .access = ACCESS_READ,
    .logs = KIND_BIT(RECORD_SUPPLY_ENTRY),
    .run = run_supply,
};

static bool run_victory(Call *call)
{
    report_victory(call->doc, query_begin(call, "Victory points"));
    report_verdict(call->doc, call_picture(call));
    return check_years(call);
}

const Command command_victory = {
    .name = "victory",
    .summary = "The victory total, and its ledger",
    .help = "The total would betray the other side's spending, so a side sees it only as published "
            "at the end of each season, or under some rules each year.",
    .example = "victory --year 1813",
    PARAMETERS(ledger_parameters),
    .access = ACCESS_READ,
    .logs = KIND_BIT(RECORD_VICTORY_ENTRY),
    .run = run_victory,
};

static void keep_only(Table *table, const char *column, const char *value)
{
    table_keep(table, column, value);
    table->when_empty = "None match.";
}

/* A subject may have left the war, so it is also looked for among the rolls themselves. */
static const char *find_subject(Call *call, const char *text)
{
    static const RecordKind kinds[] = {RECORD_REGION, RECORD_UNIT, RECORD_PORT, RECORD_TRIBE};
    const Picture *picture = call_picture(call);
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        const Record *record = directory_find(picture_directory(picture, kinds[i]), text);
        if (record != NULL)
            return record->key;
    }
    Guess guess = guess_start(call->arena, text);
    FOR_EACH (const LoggedRoll, roll, picture->rolls) {
        if (text_equal(roll->subject, guess.typed.folded) ||
            text_equal(text_fold(call->arena, roll->name), guess.typed.folded))
            return roll->subject;
        guess_consider(&guess, roll->name, roll->name);
    }
    error_add(call->error, "No roll is known for '%s'.%s", text, guess_hint(&guess));
    return NULL;
}

/* One of the article's, or a house rule that has been rolled for. */
static const char *find_table(Call *call, const char *text)
{
    const int table = word_find(call->arena, &table_words, text);
    if (table >= 0)
        return word_of(&table_words, table);
    const char *folded = text_fold(call->arena, text);
    FOR_EACH (const LoggedRoll, roll, call_picture(call)->rolls) {
        if (text_equal(roll->table, folded))
            return roll->table;
    }
    (void)FAIL_AS(ERROR_USAGE, call->error,
                  "{--table}: '%s' is not %s, nor a house rule that has been rolled for.", text,
                  word_choices(call->arena, &table_words));
    return NULL;
}

static const char *find_region(Call *call, const char *text)
{
    const Region *region = call_lookup(call, RECORD_REGION, text);
    return region != NULL ? region->key : NULL;
}

static bool narrow(Call *call, const char *option, const char *column,
                   const char *(*find)(Call *call, const char *text))
{
    const char *text = call_text(call, option);
    const char *value = text != NULL ? find(call, text) : NULL;
    if (value != NULL)
        keep_only(call->doc->main, column, value);
    return text == NULL || value != NULL;
}

static bool run_rolls(Call *call)
{
    report_rolls(call->doc, query_begin(call, "Dice"));
    return check_years(call) && check_numbers(call, "month", 1, MONTHS_IN_YEAR) &&
           narrow(call, "table", "table", find_table) &&
           narrow(call, "region", "subject", find_region) &&
           narrow(call, "subject", "subject", find_subject);
}

static const Parameter rolls_parameters[] = {
    {OPTION("table", "TABLE", "Only those on this table, such as recruitment or quality")},
    {OPTION("subject", "KEY", "Only those for this region, unit, port or tribe")},
    {OPTION("region", "REGION", "Only this region's draws")},
    {BY_WORD("troops", "TROOPS", troops_words)},
    {BY_YEAR},
    {FILTER("month", "MONTH", "Only those of this month, from 1 to 12")},
};

const Command command_rolls = {
    .name = "rolls",
    .summary = "Every die, with its modifiers and result",
    .example = "rolls --table recruitment --year 1812",
    PARAMETERS(rolls_parameters),
    .access = ACCESS_READ,
    .logs = KIND_BIT(RECORD_ROLL),
    .run = run_rolls,
};

static bool read_edition(Call *call, Edition *edition)
{
    const char *place = call_text(call, "place");
    Topic topic = TOPIC_COUNT;
    if (!call_month(call, "since", &edition->since) ||
        !call_word(call, "topic", &topic_words, &topic))
        return false;
    edition->topics = topic != TOPIC_COUNT ? 1U << topic : 0;
    edition->place = place != NULL ? call_lookup(call, RECORD_PLACE, place) : NULL;
    edition->minor_too = call_flag(call, "all");
    edition->newest_first = call_flag(call, "latest-first");
    return place == NULL || edition->place != NULL;
}

static bool run_news(Call *call)
{
    const Picture *picture = call_flag(call, "public")
                                 ? picture_narrowed(call_picture(call), AUDIENCE_ALL)
                                 : call_picture(call);
    Edition edition = {0};
    if (!read_edition(call, &edition))
        return false;
    static const char *const editions[] = {[AUDIENCE_NOBODY] = "empty",
                                           [AUDIENCE_US] = "US",
                                           [AUDIENCE_BRITISH] = "British",
                                           [AUDIENCE_ALL] = "public",
                                           [AUDIENCE_UMPIRE] = "umpire's"};
    doc_title(call->doc, "The Gazette, %s edition, %s", editions[picture->viewer.audience],
              date_name(call->arena, picture->war->date));
    LastTurn turn = {0};
    const bool whole = edition.topics == 0 && edition.place == NULL;
    if (whole && picture->side != SIDE_NONE && !call_last_turn(call, &turn))
        return false;
    if (turn.after != NULL && edition.since <= turn.after->war->date)
        report_fates(call->doc, picture, turn);
    report_news(call->doc, picture, edition);
    return true;
}

static const Parameter news_parameters[] = {
    {OPTION("since", "MONTH", "Only from this month or season on")},
    {OPTION("place", "PLACE", "Only what happened at this place"), .record = RECORD_PLACE},
    {OPTION("topic", "TOPIC", "Only this topic"), .words = &topic_words},
    {FLAG("public", "Only what both sides know, to pin on the club's wall")},
    {FLAG("all", "With the small items of each regiment's history")},
    {FLAG("latest-first", "The latest month first")},
};

const Command command_news = {
    .name = "news",
    .summary = "What has happened, as a gazette",
    .example = "news --public --since 'Spring 1813'",
    PARAMETERS(news_parameters),
    .access = ACCESS_READ,
    .logs = KIND_BIT(RECORD_EVENT),
    .run = run_news,
};

static bool run_show(Call *call)
{
    return report_show(call->doc, call_picture(call), call_joined(call, "key", " "),
                       call_text(call, "kind"), call->error);
}

static const Parameter show_parameters[] = {
    {REST("key", "KEY",
          "The key or name of a regiment, place, port, tribe, battle or anything else"),
     .label = "Name", .required = true},
    {OPTION("kind", "KIND",
            "Where a name is shared, which is meant, such as place, lake or tribe")}};

const Command command_show = {
    .name = "show",
    .summary = "One thing's facts, dice, battles and history",
    .help = "Explains why a regiment is what it is. It also finds regiments that have gone home.",
    .example = "show 1st New York Militia",
    PARAMETERS(show_parameters),
    .access = ACCESS_READ,
    .logs = SHOW_LOGS,
    .run = run_show,
};
