/* Any bytes as a file of orders, from either side. */
#include "fuzz/fuzz.h"

void fuzz_one(const File *input, Error *error)
{
    fuzz_command(input->size % 2 == 0 ? "orders submit input --side us"
                                      : "orders submit input --side british",
                 input, error);
}
