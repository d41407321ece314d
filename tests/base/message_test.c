#include "support/suite.h"

TEST(an_error_holds_its_field_and_its_command_as_data)
{
    error_add(&error, "{--%s}: it is over. {muster game drop --game %s} clears it.", "game",
              "erie");
    const Message *fault = error.messages.at;
    ck_assert_str_eq(fault->text, "--game: it is over. 'muster game drop --game erie' clears it.");
    ck_assert_int_eq(fault->mentions.count, 2);
    ck_assert(message_mentions(fault, MENTION_FIELD, "game"));
    ck_assert(message_mentions(fault, MENTION_COMMAND, "game drop"));
    ck_assert_uint_eq(fault->mentions.at[0].end, strlen("--game"));
    ck_assert_uint_eq(fault->mentions.at[1].start, strlen("--game: it is over. "));
}

TEST(what_a_user_typed_is_never_a_mention)
{
    error_add(&error, "There is no place '%s' in {name}.", "{--seed} 'muster undo'");
    ck_assert_str_eq(error_text(&error), "There is no place '{--seed} 'muster undo'' in {name}.");
    ck_assert_int_eq(error.messages.at->mentions.count, 0);
}

TEST(a_fault_keeps_its_mentions_when_it_outlives_its_arena)
{
    Error inner = {.arena = arena_new(), .kind = ERROR_USAGE};
    error_add(&inner, "Give {--why}.");
    error_take(&error, &inner);
    arena_free(inner.arena);
    ck_assert_str_eq(error_text(&error), "Give --why.");
    ck_assert(message_mentions(error.messages.at, MENTION_FIELD, "why"));
    ck_assert_int_eq(error.kind, ERROR_USAGE);
}
