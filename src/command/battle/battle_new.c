/* The umpire declares a battle, or calls one off. */
#include "command/battle/battle_args.h"
#include "command/call.h"
#include "engine/battle/battle.h"
#include "model/snapshot.h"
#include "report/state/lists.h"

typedef struct {
    Call *call;
    const World *world;
    Engagement engagement;
    Index joined; /* by kind and key */
    int present[SIDE_COUNT];
} Participants;

/* Naming something twice, or with its force, is harmless. */
static bool is_new(Participants *gathering, const Record *member)
{
    const char *key =
        TEXT_JOIN(gathering->call->arena, "/", record_table(member->record_kind), member->key);
    const bool fresh = index_get(&gathering->joined, key) == NULL;
    index_put(&gathering->joined, key, gathering);
    return fresh;
}

static bool add_member(Participants *gathering, const Record *member)
{
    Call *call = gathering->call;
    Engagement *engagement = &gathering->engagement;
    const Battle *busy = battle_of(gathering->world, member);
    if (busy != NULL)
        return FAIL(call->error, "%s is already in the %s (%s), which has no result yet.",
                    member->name, busy->name, busy->key);
    if (!is_new(gathering, member))
        return true;

    if (member->record_kind == RECORD_LEADER) {
        LIST_PUSH(call->arena, &engagement->leaders, (const Leader *)member);
        return leader_is_serving((const Leader *)member) ||
               FAIL(call->error, "%s is not serving.", member->name);
    }
    gathering->present[audience_side(record_audience(member))]++;
    if (member->record_kind == RECORD_SHIP) {
        LIST_PUSH(call->arena, &engagement->ships, (const Ship *)member);
        return true;
    }
    LIST_PUSH(call->arena, &engagement->units, (const Unit *)member);
    return unit_is_serving((const Unit *)member) ||
           FAIL(call->error, "%s has no men with the colours.", member->name);
}

static bool add_force(Participants *gathering, const Force *force)
{
    const Picture *picture = call_picture(gathering->call);
    bool sound = true;
    FOR_EACH (const Unit, unit, picture->units)
        sound = sound && (unit->force != force || add_member(gathering, &unit->record));
    FOR_EACH (const Leader, leader, picture->leaders)
        sound = sound && (leader->force != force || !leader_is_serving(leader) ||
                          add_member(gathering, &leader->record));
    return sound;
}

static bool add_named(Participants *gathering, const char *text)
{
    static const RecordKind kinds[] = {RECORD_UNIT, RECORD_FORCE, RECORD_SHIP, RECORD_LEADER};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        const Record *record =
            directory_find(picture_directory(call_picture(gathering->call), kinds[i]), text);
        if (record != NULL)
            return kinds[i] == RECORD_FORCE ? add_force(gathering, (const Force *)record)
                                            : add_member(gathering, record);
    }
    return call_lookup(gathering->call, RECORD_UNIT, text) != NULL;
}

static bool check_lake(Call *call, Engagement *engagement)
{
    if (engagement->ships.count == 0)
        return true;
    if (engagement->units.count > 0)
        return FAIL(call->error,
                    "A battle is on land or on a lake: name regiments or ships, not both.");
    engagement->lake = engagement->ships.at[0]->lake;
    FOR_EACH (const Ship, ship, engagement->ships) {
        if (ship->lake != engagement->lake)
            return FAIL(call->error, "%s is on %s, and the battle is on %s.", ship->name,
                        ship->lake->name, engagement->lake->name);
    }
    return true;
}

static bool read_kind(Call *call, Surprise surprise, BattleScenario *kind)
{
    const BattleScenario sprung =
        surprise == SURPRISE_ATTACKER ? SCENARIO_SURPRISE : SCENARIO_AMBUSH;
    if (!call_word(call, "kind", &battle_scenario_words, kind))
        return false;
    if (*kind == SCENARIO_OVERRUN || *kind == SCENARIO_LAKE)
        return FAIL_AS(ERROR_USAGE, call->error,
                       "{--kind}: an overrun comes only of the odds on the map, and a lake battle "
                       "of naming ships.");
    if (surprise != SURPRISE_NONE && *kind != SCENARIO_UNKNOWN && *kind != sprung)
        return FAIL_AS(ERROR_USAGE, call->error,
                       "{--surprise} makes a kind of its own, so leave out {--kind}.");
    *kind = surprise != SURPRISE_NONE ? sprung : *kind;
    return true;
}

