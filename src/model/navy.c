#include "model/navy.h"

#include "model/map.h"

static const Field port_fields[] = {
    {ID_FIELD},
    {TITLE_FIELD},
    {REFERENCE_FIELD(Port, place, RECORD_PLACE), .required = true},
    {REFERENCE_FIELD(Port, lake, RECORD_LAKE), .required = true},
    {REFERENCE_FIELD(Port, player, RECORD_PLAYER)},
    {BOOL_FIELD(Port, remote)},
    {BOOL_FIELD(Port, besieged)},
    {DATE_FIELD(Port, burned)},
    {DATE_FIELD(Port, rolled)},
    {INT_FIELD(Port, officers, 0, 1000)},
    {INT_FIELD(Port, guns_building, 0, GUNS_MAX)},
    {DATE_FIELD(Port, ready)},
    {INT_FIELD(Port, largest_hull, 0, GUNS_MAX), .later = true},
};

static Audience port_audience(const Record *record)
{
    return side_audience(((const Port *)record)->place->side);
}

const RecordType ports_type = {"port", SHAPE(Port, port_fields), port_audience};

static const Field ship_fields[] = {
    {ID_FIELD},
    {TITLE_FIELD},
    {WORD_FIELD(Ship, side, side_words), .required = true},
    {REFERENCE_FIELD(Ship, lake, RECORD_LAKE), .required = true},
    {INT_FIELD(Ship, guns, 1, GUNS_MAX), .required = true},
    {DATE_FIELD(Ship, launched)},
    {INT_FIELD(Ship, damage, 0, 100), .later = true},
    {INT_FIELD(Ship, battles, 0, 1000), .later = true},
};

static Audience ship_audience(const Record *record)
{
    return side_audience(((const Ship *)record)->side);
}

const RecordType ships_type = {"ship", SHAPE(Ship, ship_fields), ship_audience};

int navy_guns(RecordList ships, const Lake *lake, Side side)
{
    int guns = 0;
    for (int i = 0; i < ships.count; i++) {
        const Ship *ship = (const Ship *)record_at(&ships, i);
        if (!ship->gone && ship->side == side && (lake == NULL || ship->lake == lake))
            guns += ship->guns;
    }
    return guns;
}
