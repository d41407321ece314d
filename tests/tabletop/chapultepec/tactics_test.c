#include "tabletop/chapultepec/play.h"

#include "support/playing.h"
#include "tabletop/play/ground.h"

/* The accounts of twenty fights. */
static const char *accounts(const char *rows, Works works)
{
    Roster *roster = playing_roster(rows);
    roster->works = works;
    Buffer text = {.arena = arena};
    for (uint64_t seed = 1; seed <= 20; seed++) {
        Game *game = playing_game("chapultepec", roster, "");
        game->luck.random = (Random){seed};
        ground_fight(game, &(Scenes){0});
        FOR_ITEMS (const AccountLine, line, game->account->lines)
            buffer_add_item(&text, "\n", line->text);
    }
    return buffer_text(&text);
}

TEST(foot_come_up_in_column_and_fight_in_line)
{
    const char *text = accounts("us,Foot,regular,480\nbritish,Foe,regular,480\n", WORKS_NONE);
    ASSERT_CONTAINS(text, "Foot (A1) may move 14 inches.\nFoot (A1) forms line.");
    ASSERT_LACKS(text, "Foe (B1) forms column");
}

TEST(dragoons_dismount_only_against_cover)
{
    const char *rows = "us,Dragoons,regular,400,cavalry\nbritish,Foe,regular,480\n";
    ASSERT_CONTAINS(accounts(rows, WORKS_FIELD), "Dragoons (A1) dismounts.");
    ASSERT_LACKS(accounts(rows, WORKS_NONE), "dismounts");
}

TEST(horse_ride_on_but_foot_do_not)
{
    const char *guns = "british,Guns,militia,160,artillery,8\n";
    const char *horse = TEXT_JOIN(arena, "", "us,Horse,regular,480,cavalry,,elite,high\n", guns);
    const char *foot = TEXT_JOIN(arena, "", "us,Foot,regular,480,,,elite,high\n", guns);
    ASSERT_CONTAINS(accounts(horse, WORKS_NONE), "Horse (A1) rides on at Guns");
    ASSERT_LACKS(accounts(foot, WORKS_NONE), "rides on");
}
