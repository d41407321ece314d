#include "store/loader.h"

#include "base/guess.h"
#include "model/rules.h"
#include "store/csv.h"
#include "store/files.h"
#include "store/overlay.h"

typedef enum { LAYER_SHIPPED, LAYER_STORED, LAYER_FOLDER, LAYER_CAMPAIGN } LayerKind;

struct TableLayer {
    Arena *arena;
    const TableChange *changes;
    const TableLayer *under; /* NULL for the shipped tables */
    LayerKind kind;
    FileList files;
    const char *path;
};

static const char campaign_settings_file[] = "settings.csv";

/* Making layers. */

const TableLayer *loader_release(Arena *arena, FileList shipped, const TableChange *changes)
{
    const TableLayer layer = {arena, changes, NULL, LAYER_SHIPPED, shipped, "tables"};
    return arena_copy(arena, &layer, sizeof layer);
}

const TableLayer *loader_shipped(Arena *arena)
{
    return loader_release(arena, assets_under(arena, "tables/"), catalogue_changes);
}

static const TableLayer *add_layer(const TableLayer *under, LayerKind kind, FileList files,
                                   const char *path)
{
    const TableLayer layer = {under->arena, under->changes, under, kind, files, path};
    return arena_copy(under->arena, &layer, sizeof layer);
}

static const TableLayer *shipped_layer(const TableLayer *layer)
{
    while (layer->under != NULL)
        layer = layer->under;
    return layer;
}

static const TableChange *retirement_of(const TableLayer *tables, const char *sheet)
{
    return catalogue_find(tables->arena, tables->changes, TABLE_RETIRED, sheet, NULL);
}

const TableLayer *loader_stored(const TableLayer *under, FileList files, const char *path)
{
    FileList off = {0};
    for (const TableChange *change = under->changes; change->sheet != NULL; change++) {
        if (change->kind == TABLE_ADDED && change->key == NULL && change->text != AS_SHIPPED)
            LIST_PUSH(under->arena, &off,
                      (File){change->sheet, change->text, strlen(change->text)});
    }
    return add_layer(under, LAYER_STORED, files_overlay(under->arena, off, files), path);
}

static void refuse_name(FileList known, const char *name, const char *path, Error *error)
{
    Guess guess = guess_start(error->arena, name);
    FOR_ITEMS (const File, table, known)
        guess_consider(&guess, table->name, table->name);
    error_add(error, "%s: no table is called %s.%s", path, name, guess_hint(&guess));
}

const TableLayer *loader_folder(const TableLayer *under, FileList files, const char *path,
                                Error *error)
{
    const FileList known = shipped_layer(under)->files;
    FileList taken = {0};
    FOR_ITEMS (const File, file, files) {
        if (files_find(known, file->name) != NULL || retirement_of(under, file->name) != NULL ||
            text_equal(file->name, CAMPAIGN_SETTINGS_SHEET) ||
            text_starts_with(file->name, PROFILES_FOLDER))
            LIST_PUSH(under->arena, &taken, *file);
        else
            refuse_name(known, file->name, path, error);
    }
    return add_layer(under, LAYER_FOLDER, taken, path);
}

const TableLayer *loader_campaign(const TableLayer *under, FileList files, const char *path)
{
    const File *settings = files_find(files, campaign_settings_file);
    if (settings == NULL)
        return under;
    FileList own = {0};
    LIST_PUSH(under->arena, &own, (File){CAMPAIGN_SETTINGS_SHEET, settings->bytes, settings->size});
    return add_layer(under, LAYER_CAMPAIGN, own, path);
}

/* Reading a sheet through them. */

static const char *path_in(const TableLayer *layer, const char *name)
{
    return folder_path(layer->arena, layer->path,
                       layer->kind == LAYER_CAMPAIGN ? campaign_settings_file : name);
}

