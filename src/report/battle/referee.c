/* What the referee tells the players of a game at the table, of report/battle/battle.h. */
#include "report/battle/battle.h"

#include <math.h>

#include "report/cells.h"

void report_ending(Doc *doc, const Game *game)
{
    const Winner winner = game_judge(game);
    if (winner == WINNER_NONE)
        return;
    const char *verdict = winner == WINNER_DRAW
                              ? "it is a draw"
                              : text_format(doc->arena, "the %s side wins", game->names[winner]);
    if (game->winner != WINNER_NONE)
        doc_paragraph(doc, "The game is over: %s.", verdict);
    else
        doc_paragraph(doc, "If the turn ends like this, %s.", verdict);
}

static const char *score(Arena *arena, const Game *game, Side side)
{
    int seen = 0;
    FOR_ITEMS (const Body, body, game->sides[side])
        seen += body_is_hidden(game, body) ? 0 : body->piece->figures;
    return text_format(arena, "%s; %d of %d %s lost or routed",
                       side == game->attacker ? "attacking" : "defending",
                       game_figures_gone(game, side), seen, game->layout->set->figures);
}

void report_game(Doc *doc, const Game *game)
{
    static const Column columns[] = {
        {"tag", "Tag"},     {"name", "Unit"}, {"side", "Side", COLUMN_FOR_SCRIPTS},
        {"figures", "Had"}, {"left", "Left"}, {"state", "State"},
        {"notes", "Notes"}};
    Arena *arena = doc->arena;
    doc_fact(doc, "Rules",
             cell_text(text_format(arena, "%s at 1:%d", game->layout->mapping->name,
                                   game->layout->scale)));
    doc_fact(doc, "Turn",
             cell_text(game->turn > 0
                           ? text_format(arena, "%d of %d", game->turn, game->limits->turns)
                           : "not begun"));
    if (game->turn > 0 && game->book->describe_turn != NULL)
        doc_fact(doc, "Now", cell_text(game->book->describe_turn(arena, game)));
    FOR_SIDES (side)
        doc_fact(doc, game->names[side], cell_text(score(arena, game, side)));
    report_ending(doc, game);
    Table *table = DOC_TABLE(doc, columns);
    FOR_ITEMS (const Body, body, game->bodies) {
        if (body_is_hidden(game, body))
            continue;
        TABLE_ROW(
            table, cell_text(body->piece->tag), cell_text(body->piece->name), cell_side(body->side),
            cell_number(body->piece->figures), cell_number(body->figures),
            CELL_WORD(body_state_words, body->state),
            cell_text(body->state == BODY_READY ? game->book->describe(arena, game, body) : ""));
    }
}

/* Bodies that are to do the same are named together, by their tags. */
void report_advice(Doc *doc, const Referee *referee, bool all)
{
    TaskGroupList groups = tasks_grouped(doc->arena, referee_advice(doc->arena, referee));
    groups.count = all ? groups.count : min_int(groups.count, 1);
    if (groups.count > 0)
        doc_heading(doc, "What the %s side does%s", referee->game->names[side_enemy(referee->solo)],
                    all ? "" : " next");
    FOR_ITEMS (const TaskList, group, groups) {
        TextList tags = {0};
        FOR_ITEMS (const Task, task, *group)
            LIST_PUSH(doc->arena, &tags, task->body->piece->tag);
        if (group->count == 1)
            doc_item(doc, "%s", task_text(doc->arena, group->at));
        else
            doc_item(doc, "Each of %s %s.", text_series(doc->arena, tags, "and"), group->at->text);
    }
}

void report_lines(Doc *doc, const Game *game, int first, int end)
{
    for (int i = first; i < end; i++) {
        if (game_tells(game, &game->account->lines.at[i]))
            doc_item(doc, "%s", game->account->lines.at[i].text);
    }
}

