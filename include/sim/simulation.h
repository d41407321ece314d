/* Whole wars, played in memory by the real engine. A war's dice come from its number, so the
 * results are the same on any number of threads. */
#ifndef SIM_SIMULATION_H
#define SIM_SIMULATION_H

#include "model/trial.h"
#include "sim/seats.h"

typedef struct {
    const World *opening; /* is not changed */
    const Rules *rules;
    Dice dice;
    Seat seats[SIDE_COUNT];
    int wars;
    int threads;

    /* Told of each war as it ends, by one thread at a time. May be NULL. */
    void (*progress)(int done, int wars);
} Simulation;

Trials simulation_run(Arena *arena, const Simulation *simulation);

#endif
