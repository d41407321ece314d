#include "store/html_text.h"

#include <ctype.h>
#include <libxml/HTMLparser.h>
#include <pthread.h>
#include <strings.h>

#include "base/buffer.h"

/* libxml2 stops reading without a word a little deeper than this. */
enum { DEPTH_MAX = 250, TAGS_MAX = 100000, QUOTE_MARKS_MAX = 8 };

typedef struct {
    const char *text;
    int quotes;
} HtmlLine;

typedef struct {
    Arena *arena;
    LIST(HtmlLine) lines;
    Buffer line; /* the one being written */
    int quotes;
    int depth;
    bool keeps_breaks;
    bool quoted;
    bool too_deep;
} HtmlText;

static const char *const block_tags[] = {
    "p",  "div", "li", "ul", "ol", "dl", "dt",  "dd",      "table",   "caption",    "tr",     "h1",
    "h2", "h3",  "h4", "h5", "h6", "hr", "pre", "section", "article", "blockquote", "center", NULL};
static const char *const unseen_tags[] = {"title", "style",  "script", "xml",
                                          "s",     "strike", "del",    NULL};
static const char *const opening_tags[] = {
    "!doctype", "html", "head", "body", "meta", "div", "p", "span", "ul",         "ol",
    "table",    "pre",  "font", "h1",   "h2",   "h3",  "b", "br",   "blockquote", NULL};

static bool is_among(const char *name, size_t length, const char *const *tags)
{
    for (; *tags != NULL; tags++) {
        if (strlen(*tags) == length && strncasecmp(name, *tags, length) == 0)
            return true;
    }
    return false;
}

static bool is_any(const xmlNode *node, const char *const *tags)
{
    return is_among((const char *)node->name, strlen((const char *)node->name), tags);
}

static bool is_tag(const xmlNode *node, const char *tag)
{
    return node->type == XML_ELEMENT_NODE && text_equal((const char *)node->name, tag);
}

/* `words` are folded, so "border-none" is found in "BORDER: none". */
static bool says(const HtmlText *out, const xmlNode *node, const char *attribute, const char *words)
{
    const xmlAttr *found = xmlHasProp(node, (const xmlChar *)attribute);
    return found != NULL && found->children != NULL && found->children->content != NULL &&
           strstr(text_fold(out->arena, (const char *)found->children->content), words) != NULL;
}

static bool holds_blockquote(const xmlNode *node)
{
    for (const xmlNode *child = node->children; child != NULL; child = child->next) {
        if (is_tag(child, "blockquote"))
            return true;
    }
    return false;
}

/* Gmail indents with a blockquote that has no border, and puts answers between the blockquotes in
 * its container. */
static bool is_quotation(const HtmlText *out, const xmlNode *node)
{
    if (is_tag(node, "blockquote"))
        return !says(out, node, "style", "40px-border-none") || says(out, node, "type", "cite");
    return (says(out, node, "class", "gmail-quote") || says(out, node, "class", "yahoo-quoted") ||
            says(out, node, "class", "protonmail-quote") ||
            says(out, node, "id", "olk-src-body-section")) &&
           !holds_blockquote(node);
}

static void break_line(HtmlText *out)
{
    LIST_PUSH(out->arena, &out->lines, (HtmlLine){buffer_text(&out->line), out->quotes});
    out->line = (Buffer){.arena = out->arena};
}

static void end_line(HtmlText *out)
{
    if (out->line.length > 0)
        break_line(out);
}

static void add_words(HtmlText *out, const char *text)
{
    for (const char *at = text; *at != '\0'; at++) {
        if (*at == '\n' && out->keeps_breaks)
            break_line(out);
        else if (!isspace((unsigned char)*at) || (*at == '\t' && out->keeps_breaks))
            buffer_add_bytes(&out->line, at, 1);
        else if (out->line.length > 0 && out->line.bytes[out->line.length - 1] != ' ')
            buffer_add(&out->line, " ");
    }
}

static void add_node(HtmlText *out, const xmlNode *node);

static void add_children(HtmlText *out, const xmlNode *node)
{
    for (const xmlNode *child = node->children; child != NULL; child = child->next)
        add_node(out, child);
}

/* Cells of one line each are a row of data. Any others only lay out the page. */
static void add_row(HtmlText *out, const xmlNode *row)
{
    const int first = out->lines.count;
    Buffer cells = {.arena = out->arena};
    bool is_data = true;
    for (const xmlNode *cell = row->children; cell != NULL; cell = cell->next) {
        const int before = out->lines.count;
        add_node(out, cell);
        end_line(out);
        is_data &= out->lines.count <= before + 1;
        if (is_data && out->lines.count > before) {
            is_data = out->lines.at[before].quotes == out->quotes;
            buffer_add(&cells, out->lines.at[before].text);
        }
        if (is_tag(cell, "td") || is_tag(cell, "th"))
            buffer_add(&cells, "\t");
    }
    if (is_data) {
        out->lines.count = first;
        LIST_PUSH(out->arena, &out->lines, (HtmlLine){buffer_text(&cells), out->quotes});
    }
}

