#include "engine/field/siege.h"

#include "engine/field/ground.h"
#include "engine/holding.h"
#include "engine/news.h"

bool siege_is_possible(const Theatre *theatre, const Place *place, Side besieger)
{
    return 100LL * theatre_men(theatre, place, besieger) >=
           (long long)theatre->rules->siege_percent *
               theatre_men(theatre, place, side_enemy(besieger));
}

bool siege_is_awaited_by(const Theatre *theatre, const TroopGroup *group)
{
    return verb_has(group->task->verb, TRAIT_OUTWAITS) ||
           task_sequel(theatre, group).object != NULL;
}

void siege_lay(Turn *turn, const Place *place, Side besieger)
{
    if (holding_siege_at(turn->world, place) != NULL)
        return;
    Siege *siege =
        world_add(turn->world, RECORD_SIEGE, world_free_key(turn->world, RECORD_SIEGE, place->key));
    siege->place = place;
    siege->besieger = besieger;
    siege->since = turn_date(turn);
    holding_mark_siege(turn, place, true);
    NEWS(turn, EVENT_SIEGE_LAID, besieger, ABOUT(&place->record, place), NO_NUMBERS,
         "%s troops lay siege to %s.", side_adjective(besieger), place->name);
}

static void lift(Theatre *theatre, const Siege *siege)
{
    const Place *place = siege->place;
    NEWS(theatre->turn, EVENT_SIEGE_LIFTED, siege->besieger, ABOUT(&place->record, place),
         NO_NUMBERS, "The siege of %s is lifted.", place->name);
    holding_end_siege(theatre->turn, place);
    if (place->side == siege->besieger)
        return;
    const TroopGroupList besiegers = theatre_groups(theatre, place, siege->besieger);
    FOR_EACH (TroopGroup, group, besiegers)
        retreat_if_able(theatre, group, EVENT_FELL_BACK, "falls back");
}

static void fall(Theatre *theatre, const Siege *siege)
{
    const Side garrison = side_enemy(siege->besieger);
    retreat_surrender(theatre, theatre_groups(theatre, siege->place, garrison));
    holding_end_siege(theatre->turn, siege->place);
    conquest_settle(theatre, siege->place, siege->besieger);
}

static void press(Theatre *theatre, const Siege *siege)
{
    const Place *place = siege->place;
    const Side garrison = side_enemy(siege->besieger);
    const Journey boats = theatre_journey(theatre, garrison, PASSAGE_BOATS);
    if (place->side != garrison || theatre_men(theatre, place, siege->besieger) == 0 ||
        !siege_is_possible(theatre, place, siege->besieger)) {
        lift(theatre, siege);
        return;
    }
    const TroopGroupList besiegers = theatre_groups(theatre, place, siege->besieger);
    FOR_EACH (TroopGroup, group, besiegers)
        group_campaign(theatre, group);
    if (theatre_men(theatre, place, garrison) == 0 ||
        boats.date - siege->since >= route_siege_months(&boats, place))
        fall(theatre, siege);
}

void siege_press(Turn *turn)
{
    if (turn->world->sieges.count == 0)
        return;
    Theatre *theatre = theatre_survey(turn);
    FOR_EACH (const Siege, siege, turn->world->sieges)
        press(theatre, siege);
}
