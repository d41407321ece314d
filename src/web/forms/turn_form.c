/* The umpire's form that plays the turn, of web/forms/forms.h. */
#include "web/forms/forms.h"

#include "web/forms/submit.h"
#include "web/server/web_command.h"

static const Choice hand_tables[] = {
    {"recruitment", "Table I, recruitment"},     {"quality", "Table II, quality"},
    {"participation", "Table III, turning out"}, {"construction", "Table IV, shipyards"},
    {"activation", "Table V, the tribes"},
};

static bool was_by_hand(Arena *arena, ArgumentList last, const char *table)
{
    FOR_ITEMS (const Argument, argument, last) {
        const TextList names = text_split(arena, argument->value, ", ");
        FOR_ITEMS (const char *const, name, names) {
            if (text_equal(argument->name, "by-hand") &&
                (text_equal(*name, "all") ||
                 word_find(arena, &table_words, *name) == word_find(arena, &table_words, table)))
                return true;
        }
    }
    return false;
}

/* A turn is played as the last was, whose step the campaign keeps. */
static void recall_habits(Form *form)
{
    Arena *arena = form->page->arena;
    const ArgumentList last = cached_last_arguments(form->page->cached, arena, "advance");
    form_suggest(form, "month", http_find(last, "month") != NULL ? "yes" : "no");
    form_suggest(form, "stage", http_find(last, "auto") != NULL ? "0" : http_value(last, "stage"));
    form_suggest(form, "ask", http_find(last, "ask") != NULL ? "yes" : "");
    for (int i = 0; !form->retyped && i < COUNT_OF(hand_tables); i++) {
        if (was_by_hand(arena, last, hand_tables[i].value))
            LIST_PUSH(arena, &form->values, (Argument){"by-hand", hand_tables[i].value});
    }
}

ChoiceList choices_of_games(Arena *arena, int present)
{
    enum { USUAL_MAX = 3 };
    ChoiceList choices = {0};
    LIST_PUSH(arena, &choices, (Choice){"", "Every battle"});
    LIST_PUSH(arena, &choices, (Choice){"1", "The best game of each month"});
    for (int games = 2; games <= max_int(USUAL_MAX, present); games++)
        LIST_PUSH(arena, &choices,
                  (Choice){text_number(arena, games),
                           text_format(arena, "The best %d of each month", games)});
    LIST_PUSH(arena, &choices, (Choice){"0", "None: the program fights them"});
    return choices;
}

static void add_habits(Form *form)
{
    Choice spans[] = {{"no", "To the next season"}, {"yes", "One month"}};
    recall_habits(form);
    form_select(form, "month", "How far", (ChoiceList){spans, COUNT_OF(spans)});
    form_select(form, "stage", "Battles to stop for", choices_of_games(form->page->arena, 0));
    form_tick(form, "ask", "yes",
              form->page->side == NULL ? "Stop for the players' choices" : "Stop for my choices");
    Node *fields = form_fold(form, "Stop for real dice", "by-hand");
    for (int i = 0; i < COUNT_OF(hand_tables); i++)
        form_tick(form, "by-hand", hand_tables[i].value, hand_tables[i].label);
    form->fields = fields;
}

void turn_form_add(Page *page, Node *parent)
{
    const Picture *picture = page->picture;
    Form form = form_post(page, parent, turn_composer.name, "");
    node_set(form.node, "class", "advance");
    form_make_final(&form);
    if (picture->decisions.count > 0)
        decision_form_add_fields(&form);
    add_habits(&form);
    Node *play =
        form_button(&form, picture->war->state == WAR_WAITING ? "Play on" : "Play the turn");
    if (picture->combatants.count > 0)
        node_set(play, "class", "plain");
    if (picture->decisions.count > 0)
        form_button_with(&form, "Only save the answers", FORM_OTHER_ACTION, decision_composer.name);
}

static bool compose_turn(Page *page, Request *request, Error *error)
{
    static const char *const habits[] = {"month", "stage", "ask", "by-hand"};
    ArgumentList values = {0};
    FOR_ITEMS (const Argument, field, page->request->form) {
        for (int i = 0; i < COUNT_OF(habits); i++) {
            if (text_equal(field->name, habits[i]))
                LIST_PUSH(page->arena, &values, *field);
        }
    }
    values = http_with(page->arena, values, "answers", decision_form_answers(page, true));
    return web_command_read_values(page, values, request, error);
}

const Composer turn_composer = {"turn by form", "advance", compose_turn};
