/* A tree of HTML or SVG elements, for the pages that are designed by hand. It holds plain text:
 * render/render.h does all the escaping. Tags and attribute names are always the program's own. */
#ifndef BASE_MARKUP_H
#define BASE_MARKUP_H

#include <stdbool.h>

#include "base/list.h"
#include "base/text.h"

typedef enum { NODE_ELEMENT, NODE_TEXT, NODE_VERBATIM } NodeType;

typedef struct {
    const char *name;
    const char *value;
} Attribute;

typedef struct Node Node;
struct Node {
    Arena *arena;
    NodeType type;
    const char *text; /* an element's tag, which is "" for a bare run of children */
    LIST(Attribute) attributes;
    Node *first_child;
    Node *last_child;
    Node *next;
};

/* `selector` is a tag with any classes, as in CSS: "td.number.total". */
Node *node_new(Arena *arena, const char *selector);
Node *node_add(Node *parent, const char *selector);
void node_append(Node *parent, Node *child);

/* Adds an element that holds this text, and returns it. */
Node *node_add_text(Node *parent, const char *selector, const char *format, ...) PRINTF_LIKE(3);
void node_text(Node *parent, const char *text);

/* Sets or replaces an attribute, and returns the node. */
Node *node_set(Node *node, const char *name, const char *format, ...) PRINTF_LIKE(3);

/* Adds a compiled-in style sheet or script unescaped. Nothing else can enter that way. */
void node_add_asset(Node *parent, const char *path);

/* An <html> with its head filled in and the given style sheet inside it. Gives its body. */
Node *node_new_page(Arena *arena, const char *title, const char *style_asset, Node **body);

#endif
