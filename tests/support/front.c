#include "support/front.h"

#include "engine/battle/battle.h"
#include "model/world.h"
#include "rules/position.h"

Turn *front_new(Preset preset)
{
    static const struct {
        const char *key;
        const char *region;
        PlaceKind kind;
        int value;
        int miles; /* from the one before */
    } places[] = {
        {"albany", "new-york", PLACE_CITY, 8, 0},
        {"utica", "new-york", PLACE_TOWN, 2, 120},
        {"buffalo", "new-york", PLACE_TOWN, 3, 60},
        {"erie", "upper-canada", PLACE_POST, 2, 24},
        {"ancaster", "upper-canada", PLACE_TOWN, 1, 48},
        {"york", "upper-canada", PLACE_CITY, 5, 72},
    };
    Turn *turn = fixture_empty(preset);
    world_war(turn->world)->date = DATE(1812, 7);
    for (int i = 0; i < COUNT_OF(places); i++) {
        fixture_place(turn, places[i].key, places[i].region, places[i].kind)->value =
            places[i].value;
        if (i > 0)
            front_link(turn, places[i - 1].key, places[i].key, LINK_ROAD, places[i].miles);
    }
    front_place(turn, "erie")->fort = WORKS_FORT;
    return turn;
}

Turn *front_with_roads(void)
{
    Turn *turn = front_new(PRESET_PRINTED);
    WarRules *rules = front_rules(turn);
    rules->real_positions = rules->scouting = true;
    rules->retreat_miles = 40;
    rules->leader_pace_percent = 300;
    rules->fall_back_percent = 200;
    rules->overrun_percent = 400;
    rules->field_works_percent = 125;
    rules->fort_percent = 150;
    rules->overrun_days = 2;
    rules->overrun_hit_percent = 5;
    rules->overrun_taken_percent = 25;
    rules->reaction_days = 2;
    rules->support_days = 6;
    rules->prompt_days = 1;
    rules->scout_error_percent = 2;
    rules->entrench_days = 10;
    rules->entrench_supply = 1;
    rules->winner_rest_days = 8;
    rules->loser_rest_days = 20;
    return turn;
}

WarRules *front_rules(const Turn *turn)
{
    return &((Rules *)turn->rules)->war;
}

Place *front_place(const Turn *turn, const char *key)
{
    Place *place = world_find(turn->world, RECORD_PLACE, key);
    ck_assert_msg(place != NULL, "there is no place %s", key);
    return place;
}

Link *front_link(Turn *turn, const char *from, const char *to, LinkKind kind, int miles)
{
    const char *key = TEXT_JOIN(arena, "-", from, to, word_of(&link_kind_words, (int)kind));
    Link *link = world_add(turn->world, RECORD_LINK, key);
    link->from = front_place(turn, from);
    link->to = front_place(turn, to);
    link->kind = kind;
    link->miles = miles;
    return link;
}

Lake *front_crossing(Turn *turn, const char *from, const char *to, int miles)
{
    Lake *lake = world_find(turn->world, RECORD_LAKE, "lake-erie");
    if (lake == NULL)
        lake = fixture_lake(turn, "lake-erie");
    front_link(turn, from, to, LINK_LAKE, miles)->lake = lake;
    front_place(turn, from)->lake = front_place(turn, to)->lake = lake;
    return lake;
}

Unit *front_garrison(Turn *turn, Side side, const char *place, int men)
{
    const char *key = world_free_key(turn->world, RECORD_UNIT, "foot");
    return fixture_unit(turn, key, side, front_place(turn, place), men);
}

Unit *front_force(Turn *turn, const char *key, Side side, const char *place, int men)
{
    Unit *unit = front_garrison(turn, side, place, men);
    Force *force = world_add(turn->world, RECORD_FORCE, key);
    force->name = text_capitalised(arena, key);
    force->side = side;
    force->place = unit->place;
    unit->force = force;
    return unit;
}

Order *front_order(Turn *turn, Side side, Verb verb, const char *subject, const char *object)
{
    return world_put_order(
        turn->world, &(Order){.side = side, .verb = verb, .subject = subject, .object = object});
}

const char *front_position(const Turn *turn, const char *force)
{
    const Force *found = world_find(turn->world, RECORD_FORCE, force);
    ck_assert_msg(found != NULL, "there is no force %s", force);
    if (found->link == NULL)
        return found->place->key;
    return text_format(arena, "%d from %s to %s", found->link->miles - found->miles,
                       found->place->key, link_other_end(found->link, found->place)->key);
}

void front_play(Turn *turn, int months)
{
    for (int i = 0; i < months; i++) {
        sequence_play_until(turn, turn_date(turn) + 1);
        ASSERT_OK(world_check(turn->world, &error));
    }
}

const Battle *front_battle(const Turn *turn)
{
    const Battle *found = NULL;
    int count = 0;
    FOR_EACH (const Battle, battle, turn->world->battles) {
        if (battle->state == BATTLE_DECLARED) {
            found = battle;
            count++;
        }
    }
    ck_assert_int_eq(count, 1);
    ck_assert_int_eq(world_war(turn->world)->state, WAR_WAITING);
    return found;
}

void front_decide(Turn *turn, Winner winner)
{
    const Battle *battle = front_battle(turn);
    Outcome *outcome = outcome_new(arena, battle_roster(arena, turn->world, battle));
    outcome->winner = winner;
    battle_apply(turn, battle, outcome);
    front_play(turn, 1);
}

const char *front_news(const Turn *turn)
{
    TextList lines = {0};
    FOR_EACH (const Event, event, turn->world->events)
        LIST_PUSH(arena, &lines, event->text);
    return text_join(arena, "\n", lines.at, lines.count);
}

int front_told(const Turn *turn, EventKind kind)
{
    int count = 0;
    FOR_EACH (const Event, event, turn->world->events)
        count += event->kind == kind;
    return count;
}

Force *front_set_out(Turn *turn, const char *force, const char *towards, int miles)
{
    Force *found = world_find(turn->world, RECORD_FORCE, force);
    const Link way = {.from = found->place, .to = front_place(turn, towards)};
    FOR_EACH (const Link, link, turn->world->links) {
        if (links_run_together(link, &way))
            found->link = link;
    }
    ck_assert_ptr_nonnull(found->link);
    found->miles = found->link->miles - miles;
    return found;
}
