/* Table cells for the model's records and words. */
#ifndef REPORT_CELLS_H
#define REPORT_CELLS_H

#include "base/doc.h"
#include "intel/picture.h"

/* Its key for scripts, and its name for people. Empty for NULL. */
Cell cell_record(const Record *record);
#define CELL_OF(item) cell_record((item) != NULL ? &(item)->record : NULL)

/* The `id` and `name` columns that open most tables. */
Cell cell_record_name(const Record *record);
#define ID_AND_NAME(item) cell_text((item)->key), cell_record_name(&(item)->record)

#define CELL_WORD(words, value) cell_text(word_of(&(words), (int)(value)))

/* us for scripts, US for people. */
Cell cell_side(Side side);

/* The same, but a side needs no telling that its own things are its own. */
Cell cell_owner(const Picture *picture, Side side);

/* For a number that the viewer cannot know. */
Cell cell_unknown(void);

/* With its sign, for people. */
Cell cell_signed(Arena *arena, int number);

#endif
