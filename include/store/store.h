/* The campaign file. Opening it begins a transaction, and closing it without a commit leaves the
 * file as it was. schema/ describes what is inside. */
#ifndef STORE_STORE_H
#define STORE_STORE_H

#include <sys/stat.h>

#include "model/world.h"
#include "store/sql.h"

/* The last_moment of a rule file that nothing has replaced. */
enum { MOMENT_OPEN = 2147483647 };

/* A state row's version is its record's serial, plus this times any last moment. */
#define VERSIONS_IN_MOMENT 1000000000LL

typedef enum { STORE_READ, STORE_WRITE } StoreMode;

typedef struct {
    Sql sql;
    const char *seed;
    int began_in;       /* the format that the campaign was started in */
    int head;           /* the present moment: see store/steps.h */
    int last;           /* past the head while there is something to redo */
    struct stat status; /* of the file, just before it was opened */
    bool in_memory;     /* the file is of an older format, and this is an upgraded copy of it */
    const char *draft;  /* a new campaign's name until its commit, or NULL */
} Store;

/* Refuses, untouched, a file that is no campaign or is of a newer format. One of an older
 * format is upgraded: to be read, only in memory. */
bool store_open(Store *store, const char *path, StoreMode mode, Error *error);

/* Starts a file that appears, whole, at the commit. Never overwrites. */
bool store_create(Store *store, const char *path, const char *seed, Error *error);

bool store_commit(Store *store);

/* A part of the transaction that can be taken back by itself. */
typedef struct {
    int head;
    int last;
} Savepoint;
Savepoint store_mark(Store *store);
bool store_settle(Store *store, Savepoint savepoint, bool keep);

/* Writes a copy that stands at this moment, and appears whole. It keeps the format that the file
 * has, and never overwrites. */
bool store_back_up(Store *store, int moment, const char *path);

/* Reads every page of the file, which opening it does not. */
bool store_check_pages(Store *store);

/* Safe on a zeroed or failed Store. */
void store_close(Store *store);

/* Runs a piece of work with an arena of its own, so that a walk through a long campaign needs no
 * more memory than one through a short one. Only its faults outlive it. */
bool store_work_apart(Store *store, bool (*work)(Store *store, void *context, Error *error),
                      void *context);

/* The state at a moment, with the logs of the given kinds up to it. Checks what it reads. */
World *store_load_world(Store *store, int moment, KindSet logs);

/* The present War, with only its seating and its state filled in. */
War store_load_seating(Store *store);

/* The same, with only what that moment wrote in the logs. */
World *store_load_moment(Store *store, int moment);

/* The campaign's tables at a moment: those under tabletop/, or all the others. */
typedef enum { TABLES_CAMPAIGN, TABLES_TABLETOP } TablesPart;
bool store_load_tables(Store *store, int moment, TablesPart part, FileList *files);

/* A server keeps a campaign open between requests. It holds no lock meanwhile, so the command line
 * may write, and it can tell cheaply whether anyone has. */
typedef struct {
    int data_version;   /* which tells of any commit, however close to the last */
    struct stat status; /* which tells of another file, moved or copied over this one */
} FileEdition;

/* Ends the transaction that store_open began. */
FileEdition watch_begin(Store *store);

/* False once the file has been written to, replaced or removed. */
bool watch_is_current(Store *store, const FileEdition *edition);

#endif
