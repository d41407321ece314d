#include "command/month.h"

bool call_month(Call *call, const char *name, Date *month)
{
    const char *text = call_text(call, name);
    return text == NULL || date_parse(call->arena, text, month) ||
           FAIL_AS(ERROR_USAGE, call->error,
                   "--%s: '%s' is not a month or a season, such as 1813-04 or 'Spring 1813'.", name,
                   text);
}
