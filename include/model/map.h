/* The ground: regions, places and the links between them, lakes and tribes. All of it is public. */
#ifndef MODEL_MAP_H
#define MODEL_MAP_H

#include "model/record.h"

typedef enum { OCCUPIED_NO, OCCUPIED_PART, OCCUPIED_WHOLLY } Occupation;
extern const Vocabulary occupation_words;

/* A row of Table I, by the same key. */
struct Region {
    RECORD_HEAD
    const char *alias;
    const char *title; /* its word in a regiment's name */
    Side side;
    bool musters;
    bool raided;
    bool invaded; /* and has yet to answer it with a call-out */
    Date called_out;
    Occupation occupied;
};

struct Lake {
    RECORD_HEAD
    Side control;   /* SIDE_NONE while it is contested */
    Side blockaded; /* the side that lies in port while the other is out, or SIDE_NONE */
};

typedef enum { PLACE_POST, PLACE_TOWN, PLACE_CITY } PlaceKind;
extern const Vocabulary place_kind_words;

struct Place {
    RECORD_HEAD
    const char *alias;
    const Region *region;
    Side side; /* who holds it, which may be nobody */
    PlaceKind kind;
    int latitude; /* in ten-thousandths of a degree */
    int longitude;
    int value; /* in victory points */
    Terrain terrain;
    Works fort;
    bool coastal;
    const Lake *lake;   /* on whose shore it stands */
    const Tribe *tribe; /* in whose land it lies */
    Date raided;
    Date taken; /* when it last changed hands, where conquests score by the season */
};

typedef enum { LINK_ROAD, LINK_TRAIL, LINK_RIVER, LINK_LAKE, LINK_SEA, LINK_KIND_COUNT } LinkKind;
extern const Vocabulary link_kind_words;

/* Runs both ways. */
struct Link {
    RECORD_HEAD
    const Place *from;
    const Place *to;
    LinkKind kind;
    int miles;
    const Lake *lake;
};

/* The first two convert to and from a Side. */
typedef enum {
    ALLEGIANCE_US,
    ALLEGIANCE_BRITISH,
    ALLEGIANCE_NEUTRAL,
    ALLEGIANCE_PASSAGE, /* neutral, but the British pass freely */
} Allegiance;
extern const Vocabulary allegiance_words;

/* A row of Table VI, by the same key. Its warriors, while it has any in the field, are a Unit. */
struct Tribe {
    RECORD_HEAD
    const char *alias;
    const Place *home;
    Allegiance allegiance;
    bool withdrawn; /* neutral for good */
    int lost;       /* warriors, over the whole war */
    Date approached;
    Date trespassed;
    bool militia_raised;
    Date british_won; /* the last land battle near its lands that each side won */
    Date us_won;
    Date defeated;        /* the last time that the US beat a force with its warriors in it */
    Date defeated_before; /* the last time in an earlier year than that */
};

struct Neighbour {
    RECORD_HEAD
    const Tribe *tribe;
    const Tribe *neighbour;
};

static inline Side allegiance_side(Allegiance allegiance)
{
    return allegiance < ALLEGIANCE_NEUTRAL ? (Side)allegiance : SIDE_NONE;
}

static inline Side tribe_side(const Tribe *tribe)
{
    return allegiance_side(tribe->allegiance);
}

/* In the enemy's own country, whoever holds it now. */
static inline bool place_is_abroad(const Place *place, Side side)
{
    return place->region->side == side_enemy(side);
}

/* As the crow flies, near enough for choosing between places. */
int place_miles(const Place *a, const Place *b);

static inline const Place *link_other_end(const Link *link, const Place *end)
{
    return link->from == end ? link->to : link->from;
}

#endif
