/* A battle on its way back from the table. */
#include <stdlib.h>

#include "command/battle/battle_args.h"
#include "engine/battle/battle.h"
#include "report/battle/battle.h"
#include "tabletop/papers/form.h"

static bool kill_leaders(Call *call, const Roster *roster, Outcome *outcome)
{
    const MemberList leaders = form_members(call->arena, roster, MEMBER_LEADER);
    const TextList names = call_texts(call, "killed");
    FOR_ITEMS (const char *, name, names) {
        const char *cause = NULL;
        const Member *leader = form_find(call->arena, leaders, *name, &cause);
        if (leader == NULL)
            return FAIL(call->error, "{--killed}: %s", cause);
        outcome->sides[leader->side].leaders_killed[leader->index] = true;
    }
    return true;
}

bool call_objectives(Call *call, Outcome *outcome)
{
    const TextList names = call_items(call, "objective");
    FOR_ITEMS (const char *const, name, names) {
        const int side = word_find(call->arena, &side_words, *name);
        if (side != SIDE_US && side != SIDE_BRITISH)
            return FAIL_AS(ERROR_USAGE, call->error, "{--objective}: '%s' is not us or british.",
                           *name);
        outcome->objectives[side] = true;
    }
    return true;
}

/* How a form was probably laid out. It stays NULL for a club's profile that nothing here names. */
static bool expect_layout(Call *call, const Roster *roster, const Sheet *sheet,
                          const Layout **layout)
{
    const char *key = text_fold(call->arena, form_rules(call->arena, sheet));
    *layout = call_layout(call, roster);
    if (*layout == NULL || text_equal(form_rules_key(call->arena, (*layout)->mapping), key))
        return *layout != NULL;
    if (text_starts_with(key, FORM_OWN_RULES))
        return FAIL(call->error,
                    "This form was made under a profile of your own, %s. Stage the battle under "
                    "it, or give its file as {--rules}.",
                    key + strlen(FORM_OWN_RULES));
    const Workbook *tabletop = call_tabletop(call);
    const Mapping *mapping = tabletop != NULL && !text_equal(key, "generic")
                                 ? rule_set_mapping(tabletop, key, call->error)
                                 : NULL;
    if (mapping != NULL && call_knows_rules(call, roster))
        call_note(call, "This form was made for %s, and its figures are counted so.",
                  mapping->name);
    *layout =
        mapping != NULL ? layout_make(call->arena, roster, mapping, (LayoutOptions){0}) : NULL;
    return call->error->count == 0;
}

static void tell_figures(Doc *doc, const Roster *roster, const Outcome *outcome,
                         const Layout *layout, const FormAudit *audit)
{
    if (layout != NULL && audit->counts.count > 0 && audit->scale > 0)
        doc_paragraph(doc, "The %s are those of %s at 1:%d.", layout->set->figures,
                      layout->mapping->name, audit->scale);
    bool detached = false;
    FOR_ITEMS (const FigureCount, count, audit->counts) {
        const Member *member = &count->member;
        const UnitOutcome *befell = &outcome->sides[member->side].units[member->index];
        const int present = roster->sides[member->side].units.at[member->index].present;
        const bool whole = count->men <= 0 || count->men == present;
        detached |= !whole;
        doc_item(doc, "%s: %d of %d %s, which is %s of its %s men%s.", member->name, count->gone,
                 count->figures, layout != NULL ? layout->set->figures : "figures",
                 text_grouped(doc->arena,
                              whole ? befell->lost + befell->prisoners
                                    : figures_as_men(count->gone, count->figures, count->men)),
                 text_grouped(doc->arena, whole ? present : count->men),
                 whole ? "" : " on the table");
    }
    if (detached && layout != NULL && layout->mapping->harm_percent < 100)
        doc_paragraph(doc, "A detachment played for its army, so the men off the table lose the "
                           "same share in killed and wounded.");
}

