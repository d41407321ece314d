#include "base/markup.h"

#include <assert.h>

#include "base/assets.h"

static Node *make_node(Arena *arena, NodeType type, const char *text)
{
    Node *node = NEW(arena, Node);
    *node = (Node){.arena = arena, .type = type, .text = text};
    return node;
}

static void set_attribute(Node *node, const char *name, const char *value)
{
    FOR_ITEMS (Attribute, attribute, node->attributes) {
        if (text_equal(attribute->name, name)) {
            attribute->value = value;
            return;
        }
    }
    LIST_PUSH(node->arena, &node->attributes, (Attribute){name, value});
}

Node *node_new(Arena *arena, const char *selector)
{
    const char *dot = strchr(selector, '.');
    if (dot == NULL)
        return make_node(arena, NODE_ELEMENT, selector);

    Node *node =
        make_node(arena, NODE_ELEMENT, text_slice(arena, selector, (size_t)(dot - selector)));
    char *classes = text_copy(arena, dot + 1);
    for (char *at = strchr(classes, '.'); at != NULL; at = strchr(at, '.'))
        *at = ' ';
    set_attribute(node, "class", classes);
    return node;
}

void node_append(Node *parent, Node *child)
{
    *(parent->last_child != NULL ? &parent->last_child->next : &parent->first_child) = child;
    parent->last_child = child;
}

Node *node_add(Node *parent, const char *selector)
{
    Node *child = node_new(parent->arena, selector);
    node_append(parent, child);
    return child;
}

void node_text(Node *parent, const char *text)
{
    node_append(parent, make_node(parent->arena, NODE_TEXT, text));
}

Node *node_add_text(Node *parent, const char *selector, const char *format, ...)
{
    Node *child = node_add(parent, selector);
    va_list arguments;
    va_start(arguments, format);
    node_text(child, text_vformat(parent->arena, format, arguments));
    va_end(arguments);
    return child;
}

Node *node_set(Node *node, const char *name, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    set_attribute(node, name, text_vformat(node->arena, format, arguments));
    va_end(arguments);
    return node;
}

void node_add_asset(Node *parent, const char *path)
{
    const File *asset = asset_find(path);
    assert(asset != NULL);
    node_append(parent, make_node(parent->arena, NODE_VERBATIM, asset->bytes));
}

Node *node_new_page(Arena *arena, const char *title, const char *style_asset, Node **body)
{
    Node *html = node_set(node_new(arena, "html"), "lang", "en");
    Node *head = node_add(html, "head");
    node_set(node_add(head, "meta"), "charset", "utf-8");
    Node *viewport = node_set(node_add(head, "meta"), "name", "viewport");
    node_set(viewport, "content", "width=device-width, initial-scale=1");
    node_text(node_add(head, "title"), title);
    if (style_asset != NULL)
        node_add_asset(node_add(head, "style"), style_asset);
    *body = node_add(html, "body");
    return html;
}
