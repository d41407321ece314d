#include "rules/roll.h"

#include <assert.h>

#include "base/buffer.h"
#include "base/number.h"

Roll roll_for(const char *purpose, Side side, const Record *subject)
{
    return (Roll){.table = purpose,
                  .subject = subject->key,
                  .name = subject->name,
                  .troops = "",
                  .cause = "",
                  .side = side,
                  .audience = side_audience(side),
                  .count = 1,
                  .sides = DIE_SIDES,
                  .key = ""};
}

Roll roll_on(TableId table, Side side, const Record *subject)
{
    Roll roll = roll_for(word_of(&table_words, (int)table), side, subject);
    roll.count = table == TABLE_QUALITY ? 2 : 1;
    return roll;
}

void roll_add(Roll *roll, const char *name, int value)
{
    assert(roll->modifier_count < ROLL_MODIFIERS_MAX);
    if (value != 0)
        roll->modifiers[roll->modifier_count++] = (RollModifier){name, value};
}

void roll_modify(Roll *roll, const Tables *tables, Modifier modifier, int times)
{
    const ModifierRow *row = &tables->modifiers[modifier];
    if (row->limit > 0)
        times = min_int(times, row->limit);
    roll_add(roll, word_of(&modifier_words, (int)modifier), row->value * times);
}

int roll_total(const Roll *roll)
{
    int total = 0;
    for (int i = 0; i < roll->count; i++)
        total += roll->dice[i];
    for (int i = 0; i < roll->modifier_count; i++)
        total += roll->modifiers[i].value;
    return total;
}

const char *roll_dice_text(Arena *arena, const Roll *roll)
{
    const char *dice[ROLL_DICE_MAX] = {0};
    for (int i = 0; i < roll->count; i++)
        dice[i] = text_number(arena, roll->dice[i]);
    return text_join(arena, " ", dice, roll->count);
}

const char *roll_modifiers_text(Arena *arena, const Roll *roll)
{
    Buffer text = {.arena = arena};
    for (int i = 0; i < roll->modifier_count; i++) {
        buffer_add_item(&text, "; ", roll->modifiers[i].name);
        buffer_add(&text, roll->modifiers[i].value > 0 ? " +" : " ");
        buffer_add(&text, text_number(arena, roll->modifiers[i].value));
    }
    return buffer_text(&text);
}

const char *roll_parse_dice(Arena *arena, Roll *roll, const char *text)
{
    const TextList faces = text_split(arena, text, " ,+;");
    bool sound = faces.count == roll->count;
    for (int i = 0; sound && i < faces.count; i++) {
        sound = number_parse(faces.at[i], &roll->dice[i]) == NULL && roll->dice[i] >= 1 &&
                roll->dice[i] <= roll->sides;
    }
    if (sound)
        return NULL;
    return text_format(arena, "'%s' is not %s from 1 to %d%s", text,
                       roll->count == 1 ? "one die" : text_format(arena, "%d dice", roll->count),
                       roll->sides, roll->count == 2 ? ", such as 3 4" : "");
}

int recruitment_men(const Tables *tables, const RecruitmentRow *region, Troops troops, int total)
{
    return region->men[troops][SPANS_ROW(tables->turnout, total)->turnout];
}

Quality quality_for(const Tables *tables, Troops troops, int total)
{
    return SPANS_ROW(tables->quality, total)->quality[troops];
}

int activation_warriors(const ActivationRow *result, const TribeRow *tribe)
{
    return (result->a ? tribe->a : 0) + (result->b ? tribe->b : 0);
}

static bool is_better(Quality a, Quality b)
{
    return a.training != b.training ? a.training > b.training : a.morale > b.morale;
}

int quality_best_shift(const Tables *tables, Troops troops, int total)
{
    const int step = tables->modifiers[MODIFIER_TRAINING].value;
    const int shifts[] = {-step, step};
    int best = 0;
    for (int i = 0; i < COUNT_OF(shifts); i++) {
        if (is_better(quality_for(tables, troops, total + shifts[i]),
                      quality_for(tables, troops, total + best)))
            best = shifts[i];
    }
    return best;
}

const char *recruitment_text(Arena *arena, int men)
{
    return TEXT_JOIN(arena, " ", text_number(arena, men), "men");
}

const char *quality_text(Arena *arena, Quality quality)
{
    return TEXT_JOIN(arena, " ", word_of(&training_words, (int)quality.training),
                     word_of(&morale_words, (int)quality.morale));
}

const char *participation_text(Arena *arena, int percent)
{
    return TEXT_JOIN(arena, " ", text_number(arena, percent), "percent");
}

const char *construction_text(Arena *arena, const ConstructionRow *result)
{
    if (result->guns == 0)
        return "nothing";
    return text_format(arena, "%d guns in %s", result->guns,
                       text_counted(arena, result->months, "month", "months"));
}

const char *activation_text(Arena *arena, const ActivationRow *result, const TribeRow *tribe)
{
    const char *allegiance = word_of(&allegiance_words, (int)result->allegiance);
    if (result->allegiance >= ALLEGIANCE_NEUTRAL)
        return allegiance;
    return TEXT_JOIN(arena, " ", allegiance, text_number(arena, activation_warriors(result, tribe)),
                     result->militia > 0 ? text_format(arena, "and %d militia", result->militia)
                                         : "");
}
