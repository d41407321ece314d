/* What a command's handler is given. A handler reads its arguments, does its work, and fills the
 * Doc. If it returns false, with a message in the Error, nothing that it did is kept.
 *
 * A Call gives only what its viewer may know. It has no way to the World, the file or the seed. */
#ifndef COMMAND_CALL_H
#define COMMAND_CALL_H

#include "command/campaign.h"
#include "engine/turn.h"
#include "engine/umpire/correct.h"
#include "intel/order_file.h"
#include "model/roster.h"
#include "report/state/brief.h"
#include "store/games.h"
#include "store/proposals.h"

struct Call {
    Arena *arena;
    Error *error;
    const Request *request;
    Reply *reply;
    Doc *doc;
    Viewer viewer;
    War war; /* only its seating and its state, as they are at the present step */
    bool dry_run;
    bool made_file; /* the GAMES_FILE, which is to go again if the call comes to nothing */

    /* For the step that an ACCESS_CHANGE command makes. */
    Step step;
    const char *summary;
    FileList new_tables; /* adopted from this step on */
    bool unchanged;      /* there was nothing to do, so no step is made */

    /* Private. */
    const struct CallSource *source;
    FileList input; /* read before the campaign was opened */
    const Picture *picture;
};

/* NULL if it was not given. The text has been through text_clean. */
const char *call_text(const Call *call, const char *name);
bool call_flag(const Call *call, const char *name);

/* Every value of a PARAMETER_REST, or of an option that was repeated. */
TextList call_texts(const Call *call, const char *name);

/* Those values as one text, with the separator between them. */
const char *call_joined(const Call *call, const char *name, const char *separator);

/* The items of an option that may be repeated, or list them with commas, or both. */
TextList call_items(const Call *call, const char *name);

/* A path, exactly as it was given. */
const char *call_path(const Call *call, const char *name);

/* These leave the value alone if the parameter was not given. `value` points at an enum. */
bool call_number(Call *call, const char *name, int min, int max, int *number);
bool call_word(Call *call, const char *name, const Vocabulary *words, void *value);
bool call_month(Call *call, const char *name, Date *month);

/* What the viewer can see by that key or name. NULL, with the error filled in, if nothing. */
const void *call_lookup(Call *call, RecordKind kind, const char *text);

/* The file or folder that a parameter names. It becomes part of the step. */
bool call_file(Call *call, const char *name, File *file);
bool call_sheet(Call *call, const char *name, Sheet *sheet);
bool call_folder(Call *call, const char *name, FileList *files);

/* The lines of the parameter `file`, be it text, a sheet or a saved e-mail, and what messages
 * should call it. Those of any parameter `with` follow them. */
bool call_order_file(Call *call, OrderFile *orders, const char **path);

/* The viewer's Picture. Call call_forget_picture after changing the world. */
const Picture *call_picture(Call *call);
void call_forget_picture(Call *call);

Leave call_leave(const Call *call, Role role);

/* Whether the asker moves both sides' figures at the table, as an umpire or a solo player does. */
bool call_runs_the_table(const Call *call);

/* A battle's forces. The enemy's are only an estimate, unless the asker runs the table or the
 * command is one that needs both sides. NULL after a fault. */
Roster *call_line_up(Call *call, const Battle *battle);

/* For a command of ROLE_AGREED: what it would do, in words that both sides may read. */
void call_terms(Call *call, const char *subject, const char *format, ...) PRINTF_LIKE(3);

/* False for a command that runs without one. */
bool call_has_campaign(const Call *call);

/* The record, as far as the viewer may know it. */

typedef struct {
    StepList steps; /* as history_steps gives them */
    int now;        /* the moment that the call is about */
    int head;
} History;

bool call_history(Call *call, History *history);

/* The number of the campaign's step, as the viewer counts them. */
bool call_step_seen(Call *call, int *step);

/* The moment that a step's number or a month names. */
bool call_find_moment(Call *call, const char *text, int *moment);

/* The viewer's Picture of another moment, without the logs; or the side's, if the player had yet
 * to join. NULL after a fault. */
const Picture *call_picture_at(Call *call, int moment);

/* For a side's viewer. */
bool call_last_turn(Call *call, LastTurn *turn);

