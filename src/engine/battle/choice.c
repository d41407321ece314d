/* Choosing a month's best games, of engine/battle/battle.h. */
#include "engine/battle/battle.h"

Appeal battle_promise(const Turn *turn, Arena *arena, const Battle *battle)
{
    int earlier = 0;
    FOR_EACH (const Battle, other, turn->world->battles)
        earlier += other->state == BATTLE_FOUGHT && other->scenario != SCENARIO_OVERRUN &&
                   other->lake == battle->lake &&
                   (other->lake != NULL || other->place == battle->place);
    return battle_appeal(arena, turn->rules, battle_roster(arena, turn->world, battle),
                         battle->place->value, earlier);
}

static bool is_open(const Battle *battle)
{
    return battle->state == BATTLE_DECLARED && !battle->chosen;
}

/* NULL if none is left to choose. */
static Battle *best_open(Turn *turn)
{
    Battle *best = NULL;
    int most = -1;
    FOR_EACH (Battle, battle, turn->world->battles) {
        const int score = is_open(battle) ? battle_promise(turn, turn->scratch, battle).score : -1;
        best = score > most ? battle : best;
        most = max_int(most, score);
    }
    return best;
}

void battle_keep_the_best(Turn *turn, int games)
{
    FOR_EACH (Battle, battle, turn->world->battles) {
        battle->chosen |= is_open(battle) && *battle->table.rules != '\0';
        games -= battle->chosen && battle->date == turn_date(turn);
    }
    for (Battle *best = NULL; games > 0 && (best = best_open(turn)) != NULL; games--)
        best->chosen = true;
    FOR_EACH (const Battle, battle, turn->world->battles) {
        if (is_open(battle))
            battle_resolve_quickly(turn, battle);
    }
}
