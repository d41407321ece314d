/* Each side knows exactly what the manual says. Whatever it cannot know may be anything at all, and
 * nothing that it is shown or told changes by a byte: two copies of a seeded war are played, and
 * one has its secrets altered. */
#include "command/campaign.h"
#include "engine/news.h"
#include "engine/sequence.h"
#include "support/random_war.h"
#include "support/run.h"
#include "support/secrets.h"

static bool is_secret(const Record *record, Side side)
{
    return !secrets_known_to(record, side);
}

static void assert_known_as_the_manual_says(const Turn *turn, Side side)
{
    const Picture *picture = fixture_picture(
        turn, (Viewer){.audience = side != SIDE_NONE ? side_audience(side) : AUDIENCE_ALL});
    FOR_KINDS (kind) {
        const RecordList *shown = &picture->lists[kind];
        int next = 0;
        for (int i = 0; i < turn->world->lists[kind].count; i++) {
            const Record *record = record_at(&turn->world->lists[kind], i);
            const bool seen = next < shown->count && record_at(shown, next) == record;
            next += seen;
            if (!record->gone && seen == is_secret(record, side))
                ck_abort_msg("%s is %s %s", secrets_name(record), seen ? "shown to" : "kept from",
                             side != SIDE_NONE ? side_name(side) : "the public");
        }
    }
}

static void assert_all_know_what_the_manual_says(const Turn *turn)
{
    FOR_SIDES (side)
        assert_known_as_the_manual_says(turn, side);
    assert_known_as_the_manual_says(turn, SIDE_NONE);
}

/* No one war has every kind of record and event in it. */
static void add_one_of_everything(Turn *turn, Side side)
{
    const char *key = side_key(side);
    Place *place =
        fixture_place(turn, key, side == SIDE_US ? "new-york" : "upper-canada", PLACE_TOWN);
    const Port *port = fixture_port(turn, place, fixture_lake(turn, key));
    FOR_KINDS (kind) {
        const Shape *shape = &record_type(kind)->shape;
        if (kind == RECORD_PORT || shape_field(arena, shape, "audience") != NULL)
            continue;
        Record *record = world_add(turn->world, kind, TEXT_JOIN(arena, "-", "any", key));
        const Field *owner = shape_field(arena, shape, "side");
        if (owner != NULL)
            field_set_number(owner, record, (int)side);
    }
    for (EventKind kind = EVENT_UNKNOWN + 1; kind < EVENT_KIND_COUNT; kind++)
        NEWS(turn, kind, side, ABOUT(&port->record), NO_NUMBERS, "It happens.");
}

/* Dice, marks and points get their audience from the rule that makes them, so wars are played until
 * each that the manual names has come up. */
TEST(each_side_knows_what_the_manual_says_and_no_more)
{
    enum { WARS_MAX = 8 };
    Turn *turn = fixture_empty(PRESET_CLUB);
    FOR_SIDES (side)
        add_one_of_everything(turn, side);
    assert_all_know_what_the_manual_says(turn);

    turn = random_first_war("war-of-1812", 1);
    sequence_play_until(turn, DATE(1814, 10));
    assert_all_know_what_the_manual_says(turn);

    for (int seed = 1; seed <= WARS_MAX && secrets_unmet() != NULL; seed++) {
        turn = random_war("war-of-1812", PRESET_CLUB, seed);
        sequence_play_until(turn, DATE(1815, 1));
        assert_all_know_what_the_manual_says(turn);
    }
    ck_assert_msg(secrets_unmet() == NULL, "the manual's %s was never met", secrets_unmet());
}

TEST(a_viewer_that_was_never_set_sees_nothing)
{
    Turn *turn = random_war("niagara-1814", PRESET_CLUB, 1);
    sequence_play_until(turn, turn_date(turn) + 2);
    const Picture *picture = fixture_picture(turn, (Viewer){0});
    FOR_KINDS (kind)
        ck_assert_msg(picture->lists[kind].count == 0, "it sees %s", record_table(kind));
    ck_assert_ptr_null(picture_find(picture, RECORD_PLACE, "buffalo"));
}