/* The highest layer that has the file, or NULL. */
static const TableLayer *holder_of(const TableLayer *layer, const char *name)
{
    while (layer != NULL && files_find(layer->files, name) == NULL)
        layer = layer->under;
    return layer;
}

static bool read_file(const TableLayer *layer, const char *name, Sheet *sheet, Error *error)
{
    return csv_read(files_find(layer->files, name), path_in(layer, name), sheet, error);
}

static bool read_keyed(const TableLayer *layer, const char *name, KeyedSheet *keyed, Error *error)
{
    *keyed = (KeyedSheet){.stored = layer->kind == LAYER_STORED};
    return read_file(layer, name, &keyed->sheet, error) && keyed_read(keyed, layer->changes, error);
}

/* False where the rows beneath could not show through, as when every layer has the same bytes. */
static bool needs_laying(const TableLayer *layer, const char *name)
{
    const File *shipped = files_find(shipped_layer(layer)->files, name);
    if (shipped == NULL || catalogue_kind(name)->laying != LAID_BY_ROW)
        return false;
    for (; layer->under != NULL; layer = layer->under) {
        const File *file = files_find(layer->files, name);
        if (file != NULL ? !files_identical(file, shipped) : layer->kind == LAYER_STORED)
            return true;
    }
    return false;
}

static void lay_file(Overlay *overlay, const TableLayer *layer, Error *faults)
{
    const int earlier = faults->count;
    KeyedSheet keyed;
    if (!read_keyed(layer, overlay->sheet.name, &keyed, faults))
        return;
    if (keyed.rows.count == 0 && !keyed.stored)
        sheet_fault(&keyed.sheet, 0, NULL, faults, "there are no rows under the header");
    else if (earlier > 0 && overlay_is_full(overlay, &keyed)) /* it mends a damaged copy */
        *faults = (Error){.arena = faults->arena};
    overlay_lay(overlay, &keyed);
}

static Overlay lay_rows(const TableLayer *layer, const char *name, Error *faults)
{
    if (layer->under == NULL) {
        Sheet shipped;
        read_file(layer, name, &shipped, faults);
        return overlay_start(layer->arena, layer->changes, shipped);
    }
    Overlay overlay = lay_rows(layer->under, name, faults);
    if (layer->kind == LAYER_STORED)
        overlay_turn_off(&overlay);
    if (files_find(layer->files, name) != NULL)
        lay_file(&overlay, layer, faults);
    return overlay;
}

/* Some layer must have the file. */
static Sheet read_sheet(const TableLayer *tables, const char *name)
{
    Error faults = {.arena = tables->arena};
    Sheet sheet;
    KeyedSheet keyed;
    if (needs_laying(tables, name))
        sheet = lay_rows(tables, name, &faults).sheet;
    else if (catalogue_kind(name)->laying != LAID_OVERRIDES)
        read_file(holder_of(tables, name), name, &sheet, &faults);
    else if (read_keyed(holder_of(tables, name), name, &keyed, &faults))
        sheet = keyed_present(tables->arena, &keyed);
    else
        sheet = keyed.sheet;
    return faults.count == 0 ? sheet : (Sheet){name, sheet.path, .faults = faults.messages};
}

/* Those of every layer, the shipped ones first. */
static TextList sheet_names(const TableLayer *layer)
{
    if (layer == NULL)
        return (TextList){0};
    TextList names = sheet_names(layer->under);
    FOR_ITEMS (const File, file, layer->files) {
        if (holder_of(layer->under, file->name) == NULL && retirement_of(layer, file->name) == NULL)
            LIST_PUSH(layer->arena, &names, file->name);
    }
    return names;
}

static const Workbook *read_sheets(const TableLayer *tables, bool tabletop)
{
    Workbook *workbook = NEW(tables->arena, Workbook);
    workbook->path = tables->path;
    const TextList names = sheet_names(tables);
    FOR_ITEMS (const char *const, name, names) {
        if (text_starts_with(*name, "tabletop/") == tabletop)
            LIST_PUSH(tables->arena, &workbook->sheets, read_sheet(tables, *name));
    }
    return workbook;
}

