/* A battle made ready to be fought, of command/battle/battle_args.h. */
#include "command/battle/battle_args.h"

#include "report/battle/scenario.h"
#include "store/forces.h"
#include "tabletop/play/action.h"

#define QUICK "quick"

Call call_recast(const Call *call, ArgumentList arguments, FileList uploads)
{
    Request *request = arena_copy(call->arena, call->request, sizeof *request);
    request->arguments = arguments;
    request->uploads = uploads;
    Call recast = *call;
    recast.request = request;
    return recast;
}

const Roster *call_scenario_roster(Call *call, const Scenario *scenario)
{
    if (call_flag(call, "battle") || call_flag(call, "forces")) {
        (void)FAIL_AS(ERROR_USAGE, call->error,
                      "Give only one of a battle's ID, {--forces} and {--scenario}.");
        return NULL;
    }
    Roster *roster = forces_roster(scenario->forces, call->error);
    if (roster == NULL)
        return NULL;
    roster->name = scenario->name;
    roster->table.rules = scenario->set->key;
    FOR_SIDES (side)
        roster->sides[side].people =
            text_equal(scenario->sides[side], side_adjective(side)) ? "" : scenario->sides[side];
    roster->attacker = scenario->attacker;
    roster->terrain = scenario->terrain;
    roster->works = scenario->works;
    const bool read = call_word(call, "attacker", &side_words, &roster->attacker) &&
                      call_word(call, "terrain", &terrain_words, &roster->terrain) &&
                      call_word(call, "works", &works_words, &roster->works) &&
                      call_word(call, "surprise", &surprise_words, &roster->surprise);
    roster->attacker = roster->attacker != SIDE_NONE ? roster->attacker : scenario->attacker;
    return read ? roster : NULL;
}

/* A scenario's options belong to its own rules. */
Game *call_set_out(Call *call, const Layout *layout, const Scenario *scenario)
{
    const Workbook *tabletop = call_tabletop(call);
    TextList options =
        text_split(call->arena,
                   scenario != NULL && scenario->set == layout->set ? scenario->options : "", " ");
    const TextList given = call_texts(call, "option");
    FOR_ITEMS (const char *const, option, given)
        LIST_PUSH(call->arena, &options, *option);
    Game *game = tabletop != NULL ? game_new(layout, tabletop, call->error) : NULL;
    return game != NULL && action_set_up(game, options, call->error) ? game : NULL;
}

static Game *stage_game(Call *call, const Roster *roster, const Scenario *scenario,
                        const RuleSet *set)
{
    ArgumentList arguments = call->request->arguments;
    arguments.capacity = arguments.count;
    LIST_PUSH(call->arena, &arguments, (Argument){"rules", set->key});
    Call under_rules = call_recast(call, arguments, call->request->uploads);
    const Layout *layout = call_layout(&under_rules, roster);
    Game *game = layout != NULL ? call_set_out(call, layout, scenario) : NULL;
    if (game != NULL && roster->surprise != SURPRISE_NONE && !layout->surprise)
        call_note(call,
                  "Muster plays %s as the article has it, which leaves this surprise to the "
                  "players. The quick model allows for it.",
                  layout->mapping->name);
    return game;
}

static bool check_quick(Call *call)
{
    static const char *const needless[] = {"option", "scale", "no-surprise"};
    for (int i = 0; i < COUNT_OF(needless); i++) {
        if (call_flag(call, needless[i]))
            return FAIL_AS(ERROR_USAGE, call->error,
                           "{--%s} is for a tabletop game: name one with {--rules}.", needless[i]);
    }
    return true;
}

const RuleSet *call_game_named(Call *call, const char *rules, const char *others)
{
    const RuleSet *set = rule_set_find(call->arena, playable_rule_sets, rules);
    if (set == NULL)
        (void)FAIL_AS(
            ERROR_USAGE, call->error, "{--rules}: '%s' is not %s%s.", rules, others,
            text_series(call->arena, rule_set_keys(call->arena, playable_rule_sets), "or"));
    return set;
}

/* The rules that a battle is staged under, if Muster can play them. */
static const char *staged_game(const Call *call, const Roster *roster, const char *usual)
{
    const char *staged = roster->table.rules;
    const bool playable = staged != NULL && !roster_is_afloat(roster) &&
                          rule_set_find(call->arena, playable_rule_sets, staged) != NULL;
    return playable ? staged : usual;
}

bool call_stage(Call *call, const char *usual, Staging *staging)
{
    const Scenario *scenario = call_flag(call, "scenario") ? call_scenario(call) : NULL;
    *staging = (Staging){.scenario = scenario};
    if (scenario == NULL && call_flag(call, "scenario"))
        return false;
    staging->roster = scenario != NULL ? call_scenario_roster(call, scenario)
                                       : call_roster(call, &staging->battle);
    if (staging->roster == NULL)
        return false;

    const char *rules =
        scenario != NULL ? scenario->set->key : staged_game(call, staging->roster, usual);
    rules = call_flag(call, "rules") ? call_text(call, "rules") : rules;
    const bool offers_quick = text_equal(usual, QUICK);
    const bool quick = offers_quick && text_equal(text_fold(call->arena, rules), QUICK);
    const RuleSet *set =
        quick ? NULL : call_game_named(call, rules, offers_quick ? QUICK ", " : "");
    if (!quick && set == NULL)
        return false;
    if (staging->roster->sides[SIDE_US].hidden || staging->roster->sides[SIDE_BRITISH].hidden)
        return FAIL_AS(ERROR_USAGE, call->error,
                       "A fight needs both sides in full: leave out {--side}.");
    if (quick)
        return check_quick(call);
    staging->game = stage_game(call, staging->roster, scenario, set);
    return staging->game != NULL;
}

const char *call_game_terms(const Call *call, const Game *game)
{
    return TEXT_JOIN(call->arena, ", ",
                     text_format(call->arena, " under %s", staging_text(call->arena, game->layout)),
                     call_joined(call, "option", ", "),
                     call_flag(call, "no-surprise") ? "with no surprise" : "");
}
