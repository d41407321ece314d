/* A campaign in memory: its rules, dice and world, from a campaign file or from folders of CSV. */
#ifndef COMMAND_CAMPAIGN_H
#define COMMAND_CAMPAIGN_H

#include "base/dice.h"
#include "command/command.h"
#include "intel/picture.h"
#include "model/world.h"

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

/* Loads it as of a moment. */
bool campaign_load(Campaign *campaign, Store *store, int moment, KindSet logs, Error *error);

/* The compiled-in tables, with any that `changes` replaces. */
FileList campaign_tables(Arena *arena, FileList changes);

/* Reads and checks the campaign's own tables among these. `path` is for messages. */
const Rules *campaign_read_rules(FileList tables, const char *path, Preset preset, Error *error);

/* What a campaign is started from. */
typedef struct {
    FileList tables; /* all of them */
    const char *tables_path;
    FileList files; /* of the campaign's folder */
    const char *path;
    Preset preset;
    const char *seed;
} CampaignSetup;

/* The campaign at its opening, with no file. Adds its own settings to the setup's tables. */
bool campaign_open_war(Campaign *campaign, CampaignSetup *setup, Error *error);

/* The names of the compiled-in campaigns. */
TextList campaign_names(Arena *arena);

/* Checking a whole set of tables, the tabletop's among them. Reports every fault, and then gives
 * NULL. `path` is for messages. */
const Rules *check_tables(FileList tables, const char *path, Preset preset, Error *error);

#endif
