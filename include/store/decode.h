/* Text files in whatever encoding they were saved: UTF-8, UTF-16, Windows-1252 or Mac Roman, or
 * UTF-8 with some of either of the last two pasted into it. */
#ifndef STORE_DECODE_H
#define STORE_DECODE_H

#include "base/assets.h"
#include "base/error.h"

/* The file as UTF-8 with \n line ends. NULL, with advice, for a workbook, a document or another
 * file that is not text. `path` is for messages. */
const char *decode_text(const File *file, const char *path, Error *error);

/* The same for a file that is said to be in an encoding that iconv knows. If it is plainly in
 * another, that one is taken. */
const char *decode_text_in(const char *encoding, const File *file, const char *path, Error *error);

/* A note for the user if decode_text has to guess at the file's encoding, or else NULL. */
const char *decode_doubt(Arena *arena, const File *file, const char *path);

typedef struct {
    const char *text;  /* NULL if no encoding fits */
    const char *doubt; /* how it was read, unless that is beyond doubt */
} DecodedText;

/* Keeps what is UTF-8, and reads the other bytes in the encoding that suits them better. */
DecodedText decode_legacy(Arena *arena, const char *text);

#endif
