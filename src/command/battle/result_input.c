/* A result as it is handed in, of command/battle/battle_args.h. Losses that are typed as options
 * are written into a blank form, so that every result is judged by the same reader. */
#include "command/battle/battle_args.h"

#include "store/csv.h"
#include "tabletop/papers/form.h"
#include "tabletop/papers/xml.h"

/* An option that fills in one cell of the form. */
typedef struct {
    const char *option;
    const char *column;
    const char *value; /* where the option gives none; NULL if it must */
} ResultEntry;

static const ResultEntry entries[] = {
    {"lost", "men_lost", NULL},
    {"figures-lost", "figures_lost", NULL},
    {"prisoners", "prisoners", NULL},
    {"figures-taken", "figures_taken", NULL},
    {"routed", "routed", "yes"},
    {"colours", "colours_taken", "1"},
    {"stands-lost", "stands_lost", NULL},
    {"damage", "damage", NULL},
    {"sunk", "fate", "sunk"},
    {"taken", "fate", "taken"},
};

static bool enter(Call *call, const ResultEntry *entry, const char *text, MemberList members,
                  Table *form)
{
    const char *equals = strrchr(text, '=');
    const char *value = equals != NULL ? equals + 1 : entry->value;
    if (value == NULL || *value == '\0')
        return FAIL_AS(ERROR_USAGE, call->error, "{--%s}: '%s' needs a number, as in UNIT=3.",
                       entry->option, text);

    const char *cause = NULL;
    const char *name =
        equals != NULL ? text_slice(call->arena, text, (size_t)(equals - text)) : text;
    const Member *member = form_find(call->arena, members, name, &cause);
    if (member == NULL)
        return FAIL(call->error, "{--%s}: %s", entry->option, cause);

    if (table_column(form, entry->column) < 0)
        return FAIL(call->error, "{--%s}: this battle's form has no such column.", entry->option);
    Cell *cell = &form->rows.at[member - members.at][table_column(form, entry->column)];
    if (*cell_value(call->arena, cell) != '\0')
        return FAIL(call->error, "{--%s}: %s is given twice.", entry->option, member->key);
    *cell = cell_text(text_clean(call->arena, value, strlen(value)));
    return true;
}

/* A piece by its tag, or all those of a unit. `states` has a place for each piece of each side. */
static bool enter_state(Call *call, const Layout *layout, const char *text,
                        const char **states[SIDE_COUNT])
{
    const char *equals = strrchr(text, '=');
    if (equals == NULL || equals[1] == '\0')
        return FAIL_AS(ERROR_USAGE, call->error,
                       "{--state}: '%s' needs a state, as in UNIT=shaken.", text);
    const char *name = text_slice(call->arena, text, (size_t)(equals - text));
    const char *cause = NULL;
    const Member *member = form_find(
        call->arena, form_members(call->arena, layout->roster, MEMBER_UNIT), name, &cause);
    int named = 0;
    FOR_SIDES (side) {
        const LayoutSide *own = &layout->sides[side];
        const LayoutUnit *unit =
            member != NULL && member->side == side ? &own->units.at[member->index] : NULL;
        for (int i = 0; i < own->pieces.count; i++) {
            if (!text_alike(call->arena, own->pieces.at[i].tag, name) &&
                (unit == NULL || i < unit->first_piece || i >= unit->first_piece + unit->pieces))
                continue;
            if (states[side][i] != NULL)
                return FAIL(call->error, "{--state}: %s is given twice.", own->pieces.at[i].name);
            states[side][i] = equals + 1;
            named++;
        }
    }
    return named > 0 || FAIL(call->error, "{--state}: %s",
                             cause != NULL ? cause : "nobody of it was on the table.");
}

