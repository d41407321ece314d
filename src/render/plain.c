/* render_plain, of render/render.h. */
#include "render/render.h"

static bool runs_on(BlockType earlier, BlockType later)
{
    return earlier == BLOCK_HEADING ||
           (earlier == later && (later == BLOCK_ITEM || later == BLOCK_FACT));
}

void render_plain(Buffer *out, const Doc *doc)
{
    const Block *earlier = NULL;
    FOR_ITEMS (const Block, block, doc->blocks) {
        if (block->type == BLOCK_TABLE || block->type == BLOCK_FIGURE)
            continue;
        if (earlier != NULL && !runs_on(earlier->type, block->type))
            buffer_add(out, "\n");
        if (block->type == BLOCK_FACT)
            buffer_format(
                out, "%s\n",
                TEXT_JOIN(out->arena, ": ", block->text, cell_shown(out->arena, &block->cell)));
        else
            buffer_format(out, "%s%s\n", block->type == BLOCK_ITEM ? "- " : "", block->text);
        earlier = block;
    }
}
