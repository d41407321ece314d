/* Where the campaign stands, and what a stopped turn waits for, of report/state/situation.h. */
#include "report/state/situation.h"

#include "report/cells.h"
#include "report/state/lists.h"
#include "report/state/standing.h"

void report_status_row(Doc *doc, const Picture *picture, int step, const char *digest)
{
    static const Column columns[] = {{"year", "Year"},
                                     {"month", "Month"},
                                     {"season", "Season"},
                                     {"state", "State"},
                                     {"step", "Step"},
                                     {"preset", "Preset"},
                                     {"victory_points", "Victory points"},
                                     {"verdict", "Verdict"},
                                     {"digest", "Digest"}};
    const War *war = picture->war;
    const Cell cells[] = {
        cell_year(war->date),
        cell_month(war->date),
        CELL_WORD(season_words, date_season(war->date)),
        CELL_WORD(war_state_words, war->state),
        cell_number(step),
        CELL_WORD(preset_words, war->preset),
        cell_number(picture->scores.count > 0 ? picture->scores.at[0]->points : war->victory),
        CELL_WORD(winner_words, war->verdict),
        cell_text(digest)};
    const int width = COUNT_OF(columns) - (digest == NULL);
    table_add(doc_data(doc, columns, width), cells, width);
}

const char *report_awaited(const Picture *picture, AwaitedStyle style)
{
    Arena *arena = picture->arena;
    TextList parts = {0};
    int counts[2] = {0};
    FOR_EACH (const Battle, battle, picture->battles) {
        if (battle->state == BATTLE_DECLARED)
            LIST_PUSH(arena, &parts,
                      style == AWAITED_WITH_KEYS
                          ? text_format(arena, "the %s (%s)", battle->name, battle->key)
                          : TEXT_JOIN(arena, " ", "the", battle->name));
    }
    FOR_EACH (const Decision, decision, picture->decisions)
        counts[decision_is_dice(decision)] += *decision->answer == '\0';
    if (counts[false] > 0)
        LIST_PUSH(arena, &parts, text_counted(arena, counts[false], "choice", "choices"));
    if (counts[true] > 0)
        LIST_PUSH(arena, &parts,
                  text_counted(arena, counts[true], "roll of real dice", "rolls of real dice"));
    return text_series(arena, parts, "and");
}

static const char *state_in_words(const Picture *picture)
{
    const War *war = picture->war;
    const char *awaited = report_awaited(picture, AWAITED_WITH_KEYS);
    if (war->state == WAR_OVER)
        return war->verdict == WINNER_DRAW ? "over, and drawn"
                                           : text_format(picture->arena, "over: a %s victory",
                                                         side_adjective((Side)war->verdict));
    if (*awaited != '\0')
        return TEXT_JOIN(picture->arena, " ", "waiting for", awaited);
    return war->state == WAR_READY ? "ready for orders" : "in the middle of a turn";
}

static void add_strengths(Doc *doc, const Picture *picture)
{
    static const Column columns[] = {{"side", "Side"},
                                     {"units", "Units"},
                                     {"regulars", "Regulars"},
                                     {"volunteers", "Volunteers"},
                                     {"militia", "Militia"},
                                     {"warriors", "Warriors"},
                                     {"supply", "Supply"},
                                     {"officers", "Naval officers", COLUMN_OPTIONAL},
                                     {"squadrons", "Sea squadrons", COLUMN_OPTIONAL}};
    Table *table = DOC_TABLE(doc, columns);
    FOR_EACH (const Nation, nation, picture->nations) {
        int men[KIND_COUNT] = {0};
        int units = 0;
        FOR_EACH (const Unit, unit, picture->units) {
            men[unit->kind] += unit->side == nation->side ? unit->men : 0;
            units += unit->side == nation->side && unit_is_serving(unit);
        }
        TABLE_ROW(table, cell_side(nation->side), cell_number(units),
                  cell_number(men[KIND_REGULAR]), cell_number(men[KIND_VOLUNTEER]),
                  cell_number(men[KIND_MILITIA]), cell_number(men[KIND_WARRIORS]),
                  cell_number(nation->supply), cell_number(nation->officers),
                  cell_optional(nation->squadrons));
    }
}

