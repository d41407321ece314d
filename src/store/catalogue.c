#include "store/catalogue.h"

#include <fnmatch.h>

#include "model/rules.h"

/* Add to the end, and never take an entry out: old campaigns and folders depend on each.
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

static bool matches(const char *pattern, const char *sheet)
{
    return fnmatch(pattern, sheet, 0) == 0;
}

const SheetKind *catalogue_kind(const char *sheet)
{
    static const SheetKind any_other = {"*", LAID_WHOLE};
    for (const SheetKind *kind = kinds; kind < kinds + COUNT_OF(kinds); kind++) {
        if (matches(kind->pattern, sheet))
            return kind;
    }
    return &any_other;
}

/* A sheet of overrides may name a row of any sheet that has the same columns. */
static bool concerns(const TableChange *change, const char *sheet)
{
    if (matches(change->sheet, sheet))
        return true;
    const SheetKind *kind = catalogue_kind(sheet);
    return change->key != NULL && kind->laying == LAID_OVERRIDES &&
           catalogue_kind(change->sheet)->columns == kind->columns;
}

const char *catalogue_present_key(Arena *arena, const TableChange *changes, const char *sheet,
                                  const char *key)
{
    for (const TableChange *change = changes; change->sheet != NULL; change++) {
        if (change->kind == TABLE_RENAMED && text_alike(arena, change->key, key) &&
            concerns(change, sheet))
            key = change->text;
    }
    return key;
}

const TableChange *catalogue_find(Arena *arena, const TableChange *changes, TableChangeKind kind,
                                  const char *sheet, const char *key)
{
    for (const TableChange *change = changes; change->sheet != NULL; change++) {
        if (change->kind != kind || (change->key == NULL) != (key == NULL) ||
            !concerns(change, sheet))
            continue;
        if (key == NULL ||
            text_alike(arena, catalogue_present_key(arena, change, sheet, change->key), key))
            return change;
    }
    return NULL;
}
