/* What a player is offered for each blank of an order. */
#ifndef WEB_ORDER_CHOICES_H
#define WEB_ORDER_CHOICES_H

#include "intel/blank.h"
#include "web/form.h"

/* Only what the viewer commands. None for a blank that is typed. */
ChoiceList order_choices(const Picture *picture, const Blank *blank);

/* How one that is typed may read. */
const char *order_example(const Blank *blank);

#endif
