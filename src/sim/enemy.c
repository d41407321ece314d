/* The front, and the enemy along it, of sim/situation.h. */
#include "sim/situation.h"

/* Days' marches. */
enum { HELP_DAYS = 3, THREAT_DAYS = 10 };

static void add_to_front(Situation *situation, const Place *place)
{
    Ground *ground = situation_at(situation, place);
    if (!ground->front)
        LIST_PUSH(situation->arena, &situation->front, place);
    ground->front = true;
}

/* Only sightings count where the side can see. As the war opens nobody has looked yet. */
static void look_at(const Situation *situation, Ground *ground)
{
    ground->in_sight = true;
    if (situation->date != situation->picture->war->start)
        ground->enemy = 0;
}

/* Land that is nobody's is part of the front only if it would score. */
static void mark_border(Situation *situation, const Link *link)
{
    const Side side = situation->side;
    const Place *own = link->from->side == side ? link->from : link->to;
    const Place *other = link_other_end(link, own);
    if (own->side != side || (other->side == SIDE_NONE && situation_stake(situation, other) == 0))
        return;
    add_to_front(situation, other);
    if (link->miles <= situation->rules->war.sighting_miles)
        look_at(situation, situation_at(situation, other));
    if (other->side != SIDE_NONE)
        add_to_front(situation, own);
}

static void guess_at_the_enemy(Situation *situation)
{
    const ComputerRules *temper = situation->temper;
    const Side enemy = side_enemy(situation->side);
    situation->ground =
        arena_take(situation->arena, sizeof(Ground) * (size_t)situation->roads->place_count);
    FOR_EACH (const Place, place, situation->picture->places) {
        const int guess = place->kind == PLACE_CITY ? temper->city_guess : temper->place_guess;
        *situation_at(situation, place) = (Ground){.enemy = place->side == enemy ? guess : 0};
    }
}

/* Of a place that it cannot see, it believes what it last met there. */
static void remember_battles(Situation *situation)
{
    const Side enemy = side_enemy(situation->side);
    FOR_EACH (const Battle, battle, situation->picture->battles) {
        if (situation->date - battle->date > MONTHS_IN_YEAR || battle->lake != NULL)
            continue;
        Ground *ground = situation_at(situation, battle->place);
        ground->battles++;
        ground->repulses +=
            battle->attacker == situation->side && battle->winner != (Winner)situation->side;
        if (battle->place->side == enemy && !ground->in_sight)
            ground->enemy = max_int(ground->enemy, battle->strength[enemy] - battle->lost[enemy] -
                                                       battle->taken[enemy]);
    }
}

/* A column on the road threatens both its ends. */
static void read_sightings(Situation *situation)
{
    FOR_EACH (const Sighting, sighting, situation->picture->sightings) {
        if (sighting->place == NULL)
            continue;
        if (sighting->link != NULL) {
            const Place *ends[] = {sighting->link->from, sighting->link->to};
            for (int i = 0; i < COUNT_OF(ends); i++) {
                situation_at(situation, ends[i])->threat += sighting->men;
                if (ends[i]->side == situation->side)
                    add_to_front(situation, ends[i]);
            }
            continue;
        }
        Ground *ground = situation_at(situation, sighting->place);
        const bool fresh = sighting->date + 1 >= situation->date;
        ground->enemy = fresh ? sighting->men : max_int(ground->enemy, sighting->men);
        if (sighting->place->side == situation->side)
            add_to_front(situation, sighting->place);
    }
}

static void weigh_neighbours(Situation *situation, const Place *place)
{
    Journey enemy = situation_journey(situation, PASSAGE_INLAND);
    enemy.side = side_enemy(situation->side);
    Ground *ground = situation_at(situation, place);
    int strongest = 0;
    FOR_ITEMS (const Exit, exit, situation->roads->exits[place->index]) {
        const int men = situation_at(situation, exit->to)->enemy;
        if (men == 0 || !route_is_open(&enemy, exit->link))
            continue;
        if (exit->days[0] <= THREAT_DAYS)
            strongest = max_int(strongest, men);
        if (exit->days[0] <= HELP_DAYS)
            ground->nearby = max_int(ground->nearby, men);
    }
    ground->threat += strongest;
}

void situation_weigh_enemy(Situation *situation)
{
    guess_at_the_enemy(situation);
    FOR_EACH (const Link, link, situation->picture->links) {
        if (link->from->side != link->to->side && link->kind != LINK_SEA)
            mark_border(situation, link);
    }
    FOR_EACH (const Siege, siege, situation->picture->sieges) {
        situation_at(situation, siege->place)->besieged = true;
        add_to_front(situation, siege->place);
    }
    remember_battles(situation);
    read_sightings(situation);
    FOR_EACH (const Place, place, situation->front)
        weigh_neighbours(situation, place);
}
