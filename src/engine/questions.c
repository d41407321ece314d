/* Runs a phase that may have to stop for players' choices or real dice, of engine/sequence.h. */
#include "engine/sequence.h"

#include "model/snapshot.h"

static bool may_stop(const Turn *turn)
{
    bool stops = turn->ask;
    for (int table = 0; table < TABLE_COUNT; table++)
        stops = stops || turn->by_hand[table];
    return stops;
}

static void drop_decisions(World *world, bool answered_too)
{
    FOR_EACH (const Decision, decision, world->decisions) {
        if (answered_too || *decision->answer == '\0')
            world_remove(world, &decision->record);
    }
}

static void put_question(World *world, const Decision *question)
{
    Decision *decision = world_find(world, RECORD_DECISION, question->key);
    if (decision == NULL)
        decision = world_add(world, RECORD_DECISION, question->key);
    const Record head = decision->record;
    *decision = *question;
    decision->record = head;
    decision->answer = "";
}

/* Later questions were reached through defaults, and may never arise once these are answered. */
static void put_earliest_questions(Turn *turn)
{
    Question earliest = turn->unanswered.at[0].question;
    FOR_ITEMS (const Decision, question, turn->unanswered)
        earliest = question->question < earliest ? question->question : earliest;

    drop_decisions(turn->world, false);
    FOR_ITEMS (const Decision, question, turn->unanswered) {
        if (question->question == earliest)
            put_question(turn->world, question);
    }
}

bool questions_play_phase(Turn *turn, void (*play)(Turn *turn))
{
    const Snapshot *before = may_stop(turn) ? snapshot_take(turn->scratch, turn->world) : NULL;
    turn->unanswered.count = 0;
    play(turn);
    if (turn->unanswered.count == 0) {
        drop_decisions(turn->world, true);
        return true;
    }
    snapshot_restore(before, turn->world);
    put_earliest_questions(turn);
    return false;
}
