/* A battle's own facts, of report/state/situation.h. */
#include "report/state/situation.h"

#include "report/cells.h"
#include "report/state/posture.h"
#include "rules/battle.h"
#include "tabletop/registry.h"

static Cell cell_approach(Arena *arena, Approach approach)
{
    const char *from = approach.from != NULL ? approach.from->name : NULL;
    return cell_text(posture_approach(arena, approach.day, from, approach.late));
}

static void add_combatants(Doc *doc, const Picture *picture, const Battle *battle)
{
    static const Column columns[] = {
        {"side", "Side"}, {"unit", "In the battle"}, {"men", "Men"},        {"present", "Present"},
        {"guns", "Guns"}, {"roll", "Table III"},     {"came_up", "Came up"}};
    Table *table = DOC_TABLE(doc, columns);
    FOR_EACH (const Combatant, combatant, picture->combatants) {
        const Unit *unit = combatant->unit;
        const Ship *ship = combatant->ship;
        if (combatant->battle != battle)
            continue;
        TABLE_ROW(table, cell_owner(picture, combatant->side),
                  unit != NULL   ? CELL_OF(unit)
                  : ship != NULL ? CELL_OF(ship)
                                 : CELL_OF(combatant->leader),
                  cell_optional(unit != NULL ? unit->men : 0),
                  unit != NULL ? cell_number(scale_down(unit->men, combatant->percent, 100))
                               : cell_unknown(),
                  cell_optional(unit != NULL   ? unit->guns
                                : ship != NULL ? ship->guns
                                               : 0),
                  cell_text(combatant->roll), cell_approach(doc->arena, combatant->approach));
    }
    table_sort(table, table_column(table, "side"), true);
}

/* A Picture has no profiles, so one is called by the words of its key. */
static const char *rule_set_title(Arena *arena, const char *key)
{
    const RuleSet *set = rule_set_find(arena, all_rule_sets, key);
    const TextList words = text_split(arena, key, "-");
    FOR_ITEMS (const char *, word, words)
        *word = strlen(*word) > 3 || word == words.at ? text_capitalised(arena, *word) : *word;
    return set != NULL ? set->title : text_join(arena, " ", words.at, words.count);
}

void report_battle_setting(Doc *doc, const Battle *battle)
{
    doc_fact(doc, "Fought", cell_text(posture_between(doc->arena, battle->link)));
    doc_fact(doc, "Scenario",
             battle->scenario == SCENARIO_OVERRUN
                 ? cell_text("overrun: too uneven for the table, and settled at once")
                 : CELL_WORD(battle_scenario_words, battle_scenario(battle)));
    doc_fact(doc, "First contact",
             cell_text(posture_approach(doc->arena, battle->day, NULL, false)));
    if (*battle->table.rules != '\0' && battle->lake == NULL)
        doc_fact(doc, "Staged",
                 cell_text(text_format(doc->arena, "%s at 1:%d",
                                       *battle->table.profile != '\0'
                                           ? "the club's own rules"
                                           : rule_set_title(doc->arena, battle->table.rules),
                                       battle->table.scale)));
    doc_fact(doc, "Day of the game", cell_text(battle->table.on));
    if (battle->objective)
        doc_fact(doc, "Objective", cell_text("gained by the side that lost the field"));
}

void report_battle_facts(Doc *doc, const Picture *picture, const Battle *battle)
{
    Arena *arena = doc->arena;
    const char *units = battle->lake != NULL ? "guns" : "men";
    doc_fact(doc, "Date", cell_date(arena, battle->date));
    doc_fact(doc, "Place", battle->lake != NULL ? CELL_OF(battle->lake) : CELL_OF(battle->place));
    report_battle_setting(doc, battle);
    doc_fact(doc, "Attacker", cell_side(battle->attacker));
    if (battle->lake == NULL) {
        doc_fact(doc, "Terrain", CELL_WORD(terrain_words, battle->terrain));
        doc_fact(doc, "Works", CELL_WORD(works_words, battle->works));
    }
    doc_fact(doc, "Winner",
             cell_text(battle->state == BATTLE_DECLARED ? "not yet fought"
                       : battle->winner == WINNER_DRAW  ? "drawn"
                                                        : side_name((Side)battle->winner)));
    FOR_SIDES (side) {
        if (battle->state == BATTLE_FOUGHT)
            doc_fact(doc, side_name(side),
                     cell_text(text_format(arena, "%s %s, of which %s lost and %s taken",
                                           text_grouped(arena, battle->strength[side]), units,
                                           text_grouped(arena, battle->lost[side]),
                                           text_grouped(arena, battle->taken[side]))));
        else if (!viewer_may_know(picture->viewer, side_audience(side)))
            doc_fact(doc, side_name(side),
                     cell_text(text_format(arena, "thought to have about %s %s",
                                           text_grouped(arena, battle->strength[side]), units)));
    }
    if (battle->state == BATTLE_DECLARED)
        add_combatants(doc, picture, battle);
}

void report_battle_approaches(Doc *doc, const Picture *picture, const Battle *battle)
{
    const Roster *roster = line_up(doc->arena, battle, battle->revision,
                                   picture->lists[RECORD_COMBATANT], picture->side);
    FOR_SIDES (side) {
        const TextList notes = posture_approaches(doc->arena, &roster->sides[side]);
        FOR_ITEMS (const char *const, note, notes)
            doc_item(doc, "%s: %s", side_adjective(side), *note);
    }
}
