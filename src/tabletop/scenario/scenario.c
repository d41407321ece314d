#include "tabletop/scenario/scenario.h"

#include "rules/objective.h"
#include "tabletop/scenario/figure.h"

/* The attack comes by its own way. A defender with the water at his back retreats along it. */
static void choose_edges(TableScenario *scenario, const Locale *locale)
{
    const Plan *plan = scenario->plan;
    const Side attacker = scenario->layout->roster->attacker;
    const bool by_water = scenario->kind == SCENARIO_LANDING || scenario->kind == SCENARIO_CROSSING;
    Edge attack = plan->water != EDGE_BOTTOM ? EDGE_BOTTOM : EDGE_TOP;
    if (by_water && plan->water != EDGE_NONE)
        attack = plan->water;
    else if (plan->attack != EDGE_NONE && !locale->approach_known)
        attack = plan->attack;
    else if (locale->approach != NULL)
        attack = plan_edge_of(plan, locale->approach);
    Edge defence = edge_opposite(attack);
    if (defence == plan->water)
        defence = (attack + 1) % EDGE_NONE;
    FOR_ITEMS (const Way, way, locale->ways) {
        const Edge edge = plan_edge_of(plan, way);
        if (edge_opposite(attack) == plan->water && edge != attack && edge != plan->water)
            defence = edge;
    }
    scenario->sides[attacker].edge = attack;
    scenario->sides[side_enemy(attacker)].edge = defence;
}

/* A kind's turns allow for three moves to the ground. Slower rules and wider tables get more. */
static int turns_for(const TableScenario *scenario, const BattleKind *kind)
{
    enum { USUAL_MOVES = 3, MOST_ADDED = 6 };
    const Plan *plan = scenario->plan;
    const Layout *layout = scenario->layout;
    const PlanPoint gate = plan_gate(plan, scenario->sides[layout->roster->attacker].edge);
    const int moves =
        divide_up((int)point_distance(gate, plan->ground), layout->mapping->move_inches);
    return kind->turns +
           (roster_is_afloat(layout->roster) ? 0 : clamp_int(moves - USUAL_MOVES, 0, MOST_ADDED));
}

/* The turn that an objective names: two thirds of the way through between equals, and sooner as the
 * attacker is thought the stronger. So a weak defender has less long to hold, and a strong attacker
 * must hurry. */
static int deadline_of(const TableScenario *scenario, const ScenarioFacts *facts)
{
    const Side attacker = facts->layout->roster->attacker;
    const int even = scenario->turns * 2 / 3;
    const long long turn = (long long)even * facts->estimates[side_enemy(attacker)] /
                           max_int(facts->estimates[attacker], 1);
    return turn > even + 1 ? even + 1 : max_int((int)turn, scenario->turns / 2);
}

static const char *opening(Arena *arena, const Roster *roster, Side side)
{
    const RosterSide *own = &roster->sides[side];
    const char *commander =
        own->leaders.count > 0
            ? text_format(arena, "You are %s.",
                          TEXT_JOIN(arena, " ", own->leaders.at->rank, own->leaders.at->name))
            : text_format(arena, "You command the %s %s.", roster_adjective(roster, side),
                          roster_is_afloat(roster) ? "squadron" : "force");
    const char *date = roster->date != NO_DATE
                           ? text_format(arena, "It is %s.", date_name(arena, roster->date))
                           : "";
    return TEXT_JOIN(arena, " ", date, commander);
}

static const char *intelligence(Arena *arena, const ScenarioFacts *facts, Side side)
{
    const Roster *roster = facts->layout->roster;
    const Way *way = facts->locale->approach_known ? facts->locale->approach : NULL;
    const char *road =
        roster->toward != NULL ? text_format(arena, "You are on the road between %s and %s.",
                                             roster->place, roster->toward)
        : way != NULL          ? text_format(arena,
                                    side == roster->attacker ? "You have come from %s."
                                                                      : "The enemy has come from %s.",
                                             way->name)
                               : "";
    return TEXT_JOIN(arena, " ", road,
                     text_format(arena, "Your scouts put the enemy at about %s %s.",
                                 text_grouped(arena, facts->estimates[side_enemy(side)]),
                                 roster_is_afloat(roster) ? "guns" : "men"));
}

static const char *reward_of(Arena *arena, const ScenarioFacts *facts, Prize prize)
{
    const WarRules *rules = &facts->rules->war;
    if (!rules->objectives || facts->layout->roster->date == NO_DATE)
        return "it wins the game";
    return TEXT_JOIN(arena, ", and ", "it wins the game and the battle's victory point",
                     objective_prize_text(arena, rules, prize));
}

