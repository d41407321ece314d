/* Looking things up. Each is a report of the viewer's Picture. */
#include "command/call.h"
#include "report/ledgers.h"
#include "report/lists.h"
#include "report/news.h"
#include "report/rolls.h"
#include "report/show.h"
#include "report/status.h"
#include "report/verdict.h"

#define BY_REGION(text)                                                                            \
    {                                                                                              \
        FILTER("region", "REGION", text), .record = RECORD_REGION                                  \
    }
#define BY_PLACE                                                                                   \
    {                                                                                              \
        FILTER("place", "PLACE", "Only those at this place"), .record = RECORD_PLACE               \
    }
#define BY_LAKE                                                                                    \
    {                                                                                              \
        FILTER("lake", "LAKE", "Only those on this lake"), .record = RECORD_LAKE                   \
    }
#define BY_YEAR                                                                                    \
    {                                                                                              \
        FILTER("year", "YEAR", "Only those of this year")                                          \
    }
#define BY_WORD(column, shown, vocabulary)                                                         \
    {                                                                                              \
        FILTER(column, shown, "Only these"), .words = &(vocabulary)                                \
    }
#define ALL_FLAG                                                                                   \
    {                                                                                              \
        FLAG("all", "With --player, the whole side's")                                             \
    }

/* Titles the Doc, and gives the Picture to fill it from. */
static const Picture *begin(Call *call, const char *subject)
{
    const Picture *picture = call_picture(call);
    doc_title(call->doc, "%s, %s", subject, date_name(call->arena, picture->war->date));
    return picture;
}

static bool run_status(Call *call)
{
    int step = 0;
    if (!call_step_seen(call, &step))
        return false;
    const Picture *picture = call_picture(call);
    doc_title(call->doc, "%s", picture->war->name);
    report_status(call->doc, picture, step,
                  picture_is_umpires(picture) ? world_digest(call->arena, call->campaign->world)
                                              : NULL);
    return true;
}

const Command command_status = {
    .name = "status",
    .summary = "The date, the state of the turn and each side's strength",
    .help = "The state is ready, waiting or over. The umpire also sees the digest, a hash of the "
            "world alone.",
    .example = "status",
    .access = ACCESS_READ,
    .run = run_status,
};

static bool run_regiments(Call *call)
{
    return report_regiments(call->doc, begin(call, "Regiments"), call_flag(call, "all"));
}

static const Parameter regiments_parameters[] = {
    BY_REGION("Only those raised in this region"),
    BY_PLACE,
    BY_WORD("kind", "KIND", kind_words),
    BY_WORD("arm", "ARM", arm_words),
    BY_WORD("training", "TRAINING", training_words),
    BY_WORD("morale", "MORALE", morale_words),
    BY_WORD("origin", "ORIGIN", origin_words),
    {FILTER("force", "FORCE", "Only those in this force"), .record = RECORD_FORCE},
    ALL_FLAG,
};

const Command command_regiments = {
    .name = "regiments",
    .summary = "The regiments, batteries and warriors now serving",
    .example = "--side us regiments --region new-york --sort -men",
    PARAMETERS(regiments_parameters),
    .access = ACCESS_READ,
    .run = run_regiments,
};

static bool run_ports(Call *call)
{
    return report_ports(call->doc, begin(call, "Ports"), call_flag(call, "all"));
}

static const Parameter ports_parameters[] = {BY_LAKE, BY_REGION("Only those in this region"),
                                             BY_PLACE, ALL_FLAG};

const Command command_ports = {
    .name = "ports",
    .summary = "The lake shipyards, and what each is building",
    .example = "--side british ports --lake ontario",
    PARAMETERS(ports_parameters),
    .access = ACCESS_READ,
    .run = run_ports,
};

static bool run_ships(Call *call)
{
    return report_ships(call->doc, begin(call, "Ships"));
}

static const Parameter ships_parameters[] = {BY_LAKE};

const Command command_ships = {
    .name = "ships",
    .summary = "The ships afloat on the lakes",
    .example = "ships --lake erie",
    PARAMETERS(ships_parameters),
    .access = ACCESS_READ,
    .run = run_ships,
};

static bool run_lakes(Call *call)
{
    return report_lakes(call->doc, begin(call, "Lakes"));
}

const Command command_lakes = {
    .name = "lakes",
    .summary = "Who controls each lake, and the guns on it",
    .example = "lakes",
    .access = ACCESS_READ,
    .run = run_lakes,
};

static bool run_tribes(Call *call)
{
    return report_tribes(call->doc, begin(call, "Tribes"));
}

static const Parameter tribes_parameters[] = {BY_WORD("allegiance", "ALLEGIANCE", allegiance_words),
                                              BY_REGION("Only those whose home is in this region")};

const Command command_tribes = {
    .name = "tribes",
    .summary = "The tribes, their allegiance and their warriors",
    .example = "tribes --allegiance british",
    PARAMETERS(tribes_parameters),
    .access = ACCESS_READ,
    .run = run_tribes,
};

static bool run_regions(Call *call)
{
    return report_regions(call->doc, begin(call, "Regions"));
}

