#include "model/map.h"

#include <stdlib.h>

const Vocabulary occupation_words = {WORDS("no", "part", "yes"),
                                     SYNONYMS({"none", OCCUPIED_NO}, {"false", OCCUPIED_NO},
                                              {"partly", OCCUPIED_PART},
                                              {"part-held", OCCUPIED_PART}, {"some", OCCUPIED_PART},
                                              {"all", OCCUPIED_WHOLLY}, {"true", OCCUPIED_WHOLLY})};
const Vocabulary place_kind_words = {WORDS("post", "town", "city")};
const Vocabulary link_kind_words = {WORDS("road", "trail", "river", "lake", "sea")};
const Vocabulary allegiance_words = {WORDS("us", "british", "neutral", "passage")};

static const Field region_fields[] = {
    {ID_FIELD},
    {TITLE_FIELD},
    {NAME_FIELD(Region, alias)},
    {NAME_FIELD(Region, title)},
    {WORD_FIELD(Region, side, side_words), .required = true},
    {BOOL_FIELD(Region, musters)},
    {BOOL_FIELD(Region, raided)},
    {BOOL_FIELD(Region, invaded)},
    {DATE_FIELD(Region, called_out)},
    {WORD_FIELD(Region, occupied, occupation_words)},
};

const RecordType regions_type = {"region", SHAPE(Region, region_fields), public_audience};

static const Field lake_fields[] = {
    {ID_FIELD},
    {TITLE_FIELD},
    {WORD_FIELD(Lake, control, side_words)},
    {WORD_FIELD(Lake, blockaded, side_words), .later = true},
};

const RecordType lakes_type = {"lake", SHAPE(Lake, lake_fields), public_audience};

static const Field tribe_fields[] = {
    {ID_FIELD},
    {TITLE_FIELD},
    {NAME_FIELD(Tribe, alias)},
    {REFERENCE_FIELD(Tribe, home, RECORD_PLACE), .required = true},
    {WORD_FIELD(Tribe, allegiance, allegiance_words), .blank = ALLEGIANCE_NEUTRAL},
    {BOOL_FIELD(Tribe, withdrawn)},
    {INT_FIELD(Tribe, lost, 0, POINTS_MAX)},
    {DATE_FIELD(Tribe, approached)},
    {DATE_FIELD(Tribe, trespassed)},
    {BOOL_FIELD(Tribe, militia_raised)},
    {DATE_FIELD(Tribe, british_won)},
    {DATE_FIELD(Tribe, us_won)},
    {DATE_FIELD(Tribe, defeated)},
    {DATE_FIELD(Tribe, defeated_before)},
};

const RecordType tribes_type = {"tribe", SHAPE(Tribe, tribe_fields), public_audience};

static const Field neighbour_fields[] = {
    {DERIVED_ID_FIELD},
    {REFERENCE_FIELD(Neighbour, tribe, RECORD_TRIBE), .required = true},
    {REFERENCE_FIELD(Neighbour, neighbour, RECORD_TRIBE), .required = true},
};

const RecordType neighbours_type = {"neighbour", SHAPE(Neighbour, neighbour_fields),
                                    public_audience};

static const Field place_fields[] = {
    {ID_FIELD},
    {TITLE_FIELD},
    {NAME_FIELD(Place, alias)},
    {REFERENCE_FIELD(Place, region, RECORD_REGION), .required = true},
    {WORD_FIELD(Place, side, side_words)},
    {WORD_FIELD(Place, kind, place_kind_words)},
    {DEGREES_FIELD(Place, latitude, 90), .required = true},
    {DEGREES_FIELD(Place, longitude, 180), .required = true},
    {INT_FIELD(Place, value, 0, 1000)},
    {WORD_FIELD(Place, terrain, terrain_words)},
    {WORD_FIELD(Place, fort, works_words)},
    {BOOL_FIELD(Place, coastal)},
    {REFERENCE_FIELD(Place, lake, RECORD_LAKE)},
    {REFERENCE_FIELD(Place, tribe, RECORD_TRIBE)},
    {DATE_FIELD(Place, raided)},
    {DATE_FIELD(Place, taken), .later = true},
};

const RecordType places_type = {"place", SHAPE(Place, place_fields), public_audience};

static const Field link_fields[] = {
    {DERIVED_ID_FIELD},
    {REFERENCE_FIELD(Link, from, RECORD_PLACE), .required = true},
    {REFERENCE_FIELD(Link, to, RECORD_PLACE), .required = true},
    {WORD_FIELD(Link, kind, link_kind_words), .required = true},
    {INT_FIELD(Link, miles, 1, 10000), .required = true},
    {REFERENCE_FIELD(Link, lake, RECORD_LAKE)},
};

const RecordType links_type = {"link", SHAPE(Link, link_fields), public_audience};

/* Rounded down. Newton's method comes down to it from the sum of the two sides. */
static int hypotenuse(long long a, long long b)
{
    const long long square = a * a + b * b;
    long long root = llabs(a) + llabs(b);
    while (root * root > square)
        root = (root + square / root) / 2;
    return (int)root;
}

/* A flat earth, with Bhaskara's approximation to the cosine, keeps the rules in integers. */
int place_miles(const Place *a, const Place *b)
{
    enum { MILES_IN_DEGREE = 69, HALF_TURN_SQUARED = 180 * 180 };
    const long long middle = (a->latitude + b->latitude) / (2 * DEGREE);
    const long long north = (long long)(a->latitude - b->latitude) * MILES_IN_DEGREE / DEGREE;
    const long long east = (long long)(a->longitude - b->longitude) * MILES_IN_DEGREE *
                           (HALF_TURN_SQUARED - 4 * middle * middle) /
                           (HALF_TURN_SQUARED + middle * middle) / DEGREE;
    return hypotenuse(north, east);
}
