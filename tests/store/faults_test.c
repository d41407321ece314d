/* Nothing lost: SQLite's file layer is wrapped, so that its nth write, sync or delete goes wrong.
 */
#include <glob.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "store/files.h"
#include "store/steps.h"
#include "support/run.h"

typedef enum { FAULT_ONCE, FAULT_FULL_DISK, FAULT_KILL, FAULT_COUNT } Fault;

static struct {
    Fault fault;
    int countdown; /* strikes at 0, and never from below */
    bool struck;
    sqlite3_vfs *system;
    sqlite3_io_methods real;
} disk = {.countdown = -1};

static int meet_fault(int code)
{
    if (disk.countdown != 0) {
        disk.countdown -= disk.countdown > 0;
        return SQLITE_OK;
    }
    disk.struck = true;
    if (disk.fault == FAULT_KILL)
        (void)raise(SIGKILL);
    if (disk.fault == FAULT_FULL_DISK)
        return code == SQLITE_IOERR_WRITE ? SQLITE_FULL : SQLITE_OK;
    disk.countdown = -1;
    return code;
}

/* A write that fails has put half its bytes on the disk. */
static int faulty_write(sqlite3_file *file, const void *bytes, int size, sqlite3_int64 offset)
{
    if (disk.countdown == 0)
        disk.real.xWrite(file, bytes, size / 2, offset);
    const int code = meet_fault(SQLITE_IOERR_WRITE);
    return code != SQLITE_OK ? code : disk.real.xWrite(file, bytes, size, offset);
}

/* The power stays on, so the test need not wait for a real sync. */
static int faulty_sync(sqlite3_file *file, int flags)
{
    (void)file;
    (void)flags;
    return meet_fault(SQLITE_IOERR_FSYNC);
}

static int faulty_delete(sqlite3_vfs *vfs, const char *name, int sync)
{
    (void)vfs;
    const int code = meet_fault(SQLITE_IOERR_DELETE);
    return code != SQLITE_OK ? code : disk.system->xDelete(disk.system, name, sync);
}

static int faulty_open(sqlite3_vfs *vfs, const char *name, sqlite3_file *file, int flags, int *out)
{
    static sqlite3_io_methods methods[2];
    (void)vfs;
    const int code = disk.system->xOpen(disk.system, name, file, flags, out);
    if (code != SQLITE_OK)
        return code;
    sqlite3_io_methods *own = &methods[(flags & SQLITE_OPEN_MAIN_DB) != 0];
    *own = disk.real = *file->pMethods;
    own->xWrite = faulty_write;
    own->xSync = faulty_sync;
    file->pMethods = own;
    return code;
}

static void wrap_disk(Fault fault)
{
    static sqlite3_vfs vfs;
    disk.fault = fault;
    disk.system = sqlite3_vfs_find(NULL);
    vfs = *disk.system;
    vfs.zName = "faulty";
    vfs.xOpen = faulty_open;
    vfs.xDelete = faulty_delete;
    ck_assert_int_eq(sqlite3_vfs_register(&vfs, 1), SQLITE_OK);
}

