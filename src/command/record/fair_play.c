/* Proof that the dice were fair: `seed`, `reveal`, `verify rolls` and `luck`. */
#include "command/call.h"

#include <strings.h>

#include "base/dice.h"
#include "report/record/record.h"

static const Column seed_columns[] = {{"hash", "Hash"}, {"seed", "Seed"}};

/* `seed` is "" while it is a secret. */
static void tell_seed(Call *call, const char *seed)
{
    const char *hash = call_seed_hash(call);
    TABLE_ROW(DOC_DATA(call->doc, seed_columns), cell_text(hash), cell_text(seed));
    doc_fact(call->doc, "Hash", cell_text(hash));
    doc_fact(call->doc, "Seed", cell_text(*seed != '\0' ? seed : "not yet revealed"));
    doc_paragraph(call->doc, "%s",
                  *seed != '\0'
                      ? "Save your dice with `muster rolls -o rolls.csv`, and check them "
                        "anywhere with `muster verify rolls rolls.csv --seed SEED --hash HASH`."
                      : "Keep the hash. Once the seed is revealed, it proves that every "
                        "die was fixed before the war began.");
}

static bool run_seed(Call *call)
{
    const char *seed = NULL;
    if (!call_revealed_seed(call, &seed))
        return false;
    doc_title(call->doc, "The seed of the dice");
    tell_seed(call, seed);
    return true;
}

static bool run_reveal(Call *call, Campaign *campaign)
{
    if (call->war.state != WAR_OVER && call->war.seating != SEATING_UMPIRE)
        return FAIL(call->error, "With no umpire, the seed stays secret until the war is over.");
    if (call->war.state != WAR_OVER && !call_flag(call, "early"))
        return FAIL(call->error, "The war is not over, and whoever has the seed can work out every "
                                 "die to come. Add {--early} to reveal it all the same.");
    call_summary(call, AUDIENCE_ALL, "Revealed the seed");
    doc_title(call->doc, "The seed is revealed");
    if (campaign->store != NULL)
        tell_seed(call, call->dry_run ? "" : campaign->store->seed);
    return true;
}

/* A row of `rolls`. */
typedef struct {
    const char *key;
    const char *dice;
    int sides;
    bool by_hand;
    int row;
} ShownRoll;

static const Field shown_roll_fields[] = {
    {TEXT_FIELD(ShownRoll, key), .required = true},
    {TEXT_FIELD(ShownRoll, dice), .required = true},
    {INT_FIELD(ShownRoll, sides, 2, 1000), .blank = DIE_SIDES},
    {BOOL_FIELD(ShownRoll, by_hand)},
    {ROW_FIELD(ShownRoll, row)},
};

static const Shape shown_roll_shape = SHAPE(ShownRoll, shown_roll_fields);

static void check_roll(Call *call, const Sheet *sheet, const Dice *dice, const ShownRoll *roll)
{
    const char *rolled = dice_mismatch(call->arena, dice, roll->key, roll->sides, roll->dice);
    if (rolled != NULL)
        sheet_fault(sheet, roll->row, "dice", call->error, "%s shows %s, but the seed rolls %s",
                    roll->key, roll->dice, rolled);
}

static bool check_hash(Call *call, const char *seed)
{
    const char *published = call_text(call, "hash");
    const char *hash = seed_hash(call->arena, seed);
    if (published == NULL)
        call_note(call, "The seed's hash is %s. Compare it with the one that was published.", hash);
    return published == NULL || strcasecmp(published, hash) == 0 ||
           FAIL(call->error, "That is not the seed whose hash was published: its hash is %s.",
                hash);
}

static bool run_verify_rolls(Call *call)
{
    static const Column columns[] = {{"checked", "Checked"}, {"by_hand", "Real dice"}};
    const char *seed = call_text(call, "seed");
    Sheet sheet;
    LIST(ShownRoll) rolls = {0};
    if (!check_hash(call, seed) || !call_sheet(call, "rolls", &sheet) ||
        !SHEET_READ_LIST(&sheet, &shown_roll_shape, &rolls, call->error))
        return false;

    const Dice dice = dice_from_seed(seed);
    int by_hand = 0;
    FOR_ITEMS (const ShownRoll, roll, rolls) {
        by_hand += roll->by_hand;
        if (!roll->by_hand)
            check_roll(call, &sheet, &dice, roll);
    }
    const int checked = rolls.count - by_hand;
    TABLE_ROW(DOC_DATA(call->doc, columns), cell_number(checked), cell_number(by_hand));
    doc_paragraph(call->doc, "Checked %s against the seed, and found no difference.",
                  text_counted(call->arena, checked, "roll", "rolls"));
    if (by_hand > 0)
        doc_paragraph(call->doc, "%s thrown with real dice, which no seed can vouch for.",
                      text_counted(call->arena, by_hand, "more was", "more were"));
    return call->error->count == 0;
}

static bool run_luck(Call *call)
{
    report_luck(call->doc, call_picture(call));
    return true;
}

const Command command_seed = {
    .name = "seed",
    .summary = "The hash of the secret seed, and the seed once it is revealed",
    .example = "seed --side us",
    .access = ACCESS_READ,
    .run = run_seed,
};

static const Parameter reveal_parameters[] = {
    {FLAG("early", "Reveal it though the war is not over")},
};

const Command command_reveal = {
    .name = "reveal",
    .summary = "Show the seed to the players, so that they can check their dice",
    .example = "reveal --early",
    PARAMETERS(reveal_parameters),
    .role = ROLE_HOST,
    .access = ACCESS_CHANGE,
    .run_on = run_reveal,
};

static const Parameter verify_rolls_parameters[] = {
    {ARGUMENT("rolls", "FILE", "What `rolls` gave as CSV"), .required = true},
    {OPTION("seed", "TEXT", "The seed that the umpire revealed"), .required = true},
    {OPTION("hash", "HASH", "The hash that was published at the start")},
};

const Command command_verify_rolls = {
    .name = "verify rolls",
    .summary = "Check saved rolls against a revealed seed, with no campaign file",
    .example = "verify rolls rolls.csv --seed 5f0c2a9e41d7b3386c1e90aa47d2f5b8",
    PARAMETERS(verify_rolls_parameters),
    .access = ACCESS_NONE,
    .local = true,
    .run = run_verify_rolls,
};

const Command command_luck = {
    .name = "luck",
    .summary = "Each side's dice against expectation",
    .example = "luck",
    .access = ACCESS_READ,
    .logs = KIND_BIT(RECORD_ROLL),
    .run = run_luck,
};
