#include "fuzz/fuzz.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#include "cli/cli.h"
#include "engine/sequence.h"
#include "model/world.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void require(bool holds, const Error *error)
{
    if (!holds) {
        (void)fprintf(stderr, "%s\n", error_text(error));
        abort();
    }
}

static const Campaign *prepared_campaign(void)
{
    static Campaign campaign;
    static Error error;
    if (campaign.world == NULL) {
        Store store;
        error.arena = arena_new();
        require(store_open(&store, "war.muster", STORE_READ, &error) &&
                    campaign_load(&campaign, &store, store.head, 0, &error),
                &error);
        store_close(&store);
        campaign.store = NULL;
    }
    return &campaign;
}

void fuzz_command(const char *line, const File *input, Error *error)
{
    Campaign campaign = *prepared_campaign();
    campaign.world = world_copy(error->arena, campaign.world);
    const TextList words = text_split(error->arena, line, " ");
    Invocation invocation;
    require(arguments_parse(words.at, words.count, &invocation, error), error);
    invocation.request.remote = invocation.request.holder = true;
    LIST_PUSH(error->arena, &invocation.request.uploads, *input);

    Reply reply;
    const bool done = command_run_on(&campaign, &invocation.request, &reply, error);
    require(done ? world_check(campaign.world, error) : error->count > 0, error);
    if (done) {
        reply_render(error->arena, &reply, &(Style){.width = 80});
        fuzz_play(&campaign, error);
    }
}

void fuzz_play(Campaign *campaign, Error *error)
{
    Turn turn = {campaign->world, campaign->rules, &campaign->dice, error->arena,
                 .resolve_battles = true};
    sequence_play_until(&turn, turn_date(&turn) + 1);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    Error error = {.arena = arena_new()};
    fuzz_one(&(File){"input", text_slice(error.arena, (const char *)bytes, size), size}, &error);
    arena_free(error.arena);
    return 0;
}
