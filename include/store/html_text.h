/* HTML as the lines that its reader sees. */
#ifndef STORE_HTML_TEXT_H
#define STORE_HTML_TEXT_H

#include "base/error.h"

/* Where HTML begins in a text that nothing says is HTML, or NULL. */
const char *html_text_find(const char *text);

/* Turns HTML into text. A quotation's lines get a >, and tabs part the cells of a table's row.
 * `quoted` says whether there was any quotation. */
bool html_text_read(const char **text, bool *quoted, const char *path, Error *error);

#endif
