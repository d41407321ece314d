/* A Doc as a page of the manual, of render/render.h. */
#include "render/render.h"

#include <ctype.h>

static void add_markdown(Buffer *out, const char *text, bool in_table)
{
    bool typed = false;
    for (; *text != '\0'; text++) {
        typed ^= *text == '`';
        if ((*text == '|' && in_table) || (!typed && strchr("\\*_<[", *text) != NULL))
            buffer_add(out, "\\");
        buffer_add_bytes(out, text, 1);
    }
}

static void add_markdown_block(Buffer *out, const Block *block, bool continues)
{
    if (block->type == BLOCK_CODE) {
        buffer_format(out, "\n```\n%s\n```\n", block->text);
    } else if (block->type == BLOCK_FACT) {
        buffer_add(out, continues ? "| `" : "\n| | |\n|---|---|\n| `");
        for (const char *at = block->text; *at != '\0'; at++)
            buffer_format(out, "%s%c", *at == '|' ? "\\" : "", *at);
        buffer_add(out, "` | ");
        add_markdown(out, cell_shown(out->arena, &block->cell), true);
        buffer_add(out, " |\n");
    } else if (block->type == BLOCK_HEADING || block->type == BLOCK_PARAGRAPH) {
        buffer_add(out, block->type == BLOCK_HEADING ? "\n### " : "\n");
        add_markdown(out, block->text, false);
        buffer_add(out, "\n");
    }
}

void render_markdown(Buffer *out, const char *title, Manual manual)
{
    buffer_format(out, "# %s\n", title);
    FOR_ITEMS (const Doc *, section, manual) {
        buffer_format(out, "\n## %s\n", (*section)->title);
        FOR_ITEMS (const Block, block, (*section)->blocks)
            add_markdown_block(out, block,
                               block > (*section)->blocks.at && block[-1].type == block->type);
    }
}

/* Ends the line. A line that opened with a stop or an apostrophe would be read as a request. */
static void add_roff(Buffer *out, const char *text)
{
    bool typed = false;
    for (const char *at = text; *at != '\0'; at++) {
        if ((at == text || at[-1] == '\n') && *at == '.')
            buffer_add(out, "\\&");
        typed ^= *at == '`';
        if (*at == '`')
            buffer_add(out, typed ? "\\fB" : "\\fR");
        else if (*at == '\\')
            buffer_add(out, "\\e");
        else if (*at == '-')
            buffer_add(out, "\\-");
        else if (*at == '\'')
            buffer_add(out, "\\(aq");
        else
            buffer_add_bytes(out, at, 1);
    }
    buffer_add(out, "\n");
}

static void add_roff_block(Buffer *out, const Block *block)
{
    if (block->type == BLOCK_CODE) {
        buffer_add(out, ".IP \"\" 2\n");
        add_roff(out, text_format(out->arena, "`%s`", block->text));
    } else if (block->type == BLOCK_FACT) {
        buffer_add(out, ".TP\n");
        add_roff(out, text_format(out->arena, "`%s`", block->text));
        add_roff(out, cell_shown(out->arena, &block->cell));
    } else if (block->type == BLOCK_HEADING || block->type == BLOCK_PARAGRAPH) {
        buffer_add(out, block->type == BLOCK_HEADING ? ".SS " : ".PP\n");
        add_roff(out, block->text);
    }
}

static const char *in_capitals(Arena *arena, const char *text)
{
    char *capitals = text_copy(arena, text);
    for (char *at = capitals; *at != '\0'; at++)
        *at = (char)toupper((unsigned char)*at);
    return capitals;
}

void render_roff(Buffer *out, const char *title, const char *source, Manual manual)
{
    buffer_format(out, ".TH %s 1 \"\" \"%s\"\n.nh\n.ad l\n", in_capitals(out->arena, title),
                  source);
    FOR_ITEMS (const Doc *, section, manual) {
        buffer_add(out, ".SH ");
        add_roff(out, in_capitals(out->arena, (*section)->title));
        FOR_ITEMS (const Block, block, (*section)->blocks)
            add_roff_block(out, block);
    }
}
