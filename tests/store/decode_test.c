/* Text is put into an older encoding by iconv, and must come back as it was. */
#include "store/decode.h"

#include <iconv.h>

#include "support/run.h"

static const char *encoded(const char *encoding, const char *text)
{
    iconv_t converter = iconv_open(encoding, "UTF-8");
    size_t unread = strlen(text);
    size_t room = unread;
    char *input = text_copy(arena, text);
    char *start = arena_alloc(arena, room + 1);
    char *end = start;
    ck_assert_uint_eq(iconv(converter, &input, &unread, &end, &room), 0);
    iconv_close(converter);
    return start;
}

static const char *decoded(const char *bytes)
{
    return decode_text(&(File){"f.csv", bytes, strlen(bytes)}, "f.csv", &error);
}

static const char *doubt_of(const char *bytes)
{
    return decode_doubt(arena, &(File){"f.csv", bytes, strlen(bytes)}, "f.csv");
}

static const char *const names[] = {
    "Voltigeurs de Québec",
    "Légion",
    "Trois-Rivières",
    "Châteauguay",
    "Lac Érié",
    "Côte à l’Isle",
    "François",
    "Scott’s",
    "“Mad” Anthony",
    "l’île",
    "QUÉBEC",
    "de Meuron, Zürich",
    "«\u00A0armée\u00A0»",
    "1812–14",
    "Noël",
    "CAFÉ’s été",
};

TEST_EACH(windows_1252_is_read_without_a_word, 0, COUNT_OF(names))
{
    const char *text = text_format(arena, "name\n%s,Ré\n", names[_i]);
    const char *alone = encoded("WINDOWS-1252", names[_i]);
    ck_assert_pstr_eq(decoded(alone), names[_i]);
    ck_assert_pstr_eq(decoded(encoded("WINDOWS-1252", text)), text);
    ck_assert_pstr_eq(doubt_of(encoded("WINDOWS-1252", text)), NULL);
}

TEST_EACH(mac_roman_is_read_and_named, 0, COUNT_OF(names))
{
    const char *bytes = encoded("MACINTOSH", names[_i]);
    ck_assert_pstr_eq(decoded(bytes), names[_i]);
    ASSERT_CONTAINS(doubt_of(bytes), "read as Mac Roman");
}

TEST_EACH(utf8_keeps_its_letters_beside_stray_bytes, 0, COUNT_OF(names))
{
    static const char utf8[] = "\xEF\xBB\xBFMontréal, Łódź, Москва, œuvre †";
    static const char *const encodings[] = {"WINDOWS-1252", "MACINTOSH"};
    for (int i = 0; i < COUNT_OF(encodings); i++)
        ck_assert_pstr_eq(decoded(TEXT_JOIN(arena, ",", utf8, encoded(encodings[i], names[_i]))),
                          TEXT_JOIN(arena, ",", utf8 + 3, names[_i]));
}

/* One byte is the Mac's ö and Windows's š. */
TEST(a_tie_goes_by_the_line_ends_and_is_told)
{
    ck_assert_pstr_eq(decoded("G\x9Ateborg\r"), "Göteborg\n");
    ck_assert_pstr_eq(decoded("Milo\x9A\r\n"), "Miloš\n");
    ck_assert_pstr_eq(doubt_of("name,Milo\x9A\r\n"),
                      "f.csv is not all in UTF-8, and it was read as Windows-1252, which gives "
                      "'Miloš'. If that is wrong, save it as CSV in UTF-8.");
}

TEST(a_third_encoding_is_never_garbled_without_a_word)
{
    ck_assert_ptr_nonnull(doubt_of(encoded("IBM850", "Voltigeurs de Québec")));
    ck_assert_pstr_eq(doubt_of("Voltigeurs de Québec"), NULL);
}

TEST(a_command_tells_of_the_guess_for_a_file_and_for_a_folder)
{
    write_file("ours/war.csv", encoded("MACINTOSH", "setting,club,why\nroad_miles,9,Dégel\n"));
    ASSERT_CONTAINS(run("check ours").err, "ours/war.csv is not all in UTF-8");
    run_ok("new war.muster --campaign niagara-1814");
    write_file("more.csv", encoded("MACINTOSH", "side,name,kind,men,place\r"
                                                "british,Légion,regular,100,york\r"));
    ASSERT_CONTAINS(run("add regiments more.csv").err, "read as Mac Roman, which gives 'Légion'");
    ck_assert_int_ge(csv_find(run_csv("regiments"), "name", "Légion"), 0);
}
