/* All that a stopped turn asks of the viewer, choices and real dice alike, as one form. */
#ifndef WEB_DECISION_FORM_H
#define WEB_DECISION_FORM_H

#include "web/form.h"

/* Adds a section, unless nothing is asked. */
void decision_form_add(Page *page, Node *parent);

#endif
