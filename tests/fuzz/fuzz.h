/* What the libFuzzer targets share. Each defines fuzz_one, and runs in the folder that
 * tests/fuzz/run.sh prepares, beside a campaign with one declared battle. */
#ifndef FUZZ_FUZZ_H
#define FUZZ_FUZZ_H

#include "command/campaign.h"

/* The error's arena is freed afterwards. */
void fuzz_one(const File *input, Error *error);

/* Runs a command line on a copy of that campaign, with the input as the file "input". Aborts if it
 * is refused without a word, or leaves the world inconsistent. */
void fuzz_command(const char *line, const File *input, Error *error);

/* Plays a month of a campaign that has been accepted, which must neither crash nor hang. */
void fuzz_play(Campaign *campaign, Error *error);

#endif