/* What the text of the same message would have in the place of a line that is drawn. */
static const char *rule_above(const HtmlText *out, const xmlNode *node)
{
    if (says(out, node, "id", "divrplyfwdmsg"))
        return "-----Original Message-----";
    return is_tag(node, "hr") || says(out, node, "style", "border-top-solid") ? "________" : "";
}

static void add_block(HtmlText *out, const xmlNode *node)
{
    const bool quotation = is_quotation(out, node);
    end_line(out);
    add_words(out, rule_above(out, node));
    end_line(out);
    out->quoted |= quotation;
    out->quotes += quotation;
    if (is_tag(node, "tr"))
        add_row(out, node);
    else
        add_children(out, node);
    end_line(out);
    out->quotes -= quotation;
    if (is_tag(node, "table"))
        break_line(out);
}

static void add_element(HtmlText *out, const xmlNode *node)
{
    const bool kept_breaks = out->keeps_breaks;
    out->keeps_breaks |= is_tag(node, "pre") || says(out, node, "style", "white-space-pre");
    if (is_tag(node, "br"))
        break_line(out);
    else if (is_any(node, block_tags) || is_quotation(out, node))
        add_block(out, node);
    else
        add_children(out, node);
    out->keeps_breaks = kept_breaks;
}

static bool is_unseen(const HtmlText *out, const xmlNode *node)
{
    return is_any(node, unseen_tags) || says(out, node, "style", "display-none") ||
           says(out, node, "style", "line-through");
}

static void add_node(HtmlText *out, const xmlNode *node)
{
    out->too_deep |= ++out->depth > DEPTH_MAX;
    if (node->type == XML_TEXT_NODE)
        add_words(out, (const char *)node->content);
    else if (node->type == XML_ELEMENT_NODE && !out->too_deep && !is_unseen(out, node))
        add_element(out, node);
    out->depth--;
}

static const char *marked_text(const HtmlText *out)
{
    Buffer text = {.arena = out->arena};
    FOR_ITEMS (const HtmlLine, line, out->lines) {
        buffer_repeat(&text, '>', min_int(line->quotes, QUOTE_MARKS_MAX));
        buffer_add(&text, line->quotes > 0 ? " " : "");
        buffer_add(&text, line->text);
        buffer_add(&text, "\n");
    }
    return buffer_text(&text);
}

/* Word writes <![if ...]> and <![endif]>, which libxml2 would take for text. NULL if there are too
 * many tags. */
static const char *without_conditions(Arena *arena, const char *html)
{
    Buffer plain = {.arena = arena};
    for (int tags = 0; *html != '\0'; tags++) {
        if (tags > TAGS_MAX)
            return NULL;
        const size_t tag = strcspn(html + 1, "<>") + 1;
        const size_t length = strcspn(html + 1, "<") + 1;
        const bool condition = text_starts_with(html, "<![") && html[tag - 1] == ']';
        const size_t skipped = condition && html[tag] == '>' ? tag + 1 : 0;
        buffer_add_bytes(&plain, html + skipped, length - skipped);
        html += length;
    }
    return buffer_text(&plain);
}

bool html_text_read(const char **text, bool *quoted, const char *path, Error *error)
{
    static pthread_once_t started = PTHREAD_ONCE_INIT;
    pthread_once(&started, xmlInitParser);
    const char *html = without_conditions(error->arena, *text);
    if (html == NULL)
        return FAIL(error, "%s has more than %s tags of HTML. Send the orders as plain text.", path,
                    text_grouped(error->arena, TAGS_MAX));
    xmlDoc *page = htmlReadMemory(html, (int)strlen(html), NULL, "UTF-8",
                                  HTML_PARSE_NONET | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING |
                                      HTML_PARSE_IGNORE_ENC);
    HtmlText out = {error->arena, .line.arena = error->arena};
    for (const xmlNode *node = page != NULL ? page->children : NULL; node != NULL;
         node = node->next)
        add_node(&out, node);
    xmlFreeDoc(page);
    end_line(&out);
    *text = marked_text(&out);
    *quoted = out.quoted;
    return !out.too_deep ||
           FAIL(error, "%s has HTML that is nested too deeply. Send the orders as plain text.",
                path);
}

static bool opens_with_tag(const char *line)
{
    line += strspn(line, " \t");
    return *line == '<' && is_among(line + 1, strcspn(line + 1, " >/\n"), opening_tags);
}

static bool ends_with_break(const char *line, size_t length)
{
    static const char tag[] = "<br>";
    return length >= strlen(tag) && strncasecmp(line + length - strlen(tag), tag, strlen(tag)) == 0;
}

const char *html_text_find(const char *text)
{
    for (const char *line = text; *line != '\0';) {
        const size_t length = strcspn(line, "\n");
        if (opens_with_tag(line) || ends_with_break(line, length))
            return line;
        line += length + (line[length] != '\0');
    }
    return NULL;
}
