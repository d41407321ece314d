/* The one loader of tables. They lie in layers: the shipped ones, then a campaign's stored copy,
 * then any folders of a club's, and last the campaign's own settings. store/catalogue.h says how
 * each sheet lies over the one beneath.
 *
 * A layer never changes, and stands for itself and all beneath it. Reading one cannot fail: a
 * sheet that could not be read keeps its faults for workbook_require. */
#ifndef STORE_LOADER_H
#define STORE_LOADER_H

#include "base/assets.h"
#include "base/sheet.h"
#include "model/terms.h"
#include "store/catalogue.h"

typedef struct TableLayer TableLayer;

const TableLayer *loader_shipped(Arena *arena);

/* The same for a release that shipped these files after these changes. */
const TableLayer *loader_release(Arena *arena, FileList shipped, const TableChange *changes);

/* A campaign's copy. Whatever was added after it was made is turned off. `path` is for messages,
 * here and below. */
const TableLayer *loader_stored(const TableLayer *under, FileList files, const char *path);

/* A club's folder. A file that no rule would read is a fault, and is left out. */
const TableLayer *loader_folder(const TableLayer *under, FileList files, const char *path,
                                Error *error);

/* The settings.csv of a campaign's folder, if it has one. */
const TableLayer *loader_campaign(const TableLayer *under, FileList files, const char *path);

/* The sheets outside tabletop/, and those inside it. */
const Workbook *loader_war_sheets(const TableLayer *tables);
const Workbook *loader_tabletop_sheets(const TableLayer *tables);

/* Every sheet as a whole file, to store or to export. One that cannot be read is left as it is. */
FileList loader_files(const TableLayer *tables);

/* A sentence for each thing in a club's or a campaign's folder that will have no effect. */
MessageList loader_notes(const TableLayer *tables, Preset preset);

#endif
