/* Each side's dice against expectation, from the rolls that the viewer knows of, of
 * report/record/record.h. */
#include "report/record/record.h"

#include <math.h>

#include "base/number.h"
#include "rules/roll.h"

/* Halves and twelfths keep a die's mean, (n + 1) / 2, and variance, (n * n - 1) / 12, whole. */
typedef struct {
    const char *table;
    int dice;
    int by_hand;
    long long pips;
    long long expected_halves;
    long long variance_twelfths;
} LuckTotals;

typedef struct {
    LIST(LuckTotals) tables;
    LuckTotals all;
    int faces[DIE_SIDES];
} SideLuck;

static const Column luck_columns[] = {
    {"side", "Side"},
    {"table", "Table"},
    {"dice", "Dice"},
    {"by_hand", "Real dice", COLUMN_OPTIONAL},
    {"pips", "Pips"},
    {"expected", "Expected"},
    {"deviations", "Deviations"},
    {"verdict", "Verdict"},
};

static const Column face_columns[] = {
    {"side", "Side"}, {"ones", "1"},  {"twos", "2"},  {"threes", "3"},
    {"fours", "4"},   {"fives", "5"}, {"sixes", "6"}, {"expected", "Expected"},
};

static void count_die(LuckTotals *luck, const LoggedRoll *roll, int pips)
{
    luck->dice++;
    luck->by_hand += roll->by_hand;
    luck->pips += pips;
    luck->expected_halves += roll->sides + 1;
    luck->variance_twelfths += roll->sides * roll->sides - 1;
}

static LuckTotals *luck_on(Arena *arena, SideLuck *side, const char *table)
{
    FOR_ITEMS (LuckTotals, luck, side->tables) {
        if (text_equal(luck->table, table))
            return luck;
    }
    LIST_PUSH(arena, &side->tables, (LuckTotals){.table = table});
    return &side->tables.at[side->tables.count - 1];
}

static void count_roll(Arena *arena, SideLuck *side, const LoggedRoll *roll)
{
    const TextList dice = text_split(arena, roll->dice, " ");
    FOR_ITEMS (const char *, die, dice) {
        int pips = 0;
        if (number_parse(*die, &pips) != NULL || pips < 1 || pips > roll->sides)
            continue;
        count_die(luck_on(arena, side, roll->table), roll, pips);
        count_die(&side->all, roll, pips);
        if (roll->sides == DIE_SIDES)
            side->faces[pips - 1]++;
    }
}

static const char *verdict(double deviations)
{
    if (fabs(deviations) < 1)
        return "ordinary";
    if (fabs(deviations) < 2)
        return deviations > 0 ? "rather high" : "rather low";
    return deviations > 0 ? "very high" : "very low";
}

static void add_luck(Table *table, Side side, const LuckTotals *luck)
{
    const double surplus = (double)luck->pips - (double)luck->expected_halves / 2;
    const double deviations = surplus / sqrt((double)luck->variance_twelfths / 12);
    Cell who = cell_text(side_key(side));
    who.shown = side_adjective(side);
    TABLE_ROW(table, who, cell_text(luck->table), cell_number(luck->dice),
              cell_optional(luck->by_hand), cell_number(luck->pips),
              cell_fixed(luck->expected_halves * 5, 1), cell_fixed(llround(deviations * 100), 2),
              cell_text(verdict(deviations)));
}

static void add_faces(Table *table, Side side, const int faces[DIE_SIDES])
{
    Cell row[COUNT_OF(face_columns)] = {cell_text(side_adjective(side))};
    int dice = 0;
    for (int face = 0; face < DIE_SIDES; face++) {
        row[1 + face] = cell_number(faces[face]);
        dice += faces[face];
    }
    row[1 + DIE_SIDES] = cell_fixed(scale_nearest(dice, 10, DIE_SIDES), 1);
    table_add(table, row, COUNT_OF(row));
}

void report_luck(Doc *doc, const Picture *picture)
{
    SideLuck sides[SIDE_COUNT] = {{.all.table = "all"}, {.all.table = "all"}};
    FOR_EACH (const LoggedRoll, roll, picture->rolls) {
        if (roll->side != SIDE_NONE)
            count_roll(doc->arena, &sides[roll->side], roll);
    }

    doc_title(doc, "Luck");
    Table *table = DOC_TABLE(doc, luck_columns);
    table->when_empty = "No dice have been rolled.";
    FOR_SIDES (side) {
        FOR_ITEMS (const LuckTotals, luck, sides[side].tables)
            add_luck(table, side, luck);
        if (sides[side].all.dice > 0)
            add_luck(table, side, &sides[side].all);
    }
    if (table->rows.count == 0)
        return;
    doc_paragraph(doc, "Fair dice fall within one standard deviation of what is expected two times "
                       "in three, and within two nineteen times in twenty. High is not always "
                       "good: Table II has its best results at both ends.");

    doc_heading(doc, "Faces of six-sided dice");
    Table *faces = DOC_TABLE(doc, face_columns);
    FOR_SIDES (side) {
        if (sides[side].all.dice > 0)
            add_faces(faces, side, sides[side].faces);
    }
}
