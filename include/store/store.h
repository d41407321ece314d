/* The campaign file. Opening it begins a transaction, and closing it without a commit leaves the
 * file as it was. schema/ describes what is inside. */
#ifndef STORE_STORE_H
#define STORE_STORE_H

#include "model/snapshot.h"
#include "store/sql.h"

/* The last_step of a rule file that nothing has replaced. */
enum { STEP_OPEN = 2147483647 };

/* A state row's version is its record's serial, plus this times any last step. */
#define VERSIONS_IN_STEP 1000000000LL

typedef enum { STORE_READ, STORE_WRITE } StoreMode;

typedef struct {
    Sql sql;
    const char *seed;
    int head;
    int last;          /* past the head while there are steps to redo */
    const char *draft; /* a new campaign's name until its commit, or NULL */
} Store;

/* Refuses, untouched, a file that is no campaign or is of a newer format. One of an older
 * format is upgraded. */
bool store_open(Store *store, const char *path, StoreMode mode, Error *error);

/* Starts a file that appears, whole, at the commit. Never overwrites. */
bool store_create(Store *store, const char *path, const char *seed, Error *error);

bool store_commit(Store *store);

/* Writes a copy that stands at this step, and appears whole. Never overwrites. */
bool store_back_up(Store *store, int step, const char *path);

/* Reads every page of the file, which opening it does not. */
bool store_check_pages(Store *store);

/* Safe on a zeroed or failed Store. */
void store_close(Store *store);

/* The state as of a step, with the logs of the given kinds up to it. Checks what it reads. */
World *store_load_world(Store *store, int step, KindSet logs);

/* The same, with only what that step wrote in the logs. */
World *store_load_step(Store *store, int step);

/* Writes, as the step at the head, what has changed since the snapshot. */
bool store_save_world(Store *store, const World *world, const Snapshot *before);

/* The campaign's tables as of a step: those under tabletop/, or all the others. */
typedef enum { TABLES_CAMPAIGN, TABLES_TABLETOP } TablesPart;
bool store_load_tables(Store *store, int step, TablesPart part, FileList *files);

/* Adds or replaces these, from the step at the head on. */
bool store_save_tables(Store *store, FileList files);

/* A campaign file that a server keeps open between requests. It holds no lock meanwhile, so the
 * command line may write, and it can tell cheaply whether anyone has. */

/* Ends the transaction that store_open began. Gives the edition of the file that it saw. */
int watch_begin(Store *store);

/* False once the file has been written to, replaced or removed. */
bool watch_is_current(Store *store, int edition);

#endif
