/* report_result_in_words, of report/battle/battle.h. */
#include "report/battle/battle.h"

#include "base/buffer.h"

static const char *counted(Arena *arena, int number, const char *what)
{
    return number > 0 ? TEXT_JOIN(arena, " ", text_grouped(arena, number), what) : "";
}

static void add_fate(Buffer *fates, const char *name, const char *fate)
{
    if (*fate != '\0')
        buffer_add_item(fates, "; ", TEXT_JOIN(fates->arena, ", ", name, fate));
}

static const char *fates_of(Arena *arena, const RosterSide *side, const SideOutcome *befell)
{
    static const char *const of_ships[] = {
        [FATE_AFLOAT] = "", [FATE_SUNK] = "sunk", [FATE_TAKEN] = "taken"};
    Buffer fates = {.arena = arena};
    for (int i = 0; i < side->units.count; i++) {
        const UnitOutcome *unit = &befell->units[i];
        add_fate(&fates, side->units.at[i].name,
                 TEXT_JOIN(arena, ", ", counted(arena, unit->lost, "lost"),
                           counted(arena, unit->strayed, "of them only strayed"),
                           counted(arena, unit->prisoners, "captured"),
                           unit->routed ? "routed" : "",
                           counted(arena, unit->colours_taken, "enemy colours taken")));
    }
    for (int i = 0; i < side->ships.count; i++)
        add_fate(&fates, side->ships.at[i].name,
                 TEXT_JOIN(arena, ", ", of_ships[befell->ships[i]],
                           counted(arena, befell->damage[i], "percent damaged")));
    for (int i = 0; i < side->leaders.count; i++)
        add_fate(&fates, side->leaders.at[i].name, befell->leaders_killed[i] ? "killed" : "");
    return fates.length > 0 ? buffer_text(&fates) : "no losses";
}

const char *report_result_in_words(Arena *arena, const Roster *roster, const Outcome *outcome)
{
    Buffer words = {.arena = arena};
    buffer_format(
        &words, "Enter the %s as %s.", roster->name,
        outcome->winner == WINNER_DRAW
            ? "a draw"
            : TEXT_JOIN(arena, " ", "a", side_adjective((Side)outcome->winner), "victory"));
    FOR_SIDES (side)
        buffer_format(&words, " %s%s: %s.", side_adjective(side),
                      outcome->objectives[side] ? ", with its objective gained" : "",
                      fates_of(arena, &roster->sides[side], &outcome->sides[side]));
    return buffer_text(&words);
}
