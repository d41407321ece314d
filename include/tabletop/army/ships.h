/* A ship as any rules of sail need it. The campaign knows only its guns, its damage and its crew's
 * service, and tabletop/ships.csv makes the rest of those. */
#ifndef TABLETOP_ARMY_SHIPS_H
#define TABLETOP_ARMY_SHIPS_H

#include "model/roster.h"
#include "tabletop/army/rule_set.h"

typedef struct {
    int min; /* guns; it is the class of any ship that has not enough for the next */
    const char *name;
    int masts;
    int long_percent; /* of its guns; the rest are carronades */
    int long_pounds;
    int carronade_pounds;
    int crew_a_gun;
} ShipClass;
typedef LIST(ShipClass) ShipClasses;

bool ships_read_classes(const Workbook *tabletop, ShipClasses *classes, Error *error);

typedef struct {
    const RosterShip *ship;
    const ShipClass *class;
    int long_guns; /* that it can fight with */
    int carronades;
    int broadside; /* in pounds of shot */
    int crew;
    const char *grade;
} ShipRating;

ShipRating ship_rate(const ShipClasses *classes, const RosterShip *ship);
TraitList ship_traits(Arena *arena, ShipRating rating);

#endif