static bool gather(Participants *gathering)
{
    Call *call = gathering->call;
    Engagement *engagement = &gathering->engagement;
    if (!call_word(call, "attacker", &side_words, &engagement->attacker))
        return false;
    if (engagement->attacker == SIDE_NONE)
        return FAIL_AS(ERROR_USAGE, call->error, "{--attacker}: it must be us or british.");
    engagement->place = call_lookup(call, RECORD_PLACE, call_text(call, "place"));
    Surprise surprise = SURPRISE_NONE;
    if (engagement->place == NULL || !call_word(call, "surprise", &surprise_words, &surprise) ||
        !call_word(call, "terrain", &terrain_words, &engagement->terrain) ||
        !call_word(call, "works", &works_words, &engagement->works))
        return false;
    if (!read_kind(call, surprise, &engagement->scenario))
        return false;

    const TextList names = call_texts(call, "unit");
    FOR_ITEMS (const char *, name, names)
        add_named(gathering, *name);
    if (call->error->count > 0)
        return false;
    FOR_SIDES (side) {
        if (gathering->present[side] == 0)
            return FAIL(call->error, "A battle needs both sides, and no %s unit is named.",
                        side_adjective(side));
    }
    return check_lake(call, engagement);
}

/* The rolls that declaring the battle would make on Table III, found by trying it. */
static void find_rolls_wanted(Turn *turn, const Engagement *engagement)
{
    const Snapshot *before = snapshot_take(turn->scratch, turn->world);
    turn->by_hand[TABLE_PARTICIPATION] = true;
    battle_declare(turn, engagement);
    turn->by_hand[TABLE_PARTICIPATION] = false;
    snapshot_restore(before, turn->world);
}

static const Decision *roll_wanted_of(Call *call, const Turn *turn, const char *name)
{
    const Picture *picture = call_picture(call);
    const Record *record = directory_find(picture_directory(picture, RECORD_UNIT), name);
    if (record != NULL && ((const Unit *)record)->tribe != NULL)
        record = &((const Unit *)record)->tribe->record;
    if (record == NULL)
        record = directory_find(picture_directory(picture, RECORD_TRIBE), name);
    FOR_ITEMS (const Decision, wanted, turn->unanswered) {
        if (record != NULL && text_equal(wanted->subject, record->key))
            return wanted;
    }
    return NULL;
}

/* Reads "Shawnee=3", and leaves the die where the engine looks for real ones. */
static const Decision *enter_die(Call *call, const Turn *turn, const char *text)
{
    const TextList parts = text_split(call->arena, text, "=");
    const Decision *wanted = parts.count == 2 ? roll_wanted_of(call, turn, parts.at[0]) : NULL;
    Roll roll = {.count = 1, .sides = DIE_SIDES};
    const char *fault = parts.count != 2 ? "write a name and its die, such as Shawnee=3"
                        : wanted == NULL ? "nobody of that name rolls on Table III in this battle"
                        : world_find(turn->world, RECORD_DECISION, wanted->key) != NULL
                            ? "that die is given twice"
                            : roll_parse_dice(call->arena, &roll, parts.at[1]);
    if (fault != NULL) {
        error_add(call->error, "{--dice} %s: %s.", text, fault);
        return NULL;
    }
    Decision *entered = world_add(turn->world, RECORD_DECISION, wanted->key);
    entered->answer = parts.at[1];
    return entered;
}

/* NULL if a die was wrongly given. */
static const Battle *declare(Call *call, Turn *turn, const Engagement *engagement)
{
    const TextList dice = call_items(call, "dice");
    if (dice.count > 0)
        find_rolls_wanted(turn, engagement);
    call_forget_picture(call);
    RECORDS(const Decision) entered = {0};
    FOR_ITEMS (const char *, die, dice) {
        const Decision *decision = enter_die(call, turn, *die);
        if (decision == NULL)
            return NULL;
        LIST_PUSH(call->arena, &entered, decision);
    }
    const Battle *battle = battle_declare(turn, engagement);
    FOR_EACH (const Decision, decision, entered)
        world_remove(turn->world, &decision->record);
    return battle;
}

