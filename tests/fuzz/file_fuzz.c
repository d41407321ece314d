/* Any bytes as a campaign file. */
#include <stdio.h>
#include <stdlib.h>

#include "fuzz/fuzz.h"

void fuzz_one(const File *input, Error *error)
{
    FILE *file = fopen("input.muster", "wb");
    if (file == NULL || fwrite(input->bytes, 1, input->size, file) != input->size ||
        fclose(file) != 0)
        abort();

    Store store;
    Campaign campaign;
    StepList steps;
    if (store_open(&store, "input.muster", STORE_READ, error) && steps_list(&store, &steps) &&
        campaign_load(&campaign, &store, store.head, ~(KindSet)0, error))
        fuzz_play(&campaign, error);
    store_close(&store);
}
