/* The lines of what a player sends, be it a text file, an e-mail or a spreadsheet. */
#ifndef INTEL_ORDER_FILE_H
#define INTEL_ORDER_FILE_H

#include "base/date.h"
#include "base/text.h"

enum { ORDER_LINES_MAX = 2000, ORDER_LINE_BYTES_MAX = 20000 };

typedef enum {
    LINE_ORDER,   /* meant as one: typed alone, a row of a sheet, or among nothing but orders */
    LINE_PROSE,   /* it stands in a message, where any line may be chat */
    LINE_QUOTED,  /* marked with >, though nothing says that it is from an earlier message */
    LINE_EARLIER, /* from the earlier message in a reply */
    LINE_ASIDE    /* it holds no orders: a subject, a signature, a title or a spare cell */
} LineRole;

typedef struct {
    int number; /* of the line or row in its part, from 1; 0 for an order typed alone */
    const char *text;
    LineRole role;
    const char *part; /* the name of the attachment that it is in; NULL in the message itself */
    Date heading;     /* the month of the template's heading that it stands under, or NO_DATE */
    bool forwarded;   /* from a message that the sender passes on */
} OrderLine;

typedef struct {
    LIST(OrderLine) lines;
    Date heading; /* of a template among the sender's own words, even one with no orders; or NO_DATE
                   */
} OrderFile;

#endif
