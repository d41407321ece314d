/* A file that is damaged, or no campaign, is refused as it is. */
#include "base/dice.h"
#include "store/files.h"
#include "support/run.h"
#include "support/tamper.h"

static File bytes_of(const char *path)
{
    File file;
    ASSERT_OK(file_read(path, &file, &error));
    return file;
}

static void assert_refused_untouched(const char *words)
{
    const File before = bytes_of("war.muster");
    ASSERT_CONTAINS(run_refused("award us 1 --why Test"), words);
    const File after = bytes_of("war.muster");
    ck_assert(before.size == after.size && memcmp(before.bytes, after.bytes, after.size) == 0);
}

static void open_war(void)
{
    run_ok("new war.muster --campaign detroit-1812 --seed damage");
}

TEST(a_file_that_is_no_campaign_is_refused)
{
    write_file("war.muster", "");
    assert_refused_untouched("not a Muster campaign");
    tamper("war.muster", "CREATE TABLE songs (title); PRAGMA user_version = 1");
    assert_refused_untouched("not a Muster campaign");
    write_file("war.muster", "side,name,kind,men\nus,13th US Infantry,regular,800\n");
    assert_refused_untouched("not a Muster campaign");
}

TEST(a_file_that_is_cut_short_is_refused)
{
    open_war();
    const File whole = bytes_of("war.muster");
    write_bytes("war.muster", whole.bytes, whole.size / 2);
    assert_refused_untouched("damaged");
}

TEST_EACH(so_is_one_that_lacks_only_its_last_bytes, 1, 3)
{
    open_war();
    const File whole = bytes_of("war.muster");
    write_bytes("war.muster", whole.bytes, whole.size - (_i == 1 ? 1 : 100));
    assert_refused_untouched(_i == 1 ? "last 1 byte is missing" : "last 100 bytes are missing");
    ASSERT_CONTAINS(run_refused("backup copy.muster"), "cut short");
}

static const struct {
    const char *statements;
    const char *message;
} damages[] = {
    {"PRAGMA user_version = 999", "from a newer Muster"},
    {"DELETE FROM campaign", "no present step"},
    {"UPDATE campaign SET head = 7", "no present step"},
    {"DELETE FROM wars", "one war"},
    {"DROP TABLE ships", "no such table"},
    {"UPDATE units SET men = -5", "out of range"},
    {"UPDATE units SET men = 4294967396", "makes no sense"},
    {"UPDATE units SET side = 'french'", "makes no sense"},
    {"UPDATE units SET place = 'atlantis'", "is not there"},
    {"UPDATE units SET id = 'twin'", "stands twice"},
    {"UPDATE ships SET id = '../' || id", "makes no sense"},
    {"UPDATE units SET host = id", "demi-brigaded"},
    {"UPDATE units SET name = CAST(x'41ff42' AS TEXT)", "garbled"},
    {"UPDATE units SET name = char(27) || '[2J'", "garbled"},
    {"UPDATE wars SET date = '9999-01'", "makes no sense"},
    {"UPDATE rule_files SET name = '../' || name", "no table can have"},
    {"UPDATE rule_files SET content = x'' WHERE name = 'quality.csv'", "empty"},
    {"UPDATE tribes SET id = 'picts' WHERE version = 0; UPDATE places SET tribe = NULL;"
     "UPDATE units SET tribe = NULL; DELETE FROM neighbours",
     "no row for the tribe picts"},
    {"ALTER TABLE ships RENAME TO hulks; CREATE VIEW ships AS SELECT * FROM hulks", "damaged"},
};

TEST_EACH(what_makes_no_sense_is_refused, 0, COUNT_OF(damages))
{
    open_war();
    tamper("war.muster", damages[_i].statements);
    assert_refused_untouched(damages[_i].message);
}

TEST(a_trigger_from_elsewhere_never_runs)
{
    open_war();
    const int regiments = tamper_count("war.muster", "SELECT count(*) FROM units");
    tamper("war.muster", "CREATE TRIGGER trap AFTER INSERT ON steps BEGIN DELETE FROM units; END");
    run_ok("award us 1 --why Test");
    ck_assert_int_eq(tamper_count("war.muster", "SELECT count(*) FROM units"), regiments);
}

TEST(stray_bytes_never_crash_it)
{
    enum { FILES = 24, BYTES_CHANGED = 150 };
    open_war();
    const File whole = bytes_of("war.muster");
    Random random = {1812};
    int refused = 0;
    for (int i = 0; i < FILES; i++) {
        char *bytes = arena_copy(arena, whole.bytes, whole.size);
        for (int changed = 0; changed <= i * BYTES_CHANGED / FILES; changed++) {
            const int at = random_die(&random, (int)whole.size) - 1;
            bytes[at] = (char)random_next(&random);
        }
        write_bytes("war.muster", bytes, whole.size);
        const int status = run("changes --format json").status;
        ck_assert_int_le(status, 1);
        refused += status;
    }
    ck_assert_int_gt(refused, FILES / 2);
}
