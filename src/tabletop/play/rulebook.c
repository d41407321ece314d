#include "tabletop/play/rulebook.h"

const Vocabulary either_side_words = {WORDS("us", "british")};

bool rulebook_read_settings(const Workbook *tabletop, const RuleSet *set, const Shape *shape,
                            void *charts, Error *error)
{
    static const Field limits[] = {
        {INT_FIELD(GameLimits, turns, 1, TURNS_MAX)},
        {INT_FIELD(GameLimits, break_percent, 1, 100)},
        {INT_FIELD(GameLimits, gap, 1, 500)},
        {INT_FIELD(GameLimits, frontage, 10, 1000)},
    };
    LIST(Field) fields = {0};
    for (int i = 0; i < COUNT_OF(limits); i++)
        LIST_PUSH(error->arena, &fields, limits[i]);
    FOR_ITEMS (const Field, field, *shape)
        LIST_PUSH(error->arena, &fields, *field);
    return sheet_read_settings(mapping_sheet(tabletop, set, "play.csv", error), "value",
                               &(Shape){fields.at, fields.count, shape->size}, charts, error);
}
