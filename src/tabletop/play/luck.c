#include "tabletop/play/luck.h"

/* What one throw is looked at for: its sum, and its dice within each of two bands. */
typedef struct {
    int low[2];
    int high[2];
    const char *needs; /* in words, if there is an account */
    int within[2];
    int total;
} DiceReading;

static bool is_real(const Luck *luck, Side side)
{
    const RealDice *real = luck->real;
    return real != NULL && real->fault == NULL && (real->only == SIDE_NONE || real->only == side);
}

/* 0 after a fault. */
static int real_face(Luck *luck, Throw dice, int thrown, const char *needs)
{
    RealDice *real = luck->real;
    Arena *arena = luck->account->arena;
    real->fault_line = luck->account->lines.count;
    if (real->used == real->faces.count) {
        real->short_of_dice = true;
        real->fault = text_format(arena, "Roll %dd%d%s for %s%s.", dice.count - thrown, dice.sides,
                                  thrown > 0 ? " more" : "", dice.purpose, needs);
        return 0;
    }
    const int face = real->faces.at[real->used++];
    if (face == 0 && dice.sides >= D10)
        return dice.sides;
    if (face >= 1 && face <= dice.sides)
        return face;
    real->fault = text_format(arena, "Die %d is a d%d for %s, which cannot show %d.", real->used,
                              dice.sides, dice.purpose, face);
    return 0;
}

static void read_face(DiceReading *reading, int face)
{
    reading->total += face;
    for (int band = 0; band < 2; band++)
        reading->within[band] += face >= reading->low[band] && face <= reading->high[band];
}

static void throw_aloud(Luck *luck, Throw dice, DiceReading *reading)
{
    Buffer faces = {.arena = luck->account->arena};
    const char *needs = reading->needs != NULL ? reading->needs : "";
    for (int i = 0; i < dice.count; i++) {
        int face = is_real(luck, dice.side) ? real_face(luck, dice, i, needs) : 0;
        if (face == 0)
            face = random_die(&luck->random, dice.sides);
        read_face(reading, face);
        buffer_format(&faces, " %d", dice.sides == D10 ? face % D10 : face);
    }
    if (dice.count > 0)
        DETAIL(luck, "%dd%d for %s%s:%s.", dice.count, dice.sides, dice.purpose, needs,
               buffer_text(&faces));
}

static inline void throw_dice(Luck *luck, Throw dice, DiceReading *reading)
{
    if (luck->account != NULL) {
        throw_aloud(luck, dice, reading);
        return;
    }
    for (int i = 0; i < dice.count; i++)
        read_face(reading, random_die(&luck->random, dice.sides));
}

int luck_total(Luck *luck, Throw dice)
{
    if (luck->tree != NULL)
        return outcome_tree_total(luck->tree, dice);
    DiceReading reading = {0};
    throw_dice(luck, dice, &reading);
    return reading.total;
}

static const char *word_needs(Arena *arena, int low, int high)
{
    if (low > high)
        return ", with no chance";
    return low == high ? text_format(arena, ", needing %d", low)
                       : text_format(arena, ", needing %d to %d", low, high);
}

int luck_count(Luck *luck, Throw dice, int low, int high)
{
    DiceReading reading = {.low = {max_int(low, 1)}, .high = {min_int(high, dice.sides)}};
    if (luck->tree != NULL)
        return outcome_tree_count(luck->tree, dice.count, reading.high[0] - reading.low[0] + 1,
                                  dice.sides);
    if (luck->account != NULL)
        reading.needs = word_needs(luck->account->arena, reading.low[0], reading.high[0]);
    throw_dice(luck, dice, &reading);
    return reading.within[0];
}

bool luck_test(Luck *luck, Side side, const char *purpose, int sides, int low, int high)
{
    return luck_count(luck, (Throw){side, purpose, 1, sides}, low, high) == 1;
}

Extremes luck_extremes(Luck *luck, Throw dice, int low, int high)
{
    if (luck->tree != NULL) {
        const int lows = outcome_tree_count(luck->tree, dice.count, low, dice.sides);
        return (Extremes){lows, outcome_tree_count(luck->tree, dice.count - lows,
                                                   dice.sides - high + 1, dice.sides - low)};
    }
    DiceReading reading = {.low = {1, max_int(high, low + 1)}, .high = {low, dice.sides}};
    throw_dice(luck, dice, &reading);
    return (Extremes){reading.within[0], reading.within[1]};
}

/* As many at a time as could all be needed. */
Saves luck_saves(Luck *luck, Throw dice, int least, int most)
{
    Saves saves = {0};
    if (luck->tree != NULL && dice.count > 0 && most > 0)
        return outcome_tree_saves(luck->tree, dice, least, most);
    while (saves.thrown < dice.count && saves.failed < most) {
        Throw handful = dice;
        handful.count = min_int(dice.count - saves.thrown, most - saves.failed);
        saves.thrown += handful.count;
        saves.failed += handful.count - luck_count(luck, handful, least, dice.sides);
    }
    return saves;
}

Side luck_contest(Luck *luck, Bid first, Bid second, bool rethrow_ties)
{
    if (luck->tree != NULL)
        return outcome_tree_contest(luck->tree, first, second, rethrow_ties);
    for (;;) {
        const int ours = luck_total(luck, first.dice) * first.times + first.bonus;
        const int theirs = luck_total(luck, second.dice) * second.times + second.bonus;
        DETAIL(luck, "Totals: %d against %d.", ours, theirs);
        if (ours != theirs)
            return ours > theirs ? first.dice.side : second.dice.side;
        if (!rethrow_ties)
            return SIDE_NONE;
    }
}

int luck_draw(Luck *luck, int *deck, int kinds)
{
    RealDice *real = luck->real;
    if (real != NULL && real->rehearsal && real->fault == NULL) {
        real->fault = "Muster draws a card.";
        real->fault_line = luck->account->lines.count;
    }
    int kind = 0;
    if (luck->tree != NULL) {
        kind = outcome_tree_draw(luck->tree, deck, kinds);
    } else {
        int cards = 0;
        for (int i = 0; i < kinds; i++)
            cards += deck[i];
        for (int card = random_die(&luck->random, cards); card > deck[kind]; kind++)
            card -= deck[kind];
    }
    deck[kind]--;
    return kind;
}
