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

static void add_task(Arena *arena, TaskList *tasks, Task task, Body *body)
{
    task.body = body;
    if (task.text != NULL)
        LIST_PUSH(arena, tasks, task);
}

static bool is_under_way(const Game *game)
{
    return game->turn > 0 && game->winner == WINNER_NONE;
}

TaskList referee_owed(Arena *arena, const Game *game)
{
    TaskList tasks = {0};
    FOR_ITEMS (Body, body, game->bodies) {
        if (is_under_way(game))
            add_task(arena, &tasks, game->book->owed(game, body), body);
    }
    return tasks;
}

TaskList referee_advice(Arena *arena, const Referee *referee)
{
    const Game *game = referee->game;
    TaskList tasks = {0};
    FOR_ITEMS (Body, body, game->bodies) {
        if (is_under_way(game) && referee->solo == side_enemy(body->side) &&
            body->state == BODY_READY && game->book->owed(game, body).text == NULL)
            add_task(arena, &tasks, game->book->advise(arena, game, body), body);
    }
    return tasks;
}

TaskGroupList tasks_grouped(Arena *arena, TaskList tasks)
{
    TaskGroupList groups = {0};
    FOR_ITEMS (const Task, task, tasks) {
        int at = 0;
        while (at < groups.count && !text_equal(groups.at[at].at->text, task->text))
            at++;
        if (at == groups.count)
            LIST_PUSH(arena, &groups, (TaskList){0});
        LIST_PUSH(arena, &groups.at[at], *task);
    }
    return groups;
}

const char *task_text(Arena *arena, const Task *task)
{
    const bool of_nobody = task->procedure != NULL && (task->procedure->takes & TAKES_UNIT) == 0;
    return text_format(arena, "%s.",
                       TEXT_JOIN(arena, " ", of_nobody ? "" : task->body->name, task->text));
}

/* Where the shelter that a situation tells of is remembered, or NULL. */
static bool *shelter_of(const Game *game, const Procedure *procedure, const Action *action,
                        int situation)
{
    const Term *term = &game->book->situations.at[situation];
    Body *body = term->of_target ? action->targets.at[0] : action->units.at[0];
    return term->shelter != SHELTER_NONE && body != NULL &&
                   (procedure->situations & BIT(situation)) != 0
               ? &body->sheltered[term->shelter]
               : NULL;
}

void referee_recall(const Game *game, const Procedure *procedure, Action *action)
{
    for (int i = 0; i < game->book->situations.count; i++) {
        const bool *sheltered = shelter_of(game, procedure, action, i);
        action->with[i] = sheltered != NULL ? *sheltered : action->with[i];
    }
}

static void remember(const Game *game, const Procedure *procedure, const Action *action)
{
    for (int i = 0; i < game->book->situations.count; i++) {
        bool *sheltered = shelter_of(game, procedure, action, i);
        if (sheltered != NULL)
            *sheltered = action->with[i] > 0;
    }
    if (procedure->next_range != NULL)
        action->units.at[0]->last_range = action->range;
}

/* The players may go on without it, but never unawares. */
static void tell_what_is_left(Game *game)
{
    Arena *arena = game->account->arena;
    const TaskList tasks = game->lenient ? (TaskList){0} : referee_owed(arena, game);
    FOR_ITEMS (const Task, task, tasks)
        TELL(game, "Not done: %s", task_text(arena, task));
}

bool referee_play(Referee *referee, const Dice *dice, const Procedure *procedure,
                  const Action *action, const char *faces, Error *error)
{
    Game *game = referee->game;
    RealDice real = {.only = referee->solo};
    if (!action_read_dice(faces, &real, error))
        return false;
    referee->last_line = game->account->lines.count;
    referee->last_side = action_side(game, procedure, action);
    if (procedure == game->book->procedures[0]) {
        referee->beats++;
        tell_what_is_left(game);
    }
    remember(game, procedure, action);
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
