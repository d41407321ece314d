/* The name in an order to form a force. Any words make a name, so it is here that a mistake in the
 * rest of the order would pass unseen. */
#ifndef INTEL_NEW_FORCE_H
#define INTEL_NEW_FORCE_H

#include "intel/placeholder.h"

/* Gives the force its key, once the whole sentence is read. Returns NULL, or else why the name will
 * not do. */
const char *new_force_christen(const NameResolver *resolver, OrderReading *reading);

#endif
