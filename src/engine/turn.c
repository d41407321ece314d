#include "engine/turn.h"

bool turn_is_asking(const Turn *turn)
{
    return turn->ask || turn->world->decisions.count > 0;
}

static const char *answer_to(const Turn *turn, const char *key)
{
    const Decision *decision = world_find(turn->world, RECORD_DECISION, key);
    return decision != NULL && *decision->answer != '\0' ? decision->answer : NULL;
}

void turn_ask_again(Turn *turn, const Decision *question)
{
    if (turn->ask && !world_nation(turn->world, question->side)->computer)
        LIST_PUSH(turn->world->arena, &turn->unanswered, *question);
}

const char *turn_ask(Turn *turn, const Decision *question)
{
    const char *answer = answer_to(turn, question->key);
    if (answer == NULL)
        turn_ask_again(turn, question);
    return answer;
}

static bool is_by_hand(const Turn *turn, const Roll *roll)
{
    for (int table = 0; table < TABLE_COUNT; table++) {
        if (turn->by_hand[table] && text_equal(roll->table, word_of(&table_words, table)))
            return true;
    }
    return false;
}

/* A region may roll twice for the same troops, and the two must be told apart. */
static const char *numbered_prompt(const Turn *turn, const char *prompt)
{
    int earlier = 0;
    FOR_ITEMS (const Decision, asked, turn->unanswered)
        earlier += text_starts_with(asked->prompt, prompt);
    return earlier == 0 ? prompt
                        : text_format(turn->world->arena, "%s (%s roll)", prompt,
                                      text_ordinal(turn->scratch, earlier + 1));
}

/* A roll that is kept from its own side is thrown by the other, which caused it. The computer of a
 * solo campaign throws its own. */
static void ask_for_dice(Turn *turn, const Roll *roll)
{
    Arena *arena = turn->world->arena;
    const bool for_quality = text_equal(roll->table, word_of(&table_words, TABLE_QUALITY));
    Decision question = {
        .key = text_copy(arena, roll->key),
        .side = roll->audience == AUDIENCE_UMPIRE ? side_enemy(roll->side) : roll->side,
        .question = for_quality ? QUESTION_QUALITY_DICE : QUESTION_TABLE_DICE,
        .subject = roll->subject,
        .amount = roll->count,
        .prompt = TEXT_JOIN(arena, "", text_capitalised(arena, roll->table), ": ",
                            TEXT_JOIN(arena, ", ", roll->name, for_quality ? "" : roll->troops)),
        .choices = roll->count == 1 ? "one die" : "two dice",
        .fallback = "",
    };
    question.prompt = numbered_prompt(turn, question.prompt);
    if (question.side == SIDE_NONE ||
        war_solo_side(world_war(turn->world)) != side_enemy(question.side))
        LIST_PUSH(arena, &turn->unanswered, question);
}

void turn_throw(Turn *turn, Roll *roll)
{
    Arena *arena = turn->scratch;
    roll->key = TEXT_JOIN(arena, "-", roll->table, roll->subject, roll->cause,
                          date_key(arena, turn_date(turn)));
    const char *answer = answer_to(turn, roll->key);
    roll->by_hand = answer != NULL && roll_parse_dice(arena, roll, answer) == NULL;
    if (roll->by_hand)
        return;
    if (answer == NULL && is_by_hand(turn, roll))
        ask_for_dice(turn, roll);
    for (int i = 0; i < roll->count; i++)
        roll->dice[i] = dice_roll(turn->dice, roll->key, i, roll->sides);
}

void turn_log_roll(Turn *turn, const Roll *roll, const char *result)
{
    Arena *arena = turn->world->arena;
    LoggedRoll *logged = world_add(turn->world, RECORD_ROLL, text_copy(arena, roll->key));
    logged->name = text_copy(arena, roll->name);
    logged->date = turn_date(turn);
    logged->audience = roll->audience;
    logged->side = roll->side;
    logged->table = roll->table;
    logged->subject = text_copy(arena, roll->subject);
    logged->troops = roll->troops;
    logged->sides = roll->sides;
    logged->dice = roll_dice_text(arena, roll);
    logged->modifiers = roll_modifiers_text(arena, roll);
    logged->total = roll_total(roll);
    logged->result = text_copy(arena, result);
    logged->by_hand = roll->by_hand;
}
