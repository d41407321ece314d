#include "store/catalogue.h"

#include <fnmatch.h>

#include "model/rules.h"

/* Add to the end, never take an entry out, and never use an old name again: old campaigns and
 * folders depend on each.
 *
 *     ROW_ADDED("war.csv", "overrun_percent", "0"),
 *     ROW_RENAMED("war.csv", "road_miles", "miles_by_road"),
 *     ROW_RETIRED("quick.csv", "rounds", "a fight now lasts until one side breaks"),
 *     SHEET_ADDED("events.csv", "month,event\n"),
 */
const TableChange catalogue_changes[] = {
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
