/* A Doc for a terminal: wrapped to its width, with tables in aligned columns. */
#include "render/render.h"

const Vocabulary format_words = {WORDS("text", "csv", "json", "html", "xml")};

enum { GUTTER = 2, PROSE_WIDTH_MAX = 100, COLUMN_WIDTH_MIN = 12, WRAP_WIDTH = 36 };

static const char BOLD[] = "\033[1m";
static const char FAINT[] = "\033[2m";
static const char YELLOW[] = "\033[33m";
static const char PLAIN[] = "";

typedef struct {
    Buffer *out;
    const Style *style;
} TextPage;

static int width_of(const char *text)
{
    return text_width(text, strlen(text));
}

static void add_styled(const TextPage *page, const char *escape, const char *text, size_t length)
{
    const bool styled = page->style->colour && *escape != '\0' && length > 0;
    buffer_add(page->out, styled ? escape : "");
    buffer_add_bytes(page->out, text, length);
    buffer_add(page->out, styled ? "\033[0m" : "");
}

/* The bytes of as many words as fit. A word that is too long by itself overhangs. */
static size_t line_fitting(const char *text, int width)
{
    if (text_width(text, strnlen(text, (size_t)width * 4 + 4)) <= width &&
        strlen(text) <= (size_t)width * 4)
        return strlen(text);
    size_t length = strcspn(text, " ");
    while (text[length] != '\0') {
        const size_t longer = length + 1 + strcspn(text + length + 1, " ");
        if (text_width(text, longer) > width)
            break;
        length = longer;
    }
    return length;
}

/* The first line goes on from wherever the page is, which should be `indent` columns in. */
static void add_wrapped(const TextPage *page, const char *escape, const char *text, int indent)
{
    const int width =
        max_int(min_int(page->style->width, PROSE_WIDTH_MAX) - indent, COLUMN_WIDTH_MIN);
    do {
        const size_t length = line_fitting(text, width);
        add_styled(page, escape, text, length);
        buffer_add(page->out, "\n");
        text += length + (text[length] == ' ');
        buffer_repeat(page->out, ' ', *text != '\0' ? indent : 0);
    } while (*text != '\0');
}

typedef struct {
    const Column *column;
    int at; /* in the table */
    int width;
    int narrowest; /* its longest word */
    bool numeric;
} Lane;

typedef LIST(Lane) LaneList;

static void measure(Lane *lane, const char *text)
{
    const int width = width_of(text);
    lane->width = max_int(lane->width, width);
    for (const char *word = text; width > lane->narrowest && *word != '\0';
         word += strspn(word, " ")) {
        const size_t length = strcspn(word, " ");
        lane->narrowest = max_int(lane->narrowest, text_width(word, length));
        word += length;
    }
}

static LaneList measure_lanes(const Table *table, const Cell *totals)
{
    const ColumnList shown = table_shown_columns(table);
    LaneList lanes = {0};
    FOR_ITEMS (const int, at, shown) {
        Lane lane = {.column = &table->columns[*at], .at = *at, .narrowest = COLUMN_WIDTH_MIN};
        measure(&lane, lane.column->label);
        FOR_ITEMS (Cell *const, row, table->rows) {
            measure(&lane, cell_shown(table->arena, &(*row)[*at]));
            lane.numeric = lane.numeric || (*row)[*at].type == CELL_NUMBER;
        }
        if (totals != NULL)
            measure(&lane, cell_shown(table->arena, &totals[*at]));
        LIST_PUSH(table->arena, &lanes, lane);
    }
    return lanes;
}

static int overhang(LaneList lanes, int width)
{
    int total = -GUTTER;
    FOR_ITEMS (const Lane, lane, lanes)
        total += lane->width + GUTTER;
    return total - width;
}

/* Takes a column at a time from whichever lane is widest, down to `least`. */
static void squeeze(LaneList lanes, int width, int least)
{
    for (int excess = overhang(lanes, width); excess > 0; excess--) {
        Lane *widest = NULL;
        FOR_ITEMS (Lane, lane, lanes) {
            if (lane->width > max_int(lane->narrowest, least) &&
                (widest == NULL || lane->width > widest->width))
                widest = lane;
        }
        if (widest == NULL)
            return;
        widest->width--;
    }
}

/* Long text wraps first, then optional columns go, and then everything wraps. */
static void fit_lanes(LaneList *lanes, int width)
{
    for (int i = lanes->count - 1; i >= 0; i--) {
        int spare = 0;
        FOR_ITEMS (const Lane, lane, *lanes)
            spare += max_int(0, lane->width - max_int(lane->narrowest, WRAP_WIDTH));
        if (overhang(*lanes, width) > spare && lanes->at[i].column->use == COLUMN_OPTIONAL) {
            memmove(&lanes->at[i], &lanes->at[i + 1],
                    sizeof(Lane) * (size_t)(lanes->count - i - 1));
            lanes->count--;
        }
    }
    squeeze(*lanes, width, 0);
}