TEST(a_fact_whose_audience_was_never_set_is_kept_from_both_sides)
{
    Turn *turn = fixture_empty(PRESET_CLUB);
    FOR_KINDS (kind) {
        if (!record_kind_is_log(kind))
            continue;
        world_add(turn->world, kind, "");
        FOR_SIDES (side)
            ck_assert_int_eq(fixture_picture(turn, viewer_of_side(side))->lists[kind].count, 0);
    }
}

typedef struct {
    Campaign campaign;
    Side side;
} Onlooker;

/* Leaves alone only what makes the record a secret. */
static void alter_field(World *world, Record *record, const Field *field)
{
    if (field->type == FIELD_INT || field->type == FIELD_BOOL || field->type == FIELD_DATE) {
        const int number = field_number(field, record);
        field_set_number(field, record, field->type == FIELD_BOOL ? !number : number + 1);
    } else if (field_is_text(field) && field->offset != offsetof(Record, key)) {
        field_set_text(field, record, "albany");
    } else if (field->type == FIELD_REFERENCE && field->target == RECORD_PLACE &&
               record->record_kind != RECORD_PORT) {
        record_set_reference(record, field, &world->places.at[0]->record);
    }
}

static void alter_secrets(World *world, Side side)
{
    FOR_KINDS (kind) {
        for (int i = 0; i < world->lists[kind].count; i++) {
            Record *record = record_at(&world->lists[kind], i);
            const bool secret = is_secret(record, side);
            FOR_ITEMS (const Field, field, record_type(kind)->shape) {
                if (secret || secrets_hide_field(kind, field))
                    alter_field(world, record, field);
            }
        }
    }
}

/* This also renumbers what is left. */
static void remove_secrets(World *world, Side side)
{
    FOR_KINDS (kind) {
        if (kind == RECORD_SCORE || kind == RECORD_NATION)
            continue;
        const RecordList all = world->lists[kind];
        world->lists[kind] = (RecordList){0};
        for (int i = 0; i < all.count; i++) {
            Record *record = record_at(&all, i);
            if (is_secret(record, side)) {
                index_put(&world->keys[kind], record->key, NULL);
            } else {
                record->index = record->serial = world->lists[kind].count;
                record_list_push(arena, &world->lists[kind], record);
            }
        }
    }
}

static Onlooker sit_down(Store *store, Side side, bool first_rules)
{
    Turn *turn = first_rules ? random_first_war("war-of-1812", 7)
                             : random_war("war-of-1812", PRESET_CLUB, 7);
    sequence_play_until(turn, DATE(1812, 10));
    turn->plan(turn);
    return (Onlooker){{store, store->head, turn->rules, turn->world, *turn->dice}, side};
}

/* All that the player would get: the result, the notes and any refusal. */
static const char *answer(Onlooker *onlooker, const Request *pattern)
{
    Request request = *pattern;
    request.side = side_key(onlooker->side);
    Error refusal = {.arena = arena};
    Reply reply = {0};
    if (!command_run_on(&onlooker->campaign, &request, &reply, &refusal))
        return error_text(&refusal);
    const Document document = reply_render(arena, &reply, &(Style){.width = 200});
    return TEXT_JOIN(arena, "\n", text_slice(arena, document.file.bytes, document.file.size),
                     messages_text(arena, reply.notes), messages_text(arena, reply.hints));
}

static void assert_same_answer(Onlooker onlookers[2], const Request *request)
{
    const char *first = answer(&onlookers[0], request);
    const char *second = answer(&onlookers[1], request);
    size_t at = 0;
    while (first[at] != '\0' && first[at] == second[at])
        at++;
    const size_t from = at > 80 ? at - 80 : 0;
    ck_assert_msg(first[at] == second[at], "%s leaks:\n%.200s\n%.200s", request->command->name,
                  first + from, second + from);
}

