#include "command/battle/battle_args.h"

#include "store/forces.h"

/* The battle that the ID names, which must not have been fought. */
static const Battle *unfought_battle(Call *call)
{
    const Battle *battle = call_lookup(call, RECORD_BATTLE, call_text(call, "battle"));
    if (battle == NULL || battle->state == BATTLE_DECLARED)
        return battle;
    error_add(
        call->error,
        "The %s has been fought, and its result is already in. {muster show %s} gives it, and "
        "{muster undo} takes it back.",
        battle->name, battle->key);
    return NULL;
}

/* With no campaign there has been no sighting, so the guess is the truth to one figure. */
int strength_as_guessed(const Roster *roster, const Battle *battle, Side side)
{
    if (battle != NULL)
        return battle->strength[side];
    const int strength = roster_strength(roster, side);
    int step = 10;
    while (strength / step >= 10)
        step *= 10;
    return step * max_int(1, scale_nearest(strength, 1, step));
}

static void hide_side(Roster *roster, Side side)
{
    roster->sides[side] =
        (RosterSide){.hidden = true, .estimate = strength_as_guessed(roster, NULL, side)};
}

static const Roster *one_off_roster(Call *call)
{
    Roster given = {.attacker = SIDE_NONE};
    if (!call_word(call, "attacker", &side_words, &given.attacker) ||
        !call_word(call, "terrain", &terrain_words, &given.terrain) ||
        !call_word(call, "works", &works_words, &given.works) ||
        !call_word(call, "surprise", &surprise_words, &given.surprise))
        return NULL;
    if (given.attacker == SIDE_NONE) {
        (void)FAIL_AS(ERROR_USAGE, call->error,
                      "With {--forces}, say who attacks: {--attacker} us or {--attacker} british.");
        return NULL;
    }

    Sheet sheet;
    Roster *roster = call_sheet(call, "forces", &sheet) ? forces_roster(&sheet, call->error) : NULL;
    if (roster == NULL)
        return NULL;
    roster->attacker = given.attacker;
    roster->terrain = given.terrain;
    roster->works = given.works;
    roster->surprise = given.surprise;
    if (roster_is_afloat(roster) && given.surprise != SURPRISE_NONE)
        call_note(call, "Nobody is surprised on a lake, so {--surprise} changes nothing.");
    if (viewer_side(call->viewer) != SIDE_NONE)
        hide_side(roster, side_enemy(viewer_side(call->viewer)));
    return roster;
}

static bool check_source(Call *call)
{
    static const char *const one_off_options[] = {"attacker", "terrain", "works",
                                                  "surprise", "seed",    "tables"};
    if (call_flag(call, "battle") == call_flag(call, "forces"))
        return FAIL_AS(ERROR_USAGE, call->error,
                       "Give either a battle's ID, which {muster battles} lists, or {--forces} "
                       "FILE, or {--scenario} NAME.");
    for (int i = 0; call_flag(call, "battle") && i < COUNT_OF(one_off_options); i++) {
        if (call_flag(call, one_off_options[i]))
            return FAIL_AS(ERROR_USAGE, call->error,
                           "{--%s} goes with {--forces}; a battle of the campaign has its own.",
                           one_off_options[i]);
    }
    return true;
}

/* A game that is on the table outranks the staging. A step may depend only on the world, so a
 * command that makes one cannot know of it. */
static bool follow_the_game(Call *call, Roster *roster)
{
    SavedGameList games = {0};
    if (call->request->command->access == ACCESS_READ && !call_games(call, &games))
        return false;
    FOR_ITEMS (const SavedGame, game, games) {
        if (!text_equal(game->id, roster->key))
            continue;
        roster->table = (TableChoice){rule_set_default()->key, "", 0, roster->table.on};
        FOR_ITEMS (const Argument, argument, game->arguments) {
            if (text_equal(argument->name, "rules"))
                roster->table.rules = argument->value;
            if (text_equal(argument->name, "scale"))
                (void)scale_parse(call->arena, argument->value, &roster->table.scale);
        }
    }
    return true;
}

const Roster *call_roster(Call *call, const Battle **battle)
{
    if (battle != NULL)
        *battle = NULL;
    if (call_flag(call, "scenario")) {
        const Scenario *scenario = call_scenario(call);
        return scenario != NULL ? call_scenario_roster(call, scenario) : NULL;
    }
    if (!check_source(call))
        return NULL;
    if (call_flag(call, "forces"))
        return one_off_roster(call);

    const Battle *found = unfought_battle(call);
    if (found == NULL)
        return NULL;
    if (battle != NULL)
        *battle = found;
    Roster *roster = call_line_up(call, found);
    if (roster == NULL)
        return NULL;
    roster->objectives = call_picture(call)->rules->war.objectives;
    return follow_the_game(call, roster) ? roster : NULL;
}