static bool enter_states(Call *call, const Layout *layout, MemberList members, Table *form)
{
    const TextList texts = call_texts(call, "state");
    const char **states[SIDE_COUNT];
    if (texts.count > 0 && table_column(form, "state") < 0)
        return FAIL(call->error, "{--state}: %s has no states.", layout->mapping->name);
    FOR_SIDES (side)
        states[side] = NEW_ARRAY(call->arena, const char *, layout->sides[side].pieces.count);
    FOR_ITEMS (const char *const, text, texts) {
        if (!enter_state(call, layout, *text, states))
            return false;
    }
    for (int row = 0; texts.count > 0 && row < members.count; row++) {
        const LayoutUnit *unit =
            &layout->sides[members.at[row].side].units.at[members.at[row].index];
        Buffer all = {.arena = call->arena};
        for (int i = unit->first_piece; i < unit->first_piece + unit->pieces; i++) {
            const char *state = states[members.at[row].side][i];
            buffer_add_item(&all, "; ", state != NULL ? state : layout->mapping->states.at->name);
        }
        form->rows.at[row][table_column(form, "state")] = cell_text(buffer_text(&all));
    }
    return true;
}

/* Its rows have no numbers, since the user has never seen them. */
static Sheet sheet_of(Arena *arena, const Table *form)
{
    Sheet sheet = {.name = "", .path = "The result as typed"};
    SheetRow header = {0};
    for (int i = 0; i < form->width; i++)
        LIST_PUSH(arena, &header.cells, form->columns[i].key);
    LIST_PUSH(arena, &sheet.rows, header);
    FOR_ITEMS (Cell *const, cells, form->rows) {
        SheetRow row = {0};
        for (int i = 0; i < form->width; i++)
            LIST_PUSH(arena, &row.cells, cell_value(arena, &(*cells)[i]));
        LIST_PUSH(arena, &sheet.rows, row);
    }
    return sheet;
}

static bool read_typed(Call *call, const Roster *roster, Sheet *sheet)
{
    const Layout *layout = call_layout(call, roster);
    if (layout == NULL)
        return false;
    Table *form = form_add(doc_new(call->arena), layout, NULL);
    const MemberList members =
        form_members(call->arena, roster, roster_is_afloat(roster) ? MEMBER_SHIP : MEMBER_UNIT);
    for (const ResultEntry *entry = entries; entry < entries + COUNT_OF(entries); entry++) {
        const TextList texts = call_texts(call, entry->option);
        FOR_ITEMS (const char *, text, texts) {
            if (!enter(call, entry, *text, members, form))
                return false;
        }
    }
    if (!enter_states(call, layout, members, form))
        return false;
    *sheet = sheet_of(call->arena, form);
    return true;
}

static bool read_file(Call *call, Sheet *sheet)
{
    File file;
    if (!call_file(call, "file", &file))
        return false;
    return xml_is_xml(&file) ? form_read_xml(&file, file.name, sheet, call->error)
                             : csv_read(&file, file.name, sheet, call->error);
}

bool call_check_result_usage(Call *call, const Roster *roster)
{
    bool typed = call_flag(call, "no-losses") || call_flag(call, "state");
    for (int i = 0; i < COUNT_OF(entries); i++)
        typed = typed || call_flag(call, entries[i].option);
    if (typed && call_flag(call, "file"))
        return FAIL_AS(ERROR_USAGE, call->error,
                       "Give the losses in the form or as options, not both.");
    if (!typed && !call_flag(call, "file") && !call_flag(call, "killed"))
        return FAIL_AS(ERROR_USAGE, call->error,
                       "Give a filled form, which {muster battle form} starts; or losses such as "
                       "{--lost} UNIT=120; or {--no-losses}.");
    if ((call_flag(call, "figures-lost") || call_flag(call, "figures-taken")) &&
        !call_knows_rules(call, roster))
        return FAIL_AS(
            ERROR_USAGE, call->error,
            "Losses in figures need the {--rules}, and any {--scale}, that were played.");
    return true;
}

bool call_result_sheet(Call *call, const Roster *roster, Sheet *sheet)
{
    return call_flag(call, "file") ? read_file(call, sheet) : read_typed(call, roster, sheet);
}
