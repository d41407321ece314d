/* What is measured of a simulated war. */
#ifndef SIM_MEASURE_H
#define SIM_MEASURE_H

#include "model/trial.h"
#include "model/world.h"

/* As a month ends, and as a year does. */
void measure_month(const World *world, Trial *trial);
void measure_year(const World *world, TrialYear *year);

/* Once the trial has its end. */
void measure_battles(const World *world, int first_year, Trial *trial);

#endif