/* Those that wait for an answer. */
bool call_proposals(Call *call, ProposalList *proposals);

/* For a side's brief: the proposals that it must answer, and the deadline. */
bool call_notices(Call *call, BriefItems *notices);

/* A hash of the world, for the umpire; NULL for anybody else. */
const char *call_digest(const Call *call);

/* The hash that was published; NULL if the campaign has no file. */
const char *call_seed_hash(const Call *call);

/* The seed is "" until the umpire has revealed it. */
bool call_revealed_seed(Call *call, const char **seed);

/* The games at the table, whose figures are no secret, and the tables that one began with. */
bool call_games(Call *call, SavedGameList *games);
bool call_game_values(Call *call, const SavedGame *game, GameValueList *values);
const Workbook *call_game_tables(const Call *call, const SavedGame *game);

/* The campaign's tables; with no campaign, the shipped ones under any --tables. NULL after a
 * fault. */
const TableLayer *call_tables(Call *call);

/* Lays the folder that a parameter names over the tables, if it was given. */
bool call_lay_folder(Call *call, const char *name, const TableLayer **tables);

/* Tells the user of whatever they wrote in these tables that will have no effect. */
void call_note_tables(Call *call, const TableLayer *tables, Preset preset);

/* The rules of call_tables, under the campaign's preset or else --preset. */
const Rules *call_rules(Call *call);

/* The sheets under tabletop/, from the same place. NULL after a fault. */
const Workbook *call_tabletop(Call *call);

/* The club's profile that a parameter names. NULL after a fault. */
const Sheet *call_profile(Call *call, const char *name);

/* Reads --campaign, --preset, --tables and --seed, which are these parameters. */
bool call_setup(Call *call, CampaignSetup *setup);
#define TABLES_PARAMETER                                                                           \
    {                                                                                              \
        OPTION("tables", "DIR", "A folder of tables to use in place of the usual ones")            \
    }
#define SETUP_PARAMETERS                                                                           \
    {OPTION("campaign", "NAME|DIR",                                                                \
            "war-of-1812 (the default), another shipped campaign, or a folder")},                  \
        {OPTION("preset", "PRESET", "club (the default) adds house rules to the printed tables"),  \
         .words = &preset_words},                                                                  \
        TABLES_PARAMETER,                                                                          \
    {                                                                                              \
        OPTION("seed", "TEXT", "The secret that the dice come from; random by default")            \
    }

/* Answers a stopped turn's questions from the sheet that a parameter names, and counts them. */
bool call_take_answers(Call *call, Campaign *campaign, const char *name, int *answered);

/* For handing the world to the engine. In a dry run its dice are not the campaign's. */
Turn call_turn(Call *call, Campaign *campaign);

/* The line that `history` shows for this step, and who may know of it. By default that is the
 * command as typed, known only to whoever gave it. */
void call_summary(Call *call, Audience audience, const char *format, ...) PRINTF_LIKE(3);

/* Makes the world as it stands a moment of the step, under its summary so far, before the step goes
 * on into another month. False if it must not go on. */
bool call_keep_month(Call *call);

/* A warning, apart from the results. The same one is given only once. */
void call_note(Call *call, const char *format, ...) PRINTF_LIKE(2);

/* The same for what only someone at a terminal can use. */
void call_hint(Call *call, const char *format, ...) PRINTF_LIKE(2);

/* Replies with a file in its own format instead of the Doc. */
void call_document(Call *call, const char *name, const char *media_type, const char *bytes,
                   size_t size);
void call_markup(Call *call, const char *name, const Node *root);

/* Filters and --sort, which work on any command's main table once its handler has filled it. */
bool call_filter_and_sort(Call *call);

/* What the commands that correct the world have in common. */
#define WHY_OPTION OPTION("why", "TEXT", "The reason, for the history and the news")
#define SECRET_FLAG FLAG("secret", "Keep it out of the players' news and history")

/* Reads those two parameters, and fills in the turn, which must last as long as the correction. */
Correction call_correction(Call *call, Campaign *campaign, Turn *turn);

/* The campaign's, or the GAMES_FILE, which `game start` makes if it must. NULL after a fault. */
const char *call_file_to_open(Call *call);

/* Removes a file that was made for a call that has come to nothing. */
void call_abandon_file(const Call *call);

#endif
