/* Table II: the part of engine/army.h that gives a regiment its training and morale. */
#include "engine/army.h"

#include <stdlib.h>

#include "base/number.h"
#include "engine/news.h"

/* Canadian militia use the volunteers' column. */
static Troops column_of(const Unit *unit)
{
    return unit->kind == KIND_MILITIA && unit->side == SIDE_US ? TROOPS_MILITIA : TROOPS_VOLUNTEERS;
}

static int term_of(const Rules *rules, const Unit *unit)
{
    return unit->kind == KIND_MILITIA     ? rules->settings.militia_months
           : unit->kind == KIND_VOLUNTEER ? rules->settings.volunteer_months
                                          : 0;
}

void army_begin_term(Turn *turn, const Unit *unit)
{
    const int term = term_of(turn->rules, unit);
    EDIT(turn->world, unit)->term_ends = term > 0 ? turn_date(turn) + term : NO_DATE;
}

static Roll throw_for_quality(Turn *turn, const Unit *unit)
{
    Roll roll = roll_on(TABLE_QUALITY, unit->side, &unit->record);
    roll.troops = word_of(&troops_words, (int)column_of(unit));
    turn_throw(turn, &roll);
    return roll;
}

static void take_quality(Turn *turn, const Unit *unit, const Roll *roll)
{
    const Quality quality = quality_for(&turn->rules->tables, column_of(unit), roll_total(roll));
    Unit *own = EDIT(turn->world, unit);
    own->training = quality.training;
    own->morale = quality.morale;
    own->training_ends = NO_DATE;
    army_begin_term(turn, unit);
    LOG_ROLL(turn, roll, quality_text(turn->scratch, quality));
}

void army_roll_quality(Turn *turn, const Unit *unit)
{
    const Roll roll = throw_for_quality(turn, unit);
    take_quality(turn, unit, &roll);
}

void army_interrupt_training(Turn *turn, const Unit *unit, const char *why)
{
    if (!unit_is_training(unit))
        return;
    army_roll_quality(turn, unit);
    NEWS(turn, EVENT_TRAINING_BROKEN, unit->side, ABOUT(&unit->record), NO_NUMBERS,
         "%s breaks off its training %s.", unit->name, why);
}

static int ask_shift(Turn *turn, const Unit *unit, const Roll *roll, int fallback)
{
    Arena *arena = turn->world->arena;
    const Tables *tables = &turn->rules->tables;
    const int step = tables->modifiers[MODIFIER_TRAINING].value;
    TextList choices = {0};
    for (int times = -1; times <= 1; times++) {
        const Quality quality =
            quality_for(tables, column_of(unit), roll_total(roll) + times * step);
        LIST_PUSH(arena, &choices,
                  text_format(arena, "%d for %s", times * step, quality_text(arena, quality)));
    }
    const char *answer = turn_ask(
        turn, &(Decision){.key = TEXT_JOIN(arena, "-", "training", unit->key),
                          .side = unit->side,
                          .question = QUESTION_TRAINING,
                          .subject = unit->key,
                          .amount = abs(step),
                          .prompt = text_format(arena, "%s ends its training, and has rolled %d",
                                                unit->name, roll_total(roll)),
                          .choices = text_series(arena, choices, "or"),
                          .fallback = text_number(arena, fallback)});

    int shift = fallback;
    return answer != NULL && number_parse(answer, &shift) == NULL &&
                   (shift == 0 || abs(shift) == abs(step))
               ? shift
               : fallback;
}

void army_finish_training(Turn *turn, const Unit *unit)
{
    Roll roll = throw_for_quality(turn, unit);
    int shift = quality_best_shift(&turn->rules->tables, column_of(unit), roll_total(&roll));
    if (turn_is_asking(turn))
        shift = ask_shift(turn, unit, &roll, shift);
    roll_add(&roll, word_of(&modifier_words, MODIFIER_TRAINING), shift);
    take_quality(turn, unit, &roll);
    NEWS(turn, EVENT_TRAINING_ENDED, unit->side, ABOUT(&unit->record), NO_NUMBERS,
         "%s ends its training.", unit->name);
}
