#include "tabletop/generic/profile.h"

enum { FIGURES_MAX = SIDE_FIGURES_MAX, STAND_MM_MAX = 180, INCHES_MAX = 600 };

/* A Mapping that was read from a profile is the first member of one. */
typedef struct {
    Mapping mapping;
    int stand[ARM_COUNT];
    int guns_a_model;
    int largest_unit;
    int stand_width;
    int stand_depth;
    GenericSettings own;
    const char *conversion; /* whose it is */
} Profile;

#define STAND_FIELD(name, arm) FIELD_AT(name, FIELD_INT, Profile, stand[arm]), .min = 1, .max = 100
#define GRADE_FIELD(name, member) FIELD_AT(name, FIELD_NAME, Profile, own.member), .required = true

#define NUMBER_FIELD(name, member, low, high)                                                      \
    FIELD_AT(name, FIELD_INT, Profile, member), .min = (low), .max = (high)

static const Vocabulary count_words = {WORDS("figures", "stands", "states")};

/* What generic.csv has, and a profile may change. */
static const Field fields[] = {
    {FIELD_AT("name", FIELD_NAME, Profile, mapping.name), .required = true},
    {NUMBER_FIELD("men_a_figure", mapping.scale, 1, SCALE_MAX)},
    {STAND_FIELD("infantry_stand", ARM_INFANTRY)},
    {STAND_FIELD("cavalry_stand", ARM_CAVALRY)},
    {STAND_FIELD("artillery_stand", ARM_ARTILLERY)},
    {INT_FIELD(Profile, guns_a_model, 1, GUNS_MAX)},
    {INT_FIELD(Profile, largest_unit, 1, FIGURES_MAX)},
    {NUMBER_FIELD("units_a_brigade", mapping.formation_pieces, 0, 100)},
    {INT_FIELD(Profile, stand_width, 5, STAND_MM_MAX)},
    {INT_FIELD(Profile, stand_depth, 5, STAND_MM_MAX)},
    {GRADE_FIELD("green", training[TRAINING_GREEN])},
    {GRADE_FIELD("veteran", training[TRAINING_VETERAN])},
    {GRADE_FIELD("elite", training[TRAINING_ELITE])},
    {GRADE_FIELD("poor", morale[MORALE_POOR])},
    {GRADE_FIELD("average", morale[MORALE_AVERAGE])},
    {GRADE_FIELD("high", morale[MORALE_HIGH])},

    /* These are not in generic.csv, and begin as in `usual`. */
    {NUMBER_FIELD("fewest_figures", mapping.fewest_figures, 1, FIGURES_MAX)},
    {NUMBER_FIELD("most_figures", mapping.most_figures, 1, FIGURES_MAX)},
    {NUMBER_FIELD("table_width", mapping.table_width, 1, INCHES_MAX)},
    {NUMBER_FIELD("table_depth", mapping.table_depth, 1, INCHES_MAX)},
    {NUMBER_FIELD("lines", mapping.lines, 1, 20)},
    {NUMBER_FIELD("musket_inches", mapping.musket_inches, 1, INCHES_MAX)},
    {NUMBER_FIELD("move_inches", mapping.move_inches, 1, INCHES_MAX)},
    {NUMBER_FIELD("yards_an_inch", own.yards_an_inch, 0, 1000)},
    {NUMBER_FIELD("largest_brigade", mapping.largest_formation, 0, 1000)},
    {NUMBER_FIELD("brigades_a_division", own.brigades_a_division, 0, 100)},
    {NUMBER_FIELD("detachment_figures", own.detachment_figures, 0, FIGURES_MAX)},
    {NUMBER_FIELD("harm_percent", mapping.harm_percent, 1, 100)},
    {FIELD_AT("brigade", FIELD_NAME, Profile, mapping.brigade), .required = true},
    {FIELD_AT("losses", FIELD_WORD, Profile, mapping.count), .words = &count_words,
     .required = true},
    {NAME_FIELD(Profile, conversion), .required = true},
};
enum { GENERIC_FIELD_COUNT = 16 };
static const Shape shape = SHAPE(Profile, fields);

