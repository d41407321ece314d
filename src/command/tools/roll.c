/* Rolling on one table, with no campaign. */
#include "base/guess.h"
#include "command/call.h"
#include "report/record/record.h"

typedef struct {
    Arena *arena;
    const Tables *tables;
    TableId table;
    const RecruitmentRow *region;
    const TribeRow *tribe;
    Troops troops;
    bool trained;
    Roll roll;
} Cast;

/* True if one of a row's spellings is the one that was typed. */
static bool is_called(Guess *guess, const char *key, const char *name, const char *printed)
{
    const char *const spellings[] = {key, name, printed};
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        if (*spellings[i] != '\0' &&
            text_equal(text_fold(guess->arena, spellings[i]), guess->typed.folded))
            return true;
        guess_consider(guess, spellings[i], key);
    }
    return false;
}

static bool find_region(Call *call, Cast *cast)
{
    const char *text = call_text(call, "region");
    if (text == NULL)
        return cast->table != TABLE_RECRUITMENT ||
               FAIL_AS(ERROR_USAGE, call->error, "A roll for recruitment needs {--region}.");
    Guess guess = guess_start(call->arena, text);
    FOR_ITEMS (const RecruitmentRow, row, cast->tables->recruitment)
        cast->region = is_called(&guess, row->region, row->name, row->printed) ? row : cast->region;
    return cast->region != NULL ||
           FAIL(call->error, "There is no region '%s'.%s", text, guess_hint(&guess));
}

static bool find_tribe(Call *call, Cast *cast)
{
    const char *text = call_text(call, "tribe");
    if (text == NULL)
        return cast->table != TABLE_ACTIVATION ||
               FAIL_AS(ERROR_USAGE, call->error, "A roll for activation needs {--tribe}.");
    Guess guess = guess_start(call->arena, text);
    FOR_ITEMS (const TribeRow, row, cast->tables->tribes)
        cast->tribe = is_called(&guess, row->tribe, row->name, row->printed) ? row : cast->tribe;
    return cast->tribe != NULL ||
           FAIL(call->error, "There is no tribe '%s'.%s", text, guess_hint(&guess));
}

static bool find_column(Call *call, Cast *cast)
{
    const bool canadian = cast->region != NULL && cast->region->levy == LEVY_CANADIAN;
    cast->troops = canadian ? TROOPS_MILITIA : TROOPS_VOLUNTEERS;
    if (!call_word(call, "troops", &troops_words, &cast->troops))
        return false;
    if (canadian && cast->table == TABLE_QUALITY)
        cast->troops = TROOPS_VOLUNTEERS;
    if (cast->table == TABLE_RECRUITMENT || cast->table == TABLE_QUALITY)
        cast->roll.troops = word_of(&troops_words, (int)cast->troops);
    return true;
}

static bool prepare(Call *call, Cast *cast)
{
    const Rules *rules = call_rules(call);
    int modifier = 0;
    if (rules == NULL || !call_word(call, "table", &table_words, &cast->table) ||
        !call_number(call, "modifier", -100, 100, &modifier))
        return false;
    cast->tables = &rules->tables;
    cast->trained = call_flag(call, "trained");
    if (cast->trained && cast->table != TABLE_QUALITY)
        return FAIL_AS(ERROR_USAGE, call->error, "{--trained} belongs to a roll for quality.");
    if (!find_region(call, cast) || !find_tribe(call, cast))
        return false;

    const Record subject =
        cast->tribe != NULL    ? (Record){.key = cast->tribe->tribe, .name = cast->tribe->name}
        : cast->region != NULL ? (Record){.key = cast->region->region, .name = cast->region->name}
                               : (Record){.key = "", .name = ""};
    cast->roll = roll_on(cast->table, SIDE_NONE, &subject);
    roll_add(&cast->roll, "modifier", modifier);
    return find_column(call, cast);
}

/* A trained regiment's owner shifts the roll, which is why this may change it. */
static const char *result_of(const Cast *cast, Roll *roll)
{
    Arena *arena = cast->arena;
    const Tables *tables = cast->tables;
    if (cast->trained)
        roll_add(roll, word_of(&modifier_words, MODIFIER_TRAINING),
                 quality_best_shift(tables, cast->troops, roll_total(roll)));
    const int total = roll_total(roll);
    switch (cast->table) {
    case TABLE_RECRUITMENT:
        return recruitment_text(arena, recruitment_men(tables, cast->region, cast->troops, total));
    case TABLE_QUALITY:
        return quality_text(arena, quality_for(tables, cast->troops, total));
    case TABLE_PARTICIPATION:
        return participation_text(arena, SPANS_ROW(tables->participation, total)->percent);
    case TABLE_CONSTRUCTION:
        return construction_text(arena, SPANS_ROW(tables->construction, total));
    default:
        return activation_text(arena, SPANS_ROW(tables->activation, total), cast->tribe);
    }
}

