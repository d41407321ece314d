#include "command/battle/battle_args.h"

#include <unistd.h>

#include "base/guess.h"
#include "rules/battle.h"
#include "store/forces.h"
#include "tabletop/fit.h"

/* The battle that the ID names, which must not have been fought. */
static const Battle *unfought_battle(Call *call)
{
    const Battle *battle = call_lookup(call, RECORD_BATTLE, call_text(call, "battle"));
    if (battle == NULL || battle->state == BATTLE_DECLARED)
        return battle;
    error_add(
        call->error,
        "The %s has been fought, and its result is already in. {muster show %s} gives it, and "
        "the umpire's {muster undo} takes it back.",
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
        return FAIL_AS(
            ERROR_USAGE, call->error,
            "Give either a battle's ID, which {muster battles} lists, or {--forces} FILE.");
    for (int i = 0; call_flag(call, "battle") && i < COUNT_OF(one_off_options); i++) {
        if (call_flag(call, one_off_options[i]))
            return FAIL_AS(ERROR_USAGE, call->error,
                           "{--%s} goes with {--forces}; a battle of the campaign has its own.",
                           one_off_options[i]);
    }
    return true;
}

const Roster *call_roster(Call *call, const Battle **battle)
{
    if (battle != NULL)
        *battle = NULL;
    if (!check_source(call))
        return NULL;
    if (call_flag(call, "forces"))
        return one_off_roster(call);

    const Battle *found = unfought_battle(call);
    if (found == NULL)
        return NULL;
    if (battle != NULL)
        *battle = found;
    const Picture *picture = call_picture(call);
    return line_up(call->arena, found, picture_revision(picture, found),
                   picture->lists[RECORD_COMBATANT], picture->side);
}

static bool names_a_file(const Call *call, const char *path)
{
    return strpbrk(path, "./") != NULL || files_find(call->request->uploads, path) != NULL ||
           (!call->request->remote && access(path, F_OK) == 0);
}

static void refuse_rules(Call *call, const char *text)
{
    Guess guess = guess_start(call->arena, text);
    const TextList keys = rule_set_keys(call->arena, all_rule_sets);
    FOR_ITEMS (const char *const, key, keys)
        guess_consider(&guess, *key, *key);
    (void)FAIL_AS(ERROR_USAGE, call->error, "{--rules}: '%s' is not %s, nor a profile's file.%s",
                  text, text_series(call->arena, keys, "or"), guess_hint(&guess));
}

const Mapping *call_mapping(Call *call)
{
    const Workbook *tabletop = call_tabletop(call);
    if (tabletop == NULL)
        return NULL;
    const char *text = call_text(call, "rules");
    const RuleSet *set =
        text != NULL ? rule_set_find(call->arena, all_rule_sets, text) : rule_set_default();
    if (set != NULL)
        return mapping_read(tabletop, set, call->error);
    if (!names_a_file(call, call_path(call, "rules"))) {
        refuse_rules(call, text);
        return NULL;
    }

    const Sheet *profile = call_profile(call, "rules");
    return profile != NULL ? rule_set_read_profile(tabletop, profile, call->error) : NULL;
}

/* A scale may be written as wargamers do: 1:40, or 1/40. */
static bool read_scale(Call *call, int *scale)
{
    const char *text = call_text(call, "scale");
    if (text == NULL || !(text_starts_with(text, "1:") || text_starts_with(text, "1/")))
        return call_number(call, "scale", 1, SCALE_MAX, scale);
    const Field field = {.type = FIELD_INT, .min = 1, .max = SCALE_MAX, .required = true};
    const char *cause = field_parse(call->arena, &field, scale, text + strlen("1:"));
    return cause == NULL || FAIL_AS(ERROR_USAGE, call->error, "{--scale}: %s.", cause);
}

static bool check_figures(Call *call, const Roster *roster, int scale)
{
    FOR_SIDES (side) {
        const int men = roster->sides[side].hidden ? 0 : roster_strength(roster, side);
        if (men / scale > SIDE_FIGURES_MAX)
            return FAIL(call->error,
                        "At 1:%d the %s side is over %s figures. Give a {--scale} of %d or more.",
                        scale, side_adjective(side), text_grouped(call->arena, SIDE_FIGURES_MAX),
                        divide_up(men, SIDE_FIGURES_MAX));
    }
    return true;
}

const Layout *call_layout(Call *call, const Roster *roster)
{
    LayoutOptions options = {.no_surprise = call_flag(call, "no-surprise")};
    const Mapping *mapping = read_scale(call, &options.scale) ? call_mapping(call) : NULL;
    if (mapping == NULL ||
        !check_figures(call, roster, options.scale > 0 ? options.scale : mapping->scale))
        return NULL;
    return layout_make(call->arena, roster, mapping, options);
}

bool call_warn_of_size(Call *call, const Layout *layout)
{
    const Workbook *tabletop = call_tabletop(call);
    TextList ways = {0};
    const char *warning =
        tabletop != NULL ? fit_warning(layout, tabletop, &ways, call->error) : NULL;
    if (warning != NULL && *warning != '\0')
        call_note(call, "Warning: %s", warning);
    if (ways.count > 0)
        call_hint(call, "Try %s.", text_series(call->arena, ways, "or"));
    return warning != NULL;
}
