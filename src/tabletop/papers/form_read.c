/* The part of tabletop/papers/form.h that judges a filled form and makes an Outcome of it. */
#include "tabletop/papers/form.h"

#include <stdlib.h>

#include "base/number.h"
#include "tabletop/army/harm.h"
#include "tabletop/papers/form_rows.h"

typedef struct {
    const Sheet *sheet;
    const Roster *roster;
    Error *error;
    const Layout *layout; /* these two are NULL if the form's rules are not known */
    const Mapping *mapping;
    Outcome *outcome;
    MemberList members; /* the units, or on a lake the ships */
    MemberList leaders;
    const FormRow **rows;    /* for each member */
    int *played[SIDE_COUNT]; /* the men of each unit that were on the table */
    int colours[SIDE_COUNT]; /* that are still to be taken from each side */
} FormReader;

#define REFUSE(reading, form_row, column, ...)                                                     \
    (sheet_fault((reading)->sheet, (form_row)->row, (column), (reading)->error, __VA_ARGS__), false)

static const char *row_word(const FormReader *reading)
{
    return reading->sheet->by_line ? "line" : "row";
}

static bool is_for_this_battle(const FormReader *reading, const FormRow *row)
{
    const Roster *roster = reading->roster;
    if (!text_equal(text_fold(reading->error->arena, row->battle), roster->key))
        return REFUSE(reading, row, "battle", "this form is for %s, not for %s", row->battle,
                      roster->key);
    if (row->revision != roster->revision)
        return REFUSE(reading, row, "revision",
                      "this form is stale: it is of revision %d, and the battle is at revision %d. "
                      "Make a new one with {muster battle form %s}",
                      row->revision, roster->revision, roster->key);
    return true;
}

/* Where a detachment has played, the form's men are the ones that count. */
static bool read_present(const FormReader *reading, const FormRow *row, const RosterUnit *unit,
                         int *present)
{
    const bool detached = reading->mapping != NULL && reading->mapping->set->detachments;
    *present = row->men == NOT_GIVEN ? unit->present : row->men;
    if (*present == unit->present || (detached && *present < unit->present))
        return true;
    return REFUSE(reading, row, "men",
                  "%s had %d men present, not %d; leave this column as it was, and put losses "
                  "under men_lost",
                  unit->name, unit->present, row->men);
}

static bool check_figures(const FormReader *reading, const FormRow *row, const RosterUnit *unit)
{
    const int gone = row->figures_lost + row->figures_taken;
    if (gone > 0 && row->figures == NOT_GIVEN)
        return REFUSE(reading, row, "figures",
                      "losses in figures need the number of figures that %s began with",
                      unit->name);
    if (gone > max_int(0, row->figures))
        return REFUSE(reading, row, row->figures_lost > 0 ? "figures_lost" : "figures_taken",
                      "%s cannot lose %d figures, since it had %d", unit->name, gone, row->figures);
    return true;
}

/* A loss may be given both ways, so long as the two agree. */
static bool reconcile(const FormReader *reading, const FormRow *row, const char *column, int men,
                      int *from_figures)
{
    if (men > 0 && *from_figures > 0 && men != *from_figures)
        return REFUSE(reading, row, column,
                      "%d men do not agree with the figures lost, which are %d men; fill in one "
                      "or the other",
                      men, *from_figures);
    *from_figures = max_int(men, *from_figures);
    return true;
}

/* The men of a stand's boxes fall on those of its regiments that were not given a nought. */
static int men_of(const FormRow *row, int figures, int present)
{
    const int men = figures_as_men(figures, row->figures, present);
    return row->sharing_men > 0 ? scale_nearest(men, row->stand_men, row->sharing_men) : men;
}

static bool refuse_state(const FormReader *reading, const FormRow *row, const char *text)
{
    TextList names = {0};
    FOR_ITEMS (const EndState, state, reading->mapping->states)
        LIST_PUSH(reading->error->arena, &names, state->name);
    return REFUSE(reading, row, "state", "'%s' is not %s", text,
                  text_series(reading->error->arena, names, "or"));
}

