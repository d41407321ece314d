#include "base/date.h"

#include "base/number.h"

const Vocabulary season_words = {WORDS("winter", "spring", "summer", "autumn"),
                                 SYNONYMS({"fall", SEASON_AUTUMN})};

static const char *const month_names[MONTHS_IN_YEAR] = {
    "january", "february", "march",     "april",   "may",      "june",
    "july",    "august",   "september", "october", "november", "december"};

static void write_two_digits(char *at, unsigned number)
{
    at[0] = (char)('0' + number / 10 % 10);
    at[1] = (char)('0' + number % 10);
}

const char *date_key(Arena *arena, Date date)
{
    if (date == NO_DATE)
        return "";
    char key[] = "0000-00";
    write_two_digits(key, (unsigned)date_year(date) / 100);
    write_two_digits(key + 2, (unsigned)date_year(date));
    write_two_digits(key + 5, (unsigned)date_month(date));
    return arena_copy(arena, key, sizeof key);
}

static const char *name_with_year(Arena *arena, const char *word, Date date)
{
    if (date == NO_DATE)
        return "";
    return TEXT_JOIN(arena, " ", text_capitalised(arena, word),
                     text_number(arena, date_year(date)));
}

const char *date_name(Arena *arena, Date date)
{
    return name_with_year(arena, month_names[date_month(date) - 1], date);
}

const char *date_season_name(Arena *arena, Date date)
{
    return name_with_year(arena, word_of(&season_words, (int)date_season(date)), date);
}

/* 1 to 12, or anything else if the word is no month. A season stands for its first month. */
static int parse_month(Arena *arena, const char *word)
{
    int month = 0;
    if (number_parse(word, &month) == NULL)
        return month;
    for (int i = 0; i < MONTHS_IN_YEAR; i++) {
        if (strlen(word) >= 3 && text_starts_with(month_names[i], word))
            return i + 1;
    }
    return word_find(arena, &season_words, word) * MONTHS_IN_SEASON + 1;
}

static bool make_date(int year, int month, Date *date)
{
    if (year < YEAR_MIN || year > YEAR_MAX || month < 1 || month > MONTHS_IN_YEAR)
        return false;
    *date = DATE(year, month);
    return true;
}

static int two_digits(const char *text)
{
    return (text[0] - '0') * 10 + text[1] - '0';
}

bool date_parse(Arena *arena, const char *text, Date *date)
{
    static const char digits[] = "0123456789";
    const bool is_key = strspn(text, digits) == 4 && text[4] == '-' &&
                        strspn(text + 5, digits) == 2 && text[7] == '\0';
    if (is_key)
        return make_date(two_digits(text) * 100 + two_digits(text + 2), two_digits(text + 5), date);

    const TextList parts = text_split(arena, text_fold(arena, text), "-");
    if (parts.count < 2 || parts.count > 3)
        return false;
    int year = 0;
    const bool year_first = number_parse(parts.at[0], &year) == NULL && year >= YEAR_MIN;
    if (!year_first && (parts.count == 3 || number_parse(parts.at[1], &year) != NULL))
        return false;
    if (parts.count == 3 && !text_equal(parts.at[2], "01") && !text_equal(parts.at[2], "1"))
        return false;
    return make_date(year, parse_month(arena, parts.at[year_first ? 1 : 0]), date);
}
