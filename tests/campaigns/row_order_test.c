/* However a campaign's files are sorted, a club plays the same war. */
#include "engine/sequence.h"
#include "sim/players.h"
#include "support/fixture.h"

static const char *const campaigns[] = {"niagara-1814", "detroit-1812", "war-of-1812"};

/* The first line is the header, and stays. */
static File shuffled_file(const File *file, Random *random)
{
    const TextList lines = text_split(arena, text_slice(arena, file->bytes, file->size), "\n");
    for (int last = lines.count - 1; last > 1; last--) {
        const int drawn = random_die(random, last);
        const char *line = lines.at[drawn];
        lines.at[drawn] = lines.at[last];
        lines.at[last] = line;
    }
    const char *text = text_join(arena, "\n", lines.at, lines.count);
    return (File){file->name, text, strlen(text)};
}

/* Shuffle 0 is the files as they are. */
static FileList shuffled_files(const char *campaign, int shuffle)
{
    const FileList shipped = fixture_campaign_files(campaign);
    Random random = {(uint64_t)shuffle};
    FileList files = {0};
    FOR_ITEMS (const File, file, shipped)
        LIST_PUSH(arena, &files, shuffle > 0 ? shuffled_file(file, &random) : *file);
    return files;
}

static const World *two_years(const TableLayer *tables, const char *campaign, Seat seat,
                              int shuffle)
{
    Turn *turn = fixture_open(
        &(CampaignSetup){tables, shuffled_files(campaign, shuffle), campaign, PRESET_CLUB, "rows"});
    Seat seats[SIDE_COUNT] = {seat, seat};
    turn->plan = seats_plan;
    turn->planner = seats;
    turn->resolve_battles = true;
    sequence_play_until(turn, turn_date(turn) + 2 * MONTHS_IN_YEAR);
    return turn->world;
}

TEST_EACH(shuffling_the_rows_of_every_file_changes_nothing, 0, 2 * COUNT_OF(campaigns))
{
    const char *campaign = campaigns[_i / 2];
    const Seat seat = _i % 2 == 0 ? SEAT_COMPUTER : SEAT_RANDOM;
    const World *tidy = two_years(loader_shipped(arena), campaign, seat, 0);
    const World *shuffled = two_years(loader_shipped(arena), campaign, seat, 1 + _i);
    ck_assert_str_eq(world_digest(arena, tidy), world_digest(arena, shuffled));
}

/* Unlike a digest, this takes no account of the order of the lists. */
static bool regiments_fare_alike(const World *a, const World *b)
{
    FOR_EACH (const Unit, unit, a->units) {
        const Unit *twin = world_find(b, RECORD_UNIT, unit->key);
        if (twin == NULL || twin->men != unit->men ||
            !text_equal(twin->place->key, unit->place->key))
            return false;
    }
    return true;
}

TEST(without_the_ranking_a_shuffle_changes_the_war)
{
    static const char text[] = "setting,club\nrank_rows,no\n";
    FileList sheets = {0};
    LIST_PUSH(arena, &sheets, (File){"settings.csv", text, strlen(text)});
    const TableLayer *tables = loader_folder(loader_shipped(arena), sheets, "unranked", &error);
    ck_assert(!regiments_fare_alike(two_years(tables, campaigns[0], SEAT_RANDOM, 0),
                                    two_years(tables, campaigns[0], SEAT_RANDOM, 1)));
}