/* A blank between separators is the first state, in which nothing is lost. */
static TextList states_in(const FormReader *reading, const char *text)
{
    Arena *arena = reading->error->arena;
    TextList names = {0};
    for (const char *at = text; *text != '\0'; at++) {
        const size_t length = strcspn(at, ";,/");
        LIST_PUSH(arena, &names, text_clean(arena, at, length));
        at += length;
        if (*at == '\0')
            break;
    }
    return names;
}

/* "A3-A5" is three pieces. */
static int pieces_in(const char *tags)
{
    const char *dash = strchr(tags, '-');
    return dash != NULL && dash[1] != '\0'
               ? (int)(strtol(dash + 2, NULL, 10) - strtol(tags + 1, NULL, 10)) + 1
               : 1;
}

/* Pieces count alike if the form was made at another scale. */
static int weight_of(const FormReader *reading, const FormRow *row, const RosterUnit *unit,
                     int piece, int pieces)
{
    const LayoutSide *side = &reading->layout->sides[unit->side];
    const LayoutUnit *laid = &side->units.at[unit - reading->roster->sides[unit->side].units.at];
    return laid->pieces == pieces && laid->figures == row->figures
               ? side->pieces.at[laid->first_piece + piece].figures
               : 1;
}

/* Men that are typed as well take the place of a state's. */
static bool read_states(const FormReader *reading, const FormRow *row, const RosterUnit *unit,
                        int present, UnitOutcome *befell)
{
    const TextList names = states_in(reading, row->state);
    EndState sum = {0};
    int whole = 0;
    int routed = 0;
    if (names.count == 0)
        return true;
    if (reading->mapping == NULL || reading->mapping->states.count == 0)
        return REFUSE(reading, row, "state", "these rules have no states, so give its losses");
    if (names.count > 1 && names.count != pieces_in(row->tags))
        return REFUSE(reading, row, "state", "give one state for it all, or one for each of %s",
                      row->tags);
    for (int i = 0; i < names.count; i++) {
        const EndState *state = *names.at[i] == '\0' ? reading->mapping->states.at
                                                     : mapping_state(reading->error->arena,
                                                                     reading->mapping, names.at[i]);
        if (state == NULL)
            return refuse_state(reading, row, names.at[i]);
        const int weight = weight_of(reading, row, unit, i, names.count);
        whole += weight;
        sum.lost += weight * state->lost;
        sum.taken += weight * state->taken;
        routed += weight * state->routed;
    }
    if (befell->lost == 0)
        befell->lost =
            min_int(scale_nearest(present, sum.lost, 100 * whole), present - befell->prisoners);
    if (befell->prisoners == 0)
        befell->prisoners =
            min_int(scale_nearest(present, sum.taken, 100 * whole), present - befell->lost);
    befell->routed = befell->routed || 2 * routed >= whole;
    return true;
}

static bool read_losses(const FormReader *reading, const FormRow *row, const RosterUnit *unit,
                        int present, UnitOutcome *befell)
{
    if (!check_figures(reading, row, unit))
        return false;
    befell->lost = men_of(row, row->figures_lost, present);
    befell->prisoners = men_of(row, row->figures_lost + row->figures_taken, present) - befell->lost;
    befell->strayed = row->strayed > 0 ? row->strayed : harm_strays(reading->mapping, befell->lost);
    if (row->sharing_men < row->stand_men && befell->lost + befell->prisoners > present)
        return REFUSE(reading, row, "figures_lost",
                      "the boxes that stand %s lost are more men than %s had; leave its other "
                      "regiments blank, and not 0, so that they share them",
                      row->tags, unit->name);
    if (!reconcile(reading, row, "men_lost", row->men_lost, &befell->lost) ||
        !reconcile(reading, row, "prisoners", row->prisoners, &befell->prisoners))
        return false;
    if (befell->lost > present)
        return REFUSE(reading, row, "men_lost", "%s cannot lose %d men, since %d were present",
                      unit->name, befell->lost, present);
    if (befell->lost + befell->prisoners > present)
        return REFUSE(reading, row, "prisoners",
                      "%s cannot lose %d men and %d more as prisoners, since %d were present",
                      unit->name, befell->lost, befell->prisoners, present);
    if (befell->strayed > befell->lost)
        return REFUSE(reading, row, "strayed", "these are a part of its %d men lost", befell->lost);
    return read_states(reading, row, unit, present, befell);
}

