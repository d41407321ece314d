#include "base/library.h"

#include <sodium.h>

#include "support/suite.h"

#define FUNCTIONS(X) X(sodium_version_string)

TEST(a_library_that_is_missing_is_named)
{
    LAZY_LIBRARY(library, functions, "nowhere", "1", FUNCTIONS);
    ASSERT_REFUSED(library_open(&library, &error), "libnowhere, which must be installed");
}

TEST(so_is_a_function_that_it_lacks)
{
    LAZY_LIBRARY(library, functions, "microhttpd", "12", FUNCTIONS);
    ASSERT_REFUSED(library_open(&library, &error), "sodium_version_string");
}
