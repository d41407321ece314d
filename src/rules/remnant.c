/* Which worn-down regiments may be demi-brigaded with, or drafted into, which others, of
 * rules/split.h. */
#include "rules/split.h"

#include "rules/position.h"

/* The men who serve with a regiment in its demi-brigade, but for one remnant's. */
static int guests_of(RecordList units, const Unit *host, const Unit *except)
{
    int men = 0;
    for (int i = 0; i < units.count; i++) {
        const Unit *unit = (const Unit *)record_at(&units, i);
        if (!unit->gone && unit->host == host && unit != except)
            men += remnant_on_the_books(unit);
    }
    return men;
}

static const char *mismatch(const WarRules *rules, const Unit *remnant, const Unit *host)
{
    if (remnant->kind == KIND_WARRIORS || host->kind == KIND_WARRIORS)
        return "warriors keep to their own tribe";
    if (remnant->arm != host->arm)
        return "the two must be of the same arm";
    if (remnant->kind == KIND_MILITIA && host->kind == KIND_REGULAR)
        return "militia never join regulars";
    if (unit_is_training(remnant) || unit_is_training(host))
        return "a regiment in training stays as it is";
    if (!position_is_shared(rules, remnant->place, remnant->force, host->place, host->force))
        return "the two must be ashore at the same place";
    return host->men <= remnant->men ? "the host must be the larger regiment" : NULL;
}

const char *remnant_fault(Arena *arena, const Rules *rules, RecordList units, const Unit *remnant,
                          const Unit *host)
{
    const Settings *settings = &rules->settings;
    if (!unit_is_serving(remnant) || remnant->men >= settings->remnant_men)
        return text_format(arena, "%s has %d men, and a remnant has from 1 to %d", remnant->name,
                           remnant->men, settings->remnant_men - 1);
    const char *fault = mismatch(&rules->war, remnant, host);
    if (fault != NULL)
        return fault;
    if (host->host != NULL || guests_of(units, remnant, NULL) > 0)
        return "a demi-brigade has one host, which serves under no other";
    const int men = remnant_on_the_books(host) + guests_of(units, host, remnant) +
                    remnant_on_the_books(remnant);
    const bool absent = host->wounded + host->prisoners + remnant->wounded + remnant->prisoners > 0;
    if (men > settings->host_men_max)
        return text_format(arena, "%s would have %d men%s, and may have %d", host->name, men,
                           absent ? " with the wounded and prisoners" : "", settings->host_men_max);
    return NULL;
}
