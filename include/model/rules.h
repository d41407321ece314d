/* Every number of the game, as read from tables/. Rules never change once they are read. */
#ifndef MODEL_RULES_H
#define MODEL_RULES_H

#include "base/sheet.h"
#include "model/battle_kind.h"
#include "model/computer_rules.h"
#include "model/quick_rules.h"
#include "model/settings.h"
#include "model/tables.h"
#include "model/timeline.h"
#include "model/war_rules.h"

typedef struct {
    Preset preset;
    Tables tables;
    Settings settings;
    WarRules war;
    QuickRules quick;
    ComputerRules computer;
    BattleKinds kinds;
    Timeline events; /* rules/timeline.h says whether they happen */
} Rules;

/* The sheet, among a campaign's copy of the tables, in which it overrides settings. */
#define CAMPAIGN_SETTINGS_SHEET "campaign-settings.csv"

/* Every sheet in this folder is a profile, and a rule set by the name of its file. */
#define PROFILES_FOLDER "tabletop/profiles/"

/* Reports every fault that it finds, and then gives NULL. Allocates in the error's arena. */
const Rules *rules_read(const Workbook *tables, Preset preset, Error *error);

#endif
