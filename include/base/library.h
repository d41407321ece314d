/* Shared libraries that few commands need. Linking one would make every command pay for starting
 * it, and for all that it links in turn, so it is opened when it is first wanted.
 *
 *     #define FUNCTIONS(X) X(MHD_start_daemon) X(MHD_stop_daemon)
 *     LAZY_LIBRARY(library, mhd, "microhttpd", "12", FUNCTIONS);
 *
 * Once library_open(&library, error) has succeeded, `mhd.MHD_start_daemon` can be called. */
#ifndef BASE_LIBRARY_H
#define BASE_LIBRARY_H

#include "base/error.h"

typedef struct {
    const char *name;    /* without its "lib" */
    const char *version; /* of its binary interface */
    const char *const *symbols;
    int count;
    void *pointers; /* a struct with a pointer for each */
    bool open;
} Library;

#define LIBRARY_POINTER(function) __typeof__(function) *function;
#define LIBRARY_SYMBOL(function) #function,
#define LAZY_LIBRARY(library, pointers, name, version, FUNCTIONS)                                  \
    static struct {                                                                                \
        FUNCTIONS(LIBRARY_POINTER)                                                                 \
    } pointers;                                                                                    \
    static const char *const library##_symbols[] = {FUNCTIONS(LIBRARY_SYMBOL)};                    \
    static Library library = {name, version, library##_symbols, COUNT_OF(library##_symbols),       \
                              &pointers}

/* Any thread may call it, any number of times. The library stays open until the process ends. */
bool library_open(Library *library, Error *error);

/* The same for one that must be started. That happens once, while no other is being opened. */
bool library_open_and_start(Library *library, void (*start)(void), Error *error);

#endif
