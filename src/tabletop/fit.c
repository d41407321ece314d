#include "tabletop/fit.h"

#include "tabletop/registry.h"

/* A misfit is mostly how far the scale is stretched, in percent. Lacking something is worse than
 * a game of the wrong size, and that is worse than any stretch. */
enum { STRETCH_MAX = 400, MISFIT_SIZE = 500, MISFIT_SHORT = 1000 };

static const int round_scales[] = {1,   2,   3,   4,   5,   6,   8,    10,   12,   15,  20,
                                   25,  30,  40,  50,  60,  70,  80,   100,  120,  150, 200,
                                   250, 300, 400, 500, 600, 750, 1000, 1250, 1500, 2000};

Club club_with_plenty(void)
{
    Club club = {.table_width = PLENTY, .table_depth = PLENTY};
    FOR_SIDES (side) {
        for (Arm arm = 0; arm < ARM_COUNT; arm++)
            club.owned[side][arm] = PLENTY;
    }
    return club;
}

static bool is_detached(const Layout *layout, Side side)
{
    return !layout->roster->sides[side].hidden &&
           layout->sides[side].present < roster_strength(layout->roster, side);
}

static SmallGame small_game_of(const Layout *layout)
{
    const RuleSet *set = layout->set;
    return set->small_game != NULL ? set->small_game(layout->mapping) : (SmallGame){0};
}

static bool has_few_stands(const Layout *layout)
{
    return min_int(layout->sides[SIDE_US].stands, layout->sides[SIDE_BRITISH].stands) <
           small_game_of(layout).fewest_stands;
}

static int all_figures(const Layout *layout)
{
    return layout->sides[SIDE_US].figures + layout->sides[SIDE_BRITISH].figures;
}

/* The weaker has under a quarter of the other's men, or under a fifth of the smallest good game. */
static bool is_one_sided(const Layout *layout)
{
    const LayoutSide *sides = layout->sides;
    return 4LL * min_int(sides[SIDE_US].present, sides[SIDE_BRITISH].present) <
               max_int(sides[SIDE_US].present, sides[SIDE_BRITISH].present) ||
           5 * min_int(sides[SIDE_US].figures, sides[SIDE_BRITISH].figures) <
               layout->mapping->fewest_figures;
}

static GameSize size_of(const Layout *layout)
{
    if (all_figures(layout) > layout->mapping->most_figures || is_detached(layout, SIDE_US) ||
        is_detached(layout, SIDE_BRITISH))
        return SIZE_TOO_BIG;
    if (all_figures(layout) < layout->mapping->fewest_figures || has_few_stands(layout))
        return SIZE_TOO_SMALL;
    return is_one_sided(layout) ? SIZE_ONE_SIDED : SIZE_GOOD;
}

static void count_needs(Arena *arena, Fit *fit, Side side)
{
    int millimetres = 0;
    const PickList picks = picks_of(arena, fit->layout, side);
    FOR_ITEMS (const Pick, pick, picks) {
        fit->needed[side][pick->arm] += pick->arm == ARM_ARTILLERY ? pick->guns : pick->figures;
        millimetres += pick->stands * pick->basing->width;
    }
    const int inches = scale_nearest(millimetres, 10, 254);
    fit->frontage = max_int(fit->frontage, divide_up(inches, fit->layout->mapping->lines));
}

static void add_shortage(Arena *arena, Fit *fit, int owned, int needed, const char *words)
{
    fit->misfit += MISFIT_SHORT + scale_down(MISFIT_SHORT, needed - owned, max_int(needed, 1));
    LIST_PUSH(arena, &fit->shortages, words);
}

static void check_figures(Arena *arena, Fit *fit, const Club *club, Side side)
{
    for (Arm arm = 0; arm < ARM_COUNT; arm++) {
        const int owned = club->owned[side][arm];
        const int lack = fit->needed[side][arm] - owned;
        const char *const nouns[ARM_COUNT] = {"foot", "horse", lack == 1 ? "gun" : "guns"};
        if (owned != PLENTY && lack > 0)
            add_shortage(arena, fit, owned, fit->needed[side][arm],
                         text_format(arena, "%d %s %s", lack, side_adjective(side), nouns[arm]));
    }
}

static void check_edge(Arena *arena, Fit *fit, int owned, int needed, const char *edge)
{
    if (owned != PLENTY && needed > owned)
        add_shortage(arena, fit, owned, needed,
                     text_format(arena, "%s of table %s",
                                 text_counted(arena, needed - owned, "inch", "inches"), edge));
}

static int stretch_of(int scale, int own)
{
    return scale_nearest(100, max_int(scale, own), min_int(scale, own)) - 100;
}

/* How far the whole battle lies outside a good game's figures, in percent. */
static int excess_of(const Layout *layout)
{
    const Mapping *mapping = layout->mapping;
    int figures = 0;
    FOR_SIDES (side)
        figures += is_detached(layout, side) ? roster_strength(layout->roster, side) / layout->scale
                                             : layout->sides[side].figures;
    figures = max_int(1, figures);
    return stretch_of(figures, clamp_int(figures, mapping->fewest_figures, mapping->most_figures));
}