static Outcome *read_outcome(Call *call, const Roster *roster)
{
    Sheet sheet;
    FormAudit audit;
    const Layout *layout = NULL;
    if (!call_result_sheet(call, roster, &sheet))
        return NULL;
    if (!expect_layout(call, roster, &sheet, &layout))
        return NULL;
    Outcome *outcome = form_read(&sheet, roster, layout, call->error);
    if (outcome == NULL || !kill_leaders(call, roster, outcome) ||
        !call_objectives(call, outcome) || !form_audit(&sheet, roster, layout, &audit, call->error))
        return NULL;
    FOR_ITEMS (const char *const, doubt, audit.doubts)
        call_note(call, "Warning: %s", *doubt);
    if (audit.bloodless && call_flag(call, "file"))
        call_note(call, "Warning: this form has no losses at all.");
    tell_figures(call->doc, roster, outcome, layout, &audit);
    return outcome;
}

static void note_idle_objectives(Call *call, const Rules *rules, const Roster *roster,
                                 const Outcome *outcome)
{
    const Side beaten = roster_beaten(roster, outcome->winner);
    if (outcome->objectives[beaten] && !rules->war.objectives)
        call_note(call, "Objectives change nothing under this campaign's rules.");
    if (outcome->objectives[side_enemy(beaten)] && !outcome->objectives[beaten])
        call_note(call, "The %s side holds the field, so its objective adds nothing.",
                  side_adjective(side_enemy(beaten)));
}

static int wounded_of(const World *world, Side side)
{
    int wounded = 0;
    FOR_EACH (const Unit, unit, world->units)
        wounded += unit->side == side ? unit->wounded : 0;
    return wounded;
}

/* What has to be known of the world before a result, to tell afterwards what it set off. */
typedef struct {
    int events;
    int victory_entries;
    int wounded[SIDE_COUNT];
    bool strays; /* the result has some */
} Before;

static void tell_what_follows(Doc *doc, Viewer viewer, const World *world, const Before *before)
{
    doc_heading(doc, "What follows");
    for (int i = before->events; i < world->events.count; i++) {
        if (viewer_may_know(viewer, record_audience(&world->events.at[i]->record)))
            doc_item(doc, "%s", world->events.at[i]->text);
    }
    FOR_SIDES (side) {
        const int wounded = wounded_of(world, side) - before->wounded[side];
        if (wounded > 0 && viewer_may_know(viewer, side_audience(side)))
            doc_item(doc, "%s of the %s wounded%s will be back next season.",
                     text_grouped(doc->arena, wounded), side_adjective(side),
                     before->strays ? " and strays" : "");
    }
    for (int i = before->victory_entries; i < world->victory_ledger.count; i++) {
        const VictoryEntry *entry = world->victory_ledger.at[i];
        if (viewer_may_know(viewer, entry->audience))
            doc_item(doc, "The victory total %s by %d: %s.", entry->points > 0 ? "rises" : "falls",
                     abs(entry->points), entry->reason);
    }
}

static bool has_strays(const Roster *roster, const Outcome *outcome)
{
    int strays = 0;
    FOR_SIDES (side) {
        for (int i = 0; i < roster->sides[side].units.count; i++)
            strays += outcome->sides[side].units[i].strayed;
    }
    return strays > 0;
}

static void tell_damage(Call *call, const World *world, const Rules *rules, const Roster *roster,
                        const Outcome *outcome)
{
    const int rate = rules->war.repair_percent;
    FOR_SIDES (side) {
        for (int i = 0; i < roster->sides[side].ships.count; i++) {
            const Ship *ship = world_find(world, RECORD_SHIP, roster->sides[side].ships.at[i].key);
            if (outcome->sides[side].damage[i] == 0 || ship == NULL)
                continue;
            if (rate == 0)
                call_note(call, "Damage changes nothing under this campaign's rules.");
            else
                doc_item(
                    call->doc, "%s is %d%% damaged, which takes %s to repair.", ship->name,
                    ship->damage,
                    text_counted(call->arena, divide_up(ship->damage, rate), "month", "months"));
        }
    }
}

