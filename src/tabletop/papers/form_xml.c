/* The part of tabletop/papers/form.h that writes the form as XML and reads it back. Both go by way
 * of the CSV form's columns, so one reader judges every result. */
#include "tabletop/papers/form.h"

#include "base/guess.h"
#include "tabletop/papers/xml.h"

#define FORM_ELEMENT "result-form"
#define FORM_VERSION "1"

typedef enum { OF_FORM = 1, OF_UNIT = 2, OF_SHIP = 4, OF_BOTH = OF_UNIT | OF_SHIP } Bearer;

typedef struct {
    const char *column;
    const char *attribute;
    Bearer bearer;
} XmlEntry;

static const XmlEntry entries[] = {
    {"version", "version", OF_FORM},
    {"battle", "battle", OF_FORM},
    {"revision", "revision", OF_FORM},
    {"rules", "rules", OF_FORM},
    {"unit", "id", OF_BOTH},
    {"name", "name", OF_BOTH},
    {"side", "side", OF_BOTH},
    {"men", "men", OF_UNIT},
    {"men_lost", "men_lost", OF_UNIT},
    {"figures", "figures", OF_UNIT},
    {"figures_lost", "figures_lost", OF_UNIT},
    {"prisoners", "prisoners", OF_UNIT},
    {"routed", "routed", OF_UNIT},
    {"colours_taken", "colours_taken", OF_UNIT},
    {"figures_taken", "figures_taken", OF_UNIT},
    {"guns", "guns", OF_SHIP},
    {"fate", "fate", OF_SHIP},
    {"leader_killed", "leader_killed", OF_BOTH},
    {"tags", "tags", OF_UNIT},
    {"objective", "objective", OF_BOTH},
    {"state", "state", OF_UNIT},
    {"stands", "stands", OF_UNIT},
    {"stands_lost", "stands_lost", OF_UNIT},
    {"strayed", "strayed", OF_UNIT},
    {"damage", "damage", OF_SHIP},
};
enum { ENTRY_COUNT = COUNT_OF(entries) };

const char *form_write_xml(const Layout *layout, const Table *form)
{
    const bool afloat = roster_is_afloat(layout->roster);
    Node *root = node_set(node_new(form->arena, FORM_ELEMENT), "version", FORM_VERSION);
    FOR_ITEMS (Cell *const, row, form->rows) {
        Node *node = node_add(root, afloat ? "ship" : "unit");
        for (const XmlEntry *entry = entries; entry < entries + ENTRY_COUNT; entry++) {
            const int column = table_column(form, entry->column);
            if (column >= 0 && (entry->bearer & (OF_FORM | (afloat ? OF_SHIP : OF_UNIT))) != 0)
                node_set(entry->bearer == OF_FORM ? root : node, entry->attribute, "%s",
                         cell_value(form->arena, &(*row)[column]));
        }
    }
    return xml_write(root);
}

static void read_attribute(const XmlElement *element, const Attribute *attribute, Bearer bearer,
                           const char **cells, const char *path, Error *error)
{
    Guess guess = guess_start(error->arena, attribute->name);
    for (int i = 0; i < ENTRY_COUNT; i++) {
        if ((entries[i].bearer & bearer) == 0)
            continue;
        if (text_equal(entries[i].attribute, attribute->name)) {
            cells[i] = attribute->value;
            return;
        }
        guess_consider(&guess, entries[i].attribute, entries[i].attribute);
    }
    error_add(error, "{file %s}, line %d: <%s> has no attribute '%s'.%s", path, element->line,
              element->name, attribute->name, guess_hint(&guess));
}

/* The element's own attributes, over a copy of the cells that it inherits. */
static TextList read_element(const XmlElement *element, Bearer bearer, TextList inherited,
                             const char *path, Error *error)
{
    TextList cells = {0};
    for (int i = 0; i < ENTRY_COUNT; i++)
        LIST_PUSH(error->arena, &cells, i < inherited.count ? inherited.at[i] : "");
    FOR_ITEMS (const Attribute, attribute, element->attributes)
        read_attribute(element, attribute, bearer, cells.at, path, error);
    if (element->has_text || (bearer != OF_FORM && element->children.count > 0))
        error_add(error,
                  "{file %s}, line %d: <%s> has something inside it; results go in attributes, "
                  "such as men_lost=\"120\".",
                  path, element->line, element->name);
    return cells;
}

static void read_rows(const XmlElement *root, Sheet *sheet, Error *error)
{
    const TextList common = read_element(root, OF_FORM, (TextList){0}, sheet->path, error);
    if (*common.at[0] != '\0' && !text_equal(common.at[0], FORM_VERSION))
        error_add(error, "{file %s}, line %d: this program reads version " FORM_VERSION ", not %s.",
                  sheet->path, root->line, common.at[0]);
    FOR_ITEMS (const XmlElement, child, root->children) {
        const bool unit = text_equal(child->name, "unit");
        if (!unit && !text_equal(child->name, "ship")) {
            error_add(error, "{file %s}, line %d: <%s> is not <unit> or <ship>.", sheet->path,
                      child->line, child->name);
            continue;
        }
        const TextList cells =
            read_element(child, unit ? OF_UNIT : OF_SHIP, common, sheet->path, error);
        LIST_PUSH(error->arena, &sheet->rows, (SheetRow){child->line, cells});
    }
}

bool form_read_xml(const File *file, const char *path, Sheet *sheet, Error *error)
{
    XmlElement root;
    if (!xml_read(file, path, &root, error))
        return false;
    if (!text_equal(root.name, FORM_ELEMENT))
        return FAIL(error,
                    "{file %s}, line %d: this is <%s>, not a <" FORM_ELEMENT
                    ">; {muster battle form ID "
                    "--format xml} writes one.",
                    path, root.line, root.name);

    const int faults = error->count;
    SheetRow header = {.number = root.line};
    for (int i = 0; i < ENTRY_COUNT; i++)
        LIST_PUSH(error->arena, &header.cells, entries[i].column);
    *sheet = (Sheet){.name = file->name, .path = path, .by_line = true};
    LIST_PUSH(error->arena, &sheet->rows, header);
    read_rows(&root, sheet, error);
    return error->count == faults;
}
