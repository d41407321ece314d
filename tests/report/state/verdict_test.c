#include "report/state/situation.h"

#include "render/render.h"
#include "support/front.h"

static Battle *add_battle(Turn *turn, const char *place, Winner winner, int us, int british)
{
    Battle *battle = world_add(turn->world, RECORD_BATTLE, place);
    battle->place = front_place(turn, place);
    battle->date = turn_date(turn);
    battle->state = BATTLE_FOUGHT;
    battle->winner = winner;
    battle->lost[SIDE_US] = us;
    battle->lost[SIDE_BRITISH] = british;
    return battle;
}

TEST(guns_lost_afloat_are_never_counted_as_men)
{
    Turn *turn = front_new(PRESET_CLUB);
    Lake *lake = front_crossing(turn, "buffalo", "york", 60);
    lake->control = SIDE_US;
    add_battle(turn, "erie", WINNER_US, 10, 20);
    add_battle(turn, "ancaster", WINNER_BRITISH, 40, 5);
    add_battle(turn, "york", WINNER_US, 0, 63)->lake = lake;
    world_war(turn->world)->state = WAR_OVER;
    world_war(turn->world)->verdict = WINNER_US;

    Doc *doc = doc_new(arena);
    report_verdict(doc, fixture_picture(turn, viewer_of_side(SIDE_BRITISH)));
    Buffer out = {.arena = arena};
    render_text(&out, doc, &(Style){.width = 200});
    const TextList words = text_split(arena, buffer_text(&out), " \n");
    const char *text = text_join(arena, " ", words.at, words.count);
    ASSERT_CONTAINS(text, "United States 2 50 0 0 Britain 1 25 0 63");
    ASSERT_CONTAINS(text, "in July 1812, with 45 killed and wounded");
    ASSERT_CONTAINS(text, "The United States controls");
}
