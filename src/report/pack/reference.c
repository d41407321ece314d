/* The game itself: its charts on one page, and its cards if it has any. */
#include "report/pack/pack.h"

/* Letters times the square of their size in tenths of a point, that fill a Letter page with room to
 * spare for a wider typeface. Whatever takes a whole line counts as so many letters. */
enum { PAGE_INK = 46000000, LETTERS_A_ROW = 50, TYPE_MIN = 70, TYPE_MAX = 125 };

static const char *span_of(Arena *arena, const Cell *cells)
{
    const char *low = cell_shown(arena, &cells[0]);
    const char *high = cell_shown(arena, &cells[1]);
    return TEXT_JOIN(arena, "–", low, text_equal(low, high) ? "" : high);
}

/* The tables keep a span of rolls in two columns for the sake of spreadsheets. People read one. */
static void add_chart(Node *parent, const Table *chart)
{
    Arena *arena = parent->arena;
    const bool spans =
        chart->width > 2 && text_equal(text_fold(arena, chart->columns[0].label), "min");
    Node *table = node_add(parent, "table");
    Node *head = node_add(node_add(table, "thead"), "tr");
    for (int i = spans; i < chart->width; i++)
        node_text(node_add(head, "th"), spans && i == 1 ? "Roll" : chart->columns[i].label);
    Node *rows = node_add(table, "tbody");
    FOR_ITEMS (Cell *const, cells, chart->rows) {
        Node *row = node_add(rows, "tr");
        for (int i = spans; i < chart->width; i++)
            node_text(node_add(row, "td"),
                      spans && i == 1 ? span_of(arena, *cells) : cell_shown(arena, &(*cells)[i]));
    }
}

static int letters_in(Arena *arena, const Block *block)
{
    if (block->type == BLOCK_TABLE)
        return LETTERS_A_ROW * (block->table->rows.count + 2);
    if (block->type == BLOCK_HEADING)
        return LETTERS_A_ROW * 2;
    const char *value = block->type == BLOCK_FACT ? cell_shown(arena, &block->cell) : "";
    return LETTERS_A_ROW / 2 + (int)(strlen(block->text) + strlen(value));
}

const char *pack_reference_size(Arena *arena, const Doc *reference)
{
    int letters = 1;
    FOR_ITEMS (const Block, block, reference->blocks)
        letters += letters_in(arena, block);
    int size = TYPE_MAX;
    while (size > TYPE_MIN && size * size > PAGE_INK / letters)
        size--;
    return text_format(arena, ".columns { font-size: %d.%dpt; }\n", size / 10, size % 10);
}

static void add_block(Node *parent, const Block *block)
{
    if (block->type == BLOCK_TABLE) {
        add_chart(parent, block->table);
    } else if (block->type == BLOCK_HEADING) {
        node_text(node_add(parent, "h2"), block->text);
    } else if (block->type == BLOCK_FACT) {
        Node *line = node_add(parent, "p");
        node_add_text(line, "b", "%s ", block->text);
        node_text(line, cell_shown(parent->arena, &block->cell));
    } else {
        node_text(node_add(parent, block->type == BLOCK_ITEM ? "p.item" : "p"), block->text);
    }
}

void pack_add_reference(Node *body, const Pack *pack)
{
    const Layout *layout = pack->layout;
    Node *sheet = pack_sheet(body, pack, "reference", SIDE_NONE,
                             TEXT_JOIN(body->arena, " ", layout->mapping->name, "on a page"));
    Node *columns = node_add(sheet, "div.columns");
    FOR_ITEMS (const Block, block, pack->reference->blocks)
        add_block(columns, block);
    node_add_text(sheet, "p.small",
                  "† A house ruling, which fills a gap in the article. %s The wording is our own.",
                  layout->set->credit);
}

static Side side_on_card(const Roster *roster, const char *text)
{
    FOR_SIDES (side) {
        if (text_starts_with(text, roster_adjective(roster, side)))
            return side;
    }
    return SIDE_NONE;
}

static void add_deck(Node *cards, const Roster *roster, const Deck *deck)
{
    const TextList texts = deck->cards;
    for (int i = 0; i < texts.count; i++) {
        const Side side = side_on_card(roster, texts.at[i]);
        Node *card = node_add(node_add(cards, "div.cut"),
                              TEXT_JOIN(cards->arena, ".", "div.card", deck->key, side_key(side)));
        node_text(node_add(card, "p.eyebrow"), deck->name);
        Node *emblems = node_add(card, "div");
        FOR_SIDES (shown) {
            if (side == shown || side == SIDE_NONE)
                pack_emblem(
                    node_add(emblems, TEXT_JOIN(cards->arena, ".", "span", side_key(shown))),
                    shown);
        }
        node_text(node_add(card, "b"), texts.at[i]);
        node_add_text(card, "small", "%d of %d", i + 1, texts.count);
    }
}

void pack_add_cards(Node *body, const Pack *pack)
{
    Node *sheet = pack_sheet(body, pack, "decks", SIDE_NONE, pack->cards.title);
    Node *cards = node_add(sheet, "div.cards");
    FOR_ITEMS (const Deck, deck, pack->cards.decks)
        add_deck(cards, pack->layout->roster, deck);
    node_text(node_add(sheet, "p.small"), "Print on card, and cut along the dashed lines.");
}
