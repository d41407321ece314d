/* The umpire declares a battle, or calls one off. */
#include "command/call.h"
#include "engine/battle.h"
#include "report/lists.h"

typedef struct {
    Call *call;
    Engagement engagement;
    Index joined; /* by kind and key */
    int present[SIDE_COUNT];
} Gathering;

/* Naming something twice, or with its force, is harmless. */
static bool is_new(Gathering *gathering, const Record *member)
{
    const char *key =
        TEXT_JOIN(gathering->call->arena, "/", record_table(member->record_kind), member->key);
    const bool fresh = index_get(&gathering->joined, key) == NULL;
    index_put(&gathering->joined, key, gathering);
    return fresh;
}

static bool add_member(Gathering *gathering, const Record *member)
{
    Call *call = gathering->call;
    Engagement *engagement = &gathering->engagement;
    const Battle *busy = battle_of(call->campaign->world, member);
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
    gathering->present[record_audience(member)]++;
    if (member->record_kind == RECORD_SHIP) {
        LIST_PUSH(call->arena, &engagement->ships, (const Ship *)member);
        return true;
    }
    LIST_PUSH(call->arena, &engagement->units, (const Unit *)member);
    return unit_is_serving((const Unit *)member) ||
           FAIL(call->error, "%s has no men with the colours.", member->name);
}

static bool add_force(Gathering *gathering, const Force *force)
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

static bool add_named(Gathering *gathering, const char *text)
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

static bool gather(Gathering *gathering)
{
    Call *call = gathering->call;
    Engagement *engagement = &gathering->engagement;
    if (!call_word(call, "attacker", &side_words, &engagement->attacker))
        return false;
    if (engagement->attacker == SIDE_NONE)
        return FAIL_AS(ERROR_USAGE, call->error, "--attacker: it must be us or british.");
    engagement->place = call_lookup(call, RECORD_PLACE, call_text(call, "place"));
    if (engagement->place == NULL ||
        !call_word(call, "terrain", &terrain_words, &engagement->terrain) ||
        !call_word(call, "works", &works_words, &engagement->works))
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

static bool run_battle_new(Call *call)
{
    Gathering gathering = {.call = call, .joined.arena = call->arena};
    Turn turn = call_turn(call);
    if (world_war(turn.world)->state == WAR_OVER)
        return FAIL(call->error, "The war is over.");
    if (!gather(&gathering))
        return false;

    const Battle *battle = battle_declare(&turn, &gathering.engagement);
    call_summary(call, AUDIENCE_ALL, "The %s is declared", battle->name);
    call_forget_picture(call);
    Table *table = report_battles(call->doc, call_picture(call));
    const char *key = battle->key;
    table_filter(table, table_column(table, "id"), (TextList){&key, 1, 1});
    FOR_EACH (const Combatant, combatant, turn.world->combatants) {
        if (combatant->battle == battle && *combatant->roll != '\0')
            doc_item(call->doc, "%s %s.", combatant->unit->name, combatant->roll);
    }
    if (!call->dry_run && !call->request->remote)
        call_note(call,
                  "Next: 'battle fit %s' suggests rules and a scale, and 'battle export' or "
                  "'battle print' takes it to the table.",
                  key);
    return true;
}

static const Parameter new_parameters[] = {
    {OPTION("place", "PLACE", "Where it is fought"), .record = RECORD_PLACE, .required = true},
    {OPTION("attacker", "SIDE", "us or british"), .words = &side_words, .required = true},
    {OPTION("terrain", "TERRAIN", "open (the default), woods or town"), .words = &terrain_words},
    {OPTION("works", "WORKS", "The defender's: none (the default), field or fort"),
     .words = &works_words},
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
    .run = run_battle_new,
};

static bool run_battle_cancel(Call *call)
{
    const Battle *battle = call_lookup(call, RECORD_BATTLE, call_text(call, "battle"));
    if (battle == NULL)
        return false;
    if (battle->state != BATTLE_DECLARED)
        return FAIL(call->error, "The %s has been fought. Only undo can take back a result.",
                    battle->name);
    Turn turn = call_turn(call);
    battle_cancel(&turn, battle);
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
    .role = ROLE_UMPIRE,
    .access = ACCESS_CHANGE,
    .run = run_battle_cancel,
};