static bool run_battle_new(Call *call, Campaign *campaign)
{
    Participants gathering = {.call = call, .world = campaign->world, .joined.arena = call->arena};
    Turn turn = call_turn(call, campaign);
    if (world_war(turn.world)->state == WAR_OVER)
        return FAIL(call->error, "The war is over.");
    const Battle *battle = gather(&gathering) ? declare(call, &turn, &gathering.engagement) : NULL;
    if (battle == NULL)
        return false;

    call_summary(call, AUDIENCE_ALL, "The %s is declared", battle->name);
    call_forget_picture(call);
    Table *table = report_battles(call->doc, call_picture(call));
    const char *key = battle->key;
    table_keep(table, "id", key);
    FOR_EACH (const Combatant, combatant, turn.world->combatants) {
        if (combatant->battle == battle && *combatant->roll != '\0')
            doc_item(call->doc, "%s %s.", combatant->unit->name, combatant->roll);
    }
    if (!call->dry_run && !call->request->remote)
        call_hint(call,
                  "Next: 'battle fit %s' suggests rules and a scale,\n"
                  "'battle stage' stores them, and 'battle print' takes it to the table.",
                  key);
    return true;
}

static const Parameter new_parameters[] = {
    {OPTION("place", "PLACE", "Where it is fought"), .record = RECORD_PLACE, .required = true},
    {OPTION("attacker", "SIDE", "us or british"), .words = &side_words, .required = true},
    {OPTION("terrain", "TERRAIN", "open (the default), woods or town"), .words = &terrain_words},
    {OPTION("works", "WORKS", "The defender's: none (the default), field or fort"),
     .words = &works_words},
    SURPRISE_PARAMETER,
    {OPTION("kind", "KIND",
            "Its scenario, such as meeting, landing, rearguard or raid; by default an attack or an "
            "assault"),
     .words = &battle_scenario_words},
    {OPTION("dice", "TRIBE=DIE,...", "Real dice for Table III; the seed rolls the rest")},
    {REST("unit", "UNIT",
          "Regiments, forces and leaders of both sides; or ships, for a lake battle"),
     .required = true},
};

const Command command_battle_new = {
    .name = "battle new",
    .summary = "Declare a battle between these units, wherever they stand",
    .help = "Table III is rolled now for any warriors, and stored. Regiments in training break it "
            "off. Nobody is moved, before or after.",
    .example = "battle new --place queenston --attacker us '6th US Infantry' '49th Foot'",
    PARAMETERS(new_parameters),
    .role = ROLE_UMPIRE,
    .access = ACCESS_CHANGE,
    .run_on = run_battle_new,
};

static bool run_battle_cancel(Call *call, Campaign *campaign)
{
    const Battle *battle = call_lookup(call, RECORD_BATTLE, call_text(call, "battle"));
    if (battle == NULL)
        return false;
    if (battle->state != BATTLE_DECLARED)
        return FAIL(call->error, "The %s has been fought. Only undo can take back a result.",
                    battle->name);
    Turn turn = call_turn(call, campaign);
    battle_cancel(&turn, battle);
    call_terms(call, battle->key, "Call off the %s.", battle->name);
    call_summary(call, AUDIENCE_ALL, "The %s is called off", battle->name);
    doc_paragraph(call->doc, "The %s is called off.", battle->name);
    return true;
}

static const Parameter cancel_parameters[] = {
    {ARGUMENT("battle", "ID", "The battle"), .required = true}};

const Command command_battle_cancel = {
    .name = "battle cancel",
    .summary = "Call off a battle that has not been fought",
    .help = "If it arose from the armies' orders, the attacker falls back.",
    .example = "battle cancel queenston-1812-10",
    PARAMETERS(cancel_parameters),
    .role = ROLE_AGREED,
    .access = ACCESS_CHANGE,
    .run_on = run_battle_cancel,
};
