/* Table III, of engine/battle/battle.h. */
#include "engine/battle/battle.h"

typedef struct {
    const Battle *battle;
    long long men[SIDE_COUNT];
    bool has_letter[SIDE_COUNT][2]; /* warriors of each TribeStatus */
} Array;

static const TribeRow *tribe_row(const Turn *turn, const Unit *unit)
{
    return unit->tribe != NULL ? tables_tribe(&turn->rules->tables, unit->tribe->key) : NULL;
}

/* Exactly two to one gives the greater modifier, and equal numbers none. */
static void add_odds(Roll *roll, const Tables *tables, long long own, long long enemy)
{
    roll_modify(roll, tables, MODIFIER_TWO_TO_ONE, own >= 2 * enemy);
    roll_modify(roll, tables, MODIFIER_OUTNUMBERING, own > enemy && own < 2 * enemy);
    roll_modify(roll, tables, MODIFIER_OUTNUMBERED, own < enemy);
}

/* Homeland adds to terrain. */
static void add_warriors_modifiers(Roll *roll, const Turn *turn, const Array *array,
                                   const Unit *unit)
{
    const Tables *tables = &turn->rules->tables;
    const TribeRow *row = tribe_row(turn, unit);
    const Battle *battle = array->battle;
    roll_modify(roll, tables, MODIFIER_HOSTILE_TRIBE,
                row != NULL && array->has_letter[side_enemy(unit->side)]
                                                [row->status == STATUS_A ? STATUS_B : STATUS_A]);
    roll_modify(roll, tables, MODIFIER_WOODS, battle->terrain == TERRAIN_WOODS);
    roll_modify(roll, tables, MODIFIER_OPEN, battle->terrain == TERRAIN_OPEN);
    roll_modify(roll, tables, MODIFIER_HOMELAND,
                unit->tribe != NULL && battle->place->tribe == unit->tribe);
}

static void roll_for_unit(Turn *turn, const Array *array, Combatant *combatant)
{
    const Tables *tables = &turn->rules->tables;
    const Unit *unit = combatant->unit;
    Roll roll = roll_on(TABLE_PARTICIPATION, unit->side,
                        unit->tribe != NULL ? &unit->tribe->record : &unit->record);
    roll.cause = array->battle->key;
    add_odds(&roll, tables, array->men[unit->side], array->men[side_enemy(unit->side)]);
    if (unit->kind == KIND_WARRIORS) {
        add_warriors_modifiers(&roll, turn, array, unit);
    } else {
        roll.troops = word_of(&troops_words, TROOPS_MILITIA);
        roll_modify(&roll, tables, MODIFIER_ABROAD,
                    array->battle->place->region->side != unit->side);
    }
    turn_throw(turn, &roll);

    Arena *scratch = turn->scratch;
    combatant->percent = SPANS_ROW(tables->participation, roll_total(&roll))->percent;
    LOG_ROLL(turn, &roll, participation_text(scratch, combatant->percent));
    const char *throw =
        TEXT_JOIN(scratch, "; ", TEXT_JOIN(scratch, " ", "rolled", roll_dice_text(scratch, &roll)),
                  roll_modifiers_text(scratch, &roll));
    combatant->roll =
        TEXT_JOIN(turn->world->arena, ": ", throw, participation_text(scratch, combatant->percent));
}

static bool may_stay_away(const Turn *turn, const Battle *battle, const Unit *unit)
{
    return unit->kind == KIND_WARRIORS ||
           (unit->kind == KIND_MILITIA && turn->rules->settings.militia_may_stay_away &&
            unit->region != battle->place->region);
}

/* Another band of the same tribe that has rolled already. */
static const Combatant *kinsmen(Combatants units, const Combatant *combatant)
{
    FOR_EACH (const Combatant, other, units) {
        if (other == combatant)
            break;
        if (other->unit->tribe == combatant->unit->tribe)
            return other;
    }
    return NULL;
}

void participation_roll(Turn *turn, const Battle *battle, Combatants units)
{
    Array array = {.battle = battle};
    FOR_EACH (const Combatant, combatant, units) {
        const TribeRow *row = tribe_row(turn, combatant->unit);
        array.men[combatant->side] += combatant->unit->men;
        if (row != NULL)
            array.has_letter[combatant->side][row->status] = true;
    }
    FOR_EACH (Combatant, combatant, units) {
        const Combatant *rolled = combatant->unit->tribe != NULL ? kinsmen(units, combatant) : NULL;
        if (rolled != NULL) {
            combatant->percent = rolled->percent;
            combatant->roll = rolled->roll;
        } else if (may_stay_away(turn, battle, combatant->unit)) {
            roll_for_unit(turn, &array, combatant);
        }
    }
}
