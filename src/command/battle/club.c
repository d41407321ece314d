/* The figures, the table and the favourite rules that a club has. */
#include "base/number.h"
#include "command/battle/battle_args.h"

#define ANY "any"

enum { OWNED_MAX = 1000000, EDGE_INCHES_MAX = 1200 };

typedef struct {
    Side side;
    Arm arm;
    int figures;
    int row;
} Holding;

static const Field holding_fields[] = {
    {WORD_FIELD(Holding, side, side_words), .required = true},
    {WORD_FIELD(Holding, arm, arm_words), .required = true},
    {INT_FIELD(Holding, figures, 0, OWNED_MAX), .required = true},
    {ROW_FIELD(Holding, row)},
};
static const Shape holding_shape = SHAPE(Holding, holding_fields);

static bool read_collection(Call *call, Club *club)
{
    Sheet sheet;
    LIST(Holding) holdings = {0};
    if (!call_sheet(call, "owns", &sheet) ||
        !SHEET_READ_LIST(&sheet, &holding_shape, &holdings, call->error))
        return false;
    memset(club->owned, 0, sizeof club->owned);
    FOR_ITEMS (const Holding, holding, holdings) {
        if (holding->side == SIDE_NONE) {
            sheet_fault(&sheet, holding->row, "side", call->error,
                        "the side must be us or british");
            return false;
        }
        int *owned = &club->owned[holding->side][holding->arm];
        *owned = min_int(OWNED_MAX, *owned + holding->figures);
    }
    return true;
}

static bool is_any(const Call *call, const char *text)
{
    return *text == '\0' || text_alike(call->arena, text, ANY);
}

/* One number is what each side has; 120/80 is the US's and Britain's. */
static bool read_arm(Call *call, const char *option, const char *text, Arm arm, Club *club)
{
    if (is_any(call, text))
        return true;
    const TextList parts = text_split(call->arena, text, "/");
    bool sound = parts.count == 1 || parts.count == SIDE_COUNT;
    FOR_SIDES (side) {
        int *owned = &club->owned[side][arm];
        sound =
            sound && number_parse(parts.at[(int)side % parts.count], owned) == NULL && *owned >= 0;
    }
    return sound || FAIL_AS(ERROR_USAGE, call->error,
                            "{--%s}: '%s' is not a number for each side, such as 120, or the US's "
                            "and Britain's, such as 120/80.",
                            option, text);
}

/* Hundredths of an inch in the unit that the text ends with, which is then cut off. */
static int cut_unit(char *text)
{
    static const struct {
        const char *ending;
        int hundredths;
    } units[] = {{"cm", 40}, {"in", 100}, {"ft", 1200}, {"m", 4000}};
    for (int i = 0; i < COUNT_OF(units); i++) {
        if (text_ends_with(text, units[i].ending)) {
            text[strlen(text) - strlen(units[i].ending)] = '\0';
            return units[i].hundredths;
        }
    }
    return 1200;
}

/* As is usual among wargamers, a foot is 30 cm. */
static bool read_table(Call *call, const char *size, Club *club)
{
    if (is_any(call, size))
        return true;
    char *text = text_copy(call->arena, size);
    const int unit = cut_unit(text);
    const TextList edges = text_split(call->arena, text, "xX");
    int inches[2] = {0};
    bool sound = edges.count == 2;
    for (int i = 0; sound && i < 2; i++) {
        int hundredths = 0;
        sound = number_parse_fixed(edges.at[i], 2, &hundredths) == NULL && hundredths > 0 &&
                hundredths <= scale_down(EDGE_INCHES_MAX, 100 * 100, unit);
        inches[i] = sound ? scale_nearest(hundredths, unit, 100 * 100) : 0;
    }
    club->table_width = max_int(inches[0], inches[1]);
    club->table_depth = min_int(inches[0], inches[1]);
    return sound ||
           FAIL_AS(ERROR_USAGE, call->error,
                   "{--table}: '%s' is not a table's size, such as 6x4 in feet, 72x48in or "
                   "180x120cm.",
                   size);
}

static const char *const arm_options[ARM_COUNT] = {"foot", "horse", "guns"};

