/* Battles that the program fights: once for a result, or many times for the odds. */
#include <unistd.h>

#include "command/battle/battle_args.h"
#include "report/battle/battle.h"
#include "rules/objective.h"
#include "sim/simulation.h"
#include "tabletop/army/harm.h"

enum { USUAL_TRIALS = 1000, TRIALS_MAX = 1000000, REMOTE_TRIALS_MAX = 10000, THREADS_MAX = 256 };

/* The same dice as when `advance --auto` fights it. */
static Random dice_for_fight(Call *call, Campaign *campaign, const Staging *staging)
{
    if (staging->battle != NULL)
        return random_from(call_turn(call, campaign).dice, staging->battle->key, 0);
    const char *seed = call_text(call, "seed");
    if (seed == NULL) {
        seed = dice_new_secret(call->arena);
        call_note(call, "To see this fight again, add {--seed} %s.", seed);
    }
    const Dice dice = dice_from_seed(seed);
    return random_from(&dice, "fight", 0);
}

static void conclude(Call *call, Campaign *campaign, const Staging *staging, const Outcome *outcome)
{
    if (staging->battle != NULL) {
        if (call->dry_run)
            doc_warning(call->doc, "A preview uses other dice, so the real fight will differ.");
        call_apply_result(call, campaign, staging->battle, staging->roster, outcome);
        return;
    }
    doc_title(call->doc, "%s", staging->roster->name);
    FOR_SIDES (side) {
        if (staging->scenario != NULL &&
            !text_equal(staging->scenario->sides[side], side_adjective(side)))
            doc_paragraph(call->doc, "The result lists the %s side as %s.",
                          staging->scenario->sides[side], side_adjective(side));
    }
    report_result(call->doc, staging->roster, outcome);
}

static bool stage(Call *call, Staging *staging)
{
    return call_stage(call, "quick", staging) &&
           (staging->game == NULL || (action_check_options(staging->game, call->error) &&
                                      call_warn_of_size(call, staging->game->layout)));
}

static bool run_resolve(Call *call, Campaign *campaign)
{
    Staging staging;
    const Rules *rules = stage(call, &staging) ? call_rules(call) : NULL;
    if (rules == NULL)
        return false;
    Random random = dice_for_fight(call, campaign, &staging);
    Game *game = staging.game;
    call_terms(call, staging.roster->key, "Let the program fight the %s%s.", staging.roster->name,
               game != NULL ? call_game_terms(call, game) : ", by the quick model");
    if (game == NULL) {
        QuickAccount account;
        Outcome *outcome =
            quick_fight(call->arena, staging.roster, &rules->quick, &random, &account);
        objective_judge(rules, staging.roster, account.rounds, quick_had_surrender(&account),
                        outcome);
        conclude(call, campaign, &staging, outcome);
        report_quick_fight(call->doc, staging.roster, outcome, &account);
        return true;
    }
    Scenes scenes = {0};
    game->luck.random = random;
    game_open_account(game, call->arena);
    ground_fight(game, &scenes);
    Outcome *outcome = game_outcome(call->arena, game);
    objective_judge(rules, staging.roster, game->turn, false, outcome);
    harm_spread_game(call->arena, game->layout, outcome);
    conclude(call, campaign, &staging, outcome);
    report_fight(call->doc, game, scenes, call_flag(call, "detail"));
    return true;
}

static Cell per_trial(long long sum, int trials)
{
    return cell_fixed((20 * sum + trials) / (2LL * trials), 1);
}