/* A profile that says nothing of a good game is limited only by an ordinary table. */
static const Profile usual = {{.fewest_figures = 1,
                               .most_figures = FIGURES_MAX,
                               .table_width = 48,
                               .table_depth = 36,
                               .lines = 2,
                               .musket_inches = 12,
                               .move_inches = 8,
                               .harm_percent = 100,
                               .brigade = "Brigade"}};

static int number_for(const GenericSettings *settings, EntryKind kind, const Match *unit,
                      int otherwise)
{
    const Entry *entry = profile_entry(settings, kind, unit);
    return entry != NULL ? entry->number : otherwise;
}

static Basing basing_of(Arena *arena, const Profile *profile, const Match *unit)
{
    static const char *const troops[] = {"foot", "horse", "crew"};
    static const char *const pieces[] = {"battalion", "squadron", "battery"};
    const GenericSettings *own = &profile->own;
    const bool guns = unit->arm == ARM_ARTILLERY;
    const int figures = number_for(own, ENTRY_STAND, unit, profile->stand[unit->arm]);
    const Entry *called = profile_entry(own, ENTRY_UNIT, unit);
    return (Basing){
        .key = word_of(&arm_words, unit->arm),
        .name = text_format(arena, "%d %s to a stand", figures, troops[unit->arm]),
        .piece = called != NULL ? called->value : pieces[unit->arm],
        .figures = figures,
        .largest = number_for(own, ENTRY_LARGEST_UNIT, unit, profile->largest_unit),
        .guns = guns ? number_for(own, ENTRY_GUNS_A_MODEL, unit, profile->guns_a_model) : 0,
        .width = number_for(own, ENTRY_STAND_WIDTH, unit, profile->stand_width),
        .depth = number_for(own, ENTRY_STAND_DEPTH, unit, profile->stand_depth),
        .rounding = guns ? ROUND_TO_CREWS : ROUND_TO_STANDS,
    };
}

static const Basing *find_basing(const Mapping *mapping, const Basing *wanted)
{
    FOR_ITEMS (const Basing, basing, mapping->basings) {
        if (text_equal(basing->name, wanted->name) && text_equal(basing->piece, wanted->piece) &&
            basing->largest == wanted->largest && basing->guns == wanted->guns &&
            basing->width == wanted->width && basing->depth == wanted->depth)
            return basing;
    }
    return NULL;
}

/* Every basing that some unit could have. The first of each arm is keyed by the arm alone. */
static void list_basings(Arena *arena, Profile *profile)
{
    enum { SORTS = KIND_COUNT * TRAINING_COUNT * MORALE_COUNT };
    Mapping *mapping = &profile->mapping;
    for (int arm = 0; arm < ARM_COUNT; arm++) {
        const int first = mapping->basings.count;
        for (int sort = 0; sort < SORTS; sort++) {
            const Match unit = {sort % KIND_COUNT, arm, sort / KIND_COUNT % TRAINING_COUNT,
                                sort / KIND_COUNT / TRAINING_COUNT};
            Basing basing = basing_of(arena, profile, &unit);
            if (find_basing(mapping, &basing) != NULL)
                continue;
            if (mapping->basings.count > first)
                basing.key =
                    text_format(arena, "%s-%d", basing.key, mapping->basings.count - first + 1);
            LIST_PUSH(arena, &mapping->basings, basing);
        }
    }
}

const Basing *profile_basing(Arena *arena, const Mapping *mapping, const Match *unit)
{
    const Basing wanted = basing_of(arena, (const Profile *)mapping, unit);
    return find_basing(mapping, &wanted);
}

