/* Any bytes as a filled result form, CSV or XML. */
#include "fuzz/fuzz.h"

void fuzz_one(const File *input, Error *error)
{
    fuzz_command("battle result detroit-1812-07 input --winner british", input, error);
}