void call_apply_result(Call *call, Campaign *campaign, const Battle *battle, const Roster *roster,
                       const Outcome *outcome)
{
    Turn turn = call_turn(call, campaign);
    const World *world = turn.world;
    const Before before = {world->events.count,
                           world->victory_ledger.count,
                           {wounded_of(world, SIDE_US), wounded_of(world, SIDE_BRITISH)},
                           has_strays(roster, outcome)};
    note_idle_objectives(call, turn.rules, roster, outcome);
    battle_apply(&turn, battle, outcome);
    call_forget_picture(call);
    call_summary(call, AUDIENCE_ALL, "The result of the %s", roster->name);

    doc_title(call->doc, "%s", roster->name);
    report_result(call->doc, roster, outcome);
    const Side beaten = roster_beaten(roster, outcome->winner);
    const int freed = outcome_taken(outcome, roster, beaten) - battle->taken[beaten];
    tell_what_follows(call->doc, call->viewer, world, &before);
    tell_damage(call, world, turn.rules, roster, outcome);
    if (freed > 0)
        doc_item(call->doc, "The %s %s prisoners get away with their army.",
                 text_grouped(call->arena, freed), side_adjective(beaten));
}

static bool run_result(Call *call, Campaign *campaign)
{
    Winner winner = WINNER_NONE;
    if (!call_word(call, "winner", &winner_words, &winner))
        return false;
    if (winner == WINNER_NONE)
        return FAIL_AS(ERROR_USAGE, call->error, "{--winner}: it must be us, british or draw.");

    const Battle *battle = NULL;
    const Roster *roster = call_roster(call, &battle);
    Outcome *outcome =
        roster != NULL && call_check_result_usage(call, roster) ? read_outcome(call, roster) : NULL;
    if (outcome == NULL)
        return false;
    outcome->winner = winner;
    call_terms(call, battle->key, "%s", report_result_in_words(call->arena, roster, outcome));
    call_apply_result(call, campaign, battle, roster, outcome);
    return true;
}

static const Parameter parameters[] = {
    {BATTLE_ARGUMENT, .required = true},
    {ARGUMENT("file", "FILE", "The filled form, as CSV or XML")},
    {OPTION("winner", "SIDE", "Who holds the field: us, british or draw"), .words = &winner_words,
     .required = true},
    OBJECTIVE_PARAMETER,
    {OPTION("lost", "UNIT=MEN", "In place of a form: one unit's killed and wounded")},
    {OPTION("figures-lost", "UNIT=N", "The same in figures, as staged or under {--rules}")},
    {OPTION("stands-lost", "UNIT=N", "The same in stands, for rules that remove them")},
    {OPTION("state", "UNIT=STATE",
            "How a unit or one tag of it ended, for rules that have states")},
    {OPTION("prisoners", "UNIT=MEN", "Further men that it lost as prisoners")},
    {OPTION("figures-taken", "UNIT=N", "The same in figures, as staged or under {--rules}")},
    {OPTION("routed", "UNIT", "A unit that routed")},
    {OPTION("colours", "UNIT",
            "A unit that took enemy colours; {--colours} UNIT=2 says that it took two")},
    {OPTION("sunk", "SHIP", "A ship that was sunk")},
    {OPTION("taken", "SHIP", "A ship that was captured")},
    {OPTION("damage", "SHIP=PERCENT", "How badly a ship is damaged at the end")},
    {OPTION("killed", "LEADER", "A leader who fell; with a form too")},
    {FLAG("no-losses", "Nobody lost anything")},
    {RULES_OPTION},
    LAYOUT_PARAMETERS,
};

const Command command_battle_result = {
    .name = "battle result",
    .summary = "Apply the result of a battle that was played on the table",
    .help = "Takes a filled form, or the losses one by one. {--lost} and the like may be repeated. "
            "A result "
            "applies wholly and once, with all that the rules attach to it; a form with any fault "
            "is refused by row, and changes nothing. {--dry-run} shows what it would do.",
    .example = "battle result queenston-1812-10 result.csv --winner british",
    PARAMETERS(parameters),
    .role = ROLE_AGREED,
    .access = ACCESS_CHANGE,
    .run_on = run_result,
};
