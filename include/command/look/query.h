/* What the commands that look things up have in common: their filters and their titles. */
#ifndef COMMAND_LOOK_QUERY_H
#define COMMAND_LOOK_QUERY_H

#include "command/call.h"

#define BY_REGION(text) FILTER("region", "REGION", text), .record = RECORD_REGION
#define BY_PLACE FILTER("place", "PLACE", "Only those at this place"), .record = RECORD_PLACE
#define BY_LAKE FILTER("lake", "LAKE", "Only those on this lake"), .record = RECORD_LAKE
#define BY_YEAR FILTER("year", "YEAR", "Only those of this year")
#define BY_WORD(column, shown, vocabulary)                                                         \
    FILTER(column, shown, "Only these"), .words = &(vocabulary)
#define ALL_FLAG FLAG("all", "With {--player}, the whole side's")

/* Titles the Doc, and gives the Picture to fill it from. */
static inline const Picture *query_begin(Call *call, const char *subject)
{
    const Picture *picture = call_picture(call);
    doc_title(call->doc, "%s, %s", subject, date_name(call->arena, picture->war->date));
    return picture;
}

#endif
