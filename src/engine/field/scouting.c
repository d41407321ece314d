/* Scouts' reports, and columns seen on the road, of engine/field/sighting.h. */
#include "engine/field/sighting.h"

#include "base/buffer.h"

/* Gives the men reported, who may be none. A second look in one month tells nothing new. */
static int report_on(Theatre *theatre, Side side, const Place *place)
{
    World *world = theatre->world;
    const int men = theatre_men(theatre, place, side_enemy(side));
    const Sighting *last =
        world_find(world, RECORD_SIGHTING,
                   TEXT_JOIN(theatre->turn->scratch, "-", side_key(side), "at", place->key));
    if (last != NULL && last->date == world_date(world))
        return last->men;
    if (men == 0) {
        if (last != NULL)
            world_remove(world, &last->record);
        return 0;
    }
    Roll roll = roll_for("scouting", side, &place->record);
    roll.cause = side_key(side);
    Sighting *sighting = sighting_note(world, side, "at", place->key);
    sighting->place = place;
    sighting->men =
        sighting_estimate(theatre->turn, roll, men, theatre->rules->scout_error_percent);
    return sighting->men;
}

void sighting_scout(Theatre *theatre, const TroopGroup *scout, const Place *place)
{
    Arena *arena = theatre->turn->scratch;
    const int men = report_on(theatre, scout->side, place);
    Buffer beyond = {.arena = arena};
    Mentioned places = {0};
    LIST_PUSH(arena, &places, &place->record);
    bool *told = NEW_ARRAY(arena, bool, theatre->roads->place_count);
    FOR_ITEMS (const Exit, exit, theatre->roads->exits[place->index]) {
        if (exit->link->kind == LINK_SEA || exit->link->miles > theatre->rules->sighting_miles ||
            told[exit->to->index])
            continue;
        told[exit->to->index] = true;
        const int more = report_on(theatre, scout->side, exit->to);
        if (more == 0)
            continue;
        buffer_format(&beyond, ", about %s at %s", text_grouped(arena, more), exit->to->name);
        LIST_PUSH(arena, &places, &exit->to->record);
    }
    NEWS(theatre->turn, EVENT_SCOUTED, scout->side,
         ABOUT(&scout->force->record, scout->place, places), NUMBERS({"men", men}),
         "%s scouts %s, and finds %s there%s.", scout->force->name, place->name,
         men > 0 ? text_format(arena, "about %s men", text_grouped(arena, men)) : "no troops",
         buffer_text(&beyond));
}

static bool is_seen(const Turn *turn, const Force *force, Side side, const bool *has_eyes)
{
    const WarRules *rules = &turn->rules->war;
    const Link *link = force->link;
    if ((has_eyes[link->from->index] &&
         force_miles_to(force, link->from) <= rules->sighting_miles) ||
        (has_eyes[link->to->index] && force_miles_to(force, link->to) <= rules->sighting_miles))
        return true;
    FOR_EACH (const Force, own, turn->world->forces) {
        const int apart = own->link == link
                              ? force_miles_to(own, link->from) - force_miles_to(force, link->from)
                              : 0;
        if (own->link == link && own->side == side &&
            max_int(apart, -apart) <= rules->sighting_miles)
            return true;
    }
    return false;
}

/* The enemy's columns on one link make one sighting, where the strongest of them is. */
typedef struct {
    const Force *strongest;
    int its_men;
    int men;
} Column;

static const int *count_men(const Turn *turn)
{
    int *men = NEW_ARRAY(turn->scratch, int, turn->world->forces.count);
    FOR_EACH (const Unit, unit, turn->world->units) {
        if (unit->force != NULL)
            men[unit->force->index] += unit->men;
    }
    return men;
}

static void report_column(Turn *turn, Side side, const Column *column)
{
    const Force *force = column->strongest;
    Sighting *sighting = sighting_note(turn->world, side, "along", force->link->key);
    sighting->link = force->link;
    sighting->place = force_nearest_place(&turn->rules->war, force);
    sighting->miles = force_miles_to(force, sighting->place);
    Roll roll = roll_for("sighting", side, &sighting->place->record);
    roll.cause = sighting->key;
    sighting->men =
        sighting_estimate(turn, roll, column->men, turn->rules->war.sighting_error_percent);
}

void sighting_watch_roads(Turn *turn, Side side, const bool *has_eyes)
{
    LIST(Column) columns = {0};
    const int *men = NULL;
    FOR_EACH (const Force, force, turn->world->forces) {
        if (force->side == side || !force_is_on_road(&turn->rules->war, force) ||
            !is_seen(turn, force, side, has_eyes))
            continue;
        men = men != NULL ? men : count_men(turn);
        int at = 0;
        while (at < columns.count && columns.at[at].strongest->link != force->link)
            at++;
        if (at == columns.count)
            LIST_PUSH(turn->scratch, &columns, (Column){force});
        Column *column = &columns.at[at];
        column->men += men[force->index];
        if (men[force->index] > column->its_men)
            *column = (Column){force, men[force->index], column->men};
    }
    FOR_ITEMS (const Column, column, columns) {
        if (column->men > 0)
            report_column(turn, side, column);
    }
}
