#include "engine/field/siege.h"

#include "engine/field/conquest.h"
#include "engine/field/retreat.h"
#include "engine/holding.h"

const Siege *siege_at(const World *world, const Place *place)
{
    FOR_EACH (const Siege, siege, world->sieges) {
        if (siege->place == place)
            return siege;
    }
    return NULL;
}

bool siege_is_possible(const Theatre *theatre, const Place *place, Side besieger)
{
    return 100LL * theatre_men(theatre, place, besieger) >=
           (long long)theatre->rules->siege_percent *
               theatre_men(theatre, place, side_enemy(besieger));
}

void siege_lay(Turn *turn, const Place *place, Side besieger)
{
    if (siege_at(turn->world, place) != NULL)
        return;
    Siege *siege =
        world_add(turn->world, RECORD_SIEGE, world_free_key(turn->world, RECORD_SIEGE, place->key));
    siege->place = place;
    siege->besieger = besieger;
    siege->since = turn_date(turn);
    holding_mark_siege(turn, place, true);
    NEWS(turn, TOPIC_CAMPAIGN, AUDIENCE_ALL, &place->record, place, "%s troops lay siege to %s.",
         side_adjective(besieger), place->name);
}

void siege_end(Turn *turn, const Place *place)
{
    const Siege *siege = siege_at(turn->world, place);
    if (siege != NULL) {
        world_remove(turn->world, &siege->record);
        holding_mark_siege(turn, place, false);
    }
}

static void lift(Theatre *theatre, const Siege *siege)
{
    const Place *place = siege->place;
    NEWS(theatre->turn, TOPIC_CAMPAIGN, AUDIENCE_ALL, &place->record, place,
         "The siege of %s is lifted.", place->name);
    siege_end(theatre->turn, place);
    if (place->side == siege->besieger)
        return;
    const BodyList besiegers = theatre_bodies(theatre, place, siege->besieger);
    FOR_EACH (Body, body, besiegers)
        retreat_if_able(theatre, body, "falls back");
}

static void fall(Theatre *theatre, const Siege *siege)
{
    const Side garrison = side_enemy(siege->besieger);
    retreat_surrender(theatre, theatre_bodies(theatre, siege->place, garrison));
    siege_end(theatre->turn, siege->place);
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
    const BodyList besiegers = theatre_bodies(theatre, place, siege->besieger);
    FOR_EACH (Body, body, besiegers)
        body_campaign(theatre, body);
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
