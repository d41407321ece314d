#include "tabletop/papers/form.h"

#include "base/buffer.h"
#include "base/guess.h"

const Vocabulary fate_words = {
    WORDS("afloat", "sunk", "taken"),
    SYNONYMS({"captured", FATE_TAKEN}, {"struck", FATE_TAKEN}, {"burned", FATE_SUNK})};

/* `rules` is never empty, which shows whether a file's last row is whole. The columns after it are
 * there only when they are wanted. */
static const Column columns[] = {
    {"battle", "Battle", COLUMN_FOR_SCRIPTS},
    {"revision", "Revision", COLUMN_FOR_SCRIPTS},
    {"unit", "Key"},
    {"name", "Name"},
    {"side", "Side"},
    {"men", "Men"},
    {"men_lost", "Men lost"},
    {"figures", "Figures"},
    {"figures_lost", "Figures lost"},
    {"prisoners", "Prisoners"},
    {"routed", "Routed"},
    {"colours_taken", "Colours taken"},
    {"figures_taken", "Figures taken"},
    {"leader_killed", "Leader killed"},
    {"guns", "Guns"},
    {"fate", "Fate"},
    {"tags", "Tags"},
    {"rules", "Rules", COLUMN_FOR_SCRIPTS},
    {"objective", "Objective"},
    {"state", "State"},
    {"stands", "Stands"},
    {"stands_lost", "Stands lost"},
    {"strayed", "Strayed"},
    {"damage", "Damage, %"},
};

/* None is left blank, for scripts too. */
static Cell count_cell(int count)
{
    return count > 0 ? cell_number(count) : (Cell){.type = CELL_NO_NUMBER};
}

/* All of a side's fallen leaders stand in its first row. */
static Cell fallen_leaders(Arena *arena, const Layout *layout, const Outcome *outcome,
                           const Member *member)
{
    const RosterSide *side = &layout->roster->sides[member->side];
    Buffer keys = {.arena = arena};
    for (int i = 0; member->index == 0 && i < side->leaders.count; i++) {
        if (outcome->sides[member->side].leaders_killed[i])
            buffer_add_item(&keys, "; ", side->leaders.at[i].key);
    }
    return cell_text(buffer_text(&keys));
}

static void add_row(Table *form, const Layout *layout, const Outcome *outcome, const Member *member)
{
    const Roster *roster = layout->roster;
    const SideOutcome *side = &outcome->sides[member->side];
    const bool ship = roster_is_afloat(roster);
    const LayoutUnit unit =
        ship ? (LayoutUnit){0} : layout->sides[member->side].units.at[member->index];
    const UnitOutcome befell = ship ? (UnitOutcome){0} : side->units[member->index];
    const ShipFate fate = ship ? side->ships[member->index] : FATE_AFLOAT;
    const Cell blank = count_cell(0);
    const Cell cells[] = {
        cell_text(roster->key),
        cell_number(roster->revision),
        cell_text(member->key),
        cell_text(member->name),
        cell_text(side_key(member->side)),
        ship ? blank : cell_number(unit.present),
        count_cell(befell.lost),
        ship ? blank : cell_number(unit.figures),
        blank,
        count_cell(befell.prisoners),
        cell_text(befell.routed ? "yes" : ""),
        count_cell(befell.colours_taken),
        blank,
        fallen_leaders(form->arena, layout, outcome, member),
        ship ? cell_number(roster->sides[member->side].ships.at[member->index].guns) : blank,
        cell_text(fate != FATE_AFLOAT ? word_of(&fate_words, (int)fate) : ""),
        cell_text(layout_tags(form->arena, &layout->sides[member->side], &unit)),
        cell_text(form_rules_key(form->arena, layout->mapping)),
        cell_text(member->index == 0 && outcome->objectives[member->side] ? "yes" : ""),
        cell_text(""),
        cell_number(unit.stands),
        blank,
        count_cell(befell.strayed),
        blank};
    Cell wanted[COUNT_OF(cells)];
    for (int i = 0, at = 0; at < form->width; i++) {
        if (text_equal(columns[i].key, form->columns[at].key))
            wanted[at++] = cells[i];
    }
    table_add(form, wanted, form->width);
}