void report_status(Doc *doc, const Picture *picture, int step, const char *digest)
{
    Arena *arena = doc->arena;
    const War *war = picture->war;
    doc_fact(doc, "Date",
             cell_text(text_format(
                 arena, "%s (%s)", date_name(arena, war->date),
                 text_capitalised(arena, word_of(&season_words, (int)date_season(war->date))))));
    doc_fact(doc, "State", cell_text(state_in_words(picture)));
    doc_fact(doc, "Victory total", cell_text(report_victory_standing(picture)));
    report_standing_in_brief(doc, picture);
    doc_fact(doc, "Preset", CELL_WORD(preset_words, war->preset));
    doc_fact(doc, "Step", cell_number(step));
    doc_fact(doc, "Digest", cell_text(digest != NULL ? digest : ""));
    add_strengths(doc, picture);
    if (picture->lakes.count > 0)
        report_lakes(doc, picture);
    report_status_row(doc, picture, step, digest);
}

static const char *decision_in_words(Arena *arena, const Decision *decision)
{
    if (decision_is_dice(decision))
        return text_format(arena, "%s (%s)", decision->prompt, decision->choices);
    return text_format(arena, "%s. Choose %s. Default: %s", decision->prompt, decision->choices,
                       decision->fallback);
}

/* A printed sheet needs a space to write in. */
static Cell cell_answer(const char *answer)
{
    Cell cell = cell_text(answer);
    cell.shown = *answer == '\0' ? "______" : NULL;
    return cell;
}

static void add_list(Doc *doc, const Table *table)
{
    const int key = table_column(table, "key");
    const int question = table_column(table, "question");
    const int answer = table_column(table, "answer");
    if (table->rows.count == 0)
        doc_paragraph(doc, "%s", table->when_empty);
    FOR_ITEMS (Cell *const, row, table->rows) {
        const char *given = (*row)[answer].text;
        doc_heading(doc, "%s", (*row)[key].text);
        doc_item(doc, "%s%s%s", cell_shown(doc->arena, &(*row)[question]),
                 *given != '\0' ? ". Answered: " : "", given);
    }
}

void report_decisions(Doc *doc, const Picture *picture, DecisionListing agenda)
{
    static const Column columns[] = {{"key", "Key"},
                                     {"side", "Side", COLUMN_OPTIONAL},
                                     {"kind", "Kind", COLUMN_FOR_SCRIPTS},
                                     {"subject", "Subject", COLUMN_FOR_SCRIPTS},
                                     {"question", "Question"},
                                     {"choices", "Choices", COLUMN_FOR_SCRIPTS},
                                     {"default", "Default", COLUMN_FOR_SCRIPTS},
                                     {"answer", "Answer"}};
    Table *table = agenda.as_list ? DOC_DATA(doc, columns) : DOC_TABLE(doc, columns);
    table->when_empty = "No choice or roll is awaited.";
    FOR_EACH (const Decision, decision, picture->decisions) {
        if (*decision->answer != '\0' && !agenda.answered_too)
            continue;
        Cell question = cell_text(decision->prompt);
        question.shown = decision_in_words(doc->arena, decision);
        TABLE_ROW(table, cell_text(decision->key), cell_owner(picture, decision->side),
                  decision_is_dice(decision) ? cell_text("dice")
                                             : CELL_WORD(question_words, decision->question),
                  cell_text(decision->subject), question, cell_text(decision->choices),
                  cell_text(decision->fallback), cell_answer(decision->answer));
    }
    FOR_EACH (const Battle, battle, picture->battles) {
        if (battle->state == BATTLE_DECLARED)
            TABLE_ROW(table, cell_name(battle->key, battle->key), cell_side(SIDE_NONE),
                      cell_text("battle"), cell_text(battle->place->key),
                      cell_text(TEXT_JOIN(doc->arena, " ", "Fight the", battle->name)),
                      cell_text("battle result, or battle resolve"), cell_text(""), cell_text(""));
    }
    if (agenda.as_list)
        add_list(doc, table);
}
