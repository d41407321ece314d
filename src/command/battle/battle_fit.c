/* Choosing the rule set and the scale that a club's figures and table allow. */
#include "command/battle/battle_args.h"
#include "report/battle/scenario.h"

typedef LIST(Fit) FitList;

static bool add_fit(Call *call, const Roster *roster, const Mapping *mapping, const Club *club,
                    FitList *fits)
{
    if (mapping != NULL)
        LIST_PUSH(call->arena, fits, fit_search(call->arena, roster, mapping, club));
    return mapping != NULL;
}

/* The rules that it is staged under or the club's favourite, if it has either, and every other
 * game; or only the rules that --rules names. */
static bool search(Call *call, const Roster *roster, const Club *club, bool preferred,
                   FitList *fits)
{
    if ((preferred || call_flag(call, "rules")) &&
        !add_fit(call, roster, call_mapping(call, roster), club, fits))
        return false;
    const Workbook *tabletop = call_tabletop(call);
    for (int i = 0; tabletop != NULL && !call_flag(call, "rules") && i < playable_rule_sets.count;
         i++) {
        const RuleSet *set = playable_rule_sets.at[i];
        if (!(preferred && fits->at->layout->set == set) &&
            !add_fit(call, roster, mapping_read(tabletop, set, call->error), club, fits))
            return false;
    }
    const TextList profiles = tabletop != NULL && !call_flag(call, "rules")
                                  ? rule_set_profile_keys(call->arena, tabletop)
                                  : (TextList){0};
    FOR_ITEMS (const char *const, key, profiles) {
        if (!(preferred && text_equal(fits->at->layout->set->key, *key)) &&
            !add_fit(call, roster, rule_set_mapping(tabletop, *key, call->error), club, fits))
            return false;
    }
    return tabletop != NULL && fits->at != NULL;
}

static const char *needs_of(Arena *arena, const int *needed)
{
    const int guns = needed[ARM_ARTILLERY];
    return TEXT_JOIN(
        arena, ", ",
        needed[ARM_INFANTRY] > 0 ? text_format(arena, "%d foot", needed[ARM_INFANTRY]) : "",
        needed[ARM_CAVALRY] > 0 ? text_format(arena, "%d horse", needed[ARM_CAVALRY]) : "",
        guns > 0 ? text_counted(arena, guns, "gun", "guns") : "");
}

static void add_row(Table *table, const Fit *fit, bool recommended)
{
    static const char *const sizes[] = {"good", "too small", "too big", "one-sided"};
    Arena *arena = table->arena;
    const Layout *layout = fit->layout;
    TABLE_ROW(table, (Cell){.text = layout->set->key, .shown = layout->mapping->name},
              cell_number(layout->scale), cell_number(layout->sides[SIDE_US].figures),
              cell_number(layout->sides[SIDE_BRITISH].figures), cell_number(fit->frontage),
              cell_text(sizes[fit->size]),
              cell_text(text_join(arena, ", ", fit->shortages.at, fit->shortages.count)),
              cell_flag(recommended));
}

/* `better` is the fit of the same rules at their best scale. */
static void tell_staging(Call *call, const Fit *staged, const Fit *better)
{
    doc_paragraph(call->doc, "It is staged under %s.", staging_text(call->arena, staged->layout));
    if (!fit_suits(staged) && fit_suits(better))
        doc_paragraph(call->doc, "1:%d would fit better.", better->layout->scale);
}

static void tell_best(Call *call, const Fit *best)
{
    const Layout *layout = best->layout;
    const char *options = fit_options(call->arena, layout, call_text(call, "rules"));
    doc_paragraph(call->doc, "%s %s at 1:%d, for both sides.",
                  fit_suits(best) ? "Play" : "Nothing fits exactly. The nearest is",
                  layout->mapping->name, layout->scale);
    if (layout->roster->date != NO_DATE)
        call_hint(call, "Next: 'battle stage %s %s' stores that.", layout->roster->key, options);
    else
        call_hint(call, "Next: give %s to 'battle print'.", options);
}

