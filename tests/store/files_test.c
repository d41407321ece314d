#include "store/files.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/decode.h"
#include "support/run.h"

TEST(what_cannot_be_read_is_named_with_the_cause)
{
    File file;
    FileList files;
    write_file("notes/list.txt", "nothing");
    ASSERT_REFUSED(file_read("absent.csv", &file, &error), "Cannot read absent.csv: No such file");
    ASSERT_REFUSED(file_read("notes", &file, &error), "Cannot read notes: Is a directory");
    ASSERT_REFUSED(folder_read("absent", &files, &error), "Cannot read the folder absent");
    ASSERT_REFUSED(folder_read("notes", &files, &error), "holds no .csv files");
}

TEST(a_hyphen_is_standard_input)
{
    File file;
    write_file("typed.txt", "hold Northern Army\n");
    ck_assert_ptr_nonnull(freopen("typed.txt", "r", stdin));
    ASSERT_OK(file_read("-", &file, &error));
    ck_assert_str_eq(file.bytes, "hold Northern Army\n");
}

TEST(a_pipe_is_written_to_and_not_replaced)
{
    char got[8] = "";
    struct stat status;
    ck_assert_int_eq(mkfifo("pipe", 0600), 0);
    const int reader = open("pipe", O_RDONLY | O_NONBLOCK);
    ck_assert_int_ge(reader, 0);
    ASSERT_OK(file_write("pipe", "rows", 4, &error));
    ck_assert_int_eq(read(reader, got, sizeof got - 1), 4);
    close(reader);
    ck_assert_str_eq(got, "rows");
    ck_assert(stat("pipe", &status) == 0 && S_ISFIFO(status.st_mode));
}

TEST(what_cannot_be_written_is_named_with_the_cause)
{
    File file = {"inner/a.csv", "a\n", 2};
    write_file("plain", "a file");
    write_file("folder/kept.txt", "kept");
    ASSERT_REFUSED(file_write("folder", "a", 1, &error), "Cannot write folder: Is a directory");
    ASSERT_REFUSED(folder_write("plain", (FileList){&file, 1, 1}, &error),
                   "Cannot make the folder plain/inner");
    ASSERT_CONTAINS(run_refused("new absent/war.muster --campaign niagara-1814"),
                    "Cannot create absent/war.muster");
    ASSERT_CONTAINS(run_refused("-f absent.muster status"), "Cannot open the campaign absent");
    ASSERT_CONTAINS(run_refused("-f folder status"), "folder is not a Muster campaign");
}

TEST(bytes_that_are_no_text_are_refused)
{
    static const char half_a_letter[] = "\xFF\xFE"
                                        "a\0b";
    static const char binary[] = "side,name\nus,a\0b\n";
    ASSERT_REFUSED(
        decode_text(&(File){"", half_a_letter, sizeof half_a_letter - 1}, "a.csv", &error),
        "a.csv is not a text file, or is cut short");
    ASSERT_REFUSED(decode_text(&(File){"", binary, sizeof binary - 1}, "b.csv", &error),
                   "b.csv is not a text file");
}

/* The ligature fl begins with the same byte as a byte-order mark. */
TEST(only_a_whole_byte_order_mark_is_dropped)
{
    static const char text[] = "\xEF\xBB\xBF"
                               "Ri\xEF\xAC\x82"
                               "es";
    ck_assert_str_eq(decode_text(&(File){"", text, sizeof text - 1}, "", &error), "Ri\xEF\xAC\x82"
                                                                                  "es");
}