/* The option's text, or else the stored one. */
static const char *given_or(const Call *call, const char *option, const char *stored)
{
    return call_flag(call, option) ? call_text(call, option) : stored;
}

bool call_club(Call *call, Club *club)
{
    const ClubKit kit =
        call_has_campaign(call) ? call_picture(call)->war->club : (ClubKit){"", "", "", ""};
    const char *const stored[ARM_COUNT] = {kit.foot, kit.horse, kit.guns};
    const bool listed = call_flag(call, "owns");
    *club = club_with_plenty();
    bool sound = !listed || read_collection(call, club);
    for (Arm arm = 0; sound && arm < ARM_COUNT; arm++)
        sound = read_arm(call, arm_options[arm],
                         given_or(call, arm_options[arm], listed ? "" : stored[arm]), arm, club);
    return sound && read_table(call, given_or(call, "table", kit.table), club);
}

static const char *arm_text(Arena *arena, const Club *club, Arm arm)
{
    const int us = club->owned[SIDE_US][arm];
    const int british = club->owned[SIDE_BRITISH][arm];
    return us == PLENTY    ? ""
           : us == british ? text_number(arena, us)
                           : text_format(arena, "%d/%d", us, british);
}

static bool show_club(Call *call, const ClubKit *kit)
{
    static const Column columns[] = {{"foot", "Foot"},
                                     {"horse", "Horse"},
                                     {"guns", "Guns"},
                                     {"table", "Table"},
                                     {"rules", "Rules"}};
    const Mapping *favourite =
        *kit->rules != '\0' ? call_stored_mapping(call, kit->rules, kit->profile) : NULL;
    const char *const texts[] = {kit->foot, kit->horse, kit->guns, kit->table,
                                 favourite != NULL ? favourite->name : ""};
    doc_title(call->doc, "What the club plays with");
    TABLE_ROW(DOC_DATA(call->doc, columns), cell_text(kit->foot), cell_text(kit->horse),
              cell_text(kit->guns), cell_text(kit->table), cell_text(kit->rules));
    for (int i = 0; i < COUNT_OF(columns); i++)
        doc_fact(call->doc, columns[i].label, cell_text(*texts[i] != '\0' ? texts[i] : ANY));
    return favourite != NULL || *kit->rules == '\0';
}

static bool run_club(Call *call, Campaign *campaign)
{
    Club club;
    ClubKit kit = world_war(campaign->world)->club;
    const char *rules = call_text(call, "rules");
    if (rules != NULL && is_any(call, rules))
        kit.rules = kit.profile = "";
    else if (rules != NULL && !call_rules_to_store(call, &kit.rules, &kit.profile))
        return false;
    if (!call_club(call, &club))
        return false;
    kit.foot = arm_text(call->arena, &club, ARM_INFANTRY);
    kit.horse = arm_text(call->arena, &club, ARM_CAVALRY);
    kit.guns = arm_text(call->arena, &club, ARM_ARTILLERY);
    kit.table = club.table_width != PLENTY ? given_or(call, "table", kit.table) : "";
    world_war(campaign->world)->club = kit;
    call->unchanged = true;
    for (int i = 0; i < call->request->command->parameter_count; i++)
        call->unchanged &= !call_flag(call, call->request->command->parameters[i].name);
    call_summary(call, AUDIENCE_ALL, "The club's figures, table and rules are noted");
    return show_club(call, &kit);
}

static const Parameter parameters[] = {
    CLUB_PARAMETERS,
    {OPTION("rules", "SET", "Its favourite: " RULE_SET_KEYS "or a profile's file")},
};

const Command command_club = {
    .name = "club",
    .summary = "Store the club's figures, table and favourite rules, or show them",
    .help = "{muster battle fit} then goes by them, and every plan is drawn for that table. What "
            "is not "
            "given stays as it was, and the word " ANY " clears it.",
    .example = "club --foot 120/90 --horse 12 --guns 4 --table 6x4 --rules chapultepec",
    PARAMETERS(parameters),
    .role = ROLE_HOST,
    .access = ACCESS_CHANGE,
    .run_on = run_club,
};