static int try_every_query(Onlooker onlookers[2])
{
    int tried = 0;
    for (const CommandGroup *group = command_groups; group->title != NULL; group++) {
        for (const Command *const *command = group->commands; *command != NULL; command++) {
            if ((*command)->access != ACCESS_READ || (*command)->role > ROLE_SIDE)
                continue;
            assert_same_answer(onlookers, &(Request){*command, .format = FORMAT_DEFAULT});
            for (Format format = FORMAT_CSV; format <= FORMAT_HTML; format++)
                assert_same_answer(onlookers, &(Request){*command, .format = format});
            tried++;
        }
    }
    return tried;
}

static void try_with(Onlooker onlookers[2], const char *command, const char *parameter,
                     const char *value)
{
    Request request = {command_find(command), .format = FORMAT_DEFAULT};
    ck_assert_ptr_nonnull(request.command);
    LIST_PUSH(arena, &request.arguments, (Argument){parameter, value});
    assert_same_answer(onlookers, &request);
}

/* By key, by name and by a near miss, which might get a "did you mean". */
static void try_naming(Onlooker onlookers[2], const Record *secret)
{
    const char *const names[] = {secret->key, secret->name, TEXT_JOIN(arena, "", secret->key, "x")};
    const char *const orders[] = {"move %s to albany", "join %s to nobody", "form %s at york",
                                  "build at %s", "decline %s"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        try_with(onlookers, "show", "key", names[i]);
        for (int j = 0; j < COUNT_OF(orders); j++) {
            const char *blank = strstr(orders[j], "%s");
            try_with(onlookers, "order", "sentence",
                     text_format(arena, "%.*s%s%s", (int)(blank - orders[j]), orders[j], names[i],
                                 blank + 2));
        }
    }
}

static void try_naming_secrets(Onlooker onlookers[2])
{
    const World *truth = onlookers[0].campaign.world;
    const RecordKind kinds[] = {RECORD_UNIT, RECORD_FORCE, RECORD_LEADER, RECORD_PORT, RECORD_SHIP};
    for (int k = 0; k < COUNT_OF(kinds); k++) {
        int i = 0;
        while (!is_secret(record_at(&truth->lists[kinds[k]], i), onlookers[0].side))
            i++;
        try_naming(onlookers, record_at(&truth->lists[kinds[k]], i));
    }
}

static void try_marching_on_the_enemy(Onlooker onlookers[2])
{
    const char *const goals[] = {"kingston", "sackets-harbor"};
    FOR_EACH (const Force, force, onlookers[0].campaign.world->forces) {
        if (force->side == onlookers[0].side)
            try_with(onlookers, "order", "sentence",
                     text_format(arena, "move %s to %s", force->key, goals[force->side]));
    }
}

TEST_EACH(no_secret_changes_anything_that_a_side_is_shown_or_told, 0, 8)
{
    run_ok("new war.muster");
    Store store;
    ASSERT_OK(store_open(&store, "war.muster", STORE_READ, &error));
    const Side side = (Side)(_i % SIDE_COUNT);
    Onlooker onlookers[2];
    onlookers[0] = sit_down(&store, side, _i >= 4);
    onlookers[1] = sit_down(&store, side, _i >= 4);
    (_i % 4 < SIDE_COUNT ? alter_secrets : remove_secrets)(onlookers[1].campaign.world, side);

    ck_assert_int_ge(try_every_query(onlookers), 20);
    try_naming_secrets(onlookers);
    try_marching_on_the_enemy(onlookers);

    /* The enemy, for his part, must see that something has happened. */
    onlookers[0].side = onlookers[1].side = side_enemy(side);
    const Request ships = {command_find("ships"), .format = FORMAT_CSV};
    const char *untouched = answer(&onlookers[0], &ships);
    ck_assert(!text_equal(answer(&onlookers[1], &ships), untouched));
    store_close(&store);
}