static void report_odds(Doc *doc, const Cast *cast)
{
    static const Column columns[] = {{"result", "Result"},
                                     {"ways", "Ways", COLUMN_ALWAYS, true},
                                     {"out_of", "Out of"},
                                     {"percent", "Percent"}};
    enum { RESULT, WAYS, OUT_OF, PERCENT };
    const int outcomes = cast->roll.count == 1 ? DIE_SIDES : DIE_SIDES * DIE_SIDES;
    Table *table = DOC_TABLE(doc, columns);
    Index rows = {.arena = doc->arena};
    for (int outcome = 0; outcome < outcomes; outcome++) {
        Roll roll = cast->roll;
        roll.dice[0] = outcome % DIE_SIDES + 1;
        roll.dice[1] = outcome / DIE_SIDES + 1;
        const char *result = result_of(cast, &roll);
        if (index_get(&rows, result) == NULL) {
            TABLE_ROW(table, cell_text(result), cell_number(0), cell_number(outcomes),
                      cell_number(0));
            index_put(&rows, result, table->rows.at[table->rows.count - 1]);
        }
        Cell *row = index_get(&rows, result);
        row[WAYS].number++;
        row[PERCENT] = cell_fixed(scale_nearest((int)row[WAYS].number, 10000, outcomes), 2);
    }
}

static bool report_roll(Call *call, Cast *cast)
{
    Arena *arena = call->arena;
    Roll *roll = &cast->roll;
    const char *given = call_text(call, "dice");
    const char *seed = call_text(call, "seed");
    const char *key = TEXT_JOIN(arena, "-", roll->table, roll->subject, roll->troops);
    const char *fault = given != NULL ? roll_parse_dice(arena, roll, given) : NULL;
    if (fault != NULL)
        return FAIL_AS(ERROR_USAGE, call->error, "{--dice}: %s.", fault);
    if (given == NULL) {
        const Dice dice = dice_from_seed(seed != NULL ? seed : dice_new_secret(arena));
        for (int i = 0; i < roll->count; i++)
            roll->dice[i] = dice_roll(&dice, key, i, roll->sides);
    }
    const char *result = result_of(cast, roll);
    rolls_add(rolls_table(call->doc), &(LoggedRoll){.key = key,
                                                    .name = roll->name,
                                                    .side = SIDE_NONE,
                                                    .table = roll->table,
                                                    .subject = roll->subject,
                                                    .troops = roll->troops,
                                                    .sides = roll->sides,
                                                    .dice = roll_dice_text(arena, roll),
                                                    .modifiers = roll_modifiers_text(arena, roll),
                                                    .total = roll_total(roll),
                                                    .result = result,
                                                    .by_hand = given != NULL});
    return true;
}

static bool run_roll(Call *call)
{
    Cast cast = {.arena = call->arena};
    if (!prepare(call, &cast))
        return false;
    if (!call_flag(call, "odds"))
        return report_roll(call, &cast);
    if (call_flag(call, "dice"))
        return FAIL_AS(ERROR_USAGE, call->error, "Give {--dice} or {--odds}, not both.");
    report_odds(call->doc, &cast);
    return true;
}

static const Parameter parameters[] = {
    {ARGUMENT(
         "table", "TABLE",
         "recruitment (I), quality (II), participation (III), construction (IV) or activation (V)"),
     .words = &table_words, .required = true},
    {OPTION("region", "REGION", "The row of Table I")},
    {OPTION("troops", "militia|volunteers", "The column of Table I or II; volunteers by default"),
     .words = &troops_words},
    {OPTION("tribe", "TRIBE", "The row of Table VI")},
    {OPTION("modifier", "N", "Add this to the roll")},
    {FLAG("trained", "On Table II, take the best choice of a regiment that has trained")},
    {OPTION("dice", "3,4", "Use these dice")},
    {OPTION("seed", "TEXT", "Roll from this seed, not at random")},
    {FLAG("odds", "Give the exact chance of each result instead")},
    TABLES_PARAMETER,
};

const Command command_roll = {
    .name = "roll",
    .summary = "Roll on one of the campaign tables, or give its odds",
    .example = "roll recruitment --region SC/NC --troops militia --modifier 2",
    PARAMETERS(parameters),
    .run = run_roll,
};
