#include "tabletop/army/ships.h"

#include "model/records.h"

static const Field fields[] = {
    {INT_FIELD(ShipClass, min, 1, GUNS_MAX), .required = true},
    {FIELD_AT("class", FIELD_NAME, ShipClass, name), .required = true},
    {INT_FIELD(ShipClass, masts, 1, 4), .required = true},
    {INT_FIELD(ShipClass, long_percent, 0, 100), .required = true},
    {INT_FIELD(ShipClass, long_pounds, 1, 100), .required = true},
    {INT_FIELD(ShipClass, carronade_pounds, 1, 100), .required = true},
    {INT_FIELD(ShipClass, crew_a_gun, 1, 100), .required = true},
};
static const Shape shape = SHAPE(ShipClass, fields);

bool ships_read_classes(const Workbook *tabletop, ShipClasses *classes, Error *error)
{
    return SHEET_READ_LIST(workbook_require(tabletop, "tabletop/ships.csv", error), &shape, classes,
                           error);
}

/* The largest class that it has the guns for, or else the first. */
static const ShipClass *class_of(const ShipClasses *classes, int guns)
{
    const ShipClass *best = classes->at;
    FOR_ITEMS (const ShipClass, class, *classes)
        best = class->min <= guns && (class->min > best->min || best->min > guns) ? class : best;
    return best;
}

ShipRating ship_rate(const ShipClasses *classes, const RosterShip *ship)
{
    static const char *const grades[TRAINING_COUNT] = {
        [TRAINING_GREEN] = "Green", [TRAINING_VETERAN] = "Average", [TRAINING_ELITE] = "Crack"};
    const ShipClass *class = class_of(classes, ship->whole_guns);
    const int long_guns = scale_nearest(ship->guns, class->long_percent, 100);
    const int carronades = ship->guns - long_guns;
    return (ShipRating){
        ship,
        class,
        long_guns,
        carronades,
        divide_up(long_guns * class->long_pounds + carronades * class->carronade_pounds, 2),
        ship->whole_guns * class->crew_a_gun,
        grades[ship->crew]};
}

static const char *battery(Arena *arena, int guns, int pounds)
{
    return guns > 0 ? text_format(arena, "%d × %d-pdr", guns, pounds) : "none";
}

TraitList ship_traits(Arena *arena, ShipRating rating)
{
    const Trait traits[] = {
        {"Class", rating.class->name},
        {"Long guns", battery(arena, rating.long_guns, rating.class->long_pounds)},
        {"Carronades", battery(arena, rating.carronades, rating.class->carronade_pounds)},
        {"Broadside", text_format(arena, "%d lb", rating.broadside)},
        {"Crew", text_number(arena, rating.crew)},
        {"Crew grade", rating.grade},
        {"Damage", text_format(arena, "%d%%", rating.ship->damage)},
    };
    return (TraitList){arena_copy(arena, traits, sizeof traits), COUNT_OF(traits),
                       COUNT_OF(traits)};
}
