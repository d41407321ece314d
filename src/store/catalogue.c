#include "store/catalogue.h"

#include <fnmatch.h>

#include "model/rules.h"

/* Add to the end, never take an entry out, and never use an old name again: old campaigns and
 * folders depend on each. */
const TableChange catalogue_changes[] = {
    ROW_ADDED("settings.csv", "keep_reserves", "no"),
    ROW_ADDED("settings.csv", "call_out_men", "500"),
    ROW_ADDED("settings.csv", "city_turn_out", "300"),
    ROW_ADDED("settings.csv", "town_turn_out", "150"),
    ROW_ADDED("settings.csv", "least_turn_out", "400"),
    ROW_ADDED("settings.csv", "danger_miles", "60"),
    ROW_ADDED("settings.csv", "muster_near_enemy", "no"),
    ROW_ADDED("settings.csv", "rank_rows", "no"),
    ROW_ADDED("settings.csv", "refill_percent", "0"),
    ROW_ADDED("settings.csv", "british_drafts", "0"),
    ROW_ADDED("settings.csv", "tribes_lean", "no"),
    ROW_ADDED("settings.csv", "envoy_supply", "0"),
    ROW_ADDED("settings.csv", "us_envoys", "2"),
    ROW_ADDED("settings.csv", "british_envoys", "4"),
    ROW_ADDED("settings.csv", "envoy_percent", "50"),
    ROW_ADDED("modifiers.csv", "leans-british", "0"),
    ROW_ADDED("modifiers.csv", "leans-us", "0"),
    ROW_ADDED("modifiers.csv", "us-envoy", "0"),
    ROW_ADDED("settings.csv", "first_hull_guns", "0"),
    ROW_ADDED("settings.csv", "hull_growth_percent", "175"),
    ROW_ADDED("war.csv", "real_positions", "no"),
    ROW_ADDED("war.csv", "retreat_miles", "40"),
    ROW_ADDED("war.csv", "leader_pace_percent", "0"),
    ROW_ADDED("war.csv", "fall_back_percent", "0"),
    ROW_ADDED("war.csv", "overrun_percent", "0"),
    ROW_ADDED("war.csv", "field_works_percent", "125"),
    ROW_ADDED("war.csv", "fort_percent", "150"),
    ROW_ADDED("war.csv", "overrun_days", "2"),
    ROW_ADDED("war.csv", "overrun_hit_percent", "5"),
    ROW_ADDED("war.csv", "overrun_taken_percent", "25"),
    ROW_ADDED("war.csv", "reaction_days", "0"),
    ROW_ADDED("war.csv", "support_days", "0"),
    ROW_ADDED("war.csv", "prompt_days", "31"),
    ROW_ADDED("war.csv", "scouting", "no"),
    ROW_ADDED("war.csv", "scout_error_percent", "2"),
    ROW_ADDED("war.csv", "entrench_days", "0"),
    ROW_ADDED("war.csv", "entrench_supply", "1"),
    ROW_ADDED("war.csv", "winner_rest_days", "0"),
    ROW_ADDED("war.csv", "loser_rest_days", "0"),
    ROW_ADDED("war.csv", "veteran_attrition_percent", "100"),
    ROW_ADDED("war.csv", "holding_percent", "0"),
    ROW_ADDED("war.csv", "garrison_men", "100"),
    ROW_ADDED("war.csv", "least_garrison", "300"),
    ROW_ADDED("war.csv", "underdog_percent", "100"),
    ROW_ADDED("war.csv", "lead_fade_percent", "0"),
    ROW_ADDED("war.csv", "publish_each_season", "no"),
    ROW_ADDED("war.csv", "triumph_from", "0"),
    ROW_ADDED("war.csv", "dated_events", "no"),
    SHEET_ADDED("events.csv", AS_SHIPPED),
    ROW_ADDED("war.csv", "surprise_on", "0"),
    ROW_ADDED("war.csv", "ambush_on", "0"),
    ROW_ADDED("war.csv", "captured_works", "yes"),
    ROW_ADDED("quick.csv", "reserve_percent", "100"),
    ROW_ADDED("quick.csv", "surprise_percent", "50"),
    ROW_ADDED("quick.csv", "repulse_percent", "0"),
    ROW_ADDED("quick.csv", "surrender_percent", "0"),
    ROW_ADDED("quick.csv", "surrendered_percent", "60"),
    ROW_RETIRED("computer.csv", "losing_attack_percent",
                "it weighs each attack by what it stands to win and lose"),
    ROW_RETIRED("computer.csv", "armies", "it forms a force whenever there is work for one"),
    ROW_RETIRED("computer.csv", "militia_days", "it calls out militia where they are needed"),
    ROW_RETIRED("computer.csv", "rear_percent", "it keeps back the pay of one army"),
    ROW_RETIRED("computer.csv", "landing_men", "it lands wherever that scores more than a raid"),
    ROW_ADDED("computer.csv", "least_chance", "45"),
    ROW_ADDED("computer.csv", "storm_chance", "55"),
    ROW_ADDED("computer.csv", "least_merit", "40"),
    ROW_ADDED("computer.csv", "march_merit", "15"),
    ROW_ADDED("computer.csv", "garrison_merit", "150"),
    ROW_ADDED("computer.csv", "call_out_merit", "250"),
    ROW_ADDED("computer.csv", "militia_kept", "800"),
    ROW_ADDED("computer.csv", "us_worth", "105"),
    ROW_ADDED("computer.csv", "british_worth", "115"),
    ROW_ADDED("computer.csv", "lake_guns", "6"),
    ROW_ADDED("computer.csv", "yield_percent", "0"),
    ROW_ADDED("computer.csv", "most_spent", "6"),
    ROW_ADDED("war.csv", "objectives", "no"),
    ROW_ADDED("war.csv", "repair_percent", "0"),
    ROW_ADDED("war.csv", "objective_supply", "2"),
    SHEET_ADDED("battle-kinds.csv", AS_SHIPPED),
    SHEET_ADDED("tabletop/fields.csv", AS_SHIPPED),
    SHEET_ADDED("tabletop/weather.csv", AS_SHIPPED),
    ROW_ADDED("tabletop/chapultepec/layout.csv", "musket_inches", "6"),
    ROW_ADDED("tabletop/chapultepec/layout.csv", "move_inches", "10"),
    ROW_ADDED("tabletop/san-jacinto/layout.csv", "musket_inches", "12"),
    ROW_ADDED("tabletop/san-jacinto/layout.csv", "move_inches", "4"),
    ROW_ADDED("tabletop/pearsons-pass/layout.csv", "musket_inches", "2"),
    ROW_ADDED("tabletop/pearsons-pass/layout.csv", "move_inches", "4"),
    ROW_ADDED("tabletop/major-dundee/layout.csv", "musket_inches", "24"),
    ROW_ADDED("tabletop/major-dundee/layout.csv", "move_inches", "18"),
    ROW_ADDED("tabletop/chapultepec/layout.csv", "harm_percent", "100"),
    ROW_ADDED("tabletop/san-jacinto/layout.csv", "harm_percent", "100"),
    ROW_ADDED("tabletop/pearsons-pass/layout.csv", "harm_percent", "100"),
    ROW_ADDED("tabletop/major-dundee/layout.csv", "harm_percent", "100"),
    ROW_ADDED("tabletop/san-jacinto/play.csv", "fire_by_figure", "no"),
    ROW_ADDED("tabletop/major-dundee/play.csv", "leadership_test", "1"),
    ROW_ADDED("tabletop/major-dundee/layout.csv", "leaders", "1"),
    SHEET_ADDED("tabletop/scenario-terms.csv", AS_SHIPPED),
    SHEET_ADDED("tabletop/ships.csv", AS_SHIPPED),
    SHEET_ADDED("tabletop/profiles/black-powder.csv", AS_SHIPPED),
    SHEET_ADDED("tabletop/profiles/sharp-practice.csv", AS_SHIPPED),
    SHEET_ADDED("tabletop/profiles/general-de-brigade.csv", AS_SHIPPED),
    SHEET_ADDED("tabletop/profiles/rebels-and-patriots.csv", AS_SHIPPED),
    SHEET_ADDED("tabletop/profiles/fire-and-fury.csv", AS_SHIPPED),
    END_OF_CHANGES,
};

