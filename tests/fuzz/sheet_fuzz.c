/* Any bytes as a spreadsheet, and that as a forces file. */
#include <stdlib.h>

#include "fuzz/fuzz.h"
#include "store/csv.h"
#include "store/forces.h"

void fuzz_one(const File *input, Error *error)
{
    Sheet sheet;
    if (!csv_read(input, input->name, &sheet, error))
        return;
    FOR_ITEMS (const SheetRow, row, sheet.rows) {
        FOR_ITEMS (const char *const, cell, row->cells) {
            if (text_clean(error->arena, *cell, strlen(*cell)) == NULL)
                abort();
        }
    }
    if (forces_roster(&sheet, error) != NULL)
        fuzz_command("add regiments input", input, error);
}