void report_turn(Doc *doc, const Game *game, int turn, bool detail)
{
    doc_heading(doc, "Turn %d", turn);
    FOR_ITEMS (const AccountLine, line, game->account->lines) {
        if (line->turn == turn && (detail || !line->detail) && game_tells(game, line))
            doc_item(doc, "%s", line->text);
    }
}

/* What would read as 0.00 is left out. */
static void add_chance(Table *table, const char *outcome, double chance)
{
    const long long hundredths = llround(chance * 10000);
    if (hundredths > 0)
        TABLE_ROW(table, cell_text(outcome), cell_fixed(hundredths, 2));
}

/* The long tail of a big throw is one row, from where it has less than one chance in a thousand. */
static void add_losses(Table *table, const Game *game, const Chances *chances, Side side)
{
    const double *losses = chances->losses[side].at;
    int last = chances->losses[side].count - 1;
    double tail = losses[last];
    while (last > 1 && tail < 0.001)
        tail += losses[--last];
    for (int lost = 0; lost <= last && last > 0; lost++) {
        const bool more = lost == last && last < chances->losses[side].count - 1;
        const char *outcome = text_format(table->arena, "%s side loses %s%s", game->names[side],
                                          game_losses(game, lost), more ? " or more" : "");
        add_chance(table, outcome, lost == last ? tail : losses[lost]);
    }
}

void report_chances(Doc *doc, const Game *game, const Chances *chances)
{
    static const Column columns[] = {{"outcome", "The odds"}, {"percent", "%"}};
    if (chances->gists.count <= 1 &&
        chances->losses[SIDE_US].count + chances->losses[SIDE_BRITISH].count <= SIDE_COUNT)
        return;
    Table *table = DOC_TABLE(doc, columns);
    FOR_ITEMS (const GistChance, gist, chances->gists) {
        add_chance(table, text_capitalised(doc->arena, gist->gist), gist->chance);
    }
    FOR_SIDES (side)
        add_losses(table, game, chances, side);
}

static const char *term_name(Arena *arena, const Term *term)
{
    return TEXT_JOIN(arena, "", term->name, term->counted ? "=N" : "");
}

static void add_terms(Doc *doc, const char *heading, Terms terms)
{
    doc_heading(doc, "%s", heading);
    FOR_ITEMS (const Term, term, terms)
        doc_fact(doc, term_name(doc->arena, term), cell_text(term->help));
}

static const char *usage(Arena *arena, unsigned takes)
{
    const char *unit = takes & TAKES_UNITS ? "UNIT+..." : "UNIT";
    const char *target = takes & TAKES_TARGETS ? "TARGET+..." : "TARGET";
    return TEXT_JOIN(arena, " ", takes & TAKES_UNIT ? unit : "", takes & TAKES_TARGET ? target : "",
                     takes & TAKES_RANGE ? "--range N" : "");
}

void report_actions(Doc *doc, const Rulebook *book)
{
    static const Column columns[] = {
        {"action", "Action"}, {"takes", "Takes"}, {"help", "Does"}, {"with", "With"}};
    Table *table = DOC_DATA(doc, columns);
    for (const Procedure *const *each = book->procedures; *each != NULL; each++) {
        const char *takes = usage(doc->arena, (*each)->takes);
        Buffer with = {.arena = doc->arena};
        for (int i = 0; i < book->situations.count; i++) {
            if (((*each)->situations & BIT(i)) != 0)
                buffer_add_item(&with, ", ", term_name(doc->arena, &book->situations.at[i]));
        }
        TABLE_ROW(table, cell_text((*each)->name), cell_text(takes), cell_text((*each)->help),
                  cell_text(buffer_text(&with)));
        doc_item(doc, "%s: %s.%s%s%s", TEXT_JOIN(doc->arena, " ", (*each)->name, takes),
                 (*each)->help, with.length > 0 ? " With " : "", buffer_text(&with),
                 with.length > 0 ? "." : "");
    }
    add_terms(doc, "Situations, for --with", book->situations);
    add_terms(doc, "Options, for --option", book->options);
}
