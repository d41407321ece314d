/* Writes a tree of Nodes, escaping every text and attribute, of render/render.h. */
#include "render/render.h"

static void add_escaped(Buffer *out, const char *text)
{
    static const char special[] = "&<>\"'";
    static const char *const entities[] = {"&amp;", "&lt;", "&gt;", "&quot;", "&#39;"};
    for (;; text++) {
        const size_t plain = strcspn(text, special);
        buffer_add_bytes(out, text, plain);
        text += plain;
        if (*text == '\0')
            return;
        buffer_add(out, entities[strchr(special, *text) - special]);
    }
}

static bool is_among(const char *tag, const char *const *tags, int count)
{
    for (int i = 0; i < count; i++) {
        if (*tag == *tags[i] && text_equal(tag, tags[i]))
            return true;
    }
    return false;
}

static bool is_void(const char *tag)
{
    static const char *const tags[] = {"br", "col", "hr", "img", "input", "link", "meta", "wbr"};
    return is_among(tag, tags, COUNT_OF(tags));
}

/* After these a line break changes nothing on the page, and makes the source readable. */
static bool ends_line(const char *tag)
{
    static const char *const tags[] = {"dd",   "div", "h1", "h2",      "h3",    "head",
                                       "html", "li",  "p",  "section", "table", "tr"};
    return is_among(tag, tags, COUNT_OF(tags));
}

static void add_attribute(Buffer *out, const char *name, const char *value)
{
    buffer_add(out, " ");
    buffer_add(out, name);
    buffer_add(out, "=\"");
    add_escaped(out, value);
    buffer_add(out, "\"");
}

static void add_start_tag(Buffer *out, const Node *node, bool is_root)
{
    bool needs_namespace = is_root && text_equal(node->text, "svg");
    buffer_add(out, "<");
    buffer_add(out, node->text);
    FOR_ITEMS (const Attribute, attribute, node->attributes) {
        add_attribute(out, attribute->name, attribute->value);
        needs_namespace = needs_namespace && !text_equal(attribute->name, "xmlns");
    }
    if (needs_namespace)
        add_attribute(out, "xmlns", "http://www.w3.org/2000/svg");
    buffer_add(out, ">");
}

static void add_node(Buffer *out, const Node *node, bool is_root)
{
    if (node->type != NODE_ELEMENT) {
        (node->type == NODE_TEXT ? add_escaped : buffer_add)(out, node->text);
        return;
    }
    const bool has_tag = *node->text != '\0';
    if (has_tag)
        add_start_tag(out, node, is_root);
    for (const Node *child = node->first_child; child != NULL; child = child->next)
        add_node(out, child, false);
    if (has_tag && !is_void(node->text)) {
        buffer_add(out, "</");
        buffer_add(out, node->text);
        buffer_add(out, is_root || ends_line(node->text) ? ">\n" : ">");
    }
}

void render_markup(Buffer *out, const Node *root)
{
    if (text_equal(root->text, "html"))
        buffer_add(out, "<!DOCTYPE html>\n");
    add_node(out, root, true);
}