static bool read_colours(FormReader *reading, const FormRow *row, const RosterUnit *unit,
                         int *colours)
{
    bool ticked = false;
    if (number_parse_flag(reading->error->arena, row->colours_taken, &ticked) == NULL)
        *colours = ticked;
    else if (number_parse(row->colours_taken, colours) != NULL || *colours < 0)
        return REFUSE(reading, row, "colours_taken", "'%s' is not a number of colours",
                      row->colours_taken);

    int *left = &reading->colours[side_enemy(unit->side)];
    if (*colours > *left)
        return REFUSE(reading, row, "colours_taken",
                      "%s cannot take %d, since the enemy had only %d more to lose", unit->name,
                      *colours, *left);
    *left -= *colours;
    return true;
}

static bool read_unit(FormReader *reading, const FormRow *row, const Member *member)
{
    const RosterUnit *unit = &reading->roster->sides[member->side].units.at[member->index];
    UnitOutcome *befell = &reading->outcome->sides[member->side].units[member->index];
    befell->routed = row->routed;
    int *played = &reading->played[member->side][member->index];
    if (row->damage > 0)
        return REFUSE(reading, row, "damage", "only a ship is damaged");
    if (row->fate != FATE_AFLOAT)
        return REFUSE(reading, row, "fate", "only a ship is sunk or taken; %s loses prisoners",
                      unit->name);
    if (!read_present(reading, row, unit, played) ||
        !read_losses(reading, row, unit, *played, befell) ||
        !read_colours(reading, row, unit, &befell->colours_taken))
        return false;
    if (unit->present == 0 && (befell->routed || befell->colours_taken > 0))
        return REFUSE(reading, row, befell->routed ? "routed" : "colours_taken",
                      "nobody of %s was present", unit->name);
    return true;
}

static bool read_ship(const FormReader *reading, const FormRow *row, const Member *member)
{
    reading->outcome->sides[member->side].ships[member->index] = row->fate;
    reading->outcome->sides[member->side].damage[member->index] = row->damage;
    const int earlier = reading->roster->sides[member->side].ships.at[member->index].damage;
    if (row->damage > 0 && row->damage < earlier)
        return REFUSE(reading, row, "damage",
                      "%s began %d%% damaged, so give the old damage and the new together",
                      member->name, earlier);
    if (row->damage == 100 && row->fate != FATE_SUNK)
        return REFUSE(reading, row, "damage", "at 100%% %s is a wreck, so mark it as sunk",
                      member->name);
    if (row->men_lost + row->figures_lost + row->prisoners + row->figures_taken > 0)
        return REFUSE(reading, row, "fate",
                      "%s is a ship, so write sunk or taken here, and no losses", member->name);
    return true;
}

static bool read_leaders(const FormReader *reading, const FormRow *row)
{
    Arena *arena = reading->error->arena;
    const TextList names = text_split(arena, row->leader_killed, ";");
    FOR_ITEMS (const char *, name, names) {
        const char *cause = NULL;
        bool ticked = false;
        if (number_parse_flag(arena, *name, &ticked) == NULL && !ticked)
            continue;
        const Member *leader = form_find(arena, reading->leaders, *name, &cause);
        if (leader == NULL)
            return REFUSE(reading, row, "leader_killed", "write the leader's name: %s", cause);
        reading->outcome->sides[leader->side].leaders_killed[leader->index] = true;
    }
    return true;
}

