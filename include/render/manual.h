/* A Doc as a page of the manual: Markdown for docs/, and roff for `man`. Both show only its
 * words, in which `backquotes` mark what is typed. */
#ifndef RENDER_MANUAL_H
#define RENDER_MANUAL_H

#include "base/buffer.h"
#include "base/doc.h"

/* Each Doc is a section under its title, and its headings are subsections. */
typedef LIST(const Doc *) Manual;

void render_markdown(Buffer *out, const char *title, Manual manual);

/* A page of section 1. `source` is for its foot: "Muster 1.0". */
void render_roff(Buffer *out, const char *title, const char *source, Manual manual);

#endif
