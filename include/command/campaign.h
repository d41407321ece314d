/* A campaign in memory: its rules, dice and world, from a campaign file or from folders of CSV. */
#ifndef COMMAND_CAMPAIGN_H
#define COMMAND_CAMPAIGN_H

#include "base/dice.h"
#include "command/command.h"
#include "intel/picture.h"
#include "model/world.h"
#include "store/loader.h"

/* Is handed the world at the opening of each month that a step plays through, to store or to check
 * it. False stops the step there. */
typedef struct {
    bool (*keep)(void *context, Step *step, const char *summary); /* may be NULL */
    void *context;
} MonthKeeper;

struct Campaign {
    Store *store; /* NULL if it has no file */
    int moment;
    const Rules *rules;
    World *world;
    Dice dice;
    MonthKeeper keeper;
};

/* `given` if there is one, else $MUSTER_FILE, else the only *.muster in the folder. */
const char *campaign_path(const char *given, Error *error);

/* Where one-off games are kept by somebody who has no campaign. It holds a small war that nobody
 * plays, which only the commands about games, and the server, ever open. */
#define GAMES_FILE "one-off.games"

/* Whether that file is the one to use, since no campaign is named or is in the folder. */
bool campaign_is_lacking(const char *given);

/* Loads it as of a moment. */
bool campaign_load(Campaign *campaign, Store *store, int moment, KindSet logs, Error *error);

/* The tables that its file holds at its moment, the tabletop's among them. NULL after a fault. */
const TableLayer *campaign_tables(const Campaign *campaign);

/* The rules of tables that are about to be played by, with their draws checked too. */
const Rules *campaign_read_rules(const TableLayer *tables, Preset preset, Error *error);

/* What a campaign is started from. */
typedef struct {
    const TableLayer *tables; /* under the campaign's own settings */
    FileList files;           /* of the campaign's folder */
    const char *path;
    Preset preset;
    const char *seed;
    Seating seating;
} CampaignSetup;

/* The setup's tables with the campaign's own settings over them. */
const TableLayer *campaign_setup_tables(const CampaignSetup *setup);

/* The campaign at its opening, with no file. */
bool campaign_open_war(Campaign *campaign, const CampaignSetup *setup, Error *error);

/* The names of the compiled-in campaigns. */
TextList campaign_names(Arena *arena);

/* Checks a whole set of tables, the tabletop's among them. Reports every fault once, and then
 * gives NULL. */
const Rules *check_tables(const TableLayer *tables, Preset preset, Error *error);

#endif
