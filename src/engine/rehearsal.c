#include "engine/rehearsal.h"

#include "engine/season/home.h"
#include "engine/season/tribes.h"
#include "engine/sequence.h"

static const bool is_rehearsed[TURN_PHASE_COUNT] = {
    [PHASE_DISCHARGES] = true,   [PHASE_WOUNDED] = true,      [PHASE_TRAINING] = true,
    [PHASE_INCOME] = true,       [PHASE_FLEET_UPKEEP] = true, [PHASE_REINFORCEMENTS] = true,
    [PHASE_SHIPYARDS] = true,    [PHASE_LAUNCHES] = true,     [PHASE_LEADERS] = true,
    [PHASE_ORGANISATION] = true, [PHASE_MARCHES] = true,      [PHASE_ATTRITION] = true,
    [PHASE_RIDES] = true,        [PHASE_EVENTS] = true,       [PHASE_CLOSE] = true,
    [PHASE_REPLACEMENTS] = true, [PHASE_CALL_OUT] = true,     [PHASE_HOMECOMING] = true,
};

/* The rules need both nations and a score, so blanks stand in for those that are secret. */
static World *world_as_known(Arena *arena, const RecordList *known, Side side)
{
    const Side enemy = side_enemy(side);
    const Nation blank = {.record = {side_key(enemy), "", RECORD_NATION}, .side = enemy};
    const Record *nations[SIDE_COUNT];
    nations[side] = record_at(&known[RECORD_NATION], 0);
    nations[enemy] = &blank.record;

    RecordList lists[RECORD_KIND_COUNT];
    memcpy(lists, known, sizeof lists);
    lists[RECORD_NATION] = (RecordList){(void *)nations, SIDE_COUNT, SIDE_COUNT};
    lists[RECORD_BATTLE] = lists[RECORD_COMBATANT] = (RecordList){0};
    lists[RECORD_SIGHTING] = lists[RECORD_DECISION] = (RecordList){0};
    World *world = world_from_lists(arena, lists);
    world_add(world, RECORD_SCORE, "victory");
    FOR_EACH (Force, force, world->forces)
        force->onset = ONSET_NONE;
    return world;
}

Turn *rehearsal_new(Arena *arena, const Rules *rules, const RecordList *known, Side side)
{
    Dice *dice = NEW(arena, Dice);
    Turn *turn = NEW(arena, Turn);
    *turn = (Turn){world_as_known(arena, known, side), rules, dice, .rehearsed = true};
    return turn;
}

bool rehearsal_delay_squadrons(Turn *turn, int seasons)
{
    bool any = false;
    FOR_EACH (Reinforcement, due, turn->world->reinforcements) {
        const Order *rate = world_order(turn->world, due->side, VERB_RATE, "");
        if (due->squadrons > 0 && !due->rolled && rate != NULL && rate->amount != 0) {
            due->due += seasons * MONTHS_IN_SEASON;
            due->rolled = any = true;
        }
    }
    return any;
}

/* A tribe is rolled for only at the season's first trespass, and without the enemy's ships any
 * launch would win a lake. */
static void play_phase(Turn *turn, TurnPhase phase)
{
    World *world = turn->world;
    Side *control = NEW_ARRAY(turn->scratch, Side, world->lakes.count);
    FOR_EACH (const Lake, lake, world->lakes)
        control[lake->index] = lake->control;
    FOR_EACH (Tribe, tribe, world->tribes)
        tribe->trespassed = turn_date(turn);
    sequence_play_phase(turn, phase);
    FOR_EACH (Lake, lake, world->lakes)
        lake->control = control[lake->index];
}

/* A muster's dice cannot be known, so it is taken to find all the men who are called out. */
static void expect_draws(Turn *turn)
{
    FOR_EACH (const Order, order, turn->world->orders) {
        if (order->verb != VERB_CALL_OUT)
            continue;
        const Region *region = world_find(turn->world, RECORD_REGION, order->subject);
        const int troops = word_find(turn->scratch, &troops_words, order->object);
        if (region != NULL && region->musters && troops >= 0)
            home_keep(turn->world, region, (Troops)troops, order->amount);
    }
}

void rehearsal_play(Turn *turn, TurnPhase first, TurnPhase last)
{
    turn->scratch = arena_new();
    for (TurnPhase phase = first; phase <= last; phase++) {
        if (is_rehearsed[phase] && calendar_is_due(phase, turn_date(turn)))
            play_phase(turn, phase);
        if (phase == PHASE_MUSTERS && calendar_is_due(phase, turn_date(turn)) &&
            calendar_has_musters(turn_date(turn)))
            expect_draws(turn);
        /* Envoys cost their gifts, but in a forecast no tribe changes its mind. */
        if (phase == PHASE_TRIBES && turn->rules->settings.tribes_lean &&
            calendar_is_due(phase, turn_date(turn)))
            tribes_send_envoys(turn);
    }
    arena_free(turn->scratch);
    turn->scratch = NULL;
}
