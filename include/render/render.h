/* A Doc in each of the four formats. All escaping happens in this layer. */
#ifndef RENDER_RENDER_H
#define RENDER_RENDER_H

#include "base/buffer.h"
#include "base/doc.h"
#include "base/markup.h"

/* XML is only for the commands that write it themselves. */
typedef enum {
    FORMAT_TEXT,
    FORMAT_CSV,
    FORMAT_JSON,
    FORMAT_HTML,
    FORMAT_XML,
    FORMAT_DEFAULT
} Format;
extern const Vocabulary format_words;

typedef struct {
    int width; /* of the terminal */
    bool colour;
    bool for_excel; /* CSV gains a byte-order mark and CRLF */
} Style;

void render_text(Buffer *out, const Doc *doc, const Style *style);
/* For a message, whose reader wraps the lines: its words, with no title, tables or figures. */
void render_plain(Buffer *out, const Doc *doc);

void render_csv(Buffer *out, const Doc *doc, const Style *style);
void render_json(Buffer *out, const Doc *doc);

/* One self-contained page. */
void render_html(Buffer *out, const Doc *doc);

/* A Doc as elements, to stand inside a page. */

/* Where names and column headings lead. Any function may be NULL, and an address may be too. */
typedef struct {
    const char *(*to_record)(const void *context, const char *key, const char *noun);
    TextLinkList (*find_names)(const void *context, const char *text); /* that the Doc left plain */
    const char *(*to_sorted)(const void *context, const Table *table, const char *column);
    const void *context;
    const char *sorted_by; /* with to_sorted: a column's key, after a - if it descends; or "" */
} Links;

#define DOC_STYLE_ASSET "src/render/assets/doc.css"

/* Adds the blocks, but not the title. `links` may be NULL. */
void html_add_doc(Node *parent, const Doc *doc, const Links *links);

/* Adds plain text, with the names in it as links. */
void html_add_text(Node *parent, const char *text, const Links *links);

/* A Doc as a page of the manual: Markdown for docs/, and roff for `man`. Both show only its
 * words, in which `backquotes` mark what is typed. */

/* Each Doc is a section under its title, and its headings are subsections. */
typedef LIST(const Doc *) Manual;

void render_markdown(Buffer *out, const char *title, Manual manual);

/* A page of section 1. `source` is for its foot: "Muster 1.0". */
void render_roff(Buffer *out, const char *title, const char *source, Manual manual);

/* Writes a tree of Nodes, escaping every text and attribute. An <html> gets its doctype, and an
 * <svg> at the top its namespace. */
void render_markup(Buffer *out, const Node *root);

/* Text as a part of an address, or of a header that takes the same escapes. Percent-encodes all
 * but letters, digits and "-._~". */
void render_url_part(Buffer *out, const char *text);

#endif
