/* How the war ended, from public facts alone, of report/state/situation.h. */
#include "report/state/situation.h"

#include "rules/victory.h"

static int battles_won(const Picture *picture, Winner winner)
{
    int won = 0;
    FOR_EACH (const Battle, battle, picture->battles)
        won += battle->winner == winner;
    return won;
}

static void add_side(Table *table, const Picture *picture, Side side)
{
    int lost = 0;
    int prisoners = 0;
    int guns = 0;
    FOR_EACH (const Battle, battle, picture->battles) {
        if (battle->lake != NULL) {
            guns += battle->lost[side] + battle->taken[side];
        } else {
            lost += battle->lost[side];
            prisoners += battle->taken[side];
        }
    }
    TABLE_ROW(table, cell_text(side_name(side)), cell_number(battles_won(picture, (Winner)side)),
              cell_number(lost), cell_number(prisoners), cell_number(guns));
}

static void add_gains(Doc *doc, const Picture *picture, Side side)
{
    const char *nation = side == SIDE_US ? "The United States" : side_name(side);
    TextList gains = {0};
    TextList lakes = {0};
    FOR_EACH (const Place, place, picture->places) {
        if (place->side == side && place_is_abroad(place, side))
            LIST_PUSH(doc->arena, &gains, place->name);
    }
    FOR_EACH (const Lake, lake, picture->lakes) {
        if (lake->control == side)
            LIST_PUSH(doc->arena, &lakes, lake->name);
    }
    if (gains.count > 0)
        doc_item(doc, "%s holds %s, on enemy ground.", nation,
                 text_series(doc->arena, gains, "and"));
    if (lakes.count > 0)
        doc_item(doc, "%s controls %s.", nation, text_series(doc->arena, lakes, "and"));
}

static int casualties(const Battle *battle)
{
    return battle->lost[SIDE_US] + battle->lost[SIDE_BRITISH];
}

/* Of two that cost the same, the earlier. */
static bool is_bloodier(const Battle *battle, const Battle *than)
{
    if (than == NULL || casualties(battle) != casualties(than))
        return casualties(battle) > (than != NULL ? casualties(than) : 0);
    return battle->date != than->date ? battle->date < than->date
                                      : strcmp(battle->key, than->key) < 0;
}

static void add_bloodiest(Doc *doc, const Picture *picture)
{
    const Battle *worst = NULL;
    FOR_EACH (const Battle, battle, picture->battles) {
        if (battle->lake == NULL && is_bloodier(battle, worst))
            worst = battle;
    }
    if (worst != NULL)
        doc_item(doc, "The bloodiest day was at %s in %s, with %s killed and wounded.",
                 worst->place->name, date_name(doc->arena, worst->date),
                 text_grouped(doc->arena, casualties(worst)));
}

static int count_battles(const Picture *picture)
{
    int count = 0;
    FOR_EACH (const Battle, battle, picture->battles)
        count += battle->scenario != SCENARIO_OVERRUN;
    return count;
}

void report_verdict(Doc *doc, const Picture *picture)
{
    static const Column columns[] = {
        {"side", "Side"},           {"won", "Battles won"},       {"lost", "Killed and wounded"},
        {"prisoners", "Prisoners"}, {"guns", "Guns lost afloat"},
    };
    const War *war = picture->war;
    if (war->state != WAR_OVER)
        return;
    doc_heading(doc, "%s",
                war->verdict == WINNER_US        ? "The United States has won"
                : war->verdict == WINNER_BRITISH ? "Britain has won"
                                                 : "The war is drawn");
    doc_paragraph(doc, "It ended in %s, after %s and %s, with the victory total at %d.",
                  date_name(doc->arena, war->date),
                  text_counted(doc->arena, war->date - war->start + 1, "month", "months"),
                  text_counted(doc->arena, count_battles(picture), "battle", "battles"),
                  war->victory);
    if (victory_has_terms(&picture->rules->war))
        doc_paragraph(doc, "It brings %s.",
                      terms_text(doc->arena, victory_terms(&picture->rules->war, war->victory)));
    if (picture->battles.count > 0) {
        Table *main_table = doc->main;
        Table *table = DOC_TABLE(doc, columns);
        FOR_SIDES (side)
            add_side(table, picture, side);
        doc->main = main_table;
    }
    FOR_SIDES (side)
        add_gains(doc, picture, side);
    add_bloodiest(doc, picture);
}