/* The same through the file, where steps might count the enemy's doings. */
TEST(the_enemys_orders_and_the_umpires_corrections_leave_no_trace)
{
    const char *const queries[] = {"status", "history", "news", "players", "victory", "sightings"};
    const char *before[COUNT_OF(queries)];
    run_ok("new war.muster --campaign niagara-1814 --seed fog");
    run_ok("advance --month");
    for (int i = 0; i < COUNT_OF(queries); i++)
        before[i] = run_ok("--side us %s", queries[i]);

    const char *regiment = csv_cell(run_csv("--side british regiments"), 0, "id");
    run_ok("--side british order move %s to buffalo", regiment);
    run_ok("--side british ready");
    run_ok("set regiment %s men=77 --why miscounted", regiment);
    for (int i = 0; i < COUNT_OF(queries); i++)
        ck_assert_str_eq(run_ok("--side us %s", queries[i]), before[i]);
}

#define BATTLE "chippawa-1814-07"

static void declare_battle_of_chippawa(void)
{
    run_ok("new war.muster --campaign niagara-1814 --seed s1");
    run_ok("--side us order join Second Brigade to First Brigade");
    run_ok("--side us order move First Brigade to Chippawa");
    run_ok("advance --month");
}

static const char *all_that_the_us_can_ask(void)
{
    static const char *const questions[] = {"status",     "battles", "changes",       "history",
                                            "news --all", "victory", "sightings",     "tribes",
                                            "lakes",      "rolls",   ("show " BATTLE)};
    const char *answers = "";
    for (int i = 0; i < COUNT_OF(questions); i++)
        answers = TEXT_JOIN(arena, "", answers, run_ok("--side us %s", questions[i]),
                            run_ok("--side us %s --format csv", questions[i]));
    return TEXT_JOIN(arena, "", answers, run_ok("--side us dispatch"),
                     run_ok("--side us battle export " BATTLE " --rules chapultepec"),
                     run_ok("--side us battle print " BATTLE " --rules chapultepec"));
}

static int revision_known_to(const char *viewer)
{
    return csv_int(run_csv("%s battles", viewer), 0, "revision");
}

static const struct {
    const char *command;
    bool on_the_table;
} secret_corrections[] = {
    {"set regiment british-8th-foot morale=poor", true},
    {"set regiment british-8th-foot men-=50", true},
    {"set regiment british-8th-foot men=0", true},
    {"set regiment british-8th-foot place=york", true},
    {"remove regiment british-8th-foot", true},
    {"set combatant " BATTLE "/regiment/british-8th-foot percent=50", true},
    {"remove combatant " BATTLE "/regiment/british-8th-foot", true},
    {"set leader phineas-riall rating=3", true},
    {"set side british supply=77", false},
    {"award british 3", false},
};

TEST_EACH(a_secret_correction_to_the_enemy_shows_nowhere_but_makes_forms_stale, 0,
          COUNT_OF(secret_corrections))
{
    declare_battle_of_chippawa();
    run_ok("battle form " BATTLE " -o form.csv");
    const char *before = all_that_the_us_can_ask();

    run_ok("%s --why test --secret", secret_corrections[_i].command);
    ck_assert(text_equal(all_that_the_us_can_ask(), before));
    const int revision = secret_corrections[_i].on_the_table ? 2 : 1;
    ck_assert_int_eq(revision_known_to(""), revision);
    ck_assert_int_eq(revision_known_to("--side british"), revision);
    if (secret_corrections[_i].on_the_table)
        ASSERT_CONTAINS(run_refused("battle result " BATTLE " form.csv --winner us"), "stale");
}

TEST(a_change_of_ground_revises_the_battle_for_everybody)
{
    declare_battle_of_chippawa();
    run_ok("set regiment british-8th-foot morale=poor --why test");
    run_ok("set battle " BATTLE " terrain=town --why test");
    ck_assert_int_eq(revision_known_to("--side us"), 2);
    ck_assert_int_eq(revision_known_to("--side british"), 3);
    ck_assert_int_eq(revision_known_to(""), 3);
    run_ok("battle form " BATTLE " -o form.csv");
    run_ok("battle result " BATTLE " form.csv --winner us");
}
