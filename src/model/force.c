#include "model/force.h"

const Vocabulary onset_words = {WORDS("", "march", "sea", "road")};

static const Field force_fields[] = {
    {ID_FIELD},
    {TITLE_FIELD},
    {WORD_FIELD(Force, side, side_words), .required = true},
    {REFERENCE_FIELD(Force, place, RECORD_PLACE), .required = true},
    {REFERENCE_FIELD(Force, player, RECORD_PLAYER)},
    {BOOL_FIELD(Force, computer)},
    {FIELD_AT("came_from", FIELD_REFERENCE, Force, from), .target = RECORD_PLACE},
    {REFERENCE_FIELD(Force, link, RECORD_LINK)},
    {REFERENCE_FIELD(Force, bound, RECORD_PLACE)},
    {INT_FIELD(Force, miles, 0, POINTS_MAX)},
    {WORD_FIELD(Force, onset, onset_words)},
    {BOOL_FIELD(Force, entrenched), .later = true},
};

static Audience force_audience(const Record *record)
{
    return side_audience(((const Force *)record)->side);
}

const RecordType forces_type = {"force", SHAPE(Force, force_fields), force_audience};

static const Field siege_fields[] = {
    {DERIVED_ID_FIELD},
    {REFERENCE_FIELD(Siege, place, RECORD_PLACE), .required = true},
    {WORD_FIELD(Siege, besieger, side_words), .required = true},
    {DATE_FIELD(Siege, since)},
};

const RecordType sieges_type = {"siege", SHAPE(Siege, siege_fields), public_audience};

static const Field sighting_fields[] = {
    {DERIVED_ID_FIELD},
    {WORD_FIELD(Sighting, side, side_words), .required = true},
    {REFERENCE_FIELD(Sighting, place, RECORD_PLACE)},
    {REFERENCE_FIELD(Sighting, lake, RECORD_LAKE)},
    {DATE_FIELD(Sighting, date)},
    {INT_FIELD(Sighting, men, 0, SIGHTING_MEN_MAX)},
    {INT_FIELD(Sighting, guns, 0, POINTS_MAX)},
    {REFERENCE_FIELD(Sighting, link, RECORD_LINK), .later = true},
    {INT_FIELD(Sighting, miles, 0, 10000), .later = true},
};

static Audience sighting_audience(const Record *record)
{
    return side_audience(((const Sighting *)record)->side);
}

const RecordType sightings_type = {"sighting", SHAPE(Sighting, sighting_fields), sighting_audience};
