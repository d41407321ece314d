/* Orders by form. Each is a phrase of intel/grammar.h with a field for each placeholder, so the
 * form writes the same sentence that a player could have typed. */
#ifndef WEB_FORMS_ORDER_FORM_H
#define WEB_FORMS_ORDER_FORM_H

#include "intel/grammar.h"
#include "intel/placeholder.h"
#include "web/forms/form.h"

/* What an address or a form calls a phrase: "move-force-to-place". */
const char *order_form_key(Arena *arena, const Phrase *phrase);

/* "Move … to …" */
const char *order_form_title(Arena *arena, const Phrase *phrase);

/* NULL if there is none. */
const Phrase *order_form_find(Arena *arena, const char *key);

void order_form_add(Page *page, Node *parent, const Phrase *phrase);

/* One for all the tasks of a force, which the map fills in. */
void order_form_add_tasks(Page *page, Node *parent);

/* One for sentences, a line each. */
void order_form_add_box(Page *page, Node *parent);

/* The sentence that such a form's fields make. NULL, with the cause, while a placeholder is empty.
 */
const char *order_form_sentence(Arena *arena, ArgumentList fields, Error *error);

/* What a player is offered for each placeholder of an order. */

/* Only what the viewer commands. None for a placeholder that is typed. */
ChoiceList order_choices(const Picture *picture, const Placeholder *placeholder);

/* How one that is typed may read. */
const char *order_example(const Placeholder *placeholder);

#endif
