/* What becomes of a draw on Table I: it is split into regiments, named, and placed in a city. */
#ifndef ENGINE_SEASON_ENLIST_H
#define ENGINE_SEASON_ENLIST_H

#include "engine/turn.h"

/* One column of one region, at a muster or a call-out. */
typedef struct {
    const Region *region;
    const RecruitmentRow *row;
    Troops troops;
    Origin origin;
    RECORDS(const Order) orders; /* those that cover it: by name, or by naming no other */
} Muster;

Muster muster_open(const Turn *turn, const Region *region, const RecruitmentRow *row, Troops troops,
                   Origin origin);

/* What its men are called: militia, volunteers or, on the USA row, regulars. */
const char *muster_troops(const Muster *muster);

/* The most particular standing order that covers this muster. May be NULL. */
const Order *muster_order(const Muster *muster, Verb verb, int amount);

/* Where its recruits appear. NULL if its side has nowhere left. */
const Place *muster_city(Turn *turn, const Muster *muster);

/* Raises the regiments of one draw, numbered from 1, and any battery. Returns how many units. */
int enlist_draw(Turn *turn, const Muster *muster, int number, int men, const Place *city);

/* Each Spring, every region may raise regulars again. */
void enlist_open_year(Turn *turn, const Region *region);

#endif
