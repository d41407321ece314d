/* A Doc as elements, to stand inside a page, of render/render.h. */
#include "render/render.h"

static void add_linked(Node *parent, const char *text, const char *address)
{
    node_text(address != NULL ? node_set(node_add(parent, "a"), "href", "%s", address) : parent,
              text);
}

/* NULL if it leads nowhere. */
static const char *address_of(const char *key, const char *noun, const Links *links)
{
    const bool leads = key != NULL && *key != '\0' && links != NULL && links->to_record != NULL;
    return leads ? links->to_record(links->context, key, noun) : NULL;
}

static void add_plain(Node *parent, const char *text, const Links *links)
{
    (void)links;
    node_text(parent, text);
}

static void add_with_names(Node *parent, const char *text, TextLinkList names, const Links *links,
                           void (*add_between)(Node *, const char *, const Links *))
{
    size_t done = 0;
    FOR_ITEMS (const TextLink, name, names) {
        add_between(parent, text_slice(parent->arena, text + done, name->start - done), links);
        add_linked(parent, text_slice(parent->arena, text + name->start, name->length),
                   address_of(name->key, name->noun, links));
        done = name->start + name->length;
    }
    add_between(parent, text + done, links);
}

void html_add_text(Node *parent, const char *text, const Links *links)
{
    const bool finds = links != NULL && links->find_names != NULL;
    add_with_names(parent, text,
                   finds ? links->find_names(links->context, text) : (TextLinkList){0}, links,
                   add_plain);
}

static void add_cell_content(Node *parent, const Cell *cell, TextLinkList names, const Links *links)
{
    const char *text = cell_shown(parent->arena, cell);
    if (cell->link != NULL || cell->type != CELL_TEXT)
        add_linked(parent, text, address_of(cell->link, cell->noun, links));
    else
        add_with_names(parent, text, names, links, html_add_text);
}

/* Short text stays on one line, and prose wraps. */
static const char *selector_of(Arena *arena, const Cell *cell)
{
    enum { SHORT_BYTES_MAX = 32 };
    if (cell->type != CELL_TEXT)
        return "td.number";
    return strlen(cell_shown(arena, cell)) > SHORT_BYTES_MAX ? "td.prose" : "td";
}

static void add_row(Node *section, const Cell *cells, ColumnList shown, const Links *links)
{
    Node *row = node_add(section, "tr");
    FOR_ITEMS (const int, at, shown)
        add_cell_content(node_add(row, selector_of(row->arena, &cells[*at])), &cells[*at],
                         (TextLinkList){0}, links);
}

static void add_head(Node *element, const Table *table, ColumnList shown, const Links *links)
{
    Node *row = node_add(node_add(element, "thead"), "tr");
    FOR_ITEMS (const int, at, shown) {
        const Column *column = &table->columns[*at];
        Node *heading =
            node_add(row, table->rows.at[0][*at].type == CELL_TEXT ? "th" : "th.number");
        const bool sorts = links != NULL && links->to_sorted != NULL;
        add_linked(node_set(heading, "scope", "col"), column->label,
                   sorts ? links->to_sorted(links->context, table, column->key) : NULL);
        if (sorts && text_equal(links->sorted_by + (*links->sorted_by == '-'), column->key))
            node_set(heading, "aria-sort", *links->sorted_by == '-' ? "descending" : "ascending");
    }
}

static void add_table(Node *parent, const Table *table, const Links *links)
{
    if (table->rows.count == 0) {
        node_text(node_add(parent, "p.empty"), table->when_empty);
        return;
    }
    const ColumnList shown = table_shown_columns(table);
    /* A table too wide for the screen scrolls by itself, so the keyboard must reach it. */
    Node *element = node_add(node_set(node_add(parent, "div.table"), "tabindex", "0"), "table");
    add_head(element, table, shown, links);
    Node *body = node_add(element, "tbody");
    FOR_ITEMS (Cell *const, row, table->rows)
        add_row(body, *row, shown, links);
    const Cell *totals = table_totals(table);
    if (totals != NULL)
        add_row(node_add(element, "tfoot"), totals, shown, links);
}

static void add_figure(Node *parent, const Block *block)
{
    Node *figure = node_add(parent, "figure");
    node_append(figure, arena_copy(parent->arena, block->figure, sizeof(Node)));
    if (*block->text != '\0')
        node_text(node_add(figure, "figcaption"), block->text);
}

/* A list with a paragraph in it is set more widely. */
static void add_fact_value(Node *list, const Block *fact, const Links *links)
{
    enum { LINE_BYTES_MAX = 120 };
    add_cell_content(node_add(list, "dd"), &fact->cell, fact->links, links);
    if (strlen(cell_shown(list->arena, &fact->cell)) > LINE_BYTES_MAX)
        node_set(list, "class", "paragraphs");
}

void html_add_doc(Node *parent, const Doc *doc, const Links *links)
{
    static const char *const selectors[] = {
        [BLOCK_HEADING] = "h2", [BLOCK_PARAGRAPH] = "p", [BLOCK_WARNING] = "p.warning",
        [BLOCK_ITEM] = "ul",    [BLOCK_FACT] = "dl",     [BLOCK_CODE] = "pre"};
    Node *list = NULL;
    FOR_ITEMS (const Block, block, doc->blocks) {
        const bool listed = block->type == BLOCK_ITEM || block->type == BLOCK_FACT;
        if (listed && (list == NULL || block[-1].type != block->type))
            list = node_add(parent, selectors[block->type]);

        if (block->type == BLOCK_TABLE)
            add_table(parent, block->table, links);
        else if (block->type == BLOCK_FIGURE)
            add_figure(parent, block);
        else if (block->type == BLOCK_FACT)
            node_text(node_add(list, "dt"), block->text);
        else if (block->type == BLOCK_HEADING || block->type == BLOCK_CODE)
            node_text(node_add(parent, selectors[block->type]), block->text);
        else
            html_add_text(listed ? node_add(list, "li") : node_add(parent, selectors[block->type]),
                          block->text, links);
        if (block->type == BLOCK_FACT)
            add_fact_value(list, block, links);
    }
}

void render_html(Buffer *out, const Doc *doc)
{
    Node *body = NULL;
    const Node *page = node_new_page(out->arena, *doc->title != '\0' ? doc->title : "Muster",
                                     DOC_STYLE_ASSET, &body);
    Node *content = node_add(body, "main");
    if (*doc->title != '\0')
        node_text(node_add(content, "h1"), doc->title);
    html_add_doc(content, doc, NULL);
    render_markup(out, page);
}
