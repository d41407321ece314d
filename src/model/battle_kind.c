#include "model/battle_kind.h"

enum { TURNS_MAX = 100, WAVES_MAX = 3, HOURS_MAX = 16 };

static const Vocabulary stand_words = {WORDS("attacker", "defender")};
static const Vocabulary area_words = {WORDS("edge", "half", "centre", "column", "flanks"),
                                      SYNONYMS({"center", AREA_CENTRE})};
const Vocabulary prize_words = {WORDS("none", "escape", "burn", "stores", "delay", "relief")};
static const char *const blanks[BLANK_COUNT] = {"[place]", "[ground]", "[turn]", "[own edge]",
                                                "[far edge]"};

#define MISSION_FIELD(who, stand, type, member)                                                    \
    FIELD_AT(who "_" #member, type, BattleKind, missions[stand].member)
/* clang-format off */
#define MISSION_FIELDS(who, stand)                                                                 \
    {MISSION_FIELD(who, stand, FIELD_WORD, area), .words = &area_words, .required = true},         \
    {MISSION_FIELD(who, stand, FIELD_INT, waves), .min = 1, .max = WAVES_MAX, .blank = 1},         \
    {MISSION_FIELD(who, stand, FIELD_TEXT, situation), .required = true},                          \
    {MISSION_FIELD(who, stand, FIELD_TEXT, objective), .required = true},                          \
    {MISSION_FIELD(who, stand, FIELD_WORD, prize), .words = &prize_words},                         \
    {MISSION_FIELD(who, stand, FIELD_INT, rounds), .min = 1, .max = TURNS_MAX, .required = true}
/* clang-format on */

static const Field fields[] = {
    {WORD_FIELD(BattleKind, kind, battle_scenario_words), .required = true},
    {INT_FIELD(BattleKind, turns, 4, TURNS_MAX), .required = true},
    {INT_FIELD(BattleKind, hour, 0, HOURS_MAX)},
    {WORD_FIELD(BattleKind, sets_up, stand_words), .required = true},
    {WORD_FIELD(BattleKind, moves_first, stand_words), .required = true},
    {TEXT_FIELD(BattleKind, field), .required = true},
    MISSION_FIELDS("attacker", AS_ATTACKER),
    MISSION_FIELDS("defender", AS_DEFENDER),
    {ROW_FIELD(BattleKind, row)},
};
static const Shape shape = SHAPE(BattleKind, fields);

/* The one that the text starts with, or BLANK_COUNT. */
static Blank blank_at(const char *text)
{
    Blank blank = 0;
    while (blank < BLANK_COUNT && !text_starts_with(text, blanks[blank]))
        blank++;
    return blank;
}

static void check_blanks(const Sheet *sheet, const BattleKind *kind, Error *error)
{
    FOR_ITEMS (const Field, field, shape) {
        const char *at = field_is_text(field) ? field_text(field, kind) : "";
        for (; (at = strchr(at, '[')) != NULL; at++) {
            if (blank_at(at) == BLANK_COUNT)
                sheet_fault(sheet, kind->row, field->name, error, "'%.*s]' is none of %s",
                            (int)strcspn(at, "]"), at,
                            text_join(error->arena, ", ", blanks, BLANK_COUNT));
        }
    }
}

void battle_kinds_read(const Sheet *sheet, BattleKinds *kinds, Error *error)
{
    LIST(BattleKind) rows = {0};
    if (!SHEET_READ_LIST(sheet, &shape, &rows, error))
        return;
    FOR_ITEMS (const BattleKind, row, rows) {
        const char *word = word_of(&battle_scenario_words, (int)row->kind);
        if (row->kind == SCENARIO_OVERRUN)
            sheet_fault(sheet, row->row, "kind", error, "an overrun never comes to the table");
        if (kinds->at[row->kind].row > 0)
            sheet_fault(sheet, row->row, "kind", error, "%s has a row already", word);
        check_blanks(sheet, row, error);
        kinds->at[row->kind] = *row;
    }
    if (kinds->at[SCENARIO_ATTACK].row == 0)
        sheet_fault(sheet, 0, NULL, error,
                    "there is no row for attack, which stands in for any kind that has none");
}

const char *battle_kind_fill(Arena *arena, const char *text, const char *const values[BLANK_COUNT])
{
    Buffer filled = {.arena = arena};
    while (*text != '\0') {
        const Blank blank = blank_at(text);
        if (blank < BLANK_COUNT)
            buffer_add(&filled, values[blank]);
        else
            buffer_add_bytes(&filled, text, 1);
        text += blank < BLANK_COUNT ? strlen(blanks[blank]) : 1;
    }
    return buffer_text(&filled);
}
