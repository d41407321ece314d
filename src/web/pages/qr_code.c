#include "web/pages/qr_code.h"

#include <qrencode.h>

#include "base/buffer.h"
#include "base/library.h"

#define QR_FUNCTIONS(X) X(QRcode_encodeString8bit) X(QRcode_free)
LAZY_LIBRARY(qrencode, qr, "qrencode", "4", QR_FUNCTIONS);

/* The white border that the standard asks for, in modules. */
enum { QUIET_ZONE = 4 };

/* A line for each run of dark modules. */
static const char *path_of(Arena *arena, const QRcode *code)
{
    Buffer path = {.arena = arena};
    const unsigned char *row = code->data;
    for (int y = 0; y < code->width; y++, row += code->width) {
        for (int x = 0; x < code->width; x++) {
            const int start = x;
            while (x < code->width && (row[x] & 1) != 0)
                x++;
            if (x > start)
                buffer_format(&path, "M%d %d.5h%d", start + QUIET_ZONE, y + QUIET_ZONE, x - start);
        }
    }
    return buffer_text(&path);
}

Node *qr_code_draw(Arena *arena, const char *text, Error *error)
{
    if (!library_open(&qrencode, error))
        return NULL;
    QRcode *code = qr.QRcode_encodeString8bit(text, 0, QR_ECLEVEL_M);
    if (code == NULL) {
        error_add(error, "The link is too long for a QR code.");
        return NULL;
    }
    const int side = code->width + 2 * QUIET_ZONE;
    Node *svg = node_set(node_new(arena, "svg.qr"), "viewBox", "0 0 %d %d", side, side);
    node_set(node_set(svg, "role", "img"), "shape-rendering", "crispEdges");
    node_set(node_set(node_add(svg, "path"), "d", "M0 0h%dv%dH0z", side, side), "fill", "white");
    node_set(node_set(node_add(svg, "path"), "d", "%s", path_of(arena, code)), "stroke", "black");
    qr.QRcode_free(code);
    return svg;
}
