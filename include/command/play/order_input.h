/* From the bytes that a player sends to the lines that may be orders. */
#ifndef COMMAND_PLAY_ORDER_INPUT_H
#define COMMAND_PLAY_ORDER_INPUT_H

#include "base/assets.h"
#include "base/error.h"
#include "intel/letter.h"

typedef struct {
    OrderFile orders;
    TextList unread; /* the names of attached pictures and recordings */
} OrderInput;

/* Reads text, a spreadsheet, HTML or a saved e-mail. `path` is for messages. */
bool order_input_read(const File *file, const char *path, OrderInput *input, Error *error);

/* Puts the sentence of each row of a table in its place. A table is known by its header; in a file
 * that is known to be CSV and has none, all of a row's cells make the sentence. */
bool order_input_read_tables(Letter *letter, bool is_csv, const char *path, Error *error);

#endif