static const KeyedColumns by_preset = {"setting", {"printed", "club"}};
static const KeyedColumns by_value = {"setting", {"value"}};

/* A sheet is laid by row only if the rules need every row of it. In any other, to leave a row out
 * means something. */
static const SheetKind kinds[] = {
    {"settings.csv", LAID_BY_ROW, &by_preset},
    {"war.csv", LAID_BY_ROW, &by_preset},
    {"quick.csv", LAID_BY_ROW, &by_preset},
    {"computer.csv", LAID_BY_ROW, &by_preset},
    {"modifiers.csv", LAID_BY_ROW, &(const KeyedColumns){"modifier", {"value", "limit"}, "limit"}},
    {"tabletop/generic.csv", LAID_BY_ROW, &by_value},
    {"tabletop/*/layout.csv", LAID_BY_ROW, &by_value},
    {"tabletop/*/play.csv", LAID_BY_ROW, &by_value},
    {"tabletop/*/cards.csv", LAID_BY_ROW, &(const KeyedColumns){"setting", {"cards"}}},
    {CAMPAIGN_SETTINGS_SHEET, LAID_OVERRIDES, &by_preset},
};

const SheetKind *catalogue_kind(const char *sheet)
{
    static const SheetKind any_other = {"*", LAID_WHOLE};
    for (const SheetKind *kind = kinds; kind < kinds + COUNT_OF(kinds); kind++) {
        if (fnmatch(kind->pattern, sheet, 0) == 0)
            return kind;
    }
    return &any_other;
}

bool catalogue_concerns(const TableChange *change, const char *sheet)
{
    if (fnmatch(change->sheet, sheet, 0) == 0)
        return true;
    return change->key != NULL && text_equal(sheet, CAMPAIGN_SETTINGS_SHEET) &&
           catalogue_kind(change->sheet)->columns == &by_preset;
}

const char *catalogue_present_key(Arena *arena, const TableChange *changes, const char *sheet,
                                  const char *key)
{
    for (const TableChange *change = changes; change->sheet != NULL; change++) {
        if (change->kind == TABLE_RENAMED && text_alike(arena, change->key, key) &&
            catalogue_concerns(change, sheet))
            key = change->text;
    }
    return key;
}

/* Only a row that was added can have been renamed since. */
static bool is_about(Arena *arena, const TableChange *change, const char *key)
{
    if (change->key == NULL || key == NULL)
        return change->key == key;
    const char *present = change->kind == TABLE_ADDED
                              ? catalogue_present_key(arena, change, change->sheet, change->key)
                              : change->key;
    return text_alike(arena, present, key);
}

const TableChange *catalogue_find(Arena *arena, const TableChange *changes, TableChangeKind kind,
                                  const char *sheet, const char *key)
{
    for (const TableChange *change = changes; change->sheet != NULL; change++) {
        if (change->kind == kind && is_about(arena, change, key) &&
            catalogue_concerns(change, sheet))
            return change;
    }
    return NULL;
}