static bool is_wanted(const char *column, const Layout *layout, bool filled)
{
    const bool afloat = roster_is_afloat(layout->roster);
    const Mapping *mapping = layout->mapping;
    if (text_equal(column, "objective"))
        return layout->roster->objectives;
    if (text_equal(column, "state"))
        return !afloat && mapping->count == COUNT_STATES;
    if (text_starts_with(column, "stands"))
        return !afloat && mapping->count == COUNT_STANDS;
    if (text_equal(column, "strayed"))
        return filled && mapping->harm_percent < 100;
    return afloat || !text_equal(column, "damage");
}

Table *form_add(Doc *doc, const Layout *layout, const Outcome *outcome)
{
    const Roster *roster = layout->roster;
    LIST(Column) wanted = {0};
    for (int i = 0; i < COUNT_OF(columns); i++) {
        if (is_wanted(columns[i].key, layout, outcome != NULL))
            LIST_PUSH(doc->arena, &wanted, columns[i]);
    }
    if (outcome == NULL)
        outcome = outcome_new(doc->arena, roster);
    Table *form = doc_table(doc, wanted.at, wanted.count);
    const MemberList members =
        form_members(doc->arena, roster, roster_is_afloat(roster) ? MEMBER_SHIP : MEMBER_UNIT);
    FOR_ITEMS (const Member, member, members)
        add_row(form, layout, outcome, member);
    return form;
}

MemberList form_members(Arena *arena, const Roster *roster, MemberKind kind)
{
    MemberList members = {0};
    FOR_SIDES (side) {
        const RosterSide *own = &roster->sides[side];
        for (int i = 0; kind == MEMBER_UNIT && i < own->units.count; i++)
            LIST_PUSH(arena, &members,
                      (Member){own->units.at[i].key, own->units.at[i].name, side, kind, i});
        for (int i = 0; kind == MEMBER_SHIP && i < own->ships.count; i++)
            LIST_PUSH(arena, &members,
                      (Member){own->ships.at[i].key, own->ships.at[i].name, side, kind, i});
        for (int i = 0; kind == MEMBER_LEADER && i < own->leaders.count; i++)
            LIST_PUSH(arena, &members,
                      (Member){own->leaders.at[i].key, own->leaders.at[i].name, side, kind, i});
    }
    return members;
}

/* A leader also goes by his surname. */
static bool is_called(Arena *arena, const Member *member, const char *folded)
{
    const char *name = text_fold(arena, member->name);
    return text_equal(name, folded) || (member->kind == MEMBER_LEADER &&
                                        text_ends_with(name, TEXT_JOIN(arena, "", "-", folded)));
}

static const char *choices_hint(Arena *arena, MemberList members)
{
    enum { FEW_ENOUGH_TO_LIST = 12 };
    TextList names = {0};
    FOR_ITEMS (const Member, member, members)
        LIST_PUSH(arena, &names, member->name);
    return names.count == 0 || names.count > FEW_ENOUGH_TO_LIST
               ? ""
               : text_format(arena, " Choose from %s.", text_series(arena, names, "and"));
}

const Member *form_find(Arena *arena, MemberList members, const char *text, const char **cause)
{
    Guess guess = guess_start(arena, text);
    FOR_ITEMS (const Member, member, members) {
        if (text_equal(member->key, guess.typed.folded))
            return member;
    }

    const Member *found = NULL;
    TextList keys = {0};
    FOR_ITEMS (const Member, member, members) {
        if (is_called(arena, member, guess.typed.folded)) {
            found = member;
            LIST_PUSH(arena, &keys, member->key);
        }
        guess_consider(&guess, member->key, member->name);
        guess_consider(&guess, member->name, member->name);
    }
    if (keys.count == 1)
        return found;
    const char *hint = guess.best != NULL ? guess_hint(&guess) : choices_hint(arena, members);
    *cause = keys.count == 0
                 ? text_format(arena, "'%s' is not in this battle.%s", text, hint)
                 : text_format(arena, "'%s' could be %s.", text, text_series(arena, keys, "or"));
    return NULL;
}

const char *form_rules_key(Arena *arena, const Mapping *mapping)
{
    const bool plain = mapping->harm_percent == 100 && mapping->count != COUNT_STATES &&
                       !mapping->set->detachments;
    return plain || !text_equal(mapping->set->key, "generic")
               ? mapping->set->key
               : TEXT_JOIN(arena, "", FORM_OWN_RULES, text_key(arena, mapping->name, "rules"));
}