static void report_odds(Call *call, const Match *match, const Odds *odds)
{
    static const Column columns[] = {{"trials", "Trials"},
                                     {"us_wins", "US wins"},
                                     {"british_wins", "British wins"},
                                     {"draws", "Draws"},
                                     {"us_lost", "US lost"},
                                     {"british_lost", "British lost"},
                                     {"us_taken", "US taken"},
                                     {"british_taken", "British taken"},
                                     {"turns", "Turns"}};
    const Game *game = match->game;
    const int trials = match->trials;
    Doc *doc = call->doc;
    Arena *arena = call->arena;
    TABLE_ROW(DOC_DATA(doc, columns), cell_number(trials),
              per_trial(100LL * odds->wins[SIDE_US], trials),
              per_trial(100LL * odds->wins[SIDE_BRITISH], trials),
              per_trial(100LL * odds->draws, trials), per_trial(odds->lost[SIDE_US], trials),
              per_trial(odds->lost[SIDE_BRITISH], trials), per_trial(odds->taken[SIDE_US], trials),
              per_trial(odds->taken[SIDE_BRITISH], trials), per_trial(odds->turns, trials));

    doc_title(doc, "%s, fought %s", match->roster->name,
              text_counted(arena, trials, "time", "times"));
    doc_fact(doc, "Rules",
             cell_text(game != NULL ? game->layout->mapping->name : "the quick model"));
    FOR_SIDES (side) {
        const Cell wins = per_trial(100LL * odds->wins[side], trials);
        doc_fact(
            doc,
            text_format(arena, "%s wins", game != NULL ? game->names[side] : side_adjective(side)),
            cell_text(text_format(arena, "%s%%; it loses %s of %s %s on average",
                                  cell_shown(arena, &wins),
                                  text_grouped(arena, (odds->lost[side] + trials / 2) / trials),
                                  text_grouped(arena, roster_strength(match->roster, side)),
                                  roster_is_afloat(match->roster) ? "guns" : "men")));
    }
    const Cell draws = per_trial(100LL * odds->draws, trials);
    doc_fact(doc, "Draws", cell_text(text_format(arena, "%s%%", cell_shown(arena, &draws))));
    doc_fact(doc, game != NULL ? "Mean turns" : "Mean rounds", per_trial(odds->turns, trials));
}

/* Never the dice of the real fight, which the odds would give away. */
static bool run_odds(Call *call)
{
    Match match = {.trials = USUAL_TRIALS,
                   .threads = clamp_int((int)sysconf(_SC_NPROCESSORS_ONLN), 1, THREADS_MAX)};
    Staging staging;
    if (!call_number(call, "trials", 1, call->request->remote ? REMOTE_TRIALS_MAX : TRIALS_MAX,
                     &match.trials) ||
        !call_number(call, "threads", 1, THREADS_MAX, &match.threads) || !stage(call, &staging))
        return false;
    const Rules *rules = call_rules(call);
    if (rules == NULL)
        return false;
    const Dice seed = dice_from_seed(call_flag(call, "seed") ? call_text(call, "seed") : "");
    match.dice = dice_derive(&seed, "odds");
    match.roster = staging.roster;
    match.quick = &rules->quick;
    match.game = staging.game;
    const Odds odds = odds_of(call->arena, &match);
    report_odds(call, &match, &odds);
    return true;
}

/* clang-format off */
#define FIGHT_PARAMETERS                                                                           \
    ROSTER_PARAMETERS,                                                                             \
    {OPTION("rules", "SET", GAME_KEYS "or quick, which is the default unless it is staged")},                          \
    {GAME_OPTION},                                                                                 \
    LAYOUT_PARAMETERS
/* clang-format on */

static const Parameter resolve_parameters[] = {
    FIGHT_PARAMETERS,
    {FLAG("detail", "Tell every die, modifier and miss of a tabletop game")},
};

const Command command_battle_resolve = {
    .name = "battle resolve",
    .summary = "Let the program fight a battle",
    .help = "Fights it by the quick model, or turn by turn under a tabletop game, tells how it "
            "went and "
            "applies the result. As HTML, a game has a diagram of each turn.",
    .example = "battle resolve queenston-1812-10 --rules chapultepec",
    PARAMETERS(resolve_parameters),
    .role = ROLE_AGREED,
    .access = ACCESS_CHANGE,
    .run_on = run_resolve,
};

static const Parameter odds_parameters[] = {
    FIGHT_PARAMETERS,
    {OPTION("trials", "N", "How many times to fight it; 1000 by default")},
    {OPTION("threads", "N", "By default one for each core; the results are the same")},
};

const Command command_battle_odds = {
    .name = "battle odds",
    .summary = "Fight a battle many times, to see how even it is",
    .help = "Fights it as the program would, but with other dice, and changes nothing. Wins and "
            "draws are in "
            "percent, and losses are the mean of men killed and wounded, or of guns sunk.",
    .example = "battle odds --scenario san-jacinto",
    PARAMETERS(odds_parameters),
    .role = ROLE_TABLE,
    .access = ACCESS_READ,
    .run = run_odds,
};
