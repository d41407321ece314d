#include "support/fixture.h"

#include <errno.h>
#include <sys/stat.h>

#include "store/catalogue.h"
#include "store/csv.h"

Rules *fixture_rules(Preset preset)
{
    const Rules *rules = campaign_read_rules(loader_shipped(arena), preset, &error);
    ASSERT_OK(rules != NULL);
    return arena_copy(arena, rules, sizeof *rules);
}

static FileList first_release_sheets(void)
{
    static const char *const sheets[] = {"settings.csv", "war.csv"};
    FileList files = {0};
    for (int i = 0; i < COUNT_OF(sheets); i++) {
        const char *text = "setting,club\n";
        for (const TableChange *change = catalogue_changes; change->sheet != NULL; change++) {
            if (change->kind == TABLE_ADDED && text_equal(change->sheet, sheets[i]))
                text = text_format(arena, "%s%s,%s\n", text, change->key, change->text);
        }
        LIST_PUSH(arena, &files, (File){sheets[i], text, strlen(text)});
    }
    return files;
}

static const TableLayer *first_release_tables(void)
{
    return loader_folder(loader_shipped(arena), first_release_sheets(), "first", &error);
}

Rules *fixture_first_rules(void)
{
    const Rules *rules = campaign_read_rules(first_release_tables(), PRESET_CLUB, &error);
    ASSERT_OK(rules != NULL);
    return arena_copy(arena, rules, sizeof *rules);
}

const char *fixture_first_tables(void)
{
    static const char FOLDER[] = "first-rules";
    ck_assert(mkdir(FOLDER, S_IRWXU) == 0 || errno == EEXIST);
    const FileList files = first_release_sheets();
    FOR_ITEMS (const File, file, files)
        write_bytes(TEXT_JOIN(arena, "/", FOLDER, file->name), file->bytes, file->size);
    return FOLDER;
}

const Workbook *fixture_tabletop(void)
{
    return loader_tabletop_sheets(loader_shipped(arena));
}

static Turn *new_turn(World *world, const Rules *rules, const char *seed)
{
    const Dice dice = dice_from_seed(seed);
    Turn *turn = NEW(arena, Turn);
    *turn = (Turn){.world = world,
                   .rules = rules,
                   .dice = arena_copy(arena, &dice, sizeof dice),
                   .scratch = arena};
    return turn;
}

FileList fixture_campaign_files(const char *name)
{
    return assets_under(arena, text_format(arena, "campaigns/%s/", name));
}

Turn *fixture_open(const CampaignSetup *setup)
{
    Campaign campaign;
    ASSERT_OK(campaign_open_war(&campaign, setup, &error));
    return new_turn(campaign.world, campaign.rules, setup->seed);
}

Turn *fixture_campaign(const char *name, Preset preset, const char *seed)
{
    return fixture_open(
        &(CampaignSetup){loader_shipped(arena), fixture_campaign_files(name), name, preset, seed});
}

Turn *fixture_first_campaign(const char *name, const char *seed)
{
    return fixture_open(&(CampaignSetup){first_release_tables(), fixture_campaign_files(name), name,
                                         PRESET_CLUB, seed});
}

static void *add_named(World *world, RecordKind kind, const char *key)
{
    Record *record = world_add(world, kind, key);
    record->name = text_capitalised(arena, key);
    return record;
}

Turn *fixture_empty(Preset preset)
{
    const Rules *rules = fixture_rules(preset);
    World *world = world_new(arena);
    War *war = add_named(world, RECORD_WAR, "war");
    war->preset = preset;
    war->start = war->date = war->published = DATE(1812, 4);
    war->border_opens = DATE(1812, 6);
    war->end = DATE(1816, 12);
    war->victory = 65;
    ((Score *)world_add(world, RECORD_SCORE, "victory"))->points = war->victory;
    FOR_SIDES (side)
        ((Nation *)add_named(world, RECORD_NATION, side_key(side)))->side = side;

    FOR_ITEMS (const RecruitmentRow, row, rules->tables.recruitment) {
        Region *region = world_add(world, RECORD_REGION, row->region);
        region->name = region->title = row->name;
        region->side = row->levy == LEVY_CANADIAN ? SIDE_BRITISH : SIDE_US;
    }
    return new_turn(world, rules, "fixture");
}

Turn *fixture_first_empty(Preset preset)
{
    Turn *turn = fixture_empty(preset);
    if (preset == PRESET_CLUB)
        turn->rules = fixture_first_rules();
    return turn;
}

Region *fixture_region(const Turn *turn, const char *key)
{
    Region *region = world_find(turn->world, RECORD_REGION, key);
    ck_assert_ptr_nonnull(region);
    return region;
}

Place *fixture_place(Turn *turn, const char *key, const char *region, PlaceKind kind)
{
    Place *place = add_named(turn->world, RECORD_PLACE, key);
    place->region = fixture_region(turn, region);
    place->side = place->region->side;
    place->kind = kind;
    return place;
}

Lake *fixture_lake(Turn *turn, const char *key)
{
    return add_named(turn->world, RECORD_LAKE, key);
}

Port *fixture_port(Turn *turn, const Place *place, const Lake *lake)
{
    Port *port = add_named(turn->world, RECORD_PORT, place->key);
    port->place = place;
    port->lake = lake;
    return port;
}

Ship *fixture_ship(Turn *turn, const char *key, Side side, const Lake *lake, int guns)
{
    Ship *ship = add_named(turn->world, RECORD_SHIP, key);
    ship->side = side;
    ship->lake = lake;
    ship->guns = guns;
    return ship;
}

Tribe *fixture_tribe(Turn *turn, const char *key)
{
    Tribe *tribe = add_named(turn->world, RECORD_TRIBE, key);
    Place *home = fixture_place(turn, TEXT_JOIN(arena, "-", key, "town"), "ohio-river", PLACE_POST);
    home->side = SIDE_NONE;
    home->tribe = tribe;
    tribe->home = home;
    return tribe;
}

Unit *fixture_unit(Turn *turn, const char *key, Side side, const Place *place, int men)
{
    Unit *unit = add_named(turn->world, RECORD_UNIT, key);
    unit->side = side;
    unit->men = unit->raised_men = men;
    unit->training = TRAINING_GREEN;
    unit->morale = MORALE_AVERAGE;
    unit->region = place->region;
    unit->place = place;
    unit->raised = turn_date(turn);
    return unit;
}

void fixture_dice(Turn *turn, const char *key, const char *dice)
{
    Decision *decision = world_find(turn->world, RECORD_DECISION, key);
    if (decision == NULL)
        decision = world_add(turn->world, RECORD_DECISION, key);
    decision->answer = dice;
}

const LoggedRoll *fixture_roll(const Turn *turn, const char *key)
{
    FOR_EACH (const LoggedRoll, roll, turn->world->rolls) {
        if (text_equal(roll->key, key))
            return roll;
    }
    ck_abort_msg("there is no roll %s", key);
    return NULL;
}

const Picture *fixture_picture(const Turn *turn, Viewer viewer)
{
    return picture_of(arena, turn->world, turn->rules, viewer);
}

const Sheet *fixture_sheet(const char *text)
{
    Sheet *sheet = NEW(arena, Sheet);
    ASSERT_OK(csv_read(&(File){"test.csv", text, strlen(text)}, "test.csv", sheet, &error));
    return sheet;
}