static bool read_row(FormReader *reading, const FormRow *row)
{
    const char *key_column = reading->sheet->by_line ? "id" : "unit";
    const char *cause = NULL;
    const Member *member = form_find(reading->error->arena, reading->members, row->unit, &cause);
    if (member == NULL)
        return REFUSE(reading, row, key_column, "%s", cause);

    const FormRow **own_row = &reading->rows[member - reading->members.at];
    if (*own_row != NULL)
        return REFUSE(reading, row, key_column, "%s stands twice; it is in %s %d too", member->key,
                      row_word(reading), (*own_row)->row);
    *own_row = row;
    if (row->side != SIDE_NONE && row->side != member->side)
        return REFUSE(reading, row, "side", "%s is on the %s side", member->name,
                      side_adjective(member->side));
    reading->outcome->objectives[member->side] |= row->objective;
    return read_leaders(reading, row) &&
           (roster_is_afloat(reading->roster) ? read_ship(reading, row, member)
                                              : read_unit(reading, row, member));
}

static void check_none_missing(const FormReader *reading, const FormRow *last)
{
    for (int i = 0; i < reading->members.count; i++) {
        const Member *member = &reading->members.at[i];
        if (reading->rows[i] == NULL)
            sheet_fault(reading->sheet, 0, NULL, reading->error,
                        "the row for %s (%s) is missing, or the form is cut short after %s %d",
                        member->key, member->name, row_word(reading), last->row);
    }
}

static bool has_column(const SheetReader *reader, const char *name)
{
    return sheet_has_column(reader, shape_field(reader->error->arena, &form_row_shape, name));
}

/* Without these columns, losses under some other heading would pass for none. */
static bool check_header(const Sheet *sheet, const Roster *roster, Error *error)
{
    SheetReader reader;
    if (!sheet_open(&reader, sheet, &form_row_shape, error))
        return false;
    const bool afloat = roster_is_afloat(roster);
    if (afloat ? has_column(&reader, "fate")
               : has_column(&reader, "men_lost") || has_column(&reader, "figures_lost") ||
                     has_column(&reader, "state") || has_column(&reader, "stands_lost"))
        return true;
    sheet_fault(sheet, reader.header->number, NULL, error, "the header has no column %s",
                afloat ? "fate" : "men_lost or figures_lost");
    return false;
}

static FormReader start_reading(const Sheet *sheet, const Roster *roster, const Layout *layout,
                                Error *error)
{
    Arena *arena = error->arena;
    FormReader reading = {
        sheet,
        roster,
        error,
        layout,
        layout != NULL ? layout->mapping : NULL,
        outcome_new(arena, roster),
        form_members(arena, roster, roster_is_afloat(roster) ? MEMBER_SHIP : MEMBER_UNIT),
        form_members(arena, roster, MEMBER_LEADER)};
    reading.rows = NEW_ARRAY(arena, const FormRow *, reading.members.count);

    /* A regiment carries two: its country's and its own. */
    FOR_SIDES (side) {
        reading.played[side] = NEW_ARRAY(arena, int, roster->sides[side].units.count);
        FOR_ITEMS (const RosterUnit, unit, roster->sides[side].units)
            reading.colours[side] += unit->present > 0 ? 2 : 0;
    }
    return reading;
}

Outcome *form_read(const Sheet *sheet, const Roster *roster, const Layout *layout, Error *error)
{
    const int faults = error->count;
    FormRows rows = {0};
    if (!check_header(sheet, roster, error) || !form_rows_read(sheet, &rows, error))
        return NULL;

    FormReader reading = start_reading(sheet, roster, layout, error);
    FOR_ITEMS (const FormRow, row, rows) {
        if (!is_for_this_battle(&reading, row))
            return NULL;
    }
    FOR_ITEMS (const FormRow, row, rows)
        read_row(&reading, row);

    const FormRow *last = &rows.at[rows.count - 1];
    if (*last->rules == '\0' && *rows.at->rules != '\0')
        sheet_fault(sheet, last->row, NULL, error,
                    "the form is cut short: this row stops before its column rules");
    check_none_missing(&reading, last);
    if (error->count > faults)
        return NULL;
    FOR_SIDES (side)
        harm_spread(&roster->sides[side], reading.played[side], &reading.outcome->sides[side]);
    return reading.outcome;
}
