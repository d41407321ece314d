/* Text as a part of an address, or of a header that takes the same escapes. */
#ifndef RENDER_URL_H
#define RENDER_URL_H

#include "base/buffer.h"

/* Percent-encodes all but letters, digits and "-._~". */
void render_url_part(Buffer *out, const char *text);

#endif