const Command command_regions = {
    .name = "regions",
    .summary = "The regions that raise troops, and what has befallen them",
    .example = "regions --sort -men",
    .access = ACCESS_READ,
    .run = run_regions,
};

static bool run_places(Call *call)
{
    return report_places(call->doc, begin(call, "Places"));
}

static const Parameter places_parameters[] = {BY_REGION("Only those in this region"),
                                              BY_WORD("kind", "KIND", place_kind_words), BY_LAKE};

const Command command_places = {
    .name = "places",
    .summary = "The places on the map, and who holds them",
    .example = "places --region upper-canada",
    PARAMETERS(places_parameters),
    .access = ACCESS_READ,
    .run = run_places,
};

static bool run_battles(Call *call)
{
    return report_battles(call->doc, begin(call, "Battles"));
}

static const Parameter battles_parameters[] = {BY_WORD("state", "STATE", battle_state_words),
                                               BY_WORD("winner", "WINNER", winner_words), BY_PLACE,
                                               BY_REGION("Only those in this region"), BY_YEAR};

const Command command_battles = {
    .name = "battles",
    .summary = "The battles, declared and fought",
    .example = "battles --state declared",
    PARAMETERS(battles_parameters),
    .access = ACCESS_READ,
    .run = run_battles,
};

static bool run_reinforcements(Call *call)
{
    return report_reinforcements(call->doc, begin(call, "Reinforcements to come"));
}

const Command command_reinforcements = {
    .name = "reinforcements",
    .summary = "The regiments and squadrons that have yet to arrive",
    .example = "--side british reinforcements",
    .access = ACCESS_READ,
    .run = run_reinforcements,
};

static bool run_supply(Call *call)
{
    return report_supply(call->doc, begin(call, "Supply"));
}

static const Parameter ledger_parameters[] = {BY_YEAR};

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
    report_victory(call->doc, begin(call, "Victory points"));
    report_verdict(call->doc, call_picture(call));
    return true;
}

const Command command_victory = {
    .name = "victory",
    .summary = "The victory total, and its ledger",
    .help = "The total would betray the other side's spending, so a side sees it only as published "
            "at the end of each year.",
    .example = "victory --year 1813",
    PARAMETERS(ledger_parameters),
    .access = ACCESS_READ,
    .logs = KIND_BIT(RECORD_VICTORY_ENTRY),
    .run = run_victory,
};

/* A subject may have left the war, so its name is looked for among the rolls themselves. */
static void keep_subjects(Call *call, Table *table, const char *parameter, RecordKind kind)
{
    const char *text = call_text(call, parameter);
    if (text == NULL)
        return;
    const Record *record = directory_find(picture_directory(call_picture(call), kind), text);
    const char *wanted = record != NULL ? record->key : text_fold(call->arena, text);
    FOR_EACH (const LoggedRoll, roll, call_picture(call)->rolls)
        wanted = record == NULL && text_equal(text_fold(call->arena, roll->name), wanted)
                     ? roll->subject
                     : wanted;
    table_filter(table, table_column(table, "subject"), (TextList){&wanted, 1, 1});
    table->when_empty = "None match.";
}

static bool run_rolls(Call *call)
{
    Table *table = report_rolls(call->doc, begin(call, "Dice"));
    const char *region = call_text(call, "region");
    if (region != NULL && call_lookup(call, RECORD_REGION, region) == NULL)
        return false;
    keep_subjects(call, table, "region", RECORD_REGION);
    keep_subjects(call, table, "subject", RECORD_TRIBE);
    return true;
}

static const Parameter rolls_parameters[] = {
    {FILTER("table", "TABLE", "Only those on this table, such as recruitment or quality")},
    {OPTION("subject", "KEY", "Only those for this region, unit, port or tribe")},
    {OPTION("region", "REGION", "Only this region's draws")},
    BY_WORD("troops", "TROOPS", troops_words),
    BY_YEAR,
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

static bool run_news(Call *call)
{
    const Picture *picture =
        call_flag(call, "public") ? picture_for_public(call_picture(call)) : call_picture(call);
    Edition edition = {.minor_too = call_flag(call, "all"),
                       .newest_first = call_flag(call, "latest-first")};
    const char *since = call_text(call, "since");
    if (since != NULL && !date_parse(call->arena, since, &edition.since))
        return FAIL_AS(
            ERROR_USAGE, call->error,
            "--since: '%s' is not a month or a season, such as 1813-04 or 'Spring 1813'.", since);
    static const char *const editions[] = {"US", "British", "public", "umpire's"};
    doc_title(call->doc, "The Gazette, %s edition, %s", editions[picture->viewer.audience],
              date_name(call->arena, picture->war->date));
    report_news(call->doc, picture, edition);
    return true;
}

static const Parameter news_parameters[] = {
    {OPTION("since", "MONTH", "Only from this month or season on")},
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
    const TextList words = call_texts(call, "key");
    return report_show(call->doc, call_picture(call),
                       text_join(call->arena, " ", words.at, words.count), call->error);
}

static const Parameter show_parameters[] = {
    {REST("key", "KEY",
          "The key or name of a regiment, place, port, tribe, battle or anything else"),
     .required = true}};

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