static void tell(Arena *arena, TableScenario *scenario, const ScenarioFacts *facts,
                 const BattleKind *kind, Side side)
{
    const Roster *roster = facts->layout->roster;
    const Mission *mission = objective_mission(facts->rules, roster, side);
    ScenarioSide *own = &scenario->sides[side];
    const char *place = roster_is_afloat(roster) ? roster->lake : roster->place;
    const char *const values[BLANK_COUNT] = {
        [BLANK_PLACE] = *place != '\0' ? place : "the village",
        [BLANK_GROUND] = scenario->plan->ground_name,
        [BLANK_TURN] = text_number(arena, deadline_of(scenario, facts)),
        [BLANK_OWN_EDGE] =
            text_format(arena, "the %s edge", plan_edge_name(scenario->plan, own->edge)),
        [BLANK_FAR_EDGE] =
            text_format(arena, "the %s edge",
                        plan_edge_name(scenario->plan, scenario->sides[side_enemy(side)].edge))};
    own->objective = battle_kind_fill(arena, mission->objective, values);
    own->prize = mission->prize;
    own->reward = reward_of(arena, facts, mission->prize);
    if (side == roster->attacker)
        scenario->field = battle_kind_fill(arena, kind->field, values);
    if (roster->sides[side].hidden)
        return;
    own->situation = TEXT_JOIN(arena, " ", opening(arena, roster, side),
                               battle_kind_fill(arena, mission->situation, values),
                               intelligence(arena, facts, side));
    scenario_time_arrivals(arena, scenario, facts->locale, side, mission->waves);
}

static const char *consequence_of(Arena *arena, const ScenarioFacts *facts, BattleScenario kind)
{
    const Roster *roster = facts->layout->roster;
    if (roster->date == NO_DATE)
        return "";
    if (roster_is_afloat(roster))
        return "The winner scores. Ships that are taken change sides, and the lake goes to whoever "
               "then has the guns to control it.";
    if (!facts->on_the_map)
        return "The side that holds the field scores for the battle and for the enemy's losses. "
               "Nobody is moved on the map.";
    const char *gain = roster->toward != NULL    ? "has the road"
                       : kind == SCENARIO_RELIEF ? "raises the siege"
                       : kind == SCENARIO_RAID
                           ? text_format(arena, "does what he came to do at %s", roster->place)
                           : text_format(arena, "has %s", roster->place);
    return text_format(
        arena,
        "The side that holds the field scores for the battle and for the enemy's losses, and the "
        "other retreats. An attacker who holds it %s. If neither does, the attacker retreats.",
        gain);
}

const TableScenario *scenario_make(const ScenarioFacts *facts, Error *error)
{
    Arena *arena = error->arena;
    const Roster *roster = facts->layout->roster;
    Plan *plan = roster_is_afloat(roster)
                     ? plan_open_water(arena, facts->locale)
                     : plan_make(facts->tabletop, facts->locale, roster->terrain, error);
    if (plan == NULL)
        return NULL;
    TableScenario *scenario = NEW(arena, TableScenario);
    *scenario = (TableScenario){facts->layout, plan, roster_scenario(roster)};
    if (roster_is_afloat(roster) &&
        !ships_read_classes(facts->tabletop, &scenario->ship_classes, error))
        return NULL;
    const BattleKind *kind = battle_kind(&facts->rules->kinds, scenario->kind);
    const Side sides[AS_COUNT] = {roster->attacker, side_enemy(roster->attacker)};
    choose_edges(scenario, facts->locale);
    plan_fortify(arena, plan, roster_is_afloat(roster) ? WORKS_NONE : roster->works,
                 scenario->sides[roster->attacker].edge);
    plan_stretch(plan, facts->width, facts->depth);
    scenario->turns = turns_for(scenario, kind);
    scenario->sets_up = sides[kind->sets_up];
    scenario->moves_first = sides[kind->moves_first];
    scenario->consequence = consequence_of(arena, facts, scenario->kind);
    scenario_deploy(arena, scenario, kind);
    FOR_SIDES (side)
        tell(arena, scenario, facts, kind, side);
    return scenario_forecast(scenario, facts, kind->hour, error) &&
                   (facts->article == NULL || scenario_follow_article(scenario, facts, error))
               ? scenario
               : NULL;
}
