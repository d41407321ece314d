#include "tabletop/generic/profile.h"

/* A profile says nothing of what makes a good game, so only an ordinary table limits it. */
enum {
    FIGURES_MAX = 100000,
    TABLE_WIDTH = 48,
    TABLE_DEPTH = 36,
    LINES = 2,
    MUSKET_INCHES = 12,
    MOVE_INCHES = 8,
    STAND_MM_MAX = 180
};

typedef struct {
    const char *name;
    int men_a_figure;
    int stand[ARM_COUNT];
    int guns_a_model;
    int largest_unit;
    int units_a_brigade;
    int stand_width;
    int stand_depth;
    GenericSettings words;
} Profile;

#define STAND_FIELD(name, arm) FIELD_AT(name, FIELD_INT, Profile, stand[arm]), .min = 1, .max = 100
#define GRADE_FIELD(name, member)                                                                  \
    FIELD_AT(name, FIELD_NAME, Profile, words.member), .required = true

static const Field fields[] = {
    {NAME_FIELD(Profile, name), .required = true},
    {INT_FIELD(Profile, men_a_figure, 1, SCALE_MAX)},
    {STAND_FIELD("infantry_stand", ARM_INFANTRY)},
    {STAND_FIELD("cavalry_stand", ARM_CAVALRY)},
    {STAND_FIELD("artillery_stand", ARM_ARTILLERY)},
    {INT_FIELD(Profile, guns_a_model, 1, GUNS_MAX)},
    {INT_FIELD(Profile, largest_unit, 1, FIGURES_MAX)},
    {INT_FIELD(Profile, units_a_brigade, 0, 100)},
    {INT_FIELD(Profile, stand_width, 5, STAND_MM_MAX)},
    {INT_FIELD(Profile, stand_depth, 5, STAND_MM_MAX)},
    {GRADE_FIELD("green", training[TRAINING_GREEN])},
    {GRADE_FIELD("veteran", training[TRAINING_VETERAN])},
    {GRADE_FIELD("elite", training[TRAINING_ELITE])},
    {GRADE_FIELD("poor", morale[MORALE_POOR])},
    {GRADE_FIELD("average", morale[MORALE_AVERAGE])},
    {GRADE_FIELD("high", morale[MORALE_HIGH])},
};
static const Shape shape = SHAPE(Profile, fields);

static Basing basing_of(Arena *arena, const Profile *profile, Arm arm)
{
    static const char *const troops[] = {"foot", "horse", "crew"};
    static const char *const pieces[] = {"battalion", "squadron", "battery"};
    const bool guns = arm == ARM_ARTILLERY;
    return (Basing){
        .key = word_of(&arm_words, (int)arm),
        .name = text_format(arena, "%d %s to a stand", profile->stand[arm], troops[arm]),
        .piece = pieces[arm],
        .figures = profile->stand[arm],
        .largest = profile->largest_unit,
        .guns = guns ? profile->guns_a_model : 0,
        .width = profile->stand_width,
        .depth = profile->stand_depth,
        .rounding = guns ? ROUND_TO_CREWS : ROUND_TO_STANDS,
    };
}

static const Mapping *mapping_of(Arena *arena, const Profile *profile)
{
    Mapping *mapping = NEW(arena, Mapping);
    *mapping = (Mapping){.set = &generic_rules,
                         .name = profile->name,
                         .scale = profile->men_a_figure,
                         .fewest_figures = 1,
                         .most_figures = FIGURES_MAX,
                         .table_width = TABLE_WIDTH,
                         .table_depth = TABLE_DEPTH,
                         .lines = LINES,
                         .musket_inches = MUSKET_INCHES,
                         .move_inches = MOVE_INCHES,
                         .formation_pieces = profile->units_a_brigade,
                         .settings = arena_copy(arena, &profile->words, sizeof profile->words)};
    for (Arm arm = 0; arm < ARM_COUNT; arm++)
        LIST_PUSH(arena, &mapping->basings, basing_of(arena, profile, arm));
    return mapping;
}

const Mapping *profile_read(const Workbook *tabletop, const Sheet *profile, Error *error)
{
    Profile read = {0};
    const Sheet *generic = workbook_require(tabletop, "tabletop/generic.csv", error);
    if (!sheet_read_settings(generic, "value", &shape, &read, error))
        return NULL;
    if (profile != NULL && !sheet_override_settings(profile, "value", &shape, &read, error))
        return NULL;

    if (profile != NULL && profile->rows.count == 1) {
        sheet_fault(profile, 0, NULL, error, "there are no rows under the header");
        return NULL;
    }

    const int stand = max_int(read.stand[ARM_INFANTRY], read.stand[ARM_CAVALRY]);
    if (read.largest_unit < stand) {
        sheet_fault(profile != NULL ? profile : generic, 0, NULL, error,
                    "largest_unit is %d, which is less than one stand of %d figures",
                    read.largest_unit, stand);
        return NULL;
    }
    return mapping_of(error->arena, &read);
}
