/* Writes a tree of Nodes, escaping every text and attribute. */
#ifndef RENDER_MARKUP_H
#define RENDER_MARKUP_H

#include "base/buffer.h"
#include "base/markup.h"

/* An <html> gets its doctype, and an <svg> at the top its namespace. */
void render_markup(Buffer *out, const Node *root);

#endif
