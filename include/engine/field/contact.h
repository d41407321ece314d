/* What comes of enemies meeting at a place: a withdrawal, a siege or a battle. */
#ifndef ENGINE_FIELD_CONTACT_H
#define ENGINE_FIELD_CONTACT_H

#include "engine/field/theatre.h"

/* Those at a place who have orders and room to withdraw from the odds that they face do so. */
void contact_withdraw(Theatre *theatre, const Place *place);

/* A force comes upon the enemy at its place. Everybody there stops for the month. */
void contact_make(Theatre *theatre, TroopGroup *group, Onset onset);

/* When the month's marching is over, so that all who came in time take part. */
void contact_resolve(Theatre *theatre);

#endif
