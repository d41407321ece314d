/* Storing how a battle will be played. */
#include <time.h>

#include "command/battle/battle_args.h"
#include "report/battle/scenario.h"

/* A day of the real calendar. Figures alone are taken only year first, since 3/4 is two days. */
static bool read_day(Call *call, const char **day)
{
    static const char *const formats[] = {"%Y-%m-%d", "%d %B %Y", "%B %d %Y", "%B %d, %Y"};
    enum { NOON = 12, YEAR_2000 = 100 };
    const char *text = call_text(call, "on");
    if (text == NULL)
        return true;
    if (text_alike(call->arena, text, "any")) {
        *day = "";
        return true;
    }
    for (int i = 0; i < COUNT_OF(formats); i++) {
        struct tm date = {.tm_hour = NOON, .tm_isdst = -1};
        const char *rest = strptime(text, formats[i], &date);
        const int day_of_month = date.tm_mday;
        if (rest == NULL || *rest != '\0' || date.tm_year < YEAR_2000 || mktime(&date) == -1 ||
            date.tm_mday != day_of_month)
            continue;
        *day = text_format(call->arena, "%d-%02d-%02d", date.tm_year + 1900, date.tm_mon + 1,
                           date.tm_mday);
        return true;
    }
    return FAIL_AS(ERROR_USAGE, call->error,
                   "{--on}: '%s' is not the day of a game, such as 2027-01-15 or 15 January 2027.",
                   text);
}

/* Only a note may come of the games, since they are no part of a step. */
static void warn_of_game(Call *call, const Battle *battle)
{
    SavedGameList games = {0};
    (void)call_games(call, &games);
    FOR_ITEMS (const SavedGame, game, games) {
        if (text_equal(game->id, battle->key))
            call_note(call,
                      "Warning: a game of it is under way, and its papers follow that game until "
                      "{muster game drop --game %s}.",
                      game->id);
    }
}

static bool run_stage(Call *call, Campaign *campaign)
{
    const Battle *battle = NULL;
    const Roster *roster = call_roster(call, &battle);
    const Layout *layout = roster != NULL ? call_chosen_layout(call, roster) : NULL;
    if (layout == NULL)
        return false;
    const ClubKit *kit = &world_war(campaign->world)->club;
    TableChoice choice = battle->table;
    if (!call_knows_rules(call, roster))
        choice = (TableChoice){kit->rules, kit->profile, .on = choice.on};
    const bool restated =
        call_flag(call, "rules") && text_alike(call->arena, call_text(call, "rules"), choice.rules);
    if ((call_flag(call, "rules") && !restated &&
         !call_rules_to_store(call, &choice.rules, &choice.profile)) ||
        !read_day(call, &choice.on))
        return false;
    choice.scale = layout->scale;
    EDIT(campaign->world, battle)->table = choice;

    call_forget_picture(call);
    layout = call_layout(call, call_roster(call, NULL));
    const char *how = staging_text(call->arena, layout);
    call_terms(call, battle->key, "Play the %s under %s.", battle->name, how);
    call_summary(call, AUDIENCE_ALL, "The %s is staged under %s", battle->name, how);
    doc_paragraph(call->doc, "The %s is staged under %s.", battle->name, how);
    call_hint(call, "Next: 'battle print %s -o pack.html' writes its pack.", battle->key);
    warn_of_game(call, battle);
    return call_warn_of_size(call, layout);
}

static const Parameter parameters[] = {
    {BATTLE_ARGUMENT, .required = true},
    {RULES_OPTION},
    {OPTION("scale", "N", "Men to a figure; the rule set's own by default")},
    {OPTION("on", "DATE", "The day of the game, such as 2027-01-15; any clears it")},
};

const Command command_battle_stage = {
    .name = "battle stage",
    .summary = "Store the rules, the scale and the day that a battle will be played on",
    .help =
        "Every later command, page, pack and form about the battle then uses them, unless it is "
        "told otherwise. Stage it again to change them.",
    .example = "battle stage queenston-1812-10 --rules san-jacinto --scale 12 --on 2027-01-15",
    PARAMETERS(parameters),
    .role = ROLE_AGREED,
    .access = ACCESS_CHANGE,
    .run_on = run_stage,
};
