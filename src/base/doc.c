#include "base/doc.h"

Doc *doc_new(Arena *arena)
{
    Doc *doc = NEW(arena, Doc);
    *doc = (Doc){.arena = arena, .title = ""};
    return doc;
}

static void add_block(Doc *doc, Block block)
{
    LIST_PUSH(doc->arena, &doc->blocks, block);
}

__attribute__((format(printf, 3, 0))) static void add_words(Doc *doc, BlockType type,
                                                            const char *format, va_list arguments)
{
    add_block(doc, (Block){.type = type, .text = text_vformat(doc->arena, format, arguments)});
}

void doc_title(Doc *doc, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    doc->title = text_vformat(doc->arena, format, arguments);
    va_end(arguments);
}

void doc_heading(Doc *doc, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_words(doc, BLOCK_HEADING, format, arguments);
    va_end(arguments);
}

void doc_paragraph(Doc *doc, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_words(doc, BLOCK_PARAGRAPH, format, arguments);
    va_end(arguments);
}

void doc_warning(Doc *doc, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_words(doc, BLOCK_WARNING, format, arguments);
    va_end(arguments);
}

void doc_item(Doc *doc, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_words(doc, BLOCK_ITEM, format, arguments);
    va_end(arguments);
}

void doc_code(Doc *doc, const char *text)
{
    add_block(doc, (Block){.type = BLOCK_CODE, .text = text});
}

void doc_figure(Doc *doc, Node *figure, const char *caption)
{
    add_block(doc, (Block){.type = BLOCK_FIGURE, .text = caption, .figure = figure});
}

void doc_fact(Doc *doc, const char *label, Cell cell)
{
    if (*cell_shown(doc->arena, &cell) != '\0')
        add_block(doc, (Block){.type = BLOCK_FACT, .text = label, .cell = cell});
}

static Table *new_table(Arena *arena, const Column *columns, int width)
{
    Table *table = NEW(arena, Table);
    *table = (Table){.arena = arena, .columns = columns, .width = width, .when_empty = "None."};
    return table;
}

Table *doc_table(Doc *doc, const Column *columns, int width)
{
    Table *table = new_table(doc->arena, columns, width);
    add_block(doc, (Block){.type = BLOCK_TABLE, .table = table});
    if (doc->main == NULL)
        doc->main = table;
    return table;
}

Table *doc_data(Doc *doc, const Column *columns, int width)
{
    doc->main = new_table(doc->arena, columns, width);
    return doc->main;
}
