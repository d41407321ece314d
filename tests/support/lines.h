/* Files of orders as the tests of their readers see them. */
#ifndef SUPPORT_LINES_H
#define SUPPORT_LINES_H

#include "intel/order_file.h"
#include "support/suite.h"

/* Of a file with this name and these bytes. Fails if it is refused. */
OrderFile lines_read(const char *name, const char *bytes);

/* Fails unless it is refused. Gives the reason. */
const char *lines_refused(const char *name, const char *bytes, size_t size);

/* The lines with roles from `first` to `last`, apart by " / ". */
const char *lines_with(OrderFile file, LineRole first, LineRole last);

static inline const char *lines_own(OrderFile file)
{
    return lines_with(file, LINE_ORDER, LINE_PROSE);
}

/* Fails if there is no such line. */
const OrderLine *lines_find(OrderFile file, const char *text);

#endif
