/* Troops who can go nowhere, of engine/field/ground.h. */
#include "engine/field/ground.h"

#include "engine/army.h"

/* Nobody exchanges warriors: they are lost to their tribe. */
static void lay_down_arms(Turn *turn, const Unit *unit)
{
    NEWS(turn, EVENT_UNIT_SURRENDERED, unit->side,
         ABOUT(&unit->record, NULL, ALSO(&unit->place->record)), NUMBERS({"men", unit->men}),
         "%s surrendered at %s with %s.", unit->name, unit->place->name,
         text_counted(turn->scratch, unit->men, "man", "men"));
    army_take_losses(turn, unit, unit->men, 0, unit_soldiers(unit));
}

void retreat_surrender(Theatre *theatre, TroopGroupList groups)
{
    if (groups.count == 0)
        return;
    Turn *turn = theatre->turn;
    const Force *first = groups.at[0]->force;
    const Place *place =
        first != NULL ? force_nearest_place(theatre->rules, first) : groups.at[0]->place;
    const Side side = groups.at[0]->side;
    int men = 0;
    int soldiers = 0;
    FOR_EACH (TroopGroup, group, groups) {
        men += group->men;
        soldiers += group->soldiers;
        group_encamp(theatre, group, NULL);
        FOR_EACH (const Unit, unit, group->units)
            lay_down_arms(turn, unit);
        group->units.count = group->men = group->soldiers = 0;
        retreat_remnant(theatre, group);
    }
    army_part_from_absent_hosts(turn);

    if (men > 0)
        NEWS(turn, EVENT_SURRENDER, side, ABOUT(&place->record, place), NUMBERS({"men", men}),
             "%s men of the %s army surrender at %s.", text_grouped(turn->scratch, men),
             side_adjective(side), place->name);
    const int men_per_point = turn->rules->settings.men_per_battle_point;
    if (men_per_point > 0 && soldiers >= men_per_point)
        ledger_victory(turn, side_enemy(side), soldiers / men_per_point, AUDIENCE_ALL,
                       "Surrender of %s %s soldiers at %s", text_grouped(turn->scratch, soldiers),
                       side_adjective(side), place->name);
}