/* Prints one line of each text, and moves each on. True while any has more. */
static bool add_row_line(const TextPage *page, const char *escape, LaneList lanes,
                         const char **texts)
{
    bool more = false;
    int owed = 0; /* spaces, which are never left at the end of a line */
    for (int i = 0; i < lanes.count; i++) {
        const Lane *lane = &lanes.at[i];
        const size_t length = line_fitting(texts[i], lane->width);
        const int slack = lane->width - text_width(texts[i], length);
        owed += lane->numeric ? slack : 0;
        if (length > 0) {
            buffer_repeat(page->out, ' ', owed);
            add_styled(page, escape, texts[i], length);
            owed = 0;
        }
        owed += GUTTER + (lane->numeric ? 0 : slack);
        texts[i] += length + (texts[i][length] == ' ');
        more = more || *texts[i] != '\0';
    }
    buffer_add(page->out, "\n");
    return more;
}

/* With no cells, the labels. */
static void add_row(const TextPage *page, const char *escape, LaneList lanes, const Cell *cells)
{
    Arena *arena = page->out->arena;
    const char **texts = NEW_ARRAY(arena, const char *, lanes.count);
    for (int i = 0; i < lanes.count; i++)
        texts[i] =
            cells != NULL ? cell_shown(arena, &cells[lanes.at[i].at]) : lanes.at[i].column->label;
    while (add_row_line(page, escape, lanes, texts))
        continue;
}

static void add_rule(const TextPage *page, LaneList lanes)
{
    Buffer rule = {.arena = page->out->arena};
    FOR_ITEMS (const Lane, lane, lanes) {
        buffer_repeat(&rule, ' ', lane == lanes.at ? 0 : GUTTER);
        buffer_repeat(&rule, '-', lane->width);
    }
    add_styled(page, FAINT, buffer_text(&rule), rule.length);
    buffer_add(page->out, "\n");
}

static void add_table(const TextPage *page, const Table *table)
{
    if (table->rows.count == 0) {
        add_wrapped(page, PLAIN, table->when_empty, 0);
        return;
    }
    const Cell *totals = table_totals(table);
    LaneList lanes = measure_lanes(table, totals);
    fit_lanes(&lanes, page->style->width);
    add_row(page, BOLD, lanes, NULL);
    add_rule(page, lanes);
    FOR_ITEMS (Cell *const, row, table->rows)
        add_row(page, PLAIN, lanes, *row);
    if (totals != NULL) {
        add_rule(page, lanes);
        add_row(page, BOLD, lanes, totals);
    }
}

/* The widest label in the run of facts that starts here. */
static int label_width(const Block *block, const Block *end)
{
    int width = 0;
    for (; block != end && block->type == BLOCK_FACT; block++)
        width = max_int(width, width_of(block->text));
    return width + GUTTER;
}

static void add_block(const TextPage *page, const Block *block, int labels)
{
    switch (block->type) {
    case BLOCK_HEADING:
        add_wrapped(page, BOLD, block->text, 0);
        break;
    case BLOCK_PARAGRAPH:
    case BLOCK_FIGURE:
        add_wrapped(page, PLAIN, block->text, 0);
        break;
    case BLOCK_WARNING:
        add_wrapped(page, YELLOW, TEXT_JOIN(page->out->arena, " ", "Warning:", block->text), 0);
        break;
    case BLOCK_ITEM:
        buffer_add(page->out, "  - ");
        add_wrapped(page, PLAIN, block->text, 4);
        break;
    case BLOCK_FACT:
        add_styled(page, FAINT, block->text, strlen(block->text));
        buffer_repeat(page->out, ' ', labels - width_of(block->text));
        add_wrapped(page, PLAIN, cell_shown(page->out->arena, &block->cell), labels);
        break;
    case BLOCK_CODE:
        buffer_add(page->out, block->text);
        buffer_add(page->out, text_ends_with(block->text, "\n") ? "" : "\n");
        break;
    case BLOCK_TABLE:
        add_table(page, block->table);
        break;
    }
}

void render_text(Buffer *out, const Doc *doc, const Style *style)
{
    const TextPage page = {out, style};
    if (*doc->title != '\0')
        add_wrapped(&page, BOLD, doc->title, 0);

    const Block *previous = NULL;
    int labels = 0;
    FOR_ITEMS (const Block, block, doc->blocks) {
        if (block->type == BLOCK_FIGURE && *block->text == '\0')
            continue;
        const bool runs_on = previous != NULL && previous->type == block->type &&
                             (block->type == BLOCK_ITEM || block->type == BLOCK_FACT);
        if (!runs_on && out->length > 0 && (previous == NULL || previous->type != BLOCK_HEADING))
            buffer_add(out, "\n");
        if (!runs_on)
            labels = label_width(block, LIST_END(doc->blocks));
        add_block(&page, block, labels);
        previous = block;
    }
}
