#include "model/log.h"

static const Field logged_roll_fields[] = {
    {DERIVED_ID_FIELD},
    {NAME_FIELD(Record, name)},
    {DATE_FIELD(LoggedRoll, date)},
    {WORD_FIELD(LoggedRoll, audience, audience_words), .required = true},
    {WORD_FIELD(LoggedRoll, side, side_words)},
    {TEXT_FIELD(LoggedRoll, table)},
    {TEXT_FIELD(LoggedRoll, subject)},
    {TEXT_FIELD(LoggedRoll, troops)},
    {INT_FIELD(LoggedRoll, sides, 2, 1000)},
    {TEXT_FIELD(LoggedRoll, dice)},
    {TEXT_FIELD(LoggedRoll, modifiers)},
    {INT_FIELD(LoggedRoll, total, -POINTS_MAX, POINTS_MAX)},
    {TEXT_FIELD(LoggedRoll, result)},
    {BOOL_FIELD(LoggedRoll, by_hand)},
};

static Audience logged_roll_audience(const Record *record)
{
    return ((const LoggedRoll *)record)->audience;
}

const RecordType rolls_type = {"roll", SHAPE(LoggedRoll, logged_roll_fields), logged_roll_audience};

static const Field supply_entry_fields[] = {
    {DATE_FIELD(SupplyEntry, date)},
    {WORD_FIELD(SupplyEntry, side, side_words), .required = true},
    {INT_FIELD(SupplyEntry, points, -POINTS_MAX, POINTS_MAX)},
    {TEXT_FIELD(SupplyEntry, reason)},
};

static Audience supply_entry_audience(const Record *record)
{
    return side_audience(((const SupplyEntry *)record)->side);
}

const RecordType supply_ledger_type = {"supply entry", SHAPE(SupplyEntry, supply_entry_fields),
                                       supply_entry_audience};

static const Field victory_entry_fields[] = {
    {DATE_FIELD(VictoryEntry, date)},
    {WORD_FIELD(VictoryEntry, audience, audience_words), .required = true},
    {INT_FIELD(VictoryEntry, points, -POINTS_MAX, POINTS_MAX)},
    {TEXT_FIELD(VictoryEntry, reason)},
};

static Audience victory_entry_audience(const Record *record)
{
    return ((const VictoryEntry *)record)->audience;
}

const RecordType victory_ledger_type = {"victory entry", SHAPE(VictoryEntry, victory_entry_fields),
                                        victory_entry_audience};

static const Field service_fields[] = {
    {NAME_FIELD(Record, name)},
    {DATE_FIELD(Service, date)},
    {WORD_FIELD(Service, side, side_words), .required = true},
    {TEXT_FIELD(Service, battle)},
    {TEXT_FIELD(Service, unit)},
    {INT_FIELD(Service, present, 0, MEN_MAX)},
    {INT_FIELD(Service, lost, 0, MEN_MAX)},
    {INT_FIELD(Service, prisoners, 0, MEN_MAX)},
    {BOOL_FIELD(Service, routed)},
    {INT_FIELD(Service, colours_taken, 0, 1000)},
    {BOOL_FIELD(Service, honour)},
    {INT_FIELD(Service, day, 0, DAYS_MAX)},
    {TEXT_FIELD(Service, came_from)},
    {BOOL_FIELD(Service, late)},
};

static Audience service_audience(const Record *record)
{
    return side_audience(((const Service *)record)->side);
}

const RecordType services_type = {"service", SHAPE(Service, service_fields), service_audience};

static const Field mark_fields[] = {
    {NAME_FIELD(Record, name)},
    {DATE_FIELD(Mark, date)},
    {WORD_FIELD(Mark, audience, audience_words), .required = true},
    {WORD_FIELD(Mark, side, side_words)},
    {TEXT_FIELD(Mark, what)},
    {TEXT_FIELD(Mark, subject)},
    {TEXT_FIELD(Mark, place)},
    {INT_FIELD(Mark, amount, -1000000000, 1000000000)},
    {TEXT_FIELD(Mark, toward)},
    {INT_FIELD(Mark, way, 0, 100)},
};

static Audience mark_audience(const Record *record)
{
    return ((const Mark *)record)->audience;
}

const RecordType marks_type = {"mark", SHAPE(Mark, mark_fields), mark_audience};
