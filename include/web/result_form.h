/* A battle's result, to be filled in at the table: a line for each unit, in figures or in men. */
#ifndef WEB_RESULT_FORM_H
#define WEB_RESULT_FORM_H

#include "web/form.h"

/* `layout` holds the arguments battle, rules and any scale. */
void result_form_add(Page *page, Node *parent, const Battle *battle, ArgumentList layout);

#endif
