/* The rules and the scale that a battle is played under, of command/battle/battle_args.h. */
#include "command/battle/battle_args.h"

#include <unistd.h>

#include "base/guess.h"
#include "store/loader.h"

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

static bool is_set(const char *text)
{
    return text != NULL && *text != '\0';
}

bool call_knows_rules(const Call *call, const Roster *roster)
{
    return call_flag(call, "rules") || is_set(roster->table.rules);
}

static const char *profile_text(Arena *arena, const Sheet *profile)
{
    Buffer csv = {.arena = arena};
    FOR_ITEMS (const SheetRow, row, profile->rows) {
        for (int i = 0; i < row->cells.count; i++) {
            buffer_add(&csv, i > 0 ? "," : "");
            sheet_write_cell(&csv, row->cells.at[i]);
        }
        buffer_add(&csv, "\n");
    }
    return buffer_text(&csv);
}

static const Mapping *read_mapping(Call *call, const RuleSet *set, const Sheet *profile)
{
    const Workbook *tabletop = set != NULL || profile != NULL ? call_tabletop(call) : NULL;
    if (tabletop == NULL)
        return NULL;
    return profile != NULL ? rule_set_read_profile(tabletop, profile, call->error)
                           : mapping_read(tabletop, set, call->error);
}

/* Gives the profile too, if --rules names one. */
static const Mapping *named_mapping(Call *call, const Sheet **profile)
{
    const char *text = call_text(call, "rules");
    const RuleSet *set = rule_set_find(call->arena, all_rule_sets, text);
    *profile = NULL;
    if (set == NULL && !names_a_file(call, call_path(call, "rules")))
        refuse_rules(call, text);
    else if (set == NULL)
        *profile = call_profile(call, "rules");
    return read_mapping(call, set, *profile);
}

bool call_rules_to_store(Call *call, const char **rules, const char **profile)
{
    const Sheet *sheet = NULL;
    const Mapping *mapping = named_mapping(call, &sheet);
    if (mapping == NULL)
        return false;
    *rules = mapping->set->key;
    *profile = sheet != NULL ? profile_text(call->arena, sheet) : "";
    return true;
}

const Mapping *call_stored_mapping(Call *call, const char *rules, const char *profile)
{
    if (is_set(profile)) {
        const File file = {"the stored profile", profile, strlen(profile)};
        return read_mapping(
            call, NULL,
            loader_profile(loader_shipped(call->arena), &file, &(MessageList){0}, call->error));
    }
    const RuleSet *set = rule_set_find(call->arena, all_rule_sets, rules);
    if (set == NULL)
        refuse_rules(call, rules);
    return read_mapping(call, set, NULL);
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
    return is_set(roster->table.rules) &&
           (given == NULL || rule_set_find(call->arena, all_rule_sets, given) ==
                                 rule_set_find(call->arena, all_rule_sets, roster->table.rules));
}

const Mapping *call_mapping(Call *call, const Roster *roster)
{
    if (is_as_staged(call, roster))
        return call_stored_mapping(call, roster->table.rules, roster->table.profile);
    if (call_flag(call, "rules"))
        return named_mapping(call, &(const Sheet *){NULL});
    const ClubKit *kit = favourite_of(call);
    return kit != NULL ? call_stored_mapping(call, kit->rules, kit->profile)
                       : read_mapping(call, rule_set_default(), NULL);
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
    (void)FAIL_AS(ERROR_USAGE, call->error, "Say which {--rules} it is played under: %s.",
                  text_series(call->arena, rule_set_keys(call->arena, all_rule_sets), "or"));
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
