#include "engine/news.h"

#include <ctype.h>

#include "engine/sequence.h"
#include "support/random_war.h"

static const Event *last_event(const Turn *turn)
{
    return turn->world->events.at[turn->world->events.count - 1];
}

TEST(an_event_keeps_its_subjects_and_numbers_beside_its_sentence)
{
    Turn *turn = fixture_empty(PRESET_CLUB);
    Place *york = fixture_place(turn, "york", "upper-canada", PLACE_TOWN);
    Unit *unit = fixture_unit(turn, "foot", SIDE_BRITISH, york, 300);
    york->name = "York";
    unit->name = "8th Foot: the King's";
    NEWS(turn, EVENT_UNIT_HEALED, unit->side, ABOUT(&unit->record, york, ALSO(&york->record)),
         NUMBERS({"men", 12}, {"total", -3}), "%d return.", 12);

    const Event *event = last_event(turn);
    ck_assert_str_eq(event->text, "12 return.");
    ck_assert_str_eq(event->subjects, "regiment:foot 8th Foot: the King's\nplace:york York");
    ck_assert_str_eq(event->numbers, "men=12 total=-3");

    const EventSubjectList subjects = event_subjects(arena, event);
    ck_assert_int_eq(subjects.count, 2);
    ck_assert_str_eq(subjects.at[0].name, unit->name);
    ck_assert_str_eq(subjects.at[1].noun, "place");
    ck_assert_str_eq(subjects.at[1].key, "york");
    int value = 0;
    ck_assert(event_number(arena, event, "total", &value));
    ck_assert_int_eq(value, -3);
    ck_assert(!event_number(arena, event, "me", &value));
}

/* A ship's key tells where and when it was launched. */
TEST(what_the_audience_does_not_know_is_left_out_unless_it_is_disclosed)
{
    Turn *turn = fixture_empty(PRESET_CLUB);
    const Lake *lake = fixture_lake(turn, "erie");
    const Ship *ship = fixture_ship(turn, "hidden", SIDE_US, lake, 20);
    const Ship *consort = fixture_ship(turn, "consort", SIDE_US, lake, 20);
    const About about = ABOUT(&ship->record, NULL, ALSO(&consort->record));

    NEWS(turn, EVENT_SHIP_SUNK, SIDE_US, about, NO_NUMBERS, "Sunk.");
    ck_assert_str_eq(last_event(turn)->subject, "");
    ck_assert_str_eq(last_event(turn)->subjects, "");
    NEWS(turn, EVENT_LAUNCHED, SIDE_BRITISH, about, NO_NUMBERS, "Told to the wrong side.");
    ck_assert_str_eq(last_event(turn)->subjects, "");
    NEWS(turn, EVENT_SHIP_TAKEN, SIDE_US, about, NO_NUMBERS, "Taken.");
    ck_assert_str_eq(last_event(turn)->subject, "hidden");
    ASSERT_LACKS(last_event(turn)->subjects, "consort");
}

/* A public event's numbers could betray a true strength, so each must be in its sentence. */
static void assert_numbers_are_said(const Event *event)
{
    const TextList parts = text_split(arena, event->numbers, " =");
    for (int i = 0; i < parts.count; i += 2) {
        int value = 0;
        ck_assert(event_number(arena, event, parts.at[i], &value));
        ck_assert_msg(value == 0 || strstr(event->text, parts.at[i + 1]) != NULL ||
                          strstr(event->text, text_grouped(arena, value)) != NULL,
                      "'%s' does not say %s", event->text, parts.at[i]);
    }
}

/* Ships and forces are named for places, so a subject whose name holds the place's will do. */
static void assert_places_are_subjects(const World *world, const Event *event)
{
    FOR_EACH (const Place, place, world->places) {
        const char *named = strstr(event->text, text_format(arena, " at %s", place->name));
        if (named == NULL)
            named = strstr(event->text, text_format(arena, " to %s", place->name));
        if (named != NULL && !isalpha((unsigned char)named[strlen(place->name) + 4]))
            ck_assert_msg(strstr(event->subjects, place->name) != NULL, "'%s' is not about %s",
                          event->text, place->name);
    }
}

TEST_EACH(the_data_of_a_wars_events_agree_with_their_sentences, 0, 2)
{
    Turn *turn = random_war(_i == 0 ? "war-of-1812" : "niagara-1814", PRESET_CLUB, 31);
    sequence_play_until(turn, turn_date(turn) + 8);
    ck_assert_int_gt(turn->world->events.count, 20);
    FOR_EACH (const Event, event, turn->world->events) {
        if (event->audience == AUDIENCE_ALL)
            assert_numbers_are_said(event);
        assert_places_are_subjects(turn->world, event);
    }
}
