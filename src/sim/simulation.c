#include "sim/simulation.h"

#include <pthread.h>

#include "engine/sequence.h"
#include "rules/timeline.h"
#include "sim/measure.h"

typedef struct {
    const Simulation *simulation;
    Trials trials;
    pthread_mutex_t lock;
    int begun;
    int done;
} Batch;

static void play_war(const Batch *batch, int number, Arena *arena, Arena *scratch)
{
    const Simulation *simulation = batch->simulation;
    const Dice dice =
        dice_derive(&simulation->dice, text_format(arena, "simulated-war-%d", number + 1));
    Seat seats[SIDE_COUNT] = {simulation->seats[SIDE_US], simulation->seats[SIDE_BRITISH]};
    Turn turn = {.world = world_copy(arena, simulation->opening),
                 .rules = simulation->rules,
                 .dice = &dice,
                 .scratch = scratch,
                 .resolve_battles = true,
                 .plan = seats_plan,
                 .planner = seats};
    turn.world->quiet = true;
    const War *war = world_war(turn.world);
    Trial *trial = &batch->trials.at[number];
    for (int year = 0; year < batch->trials.year_count && war->state != WAR_OVER; year++) {
        while (war->state != WAR_OVER && date_year(war->date) <= batch->trials.first_year + year) {
            sequence_play_until(&turn, war->date + 1);
            measure_month(turn.world, trial);
        }
        measure_year(turn.world, &trial->years[year]);
    }
    trial->winner = war->verdict;
    trial->ended = min_int(war->date, max_int(war->end, world_date(simulation->opening)));
    trial->points = world_score(turn.world)->points;
    trial->outright = trial->points >= simulation->rules->war.british_triumph ||
                      trial->points <= simulation->rules->war.us_triumph;
    measure_battles(turn.world, batch->trials.first_year, trial);
}

/* The number of the next war to play, or -1. */
static int next_war(Batch *batch, bool finished_one)
{
    pthread_mutex_lock(&batch->lock);
    batch->done += finished_one;
    if (finished_one && batch->simulation->progress != NULL)
        batch->simulation->progress(batch->done, batch->trials.count);
    const int number = batch->begun < batch->trials.count ? batch->begun++ : -1;
    pthread_mutex_unlock(&batch->lock);
    return number;
}

static void *play_wars(void *context)
{
    Batch *batch = context;
    Arena *arena = arena_new();
    Arena *scratch = arena_new();
    for (int number = next_war(batch, false); number >= 0; number = next_war(batch, true)) {
        play_war(batch, number, arena, scratch);
        arena_reset(arena);
        arena_reset(scratch);
    }
    arena_free(arena);
    arena_free(scratch);
    return NULL;
}

/* Everything that the threads fill in is allocated before they start. */
static Trials blank_trials(Arena *arena, const Simulation *simulation)
{
    const World *opening = simulation->opening;
    const War *war = world_war(opening);
    const int wars = simulation->wars;
    const Date end = timeline_latest_end(simulation->rules, war);
    Trials trials = {NEW_ARRAY(arena, Trial, wars), wars, date_year(war->date),
                     max_int(date_year(end) - date_year(war->date), 0) + 1};
    FOR_EACH (const Lake, lake, opening->lakes)
        LIST_PUSH(arena, &trials.lakes, lake->name);
    FOR_ITEMS (Trial, trial, trials) {
        trial->years = NEW_ARRAY(arena, TrialYear, trials.year_count);
        for (int year = 0; year < trials.year_count; year++) {
            FOR_SIDES (side)
                trial->years[year].guns[side] = NEW_ARRAY(arena, int, trials.lakes.count);
        }
    }
    return trials;
}

/* If the system gives fewer threads, those that it gives do all the work. */
Trials simulation_run(Arena *arena, const Simulation *simulation)
{
    Batch batch = {simulation, blank_trials(arena, simulation), PTHREAD_MUTEX_INITIALIZER};
    const int wanted = min_int(simulation->threads, simulation->wars) - 1;
    pthread_t *threads = NEW_ARRAY(arena, pthread_t, max_int(wanted, 1));
    int started = 0;
    while (started < wanted && pthread_create(&threads[started], NULL, play_wars, &batch) == 0)
        started++;
    play_wars(&batch);
    while (started > 0)
        pthread_join(threads[--started], NULL);
    return batch.trials;
}
