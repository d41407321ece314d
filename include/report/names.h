/* Finds the names of things in a text, so that a page can make each a link. */
#ifndef REPORT_NAMES_H
#define REPORT_NAMES_H

#include "base/doc.h"
#include "base/index.h"
#include "intel/picture.h"

/* The kinds of record that have a page. Where a name is shared, the earlier is meant. */
enum { PAGED_KIND_COUNT = 11 };
extern const RecordKind paged_kinds[PAGED_KIND_COUNT];

typedef struct {
    Index by_first_word;
} Gazetteer;

Gazetteer *gazetteer_new(const Picture *picture);

/* The longest name wins: "York Column" is not York. */
TextLinkList gazetteer_find(const Gazetteer *gazetteer, const char *text);

/* Whether the text opens with the whole of this name, and not with a longer word. */
bool text_opens_with_name(const char *text, const char *name);

#endif
