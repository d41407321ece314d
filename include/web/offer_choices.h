/* The lists that a form made from the command table offers in place of a key to be typed. */
#ifndef WEB_OFFER_CHOICES_H
#define WEB_OFFER_CHOICES_H

#include "web/form.h"

/* From the parameter's words or record, or else from how its usage shows it, such as PLACE. None
 * if it must be typed. */
ChoiceList offer_choices(const Picture *picture, const Parameter *parameter);

bool offer_takes_several(const Parameter *parameter);

#endif