static int wait_for(pid_t child)
{
    int status = 0;
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

static pid_t start(const char *line)
{
    const pid_t child = fork();
    ck_assert_int_ge(child, 0);
    if (child == 0)
        _exit(run("%s", line).status);
    return child;
}

/* Gives the status, or -SIGKILL. */
static int run_with_fault(const char *line, int countdown)
{
    disk.countdown = countdown;
    disk.struck = false;
    const int status = disk.fault == FAULT_KILL ? wait_for(start(line)) : run("%s", line).status;
    disk.struck |= status == -SIGKILL;
    disk.countdown = -1;
    return status;
}

/* Everything that the file says, once SQLite has rolled back what was cut short. */
static const char *state_of(const char *path)
{
    Store store;
    ASSERT_OK(store_open(&store, path, STORE_READ, &error) && store_check_pages(&store));
    const World *world = store_load_moment(&store, store.head);
    ASSERT_OK(world != NULL);
    const char *state =
        text_format(arena, "%s, step %d of %d, %d events", world_digest(arena, world), store.head,
                    store.last, world->events.count);
    store_close(&store);
    return state;
}

static int count_files(const char *pattern)
{
    glob_t found = {0};
    const int count = glob(pattern, 0, NULL, &found) == 0 ? (int)found.gl_pathc : 0;
    globfree(&found);
    return count;
}

/* The change follows an undo, so it both drops rows and writes them. */
static const char change[] = "set place detroit side=british --why Surrendered";

static File open_war(void)
{
    run_ok("new war.muster --campaign detroit-1812 --seed faults");
    run_ok("award us 2 --why Slip");
    run_ok("undo");
    File file;
    ASSERT_OK(file_read("war.muster", &file, &error));
    return file;
}

TEST_EACH(a_fault_at_any_write_leaves_the_old_state_or_the_new, 0, FAULT_COUNT)
{
    wrap_disk((Fault)_i);
    const File old = open_war();
    const char *old_state = state_of("war.muster");
    run_ok(change);
    const char *new_state = state_of("war.muster");
    ck_assert_str_ne(old_state, new_state);

    int write = 0;
    for (disk.struck = true; disk.struck; write++) {
        (void)remove("war.muster-journal");
        write_bytes("war.muster", old.bytes, old.size);
        const int status = run_with_fault(change, write);
        ck_assert_str_eq(state_of("war.muster"), status == 0 ? new_state : old_state);
    }
    ck_assert_int_gt(write, 30);
}

TEST_EACH(a_new_campaign_or_a_backup_appears_whole_or_not_at_all, 0, 2 * FAULT_COUNT)
{
    enum { STRIDE = 23 };
    const char *line = _i % 2 == 0 ? "new copy --campaign detroit-1812" : "backup copy";
    wrap_disk((Fault)(_i / 2));
    open_war();
    int write = 0;
    while (run_with_fault(line, write) != 0) {
        ck_assert(disk.struck);
        ck_assert_int_eq(count_files(disk.fault == FAULT_KILL ? "copy" : "copy*"), 0);
        write += STRIDE;
    }
    ck_assert_int_gt(write, 0);
    ASSERT_CONTAINS(state_of("copy"), "step 1 of");
}

TEST(a_full_disk_is_named_as_the_cause)
{
    wrap_disk(FAULT_FULL_DISK);
    open_war();
    disk.countdown = 0;
    ASSERT_CONTAINS(run_refused(change), "the disk is full. Nothing was changed.");
}

TEST(commands_at_once_queue_and_none_is_lost)
{
    enum { WRITERS = 6 };
    open_war();
    const int opening = csv_sum(run_csv("victory"), "points");
    pid_t children[WRITERS + 1];
    for (int i = 0; i < WRITERS; i++)
        children[i] = start(text_format(arena, "award british %d --why Race", 1 << i));
    children[WRITERS] = start("backup copy");
    for (int i = 0; i <= WRITERS; i++)
        ck_assert_int_eq(wait_for(children[i]), 0);
    ck_assert_int_eq(csv_sum(run_csv("victory"), "points"), opening + (1 << WRITERS) - 1);
    run_ok("verify");
    run_ok("verify -f copy");
}

TEST(a_command_that_cannot_have_its_turn_is_refused)
{
    open_war();
    Store holder;
    Sql waiter;
    ASSERT_OK(store_open(&holder, "war.muster", STORE_WRITE, &error) &&
              sql_open(&waiter, "war.muster", &error));
    sqlite3_busy_timeout(waiter.handle, 1);
    ASSERT_REFUSED(sql_script(&waiter, "BEGIN IMMEDIATE"), "in use by another command");
    sql_close(&waiter);
    store_close(&holder);
}

TEST(a_backup_leaves_out_what_is_not_yet_committed)
{
    open_war();
    const char *state = state_of("war.muster");
    Store writer;
    ASSERT_OK(store_open(&writer, "war.muster", STORE_WRITE, &error) &&
              sql_script(&writer.sql, "UPDATE units SET men = 1"));
    run_ok("backup copy");
    store_close(&writer);
    ck_assert_str_eq(state_of("copy"), state);
    ASSERT_CONTAINS(run_refused("backup copy"), "never overwrites");
}

TEST(output_that_does_not_fit_leaves_the_old_file_and_the_old_campaign)
{
    open_war();
    const char *state = state_of("war.muster");
    write_file("out.html", "old");
    const pid_t child = fork();
    if (child == 0) {
        (void)signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){2000, 2000});
        _exit(run("history --format html -o out.html").status);
    }
    ck_assert_int_eq(wait_for(child), 1);
    ck_assert_str_eq(read_file("out.html"), "old");
    ck_assert_int_eq(count_files("out.html*"), 1);
    ASSERT_CONTAINS(run_refused("%s -o nowhere/out.txt", change), "Cannot write");
    ck_assert_str_eq(state_of("war.muster"), state);
}

TEST(output_never_overwrites_a_campaign_by_any_name)
{
    open_war();
    const char *state = state_of("war.muster");
    run_ok("backup copy.txt");
    ck_assert_int_eq(symlink("war.muster", "link.txt"), 0);
    run_refused("history -o war.muster");
    run_refused("history -o war.muster-journal");
    ASSERT_CONTAINS(run_refused("history -o copy.txt"), "not overwritten");
    ASSERT_CONTAINS(run_refused("%s -o link.txt", change), "not overwritten");
    ck_assert_str_eq(state_of("war.muster"), state);
    ck_assert_str_eq(state_of("copy.txt"), state);
}
