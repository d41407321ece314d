/* The one table of commands, which serves the command line, the web pages, the manual and
 * completion; and the one way to run a command. */
#ifndef COMMAND_COMMAND_H
#define COMMAND_COMMAND_H

#include "command/role.h"
#include "render/render.h"
#include "store/steps.h"

#define MUSTER_VERSION "1.0.0"

typedef struct Call Call;
typedef struct Campaign Campaign;

typedef enum {
    PARAMETER_FLAG,     /* --name */
    PARAMETER_OPTION,   /* --name VALUE */
    PARAMETER_FILTER,   /* an option that keeps the main table's rows by the column of its name */
    PARAMETER_ARGUMENT, /* by position */
    PARAMETER_REST,     /* all the remaining arguments */
} ParameterKind;

typedef struct {
    const char *name;
    ParameterKind kind;
    const char *value; /* how usage shows it: "FILE" */
    const char *help;
    const char *label;       /* on a page, where its name will not do; may be NULL */
    const Vocabulary *words; /* its values, if they are few */
    RecordKind record;       /* what a filter names; 0 if nothing */
    bool required;
    bool standalone; /* with this given, the command runs without a campaign */
} Parameter;

#define FLAG(option, text) .name = (option), .kind = PARAMETER_FLAG, .help = (text)
#define OPTION(option, shown, text)                                                                \
    .name = (option), .kind = PARAMETER_OPTION, .value = (shown), .help = (text)
#define ARGUMENT(option, shown, text)                                                              \
    .name = (option), .kind = PARAMETER_ARGUMENT, .value = (shown), .help = (text)
#define REST(option, shown, text)                                                                  \
    .name = (option), .kind = PARAMETER_REST, .value = (shown), .help = (text)
#define FILTER(column, shown, text)                                                                \
    .name = (column), .kind = PARAMETER_FILTER, .value = (shown), .help = (text)

static inline bool parameter_takes_file(const Parameter *parameter)
{
    return parameter->value != NULL && text_equal(parameter->value, "FILE");
}

typedef enum {
    ACCESS_NONE,   /* needs no campaign */
    ACCESS_READ,   /* takes --at and --sort */
    ACCESS_CHANGE, /* changes the world, as one step; takes --dry-run */
    ACCESS_FILE,   /* changes the file outside the world and its steps; takes --dry-run */
} Access;

typedef struct {
    const char *name;    /* "battle export" */
    const char *summary; /* a line for the list of commands */
    const char *help;    /* a paragraph, marked as in base/message.h; may be NULL */
    const char *example; /* what follows "muster" */
    const Parameter *parameters;
    int parameter_count;
    Role role;
    Access access;
    KindSet logs;     /* those that it reads */
    KindSet rests_on; /* what its user must have seen, besides whatever it changes */
    bool local;       /* names files or runs long, so it is never offered on the web */
    bool only_looks;  /* though it needs ACCESS_FILE, so a page may ask it as a question */
    bool writes_xml;  /* takes --format xml */

    /* It has one of these. The second is given the whole truth, or NULL if it runs without a
     * campaign, and is only for a command that changes something or is the umpire's alone. */
    bool (*run)(Call *call);
    bool (*run_on)(Call *call, Campaign *campaign);
} Command;

#define RESTS_ON_EVERYTHING (~(KindSet)0)
#define PARAMETERS(array) .parameters = (array), .parameter_count = COUNT_OF(array)

typedef struct {
    const char *title;
    const Command *const *commands; /* ends with NULL */
} CommandGroup;

/* In the order of the help. Ends with a NULL title. */
extern const CommandGroup command_groups[];

/* NULL if there is none. */
const Command *command_find(const char *name);

/* The options that every command takes. Ends with a NULL name; one letter makes a short option. */
extern const Parameter common_parameters[];

/* Its own, and those that come with its Access. */
typedef LIST(Parameter) ParameterList;
ParameterList command_parameters(Arena *arena, const Command *command);
const Parameter *parameter_find(ParameterList parameters, const char *name);

/* "--rules SET", and "muster battle export ID --rules SET [OPTIONS]". */
const char *parameter_usage(Arena *arena, const Parameter *parameter);
const char *command_usage(Arena *arena, const Command *command);

typedef struct {
    const Command *command;
    ArgumentList arguments; /* by parameter name; a PARAMETER_REST repeats */
    const char *file;       /* the campaign; if NULL, $MUSTER_FILE or the only one in the folder */
    bool holder; /* whoever asks has the file or the first link: the umpire, if there is one */
    bool clerk;  /* the program asks for itself, and sees everything under any seating */
    bool agreed; /* both sides want it, so it is no proposal */
    bool keeps_backups; /* of the file, before each turn */
    const char *side;   /* may be NULL */
    const char *player;
    Format format;
    const char *stamp; /* of the campaign as the asker saw it: see command/stamp.h; may be NULL */
    bool remote;       /* never touches the disk but for the campaign: files come from `uploads` */
    FileList uploads;  /* by the name that an argument gives; a folder's files as NAME/FILE */
    bool (*serve)(Call *call); /* the web server, which stands above this layer; may be NULL */
} Request;

/* A file in its own format, such as an order of battle. */
typedef struct {
    File file; /* its name is one to suggest for a download */
    const char *media_type;
} Document;

/* What a command of ROLE_AGREED does, for the other side to say yes or no to. */
typedef struct {
    const char *subject; /* of a Proposal */
    const char *text;
    FileList files; /* that it read */
} ProposalTerms;

typedef struct {
    Doc *doc;
    Document document; /* takes the place of the Doc, if it has a media type */
    Format format;     /* never FORMAT_DEFAULT */
    const char *name;  /* for a download of the Doc, less its ending; may be NULL */
    const struct Referee
        *referee; /* of the game that was shown or played, for a page to make its forms from */
    const struct Layout *layout; /* that `battle form` listed, likewise */
    bool unchanged;              /* a command that changes things found nothing to do */
    bool repeated;               /* because the same request had just been carried out */
    bool proposed;               /* it waits for the other side */
    ProposalTerms terms;
    MessageList notes; /* warnings, for standard error */
    MessageList hints; /* the same, but of no use on a page, such as the command to type next */
} Reply;

/* Runs a request as one transaction. Everything is allocated in the error's arena. */
bool command_execute(const Request *request, Reply *reply, Error *error);

/* The same, but `deliver` gets the reply before the commit, and may refuse it. */
typedef bool Deliver(const Reply *reply, void *context, Error *error);
bool command_execute_with(const Request *request, Deliver *deliver, void *context, Reply *reply,
                          Error *error);

/* Runs a request inside the transaction of an open store. If it is refused, or is a dry run, the
 * store is left as it was. */
bool command_execute_in(Store *store, const Request *request, Reply *reply, Error *error);

/* Runs only the handler, on a campaign that is already loaded, and saves nothing. */
bool command_run_on(Campaign *campaign, const Request *request, Reply *reply, Error *error);

/* The reply's bytes in its format. */
Document reply_render(Arena *arena, const Reply *reply, const Style *style);

#endif
