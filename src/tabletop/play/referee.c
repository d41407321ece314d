#include "tabletop/play/referee.h"

#include "tabletop/play/action.h"

Referee referee_new(Arena *arena, Game *game, Side solo)
{
    game_open_account(game, arena);
    return (Referee){.game = game, .solo = solo, .last_side = SIDE_NONE};
}

static DiceCounter *counter_of(Arena *arena, Referee *referee, const char *key)
{
    FOR_ITEMS (DiceCounter, counter, referee->counters) {
        if (text_equal(counter->key, key))
            return counter;
    }
    LIST_PUSH(arena, &referee->counters, (DiceCounter){key});
    return LIST_END(referee->counters) - 1;
}

/* The target is no part of the key, so taking back a shot and aiming elsewhere rolls the same. */
static Random action_dice(Referee *referee, const Dice *dice, const Procedure *procedure,
                          const Action *action)
{
    Arena *arena = referee->game->account->arena;
    const char *key =
        TEXT_JOIN(arena, "-", text_number(arena, referee->game->turn), procedure->name,
                  action->units.count > 0 ? action->units.at[0]->piece->key : "");
    return random_from(dice, key, counter_of(arena, referee, key)->times++);
}

bool referee_play(Referee *referee, const Dice *dice, const Procedure *procedure,
                  const Action *action, const char *faces, Error *error)
{
    Game *game = referee->game;
    RealDice real = {.only = referee->solo};
    if (!action_read_dice(faces, &real, error))
        return false;
    referee->last_line = game->account->lines.count;
    referee->last_side = action->units.count > 0 ? action->units.at[0]->side : SIDE_NONE;
    game->luck.random = action_dice(referee, dice, procedure, action);
    game->luck.real = real.faces.count > 0 ? &real : NULL;
    procedure->run(game, action);
    game->luck.real = NULL;
    if (real.fault != NULL)
        return FAIL(error, "%s%s", real.fault,
                    real.short_of_dice ? " Then give the action again, with all its dice in order."
                                       : "");
    if (real.used < real.faces.count)
        return FAIL(error, "That took %s, and %d were given.",
                    text_counted(error->arena, real.used, "die", "dice"), real.faces.count);
    return true;
}
