/* How a battle that the program fought went, of report/battle/battle.h. */
#include "report/battle/battle.h"

static void add_weights(Doc *doc, const Roster *roster, const QuickAccount *account)
{
    static const Column columns[] = {
        {"side", "Side"},       {"strength", "Strength"}, {"worth", "Worth"},
        {"room", "Engaged %"},  {"leader", "Leader +%"},  {"cover", "Stopped %"},
        {"fortune", "Fortune"}, {"nerve", "Nerve"},       {"limit", "Breaks at"}};
    doc_paragraph(doc,
                  "%s Fortune is one die, which scales a side's fire all day. Nerve is two, which "
                  "scale the loss that it can bear.",
                  roster_is_afloat(roster) ? "Strength is in guns."
                                           : "Worth counts training, arms and guns in Green men. "
                                             "Stopped is the fire that the enemy's cover stops.");
    Table *table = DOC_TABLE(doc, columns);
    FOR_SIDES (side) {
        const QuickSide *own = &account->sides[side];
        TABLE_ROW(table, cell_text(roster_adjective(roster, side)), cell_number(own->strength),
                  cell_number(own->worth), cell_number(own->room_percent),
                  cell_optional(own->lead_percent), cell_optional(own->cover_percent),
                  cell_number(own->fortune_die), cell_number(own->nerve_dice),
                  cell_number(own->limit));
    }
}

void report_quick_fight(Doc *doc, const Roster *roster, const Outcome *outcome,
                        const QuickAccount *account)
{
    doc_heading(doc, "How it went");
    add_weights(doc, roster, account);
    const QuickSide *us = &account->sides[SIDE_US];
    const QuickSide *british = &account->sides[SIDE_BRITISH];
    FOR_SIDES (side) {
        if (account->sides[side].shock_percent > 0)
            doc_item(doc, "The %s side is %s, and loses %d%% of its fire.",
                     roster_adjective(roster, side),
                     side == roster->attacker ? "ambushed" : "taken by surprise",
                     account->sides[side].shock_percent);
    }
    for (int round = 0; round < account->rounds; round++)
        doc_item(doc, "After round %d, %s: US %d, British %d.", round + 1,
                 roster_is_afloat(roster) ? "guns silenced" : "men hit", us->lost[round],
                 british->lost[round]);
    if (outcome->winner == WINNER_DRAW)
        doc_item(doc, "Neither side gives way before the other, and they draw apart.");
    else
        doc_item(doc, "The %s side can bear no more, and gives way.",
                 roster_adjective(roster, side_enemy((Side)outcome->winner)));
    FOR_SIDES (side) {
        if (account->sides[side].cut_down > 0)
            doc_item(doc, "It loses %d more as it falls back from the works.",
                     account->sides[side].cut_down);
        if (account->sides[side].surrendered)
            doc_item(doc, "Its men lay down their arms in a body.");
    }
}

static const char *standing(Arena *arena, const Game *game, Bodies scene)
{
    int left[SIDE_COUNT] = {0};
    FOR_ITEMS (const Body, body, scene)
        left[body->side] += body->state != BODY_ROUTED ? body->figures : 0;
    return text_format(arena, "%s %d of %d %s, %s %d of %d", game->names[game->attacker],
                       left[game->attacker], game_figures(game, game->attacker),
                       game->layout->set->figures, game->names[game->defender],
                       left[game->defender], game_figures(game, game->defender));
}

void report_fight(Doc *doc, const Game *game, Scenes scenes, bool detail)
{
    const Box view = diagram_view(game, scenes);
    doc_heading(doc, "The field");
    doc_paragraph(doc, "%s at 1:%d. The %s side attacks from %d %s away.",
                  game->layout->mapping->name, game->layout->scale, game->names[game->attacker],
                  game->limits->gap, game->book->measure);
    for (int turn = 0; turn < scenes.count; turn++) {
        const char *when =
            turn == 0 ? "At the start" : text_format(doc->arena, "After turn %d", turn);
        const char *caption =
            text_format(doc->arena, "%s: %s.", when, standing(doc->arena, game, scenes.at[turn]));
        if (turn > 0)
            report_turn(doc, game, turn, detail);
        doc_figure(doc, diagram_draw(doc->arena, game, scenes.at[turn], view, caption), caption);
    }
}
