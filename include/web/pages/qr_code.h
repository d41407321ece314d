/* A link as a picture that a phone's camera can read. */
#ifndef WEB_PAGES_QR_CODE_H
#define WEB_PAGES_QR_CODE_H

#include "base/error.h"
#include "base/markup.h"

/* An SVG. NULL after a fault. */
Node *qr_code_draw(Arena *arena, const char *text, Error *error);

#endif
