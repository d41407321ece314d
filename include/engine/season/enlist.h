/* What becomes of a draw on Table I: it is split into regiments, named, and placed in a city, at
 * once or when it is called out of its reserve. */
#ifndef ENGINE_SEASON_ENLIST_H
#define ENGINE_SEASON_ENLIST_H

#include "engine/turn.h"
#include "rules/split.h"

/* One column of one region, at a muster or a call-out. */
typedef struct {
    const Region *region;
    const RecruitmentRow *row; /* may be NULL, for a reserve that no draw feeds */
    Troops troops;
    Origin origin;
    RECORDS(const Order) orders; /* those that cover it: by name, or by naming no other */
} Muster;

Muster muster_open(const Turn *turn, const Region *region, const RecruitmentRow *row, Troops troops,
                   Origin origin);

static inline bool muster_is_national(const Muster *muster)
{
    return muster->row != NULL && muster->row->levy == LEVY_NATIONAL;
}

/* What its men are called: militia, volunteers or, on the USA row, regulars. */
const char *muster_troops(const Muster *muster);

/* The most particular standing order that covers this muster. May be NULL. */
const Order *muster_order(const Muster *muster, Verb verb, int amount);

/* Where its recruits appear. NULL if they are cut off, and stay at home. */
const Place *muster_city(Turn *turn, const Muster *muster);

/* Tells its side that it cannot be held where it was ordered. */
void muster_refuse_place(Turn *turn, const Muster *muster, const Place *place);

/* The split that its orders ask for, and the chance to change that at a turn that stops to ask. */
Split muster_split(Turn *turn, const Muster *muster, const Draw *draw);
void muster_ask_split(Turn *turn, const Muster *muster, const Draw *draw, const char *key,
                      Split *split);

/* Where the draws of one muster go. The caller gives the first two, and banks the last three. */
typedef struct {
    const Place *city; /* NULL if nobody can be raised */
    int vacancies;     /* among the regulars in the field, which are filled before new regiments */
    int men;           /* raised, gunners aside */
    int units;
    int recruits; /* for those vacancies */
    int at_home;
    int batteries;
} Intake;

/* False if all its men go to the reserve, so that it needs no city. */
bool enlist_raises_at_once(const Turn *turn, const Muster *muster);

/* Shares out one draw, numbered from 1, and any battery that it earns. */
void enlist_draw(Turn *turn, const Muster *muster, int number, int men, Intake *intake);

typedef RECORDS(const Unit) Enlisted;

/* Makes regiments of men whom the reserve has, and who can be split. Those that have served come
 * first, and new ones take their keys from `cause`. */
Enlisted enlist_from_reserve(Turn *turn, const Muster *muster, const char *cause, int men,
                             const Place *place);

/* The same for one battery. NULL if the reserve has none. */
const Unit *enlist_battery(Turn *turn, const Muster *muster, const char *cause, const Place *place);

/* Rolls the article's extra militia, unless the region has had them this year. */
void muster_meet_invasion(Turn *turn, const Region *region);

/* Each Spring, every region may raise regulars again. */
void enlist_open_year(Turn *turn, const Region *region);

#endif
