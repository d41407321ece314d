/* The rules and the scale that a battle is played under, of command/battle/battle_args.h. */
#include "command/battle/battle_args.h"

#include <unistd.h>

#include "base/guess.h"
#include "store/csv.h"

static bool names_a_file(const Call *call, const char *path)
{
    return strpbrk(path, "./") != NULL || files_find(call->request->uploads, path) != NULL ||
           (!call->request->remote && access(path, F_OK) == 0);
}

static void refuse_rules(Call *call, const char *text)
{
    Guess guess = guess_start(call->arena, text);
    const TextList keys = rule_set_every_key(call->arena, call_tabletop(call));
    FOR_ITEMS (const char *const, key, keys)
        guess_consider(&guess, *key, *key);
    (void)FAIL_AS(ERROR_USAGE, call->error, "{--rules}: '%s' is not %s, nor a profile's file.%s",
                  text, text_series(call->arena, keys, "or"), guess_hint(&guess));
}

static bool is_set(const char *text)
{
    return text != NULL && *text != '\0';
}

bool call_knows_rules(const Call *call, const Roster *roster)
{
    return call_flag(call, "rules") || is_set(roster->table.rules);
}

static const Mapping *read_profile(Call *call, const Sheet *profile)
{
    const Workbook *tabletop = profile != NULL ? call_tabletop(call) : NULL;
    return tabletop != NULL ? rule_set_read_profile(tabletop, profile, call->error) : NULL;
}

/* Gives the profile too, if the text may name a file and does. */
static const Mapping *mapping_called(Call *call, const char *text, const Sheet **profile)
{
    const int faults = call->error->count;
    const Workbook *tabletop = call_tabletop(call);
    const Mapping *mapping =
        tabletop != NULL ? rule_set_mapping(tabletop, text, call->error) : NULL;
    if (mapping != NULL || call->error->count > faults)
        return mapping;
    if (profile == NULL || !names_a_file(call, call_path(call, "rules"))) {
        refuse_rules(call, text);
        return NULL;
    }
    *profile = call_profile(call, "rules");
    return read_profile(call, *profile);
}

bool call_rules_to_store(Call *call, const char **rules, const char **profile)
{
    const Sheet *sheet = NULL;
    const Mapping *mapping = mapping_called(call, call_text(call, "rules"), &sheet);
    if (mapping == NULL)
        return false;
    *rules = mapping->set->key;
    *profile = sheet != NULL ? sheet_as_csv(call->arena, sheet) : "";
    return true;
}

const Mapping *call_stored_mapping(Call *call, const char *rules, const char *profile)
{
    if (!is_set(profile))
        return mapping_called(call, rules, NULL);
    const File file = {"the stored profile", profile, strlen(profile)};
    Sheet sheet;
    return csv_read(&file, file.name, &sheet, call->error) ? read_profile(call, &sheet) : NULL;
}

/* NULL if it has none. */
static const ClubKit *favourite_of(Call *call)
{
    const ClubKit *kit = call_has_campaign(call) ? &call_picture(call)->war->club : NULL;
    return kit != NULL && is_set(kit->rules) ? kit : NULL;
}

/* To name the set that a battle is staged under is to name its profile too. */
static bool is_as_staged(const Call *call, const Roster *roster)
{
    const char *given = call_text(call, "rules");
    const RuleSet *set = given != NULL ? rule_set_find(call->arena, all_rule_sets, given) : NULL;
    return is_set(roster->table.rules) &&
           (given == NULL ||
            text_alike(call->arena, set != NULL ? set->key : given, roster->table.rules));
}

const Mapping *call_mapping(Call *call, const Roster *roster)
{
    if (is_as_staged(call, roster))
        return call_stored_mapping(call, roster->table.rules, roster->table.profile);
    if (call_flag(call, "rules"))
        return mapping_called(call, call_text(call, "rules"), &(const Sheet *){NULL});
    const ClubKit *kit = favourite_of(call);
    return kit != NULL ? call_stored_mapping(call, kit->rules, kit->profile)
                       : mapping_called(call, rule_set_default()->key, NULL);
}

const char *scale_parse(Arena *arena, const char *text, int *scale)
{
    const Field field = {.type = FIELD_INT, .min = 1, .max = SCALE_MAX, .required = true};
    const bool ratio = text_starts_with(text, "1:") || text_starts_with(text, "1/");
    return field_parse(arena, &field, scale, text + (ratio ? strlen("1:") : 0));
}

static bool read_scale(Call *call, int *scale)
{
    const char *text = call_text(call, "scale");
    const char *cause = text != NULL ? scale_parse(call->arena, text, scale) : NULL;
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
    LayoutOptions options = {is_as_staged(call, roster) ? roster->table.scale : 0,
                             call_flag(call, "no-surprise")};
    const Mapping *mapping = read_scale(call, &options.scale) ? call_mapping(call, roster) : NULL;
    if (mapping == NULL ||
        !check_figures(call, roster, options.scale > 0 ? options.scale : mapping->scale))
        return NULL;
    return layout_make(call->arena, roster, mapping, options);
}

const Layout *call_chosen_layout(Call *call, const Roster *roster)
{
    if (call_knows_rules(call, roster) || favourite_of(call) != NULL || roster_is_afloat(roster))
        return call_layout(call, roster);
    (void)FAIL_AS(
        ERROR_USAGE, call->error, "Say which {--rules} it is played under: %s.",
        text_series(call->arena, rule_set_every_key(call->arena, call_tabletop(call)), "or"));
    if (roster->date != NO_DATE && call->request->command->access == ACCESS_READ)
        error_add(call->error, "{muster battle stage} stores them.");
    return NULL;
}

const char *call_paper_name(const Call *call, const Layout *layout, const char *paper)
{
    const Side side = viewer_side(call->viewer);
    return TEXT_JOIN(call->arena, "-", layout->roster->key,
                     roster_is_afloat(layout->roster) ? "" : layout->set->key,
                     side != SIDE_NONE ? side_key(side) : "", paper);
}

bool call_warn_of_size(Call *call, const Layout *layout)
{
    if (call_flag(call, "scenario"))
        return true;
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