static void tell_needs(Call *call, const Fit *best, const Club *club)
{
    Arena *arena = call->arena;
    const Layout *layout = best->layout;
    const Mapping *mapping = layout->mapping;
    if (best->size == SIZE_ONE_SIDED)
        doc_warning(call->doc, "At %d %s against %d it is too one-sided for a good game.",
                    layout->sides[SIDE_US].figures, layout->set->figures,
                    layout->sides[SIDE_BRITISH].figures);
    FOR_SIDES (side)
        doc_fact(call->doc, side_name(side), cell_text(needs_of(arena, best->needed[side])));
    doc_fact(call->doc, "Table",
             cell_text(text_format(arena, "at least %d by %d inches",
                                   max_int(best->frontage, mapping->table_width),
                                   mapping->table_depth)));
    if (best->shortages.count > 0)
        doc_warning(call->doc, "The club is short of %s.",
                    text_series(arena, best->shortages, "and"));

    if (layout->scale == mapping->scale || !fit_suits(best))
        return;
    const Fit usual =
        fit_judge(arena, layout_make(arena, layout->roster, mapping, (LayoutOptions){0}), club);
    if (usual.shortages.count > 0)
        doc_paragraph(call->doc, "At its usual 1:%d, the club would be short of %s.",
                      mapping->scale, text_series(arena, usual.shortages, "and"));
}

static bool run_fit(Call *call)
{
    static const Column columns[] = {{"rules", "Rules"},
                                     {"scale", "Scale"},
                                     {"us_figures", "US figures"},
                                     {"british_figures", "British figures"},
                                     {"frontage_inches", "Front, in.", COLUMN_OPTIONAL},
                                     {"size", "Size"},
                                     {"short", "Short of"},
                                     {"recommended", "Recommended", COLUMN_FOR_SCRIPTS}};
    Club club;
    FitList fits = {0};
    const Roster *roster = call_roster(call, NULL);
    if (roster == NULL || !call_club(call, &club))
        return false;
    if (roster_is_afloat(roster))
        return FAIL(call->error,
                    "%s is between ships, and needs a model for each, at any scale. "
                    "{muster battle print} lists them.",
                    roster->name);
    const bool staged = call_knows_rules(call, roster) && !call_flag(call, "rules");
    const bool favoured = call_has_campaign(call) && *call_picture(call)->war->club.rules != '\0';
    const Layout *layout = staged ? call_layout(call, roster) : NULL;
    if ((staged && layout == NULL) || !search(call, roster, &club, staged || favoured, &fits))
        return false;

    /* A profile needs a book that the club may not own, so only its favourite is recommended. */
    const bool settled =
        staged || (favoured && (fit_suits(fits.at) || fits.at->layout->set->book == NULL));
    const Fit *best = fits.at;
    FOR_ITEMS (const Fit, fit, fits)
        best =
            !settled && fit->layout->set->book != NULL && fit->misfit < best->misfit ? fit : best;
    doc_title(call->doc, "%s", roster->name);
    if (staged) {
        const Fit better = *best;
        fits.at[0] = fit_judge(call->arena, layout, &club);
        tell_staging(call, best, &better);
    } else {
        tell_best(call, best);
    }
    tell_needs(call, best, &club);
    doc_heading(call->doc, "Each rule set at its best scale");
    Table *table = DOC_TABLE(call->doc, columns);
    FOR_ITEMS (const Fit, fit, fits)
        add_row(table, fit, fit == best);
    return true;
}

static const Parameter parameters[] = {
    ROSTER_PARAMETERS,
    CLUB_PARAMETERS,
    {RULES_OPTION},
};

const Command command_battle_fit = {
    .name = "battle fit",
    .summary = "Recommend a rule set and a scale for the club's figures and table",
    .help = "Tries each rule set at every round scale near its own, and says which suits the "
            "battle best and what the club is short of. Whatever is neither given nor stored by "
            "{muster club} is taken to be plentiful. With {--rules}, it finds only the scale.",
    .example = "battle fit queenston-1812-10 --foot 60/48 --horse 6 --guns 2 --table 6x4",
    PARAMETERS(parameters),
    .role = ROLE_TABLE,
    .access = ACCESS_READ,
    .run = run_fit,
};
