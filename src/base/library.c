#include "base/library.h"

#include <dlfcn.h>
#include <pthread.h>

#ifdef __APPLE__
#define FILE_NAME "lib%s.%s.dylib"
#else
#define FILE_NAME "lib%s.so.%s"
#endif

static bool find_symbols(const Library *library, Error *error)
{
    void *handle =
        dlopen(text_format(error->arena, FILE_NAME, library->name, library->version), RTLD_NOW);
    int found = 0;
    for (; handle != NULL && found < library->count; found++) {
        const void *address = dlsym(handle, library->symbols[found]);
        if (address == NULL)
            break;
        memcpy((char *)library->pointers + (size_t)found * sizeof address, &address,
               sizeof address);
    }
    return found == library->count ||
           FAIL(error, "That needs the library lib%s, which must be installed first: %s.",
                library->name, dlerror());
}

bool library_open_and_start(Library *library, void (*start)(void), Error *error)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&lock);
    if (!library->open) {
        library->open = find_symbols(library, error);
        if (library->open && start != NULL)
            start();
    }
    const bool open = library->open;
    pthread_mutex_unlock(&lock);
    return open;
}

bool library_open(Library *library, Error *error)
{
    return library_open_and_start(library, NULL, error);
}