static bool list_states(const Sheet *sheet, Profile *profile, Error *error)
{
    Mapping *mapping = &profile->mapping;
    FOR_ITEMS (const Entry, entry, profile->own.entries) {
        if (entry->kind == ENTRY_STATE)
            LIST_PUSH(error->arena, &mapping->states, (EndState){entry->name, entry->number});
        if (entry->kind != ENTRY_PRISONERS && entry->kind != ENTRY_ROUTED)
            continue;
        EndState *state =
            &mapping->states
                 .at[mapping_state(error->arena, mapping, entry->name) - mapping->states.at];
        state->taken = entry->kind == ENTRY_PRISONERS ? entry->number : state->taken;
        state->routed = entry->kind == ENTRY_ROUTED ? entry->number != 0 : state->routed;
        if (state->lost + state->taken > 100) {
            sheet_fault(sheet, entry->row, "value", error,
                        "with its %d lost, that is over 100 percent", state->lost);
            return false;
        }
    }
    if (mapping->count == COUNT_STATES && mapping->harm_percent != usual.mapping.harm_percent) {
        sheet_fault(sheet, 0, NULL, error,
                    "harm_percent has no effect on states, so change their own percentages");
        return false;
    }
    const EndState *first = mapping->states.at;
    if (mapping->count == COUNT_STATES ? mapping->states.count < 2 || first->lost + first->taken > 0
                                       : first != NULL) {
        sheet_fault(
            sheet, 0, NULL, error,
            "losses of 'states' and rows such as 'state Shaken' go together. There must be two "
            "at least, and the first must lose nothing");
        return false;
    }
    return true;
}

static bool check_sizes(const Sheet *sheet, const Mapping *mapping, Error *error)
{
    const int faults = error->count;
    FOR_ITEMS (const Basing, basing, mapping->basings) {
        if (error->count == faults && basing->guns == 0 && basing->largest < basing->figures)
            sheet_fault(sheet, 0, NULL, error,
                        "largest_unit is %d, which is less than one stand of %d figures",
                        basing->largest, basing->figures);
    }
    if (mapping->most_figures < mapping->fewest_figures)
        sheet_fault(sheet, 0, NULL, error, "most_figures is less than fewest_figures");
    return error->count == faults;
}

static const RuleSet *rule_set_of(Arena *arena, const char *key, const Profile *profile)
{
    RuleSet *set = arena_copy(arena, &generic_rules, sizeof *set);
    set->key = key;
    set->title = profile->mapping.name;
    set->formation = profile->mapping.brigade;
    set->detachments = profile->own.detachment_figures > 0;
    if (profile->conversion != NULL)
        set->caveat = text_format(
            arena, "This is %s own conversion, and not the publisher's. You need %s to play.",
            profile->conversion, set->title);
    return set;
}

const Mapping *profile_read(const Workbook *tabletop, const char *key, const Sheet *profile,
                            Error *error)
{
    const Shape generic_shape = {fields, GENERIC_FIELD_COUNT, shape.size};
    const Sheet *generic = workbook_require(tabletop, "tabletop/generic.csv", error);
    Profile *read = arena_copy(error->arena, &usual, sizeof usual);
    Sheet plain = {0};
    if (!sheet_read_settings(generic, "value", &generic_shape, read, error))
        return NULL;
    if (profile != NULL) {
        const bool sound = profile_read_entries(profile, &shape, &plain, &read->own.entries, error);
        if ((plain.rows.count > 1 &&
             !sheet_override_settings(&plain, "value", &shape, read, error)) ||
            !sound)
            return NULL;
    }
    if (profile != NULL && profile->rows.count == 1) {
        sheet_fault(profile, 0, NULL, error, "there are no rows under the header");
        return NULL;
    }
    list_basings(error->arena, read);
    read->mapping.settings = &read->own;
    read->mapping.set = rule_set_of(error->arena, key, read);
    const Sheet *blamed = profile != NULL ? profile : generic;
    return list_states(blamed, read, error) && check_sizes(blamed, &read->mapping, error)
               ? &read->mapping
               : NULL;
}
