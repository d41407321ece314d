/* A Doc in each of the four formats. All escaping happens in this layer. */
#ifndef RENDER_RENDER_H
#define RENDER_RENDER_H

#include "base/buffer.h"
#include "base/doc.h"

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
void render_csv(Buffer *out, const Doc *doc, const Style *style);
void render_json(Buffer *out, const Doc *doc);

/* One self-contained page. */
void render_html(Buffer *out, const Doc *doc);

#endif
