/* A Doc as elements, to stand inside a page. */
#ifndef RENDER_HTML_H
#define RENDER_HTML_H

#include "base/doc.h"

/* Where names and column headings lead. Either function may be NULL, or give NULL. */
typedef struct {
    const char *(*to_record)(const void *context, const char *key);
    const char *(*to_sorted)(const void *context, const Table *table, const char *column);
    const void *context;
    const char *sorted_by; /* with to_sorted: a column's key, after a - if it descends; or "" */
} Links;

#define DOC_STYLE_ASSET "src/render/assets/doc.css"

/* Adds the blocks, but not the title. `links` may be NULL. */
void html_add_doc(Node *parent, const Doc *doc, const Links *links);

#endif
