/* Leaders who come to the war, and those who take the place of the fallen, of engine/phases.h. */
#include "engine/phases.h"

#include "engine/army.h"
#include "engine/news.h"

static void find_post(World *world, Leader *leader)
{
    if (leader->force != NULL || leader->place->side != side_enemy(leader->side))
        return;
    const Place *city = army_nearest_city(world, leader->side, leader->place);
    if (city != NULL)
        leader->place = city;
}

static void arrive(Turn *turn, Leader *leader)
{
    leader->arrives = NO_DATE;
    find_post(turn->world, leader);
    NEWS(turn, EVENT_LEADER_ARRIVED, leader->side, ABOUT(&leader->record, leader->place),
         NO_NUMBERS, "%s takes up a command at %s.",
         TEXT_JOIN(turn->scratch, " ", leader->rank, leader->name), leader->place->name);
}

static bool name_is_taken(const World *world, Side side, const char *name)
{
    FOR_EACH (const Leader, leader, world->leaders) {
        if (leader->side == side && text_equal(leader->name, name))
            return true;
    }
    return false;
}

/* The first of the pool that is free; when none is, a second of that name, and so on. */
static const char *fresh_name(const Turn *turn, Side side)
{
    Arena *arena = turn->world->arena;
    const TextList pool = turn->rules->tables.names[side][NAME_LEADER];
    for (int i = 0;; i++) {
        const char *name = pool.at[i % pool.count];
        if (i >= pool.count)
            name = TEXT_JOIN(arena, " the ", name, text_ordinal(arena, i / pool.count + 1));
        if (!name_is_taken(turn->world, side, name))
            return name;
    }
}

static int roll_rating(Turn *turn, const Leader *fallen)
{
    const WarRules *rules = &turn->rules->war;
    Roll roll = roll_for("successor", fallen->side, &fallen->record);
    turn_throw(turn, &roll);
    const int total = roll_total(&roll);
    const int rating =
        RATING_MIN + (total >= rules->able_leader_on) + (total >= rules->great_leader_on);
    LOG_ROLL(turn, &roll, text_format(turn->scratch, "rated %d", rating));
    return rating;
}

static void replace(Turn *turn, Leader *fallen)
{
    World *world = turn->world;
    const char *name = fresh_name(turn, fallen->side);
    const char *key = TEXT_JOIN(world->arena, "-", side_key(fallen->side),
                                text_key(turn->scratch, name, "leader"));
    Leader *leader = world_add(world, RECORD_LEADER, world_free_key(world, RECORD_LEADER, key));
    leader->name = name;
    leader->side = fallen->side;
    leader->rank = fallen->rank;
    leader->rating = roll_rating(turn, fallen);
    leader->place = fallen->place;
    leader->force = fallen->force;
    fallen->force = NULL;
    find_post(world, leader);
    NEWS(turn, EVENT_LEADER_SUCCEEDED, leader->side,
         ABOUT(&leader->record, leader->place, ALSO(&fallen->record)),
         NUMBERS({"rating", leader->rating}), "%s, rated %d, succeeds %s.",
         TEXT_JOIN(turn->scratch, " ", leader->rank, name), leader->rating, fallen->name);
}

void leaders_take_up_posts(Turn *turn)
{
    const Date now = turn_date(turn);
    FOR_EACH (Leader, leader, turn->world->leaders) {
        if (leader->arrives != NO_DATE && leader->arrives <= now)
            arrive(turn, leader);
        if (leader->killed != NO_DATE && leader->killed + 1 == now)
            replace(turn, leader);
    }
}
