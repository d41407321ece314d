/* The forms that are designed by hand, but for those of orders. */
#ifndef WEB_FORMS_FORMS_H
#define WEB_FORMS_FORMS_H

#include "tabletop/play/game.h"
#include "tabletop/play/referee.h"
#include "tabletop/registry.h"
#include "web/forms/form.h"

/* All that a stopped turn asks of the viewer, choices and real dice alike, as one form. Adds a
 * section, unless nothing is asked. */
void decision_form_add(Page *page, Node *parent);

/* The umpire's one form: the same questions, how the turn is played, and the button that plays it.
 */
void turn_form_add(Page *page, Node *parent);

/* For that form: the questions' fields, and their answers as a sheet for `decide`. With `closing`,
 * whatever is still open takes its default. "" if there are no answers. */
void decision_form_add_fields(Form *form);
const char *decision_form_answers(const Page *page, bool closing);

/* The umpire's pen: the fields of a record to correct, and of one to add. */
void record_form_add_correction(Page *page, Node *parent, const Record *record);
void record_form_add_addition(Page *page, Node *parent, RecordKind kind);

/* How many battles a turn may stop for. Blank is all. */
ChoiceList choices_of_games(Arena *arena, int present);

/* `blank` labels a first choice of none, and may be NULL. */
ChoiceList choices_of_rule_sets(Arena *arena, RuleSets sets, const char *blank);

/* The same with every profile of the campaign. */
ChoiceList choices_of_all_rules(Page *page, const char *blank);

/* The forms of a game at the table, made from its Rulebook. */

/* As its viewer sees it. NULL after a fault. */
const Referee *referee_of_page(Page *page, const char *id, Error *error);

/* The FORM_BASIS of a form that takes back an action, or ends the game. */
const char *game_form_basis(Arena *arena, const Game *game);

/* Under the rules and scale that the address gives. */
void game_form_add_start(Page *page, Node *parent, const Battle *battle);

/* A game on its page. */
typedef struct {
    Page *page;
    const Referee *referee;
    const Game *game;
    const char *id;
} GameView;

/* For one action, whose unit and any target are chosen, and whose range is one of its buttons.
 * `fixed` is a situation that it must have, or NOBODY. `label` names its button. */
void game_form_add_play(const GameView *view, Node *parent, const Procedure *procedure,
                        Action action, int fixed, const char *label);

/* For the action that ends a turn, or draws a card. */
void game_form_add_turn(const GameView *view, Node *parent, const char *label);

/* A battle's result, to be filled in at the table: a line for each unit, in figures and in men.
 * `layout` holds the arguments battle, rules and any scale. */
void result_form_add(Page *page, Node *parent, const Battle *battle, ArgumentList layout);

/* Its rules, scale and day; what the club has; and the ways to settle it without playing. */
void battle_form_add_staging(Page *page, Node *parent, const Battle *battle, ArgumentList layout);
void battle_form_add_club(Page *page, Node *parent);
void battle_form_add_other_ways(Page *page, Node *parent, const Battle *battle,
                                ArgumentList layout);

/* Whether Muster is refereeing a game of it. */
bool battle_has_game(Page *page, const char *key);

/* If it is, a form that would end that game asks first, and is refused if it has not. */
void battle_form_ask_about_game(Page *page, Form *form, const Battle *battle);
bool battle_form_check_game(Page *page, Error *error);

#endif
