/* A campaign in memory: its rules, dice and world, from a campaign file or from folders of CSV. */
#ifndef COMMAND_CAMPAIGN_H
#define COMMAND_CAMPAIGN_H

#include "base/dice.h"
#include "command/command.h"
#include "intel/picture.h"
#include "model/world.h"

struct Campaign {
    Store *store; /* NULL if it has no file */
    int step;
    const Rules *rules;
    World *world;
    Dice dice;
};

/* `given` if there is one, else $MUSTER_FILE, else the only *.muster in the folder. */
const char *campaign_path(const char *given, Error *error);

/* Loads it as of a step. */
bool campaign_load(Campaign *campaign, Store *store, int step, KindSet logs, Error *error);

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

/* Steps are numbered for each viewer, so that a side's count tells nothing of the enemy's. This
 * gives those that the viewer knows of, in order; `number` stays the true one. */
bool campaign_steps(Store *store, Viewer viewer, StepList *steps);

/* Checking a whole set of tables, the tabletop's among them. Reports every fault, and then gives
 * NULL. `path` is for messages. */
const Rules *check_tables(FileList tables, const char *path, Preset preset, Error *error);

#endif
