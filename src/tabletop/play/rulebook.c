#include "tabletop/play/rulebook.h"

#include "tabletop/chapultepec/play.h"
#include "tabletop/major-dundee/play.h"
#include "tabletop/pearsons-pass/play.h"
#include "tabletop/san-jacinto/play.h"

const Rulebook *rulebook_of(RuleSet set)
{
    static const Rulebook *const books[SET_GENERIC] = {
        [SET_CHAPULTEPEC] = &chapultepec_book,
        [SET_SAN_JACINTO] = &san_jacinto_book,
        [SET_PEARSONS_PASS] = &pearson_book,
        [SET_MAJOR_DUNDEE] = &dundee_book,
    };
    return books[set];
}

const char *party_name(const Game *game, const Party *party)
{
    TextList names = {0};
    FOR_ITEMS (Body *const, body, *party)
        LIST_PUSH(game->account->arena, &names, (*body)->name);
    return text_series(game->account->arena, names, "and");
}

int party_figures(const Party *party)
{
    int figures = 0;
    FOR_ITEMS (Body *const, body, *party)
        figures += body_is_on_table(*body) ? (*body)->figures : 0;
    return figures;
}

int party_lose(const Party *party, int figures, const Body *foe)
{
    const int lost = min_int(figures, party_figures(party));
    for (int i = 0, taken = 0; taken < lost; i = (i + 1) % party->count)
        taken += body_is_on_table(party->at[i]) ? body_lose(party->at[i], 1, foe) : 0;
    return lost;
}

bool rulebook_read_settings(const Workbook *tabletop, RuleSet set, const Shape *shape, void *charts,
                            Error *error)
{
    static const Field limits[] = {
        {INT_FIELD(GameLimits, turns, 1, 200)},
        {INT_FIELD(GameLimits, break_percent, 1, 100)},
        {INT_FIELD(GameLimits, gap, 1, 500)},
        {INT_FIELD(GameLimits, frontage, 10, 1000)},
    };
    LIST(Field) fields = {0};
    for (int i = 0; i < COUNT_OF(limits); i++)
        LIST_PUSH(error->arena, &fields, limits[i]);
    FOR_ITEMS (const Field, field, *shape)
        LIST_PUSH(error->arena, &fields, *field);
    const char *name =
        text_format(error->arena, "tabletop/%s/play.csv", word_of(&rule_set_words, (int)set));
    return sheet_read_settings(workbook_require(tabletop, name, error), "value",
                               &(Shape){fields.at, fields.count, shape->size}, charts, error);
}
