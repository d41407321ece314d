#include "rules/seniority.h"

#include <strings.h>

static int seniority(const Leader *leader)
{
    static const char *const ranks[] = {
        "Major",         "Lieutenant Colonel", "Colonel", "Brigadier General",
        "Major General", "Lieutenant General", "General"};
    int grade = COUNT_OF(ranks);
    while (grade > 0 && strcasecmp(leader->rank, ranks[grade - 1]) != 0)
        grade--;
    return grade * RATING_MAX + leader->rating;
}

int seniority_compare(const Leader *a, const Leader *b)
{
    const int difference = seniority(b) - seniority(a);
    return difference != 0 ? difference : a->serial - b->serial;
}

const Leader *seniority_leader(RecordList leaders, const Force *force)
{
    const Leader *senior = NULL;
    for (int i = 0; i < leaders.count; i++) {
        const Leader *leader = (const Leader *)record_at(&leaders, i);
        if (!leader->gone && leader->force == force && leader_is_serving(leader) &&
            (senior == NULL || seniority_compare(leader, senior) < 0))
            senior = leader;
    }
    return senior;
}