Fit fit_judge(Arena *arena, const Layout *layout, const Club *club)
{
    const Mapping *mapping = layout->mapping;
    Fit fit = {.layout = layout, .size = size_of(layout)};
    fit.misfit = stretch_of(layout->scale, mapping->scale) +
                 (fit.size != SIZE_GOOD ? MISFIT_SIZE + excess_of(layout) : 0);
    FOR_SIDES (side) {
        count_needs(arena, &fit, side);
        check_figures(arena, &fit, club, side);
    }
    check_edge(arena, &fit, club->table_width, max_int(fit.frontage, mapping->table_width),
               "width");
    check_edge(arena, &fit, club->table_depth, mapping->table_depth, "depth");
    return fit;
}

static Fit fit_at(Arena *arena, const Roster *roster, const Mapping *mapping, const Club *club,
                  int scale)
{
    return fit_judge(arena, layout_make(arena, roster, mapping, (LayoutOptions){.scale = scale}),
                     club);
}

Fit fit_search(Arena *arena, const Roster *roster, const Mapping *mapping, const Club *club)
{
    const int men =
        max_int(roster_strength(roster, SIDE_US), roster_strength(roster, SIDE_BRITISH));
    const int least = divide_up(men, SIDE_FIGURES_MAX);
    Arena *trial = arena_new();
    int best = max_int(mapping->scale, least);
    int misfit = fit_at(trial, roster, mapping, club, best).misfit;
    for (int i = 0; i < COUNT_OF(round_scales); i++) {
        const int scale = round_scales[i];
        if (scale < least || stretch_of(scale, mapping->scale) > min_int(STRETCH_MAX, misfit - 1))
            continue;
        arena_reset(trial);
        const int tried = fit_at(trial, roster, mapping, club, scale).misfit;
        best = tried < misfit ? scale : best;
        misfit = min_int(tried, misfit);
    }
    arena_free(trial);
    return fit_at(arena, roster, mapping, club, best);
}

const char *fit_options(Arena *arena, const Layout *layout, const char *rules)
{
    return TEXT_JOIN(arena, " ", "--rules", rules != NULL ? rules : layout->set->key,
                     layout->scale != layout->mapping->scale
                         ? text_format(arena, "--scale %d", layout->scale)
                         : "");
}

static const char *size_fault(Arena *arena, const Layout *layout)
{
    const Mapping *mapping = layout->mapping;
    TextList detachments = {0};
    FOR_SIDES (side) {
        if (is_detached(layout, side))
            LIST_PUSH(arena, &detachments,
                      text_format(arena, "%s of the %s %s men",
                                  text_grouped(arena, layout->sides[side].present),
                                  text_grouped(arena, roster_strength(layout->roster, side)),
                                  side_adjective(side)));
    }
    if (detachments.count > 0)
        return text_format(
            arena, "This battle is too big for %s, so a detachment plays for the whole: %s.",
            mapping->name, text_series(arena, detachments, "and"));
    if (size_of(layout) == SIZE_ONE_SIDED)
        return text_format(
            arena, "This battle is too one-sided for a good game: it makes %d %s against %d.",
            layout->sides[SIDE_US].figures, layout->set->figures,
            layout->sides[SIDE_BRITISH].figures);
    if (has_few_stands(layout))
        return text_format(arena, "This battle is too small for %s: a side has under %d stands.",
                           mapping->name, small_game_of(layout).fewest_stands);
    return text_format(arena,
                       "This battle is too %s for %s at 1:%d: it makes %s %s, and a good game has "
                       "%d to %d.",
                       size_of(layout) == SIZE_TOO_BIG ? "big" : "small", mapping->name,
                       layout->scale, text_grouped(arena, all_figures(layout)),
                       layout->set->figures, mapping->fewest_figures, mapping->most_figures);
}

/* Another scale of the same rules, and the best of the other games. */
static bool add_ways_out(const Layout *layout, const Workbook *tabletop, TextList *ways,
                         Error *error)
{
    Arena *arena = error->arena;
    const Club club = club_with_plenty();
    const Fit own = fit_search(arena, layout->roster, layout->mapping, &club);
    const int small_scale = small_game_of(layout).scale;
    if (has_few_stands(layout) && layout->scale > small_scale)
        LIST_PUSH(arena, ways, text_format(arena, "--scale %d (a regiment a stand)", small_scale));
    else if (fit_suits(&own))
        LIST_PUSH(arena, ways, text_format(arena, "--scale %d", own.layout->scale));

    Fit best = {0};
    for (int i = 0; i < playable_rule_sets.count; i++) {
        const RuleSet *set = playable_rule_sets.at[i];
        const Mapping *mapping = mapping_read(tabletop, set, error);
        if (mapping == NULL)
            return false;
        const Fit fit = fit_search(arena, layout->roster, mapping, &club);
        if (set != layout->set && fit_suits(&fit) &&
            (best.layout == NULL || fit.misfit < best.misfit))
            best = fit;
    }
    LIST_PUSH(arena, ways,
              best.layout != NULL ? fit_options(arena, best.layout, NULL)
                                  : "letting the program fight it, which needs no table");
    return true;
}

/* A side cannot judge the size of a battle that it sees half of, so it hears only of its own
 * detachment. */
const char *fit_warning(const Layout *layout, const Workbook *tabletop, TextList *ways,
                        Error *error)
{
    Arena *arena = error->arena;
    const Roster *roster = layout->roster;
    if (roster_is_afloat(roster))
        return "";
    FOR_SIDES (side) {
        if (roster->sides[side_enemy(side)].hidden)
            return is_detached(layout, side) ? size_fault(arena, layout) : "";
    }
    if (size_of(layout) == SIZE_GOOD)
        return "";
    return add_ways_out(layout, tabletop, ways, error) ? size_fault(arena, layout) : NULL;
}
