/* placeholder_named, of intel/placeholder.h. */
#include "intel/placeholder.h"

#include <assert.h>

#include "intel/placeholder_parts.h"

static const char *placeholder_write_nothing(const NameResolver *resolver,
                                             const Placeholder *placeholder,
                                             const OrderWriting *writing)
{
    (void)resolver, (void)placeholder, (void)writing;
    return NULL;
}

#define HOLDS(PART, read, write)                                                                   \
    PLACEHOLDER_##PART, placeholder_read_##read, placeholder_write_##write
#define NAMES(KIND) KIND_BIT(RECORD_##KIND)

static const Placeholder placeholders[] = {
    {"FORCE", HOLDS(SUBJECT, subjects, name), ANY_MEMBER, "force or regiment"},
    {"GUARD", HOLDS(SUBJECT, subjects, name), ANY_MEMBER | NAMES(PLACE),
     "force, regiment or garrison"},
    {"MEMBERS", HOLDS(SUBJECT, subjects, member), ANY_MEMBER, "regiment, leader or force"},
    {"LEADER", HOLDS(SUBJECT, leader, member), NAMES(LEADER), "leader"},
    {"REGIMENT", HOLDS(SUBJECT, subjects, name), NAMES(UNIT), "regiment"},
    {"PORT", HOLDS(SUBJECT, subjects, name), NAMES(PORT), "port", "every port"},
    {"LAKE", HOLDS(SUBJECT, subjects, name), NAMES(LAKE), "lake"},
    {"REINFORCEMENT", HOLDS(SUBJECT, subjects, name), NAMES(REINFORCEMENT), "reinforcement",
     "every reinforcement"},
    {"PARENT", HOLDS(SUBJECT, one, nothing), NAMES(FORCE), "force"},
    {"ORIGIN", HOLDS(SUBJECT, one, nothing), NAMES(PLACE), "place"},
    {"DRAW", HOLDS(SUBJECT, draw, draw), NAMES(REGION), "region"},
    {"RESERVE", HOLDS(SUBJECT, draw, draw), NAMES(REGION), "region"},
    {"PLACE", HOLDS(OBJECT, one, place), NAMES(PLACE), "place"},
    {"FRIEND", HOLDS(OBJECT, friend, nothing), ANY_MEMBER | NAMES(PLACE), "place or force"},
    {"ARMY", HOLDS(OBJECT, one, name), NAMES(FORCE), "force"},
    {"HOST", HOLDS(OBJECT, one, name), NAMES(UNIT), "regiment"},
    {"YARD", HOLDS(OBJECT, one, name), NAMES(PORT), "port"},
    {"NUMBER", HOLDS(AMOUNT, number, number)},
    {"MEN", HOLDS(AMOUNT, number, number)},
    {"ODDS", HOLDS(AMOUNT, odds, odds)},
    {"CITY", HOLDS(DETAIL, one, name), NAMES(PLACE), "place"},
    {"TOWN", HOLDS(DETAIL, one, place), NAMES(PLACE), "place"},
    {"RECEIVER", HOLDS(DETAIL, one, name), NAMES(FORCE), "force"},
    {"NAME", HOLDS(DETAIL, force_name, force_name)},
    {"SEASON", HOLDS(DETAIL, season, season)},
    {"SIZE", HOLDS(DETAIL, size, detail)},
    {"REGIMENTS", HOLDS(DETAIL, split, detail)},
    {"SHIPS", HOLDS(DETAIL, ships, ships)},
    {"TRIBES", HOLDS(DETAIL, tribes, tribes), NAMES(TRIBE), "tribe", "every tribe"},
};

const Placeholder *placeholder_named(const char *name)
{
    const Placeholder *placeholder = placeholders;
    while (*placeholder->name != *name || !text_equal(placeholder->name, name)) {
        placeholder++;
        assert(placeholder < placeholders + COUNT_OF(placeholders));
    }
    return placeholder;
}