const Workbook *loader_war_sheets(const TableLayer *tables)
{
    return read_sheets(tables, false);
}

const Workbook *loader_tabletop_sheets(const TableLayer *tables)
{
    return read_sheets(tables, true);
}

static File whole_file(const TableLayer *tables, const char *name)
{
    const Sheet laid = needs_laying(tables, name) ? read_sheet(tables, name) : (Sheet){0};
    return laid.rows.count > 0 ? csv_file(tables->arena, &laid)
                               : *files_find(holder_of(tables, name)->files, name);
}

FileList loader_files(const TableLayer *tables)
{
    FileList files = {0};
    const TextList names = sheet_names(tables);
    FOR_ITEMS (const char *const, name, names)
        LIST_PUSH(tables->arena, &files, whole_file(tables, *name));
    return files;
}

/* Notes, which are worded like faults and gathered the same way. */

static void note_retired_rows(const KeyedSheet *keyed, Error *notes)
{
    FOR_ITEMS (const KeyedRow, row, keyed->rows) {
        if (row->retired != NULL)
            sheet_fault(&keyed->sheet, row->row->number, NULL, notes,
                        "%s is retired, and has no effect: %s", row->key, row->retired->text);
    }
}

static void note_overridden_rows(const TableLayer *tables, const TableLayer *layer,
                                 const KeyedSheet *keyed, const char *preset, Error *notes)
{
    Arena *arena = tables->arena;
    if (holder_of(tables, CAMPAIGN_SETTINGS_SHEET) == NULL)
        return;
    const Sheet overrides = read_sheet(tables, CAMPAIGN_SETTINGS_SHEET);
    const Sheet before = read_sheet(layer->under, keyed->sheet.name);
    FOR_ITEMS (const KeyedRow, row, keyed->rows) {
        const char *value = sheet_row_cell(row->row, keyed_column(arena, keyed->header, preset));
        const char *own = overlay_value(arena, &overrides, row->key, preset);
        if (*value != '\0' && *own != '\0' && !text_equal(value, own) &&
            !text_equal(value, overlay_value(arena, &before, row->key, preset)))
            sheet_fault(&keyed->sheet, row->row->number, NULL, notes,
                        "this has no effect, because %s sets %s to %s", overrides.path, row->key,
                        own);
    }
}

static void note_file(const TableLayer *tables, const TableLayer *layer, const char *name,
                      const char *preset, Error *notes)
{
    const TableChange *retired = retirement_of(layer, name);
    if (retired != NULL) {
        error_add(notes, "%s is retired, and has no effect: %s.", path_in(layer, name),
                  retired->text);
        return;
    }
    const SheetKind *kind = catalogue_kind(name);
    Error ignored = {.arena = layer->arena};
    KeyedSheet keyed;
    if (kind->laying == LAID_WHOLE || !read_keyed(layer, name, &keyed, &ignored))
        return;
    note_retired_rows(&keyed, notes);
    if (kind->laying != LAID_BY_ROW ||
        kind->columns != catalogue_kind(CAMPAIGN_SETTINGS_SHEET)->columns)
        return;
    if (keyed_column(layer->arena, keyed.header, preset) >= 0)
        note_overridden_rows(tables, layer, &keyed, preset, notes);
    else
        sheet_fault(&keyed.sheet, 0, NULL, notes,
                    "it has no column %s, and so no effect under that preset", preset);
}

MessageList loader_notes(const TableLayer *tables, Preset preset)
{
    Error notes = {.arena = tables->arena};
    for (const TableLayer *layer = tables;
         layer->kind == LAYER_FOLDER || layer->kind == LAYER_CAMPAIGN; layer = layer->under) {
        FOR_ITEMS (const File, file, layer->files)
            note_file(tables, layer, file->name, word_of(&preset_words, (int)preset), &notes);
    }
    return notes.messages;
}
