/* A campaign file that a server keeps open between requests. It holds no lock meanwhile, so the
 * command line may write, and it can tell cheaply whether anyone has. */
#ifndef STORE_WATCH_H
#define STORE_WATCH_H

#include "store/store.h"

/* Ends the transaction that store_open began. Gives the edition of the file that it saw. */
int watch_begin(Store *store);

/* False once the file has been written to, replaced or removed. */
bool watch_is_current(Store *store, int edition);

#endif
