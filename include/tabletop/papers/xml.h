/* XML in and out, through libxml2. */
#ifndef TABLETOP_PAPERS_XML_H
#define TABLETOP_PAPERS_XML_H

#include "base/assets.h"
#include "base/error.h"
#include "base/markup.h"

/* An indented UTF-8 document, in the root's arena. */
const char *xml_write(const Node *root);

/* Whether its first character, after any byte-order mark and spaces, is '<'. */
bool xml_is_xml(const File *file);

/* Names are local, and values have been through text_clean. */
typedef struct XmlElement XmlElement;
struct XmlElement {
    const char *name;
    int line;
    bool has_text;
    LIST(Attribute) attributes; /* but for those of other namespaces */
    LIST(XmlElement) children;
};

/* Refuses a document with a DOCTYPE, so no entity is ever expanded or fetched. */
bool xml_read(const File *file, const char *path, XmlElement *root, Error *error);

#endif
