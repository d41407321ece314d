/* The campaign's calendar, whose unit is the month. */
#ifndef BASE_DATE_H
#define BASE_DATE_H

#include <stdbool.h>

#include "base/arena.h"
#include "base/word.h"

/* Months since January of the year 0, so dates add and compare as integers. */
typedef int Date;

enum { NO_DATE = 0, MONTHS_IN_SEASON = 3, MONTHS_IN_YEAR = 12, YEAR_MIN = 1700, YEAR_MAX = 1899 };

/* Winter is January to March. */
typedef enum { SEASON_WINTER, SEASON_SPRING, SEASON_SUMMER, SEASON_AUTUMN } Season;
extern const Vocabulary season_words;

#define DATE(year, month) ((year)*MONTHS_IN_YEAR + (month)-1)

static inline int date_year(Date date)
{
    return date / MONTHS_IN_YEAR;
}

static inline int date_month(Date date)
{
    return date % MONTHS_IN_YEAR + 1;
}

static inline Season date_season(Date date)
{
    return (Season)(date % MONTHS_IN_YEAR / MONTHS_IN_SEASON);
}

/* The first month of the season that this one is in. */
static inline Date date_season_start(Date date)
{
    return date - date % MONTHS_IN_SEASON;
}

static inline bool date_opens_season(Date date)
{
    return date % MONTHS_IN_SEASON == 0;
}

static inline bool date_closes_season(Date date)
{
    return date_opens_season(date + 1);
}

/* Each gives "" for NO_DATE. */
const char *date_key(Arena *arena, Date date);         /* 1812-04 */
const char *date_name(Arena *arena, Date date);        /* April 1812 */
const char *date_season_name(Arena *arena, Date date); /* Spring 1812 */

/* Reads 1812-04, April 1812, Apr 1812, Spring 1812, or a spreadsheet's 1812-04-01. */
bool date_parse(Arena *arena, const char *text, Date *date);

#endif
