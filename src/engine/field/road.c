/* Enemies whose ways cross between two places, of engine/field/movement.h. */
#include "engine/field/movement.h"

#include "engine/field/contact.h"

/* A force's day on the road. */
typedef struct {
    int dawn;
    int dusk;
} Stretch;

static Stretch stretch_of(const TroopGroup *group, const Place *end)
{
    const Force *force = group->force;
    return (Stretch){position_share(force, group->marching ? group->dawn_miles : force->miles, end),
                     position_share(force, force->miles, end)};
}

/* Where the two were at one moment, or 0. Those who leave a place together do not meet by that, and
 * those who come to one together meet there. */
static int crossing_point(Stretch a, Stretch b)
{
    const long long before = a.dawn - b.dawn;
    const long long after = a.dusk - b.dusk;
    if (before == 0 || before * after > 0)
        return 0;
    const int point = a.dawn + (int)((a.dusk - a.dawn) * before / (before - after));
    return point < WHOLE_WAY ? point : 0;
}

/* `behind` is the end that it would fall back to. */
static void stop_at(Theatre *theatre, TroopGroup *group, Camp *camp, const Place *behind, int share)
{
    Force *force = group->force;
    if (group->camp == camp)
        return;
    const int miles = scale_nearest(share, force->link->miles, WHOLE_WAY);
    if (group->marching)
        force_set_miles_to(force, behind, clamp_int(miles, 1, max_int(force->link->miles - 1, 1)));
    force->from = behind;
    force->onset = ONSET_ROAD;
    group->arrived_on = group->marching && force->miles != group->dawn_miles ? theatre->day : 0;
    group_encamp(theatre, group, camp);
}

typedef struct {
    TroopGroup *column;
    TroopGroup *enemy;
    int point; /* from the end that the column has its back to */
} Crossing;

static bool is_on_the_road(const Theatre *theatre, const TroopGroup *group)
{
    return group->men > 0 && force_is_on_road(theatre->rules, group->force);
}

/* The first enemy that the column has come upon today. One who stood with it at dawn, as after a
 * battle that was called off, lets it go only back the way that it came. */
static Crossing first_crossing(const Theatre *theatre, TroopGroup *column, TroopGroupList enemies)
{
    const Place *behind = link_other_end(column->force->link, column->heading);
    const Stretch own = stretch_of(column, behind);
    Crossing first = {column, NULL, WHOLE_WAY};
    FOR_EACH (TroopGroup, enemy, enemies) {
        if (!is_on_the_road(theatre, enemy) ||
            !links_run_together(enemy->force->link, column->force->link))
            continue;
        const Stretch other = stretch_of(enemy, behind);
        const bool face_to_face = other.dawn == own.dawn && own.dusk > other.dusk &&
                                  column->heading != column->force->from;
        const int point = face_to_face            ? own.dawn
                          : other.dawn > own.dawn ? crossing_point(own, other)
                                                  : 0;
        if (point > 0 && point < first.point)
            first = (Crossing){column, enemy, point};
    }
    return first;
}

/* Friends who stand with the enemy are caught with him. */
static void meet(Theatre *theatre, const Crossing *crossing, TroopGroupList enemies, Camp *camp)
{
    TroopGroup *column = crossing->column;
    const Place *ahead = column->heading;
    const Place *behind = link_other_end(column->force->link, ahead);
    const Force found = *crossing->enemy->force;
    if (camp == NULL)
        camp = theatre_road_camp(theatre, column->force->link,
                                 2 * crossing->point > WHOLE_WAY ? ahead : behind);
    FOR_EACH (TroopGroup, enemy, enemies) {
        if (position_is_shared(theatre->rules, enemy->place, enemy->force, found.place, &found))
            stop_at(theatre, enemy, camp, ahead, WHOLE_WAY - crossing->point);
    }
    stop_at(theatre, column, camp, behind, crossing->point);
}

static void come_to_contact(Theatre *theatre, TroopGroup *column)
{
    Camp *camp = column->camp;
    if (camp == NULL || camp->link == NULL)
        return;
    if (!camp->contested)
        contact_test_the_ground(theatre, column);
    if (camp_has_both_sides(camp) && column->camp == camp)
        contact_make(theatre, column, ONSET_ROAD);
    else if (!camp_has_both_sides(camp))
        contact_break_camp(theatre, camp);
}

/* All the meetings are found before anybody stops, so that the order of the columns is no matter.
 */
void road_make_contacts(Theatre *theatre, TroopGroupList columns)
{
    if (!theatre->rules->real_positions)
        return;
    Arena *scratch = theatre->turn->scratch;
    LIST(Crossing) crossings = {0};
    FOR_EACH (TroopGroup, column, columns) {
        if (!column->marching || !is_on_the_road(theatre, column))
            continue;
        const TroopGroupList enemies =
            theatre_travellers(theatre, column->force->link, side_enemy(column->side));
        const Crossing crossing = first_crossing(theatre, column, enemies);
        if (crossing.enemy != NULL)
            LIST_PUSH(scratch, &crossings, crossing);
    }
    FOR_ITEMS (const Crossing, crossing, crossings) {
        const TroopGroup *enemy = crossing->enemy;
        meet(theatre, crossing, theatre_travellers(theatre, enemy->force->link, enemy->side),
             enemy->camp != NULL ? enemy->camp : crossing->column->camp);
    }
    FOR_ITEMS (const Crossing, crossing, crossings)
        come_to_contact(theatre, crossing->column);
}
