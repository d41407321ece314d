/* Worlds for the tests of rules: a shipped campaign, or an empty map to build on. */
#ifndef SUPPORT_FIXTURE_H
#define SUPPORT_FIXTURE_H

#include "command/campaign.h"
#include "engine/turn.h"
#include "intel/picture.h"
#include "support/suite.h"

/* The shipped tables. A test may change its copy. */
Rules *fixture_rules(Preset preset);

/* The club's rules as a campaign of the first release plays them, with every later rule off. */
Rules *fixture_first_rules(void);

/* Writes the tables for that into a folder, and gives its name, for `--tables`. */
const char *fixture_first_tables(void);

const Workbook *fixture_tabletop(void);

/* A shipped campaign at its opening. */
Turn *fixture_campaign(const char *name, Preset preset, const char *seed);

/* The same under the first rules of the club. */
Turn *fixture_first_campaign(const char *name, const char *seed);

/* For a test that changes a campaign's files or tables before it opens. */
FileList fixture_campaign_files(const char *name);
Turn *fixture_open(const CampaignSetup *setup);

/* April 1812, with the regions of Table I, none of which musters, and nothing else. */
Turn *fixture_empty(Preset preset);

/* The same, where a club plays by its first rules. */
Turn *fixture_first_empty(Preset preset);

Region *fixture_region(const Turn *turn, const char *key);
Place *fixture_place(Turn *turn, const char *key, const char *region, PlaceKind kind);
Lake *fixture_lake(Turn *turn, const char *key);
Port *fixture_port(Turn *turn, const Place *place, const Lake *lake);
Ship *fixture_ship(Turn *turn, const char *key, Side side, const Lake *lake, int guns);

/* One of Table VI, with a home of its own in Ohio River. */
Tribe *fixture_tribe(Turn *turn, const char *key);

/* Green, average, regular infantry. */
Unit *fixture_unit(Turn *turn, const char *key, Side side, const Place *place, int men);

/* Enters real dice for the roll with this key: "construction-erie-1812-04". */
void fixture_dice(Turn *turn, const char *key, const char *dice);

/* Fails if there is no such roll in the log. */
const LoggedRoll *fixture_roll(const Turn *turn, const char *key);

const Picture *fixture_picture(const Turn *turn, Viewer viewer);

/* A sheet from CSV text. */
const Sheet *fixture_sheet(const char *text);

#endif
