#include "report/map/pins.h"

#include "support/suite.h"

static const Canvas canvas = {{-1000, -1000, 1000, 1000}, .zoom = 1};

static Pin *add_pin(PinList *pins, Pin pin)
{
    Pin *kept = arena_copy(arena, &pin, sizeof pin);
    LIST_PUSH(arena, pins, kept);
    return kept;
}

TEST(the_lighter_of_two_waits_until_they_come_apart)
{
    PinList pins = {0};
    const Pin *light = add_pin(&pins, (Pin){{0, 0}, {NULL, 10, 10}, STAND_ON, 1});
    const Pin *heavy = add_pin(&pins, (Pin){{4, 1}, {NULL, 30, 10}, STAND_ON, 2});
    pins_arrange(arena, &pins, &canvas);

    /* Their half widths come to 20 pixels, which 4 units reach at a zoom of 5. */
    ck_assert_double_eq(heavy->zoom, 0);
    ck_assert_double_eq(light->zoom, 5);
}

TEST(a_pin_that_is_itself_hidden_hides_nothing)
{
    PinList pins = {0};
    add_pin(&pins, (Pin){{0, 0}, {NULL, 10, 10}, STAND_ON, 3});
    const Pin *hidden = add_pin(&pins, (Pin){{1, 0}, {NULL, 10, 10}, STAND_ON, 2});
    const Pin *last = add_pin(&pins, (Pin){{5, 0}, {NULL, 10, 10}, STAND_ON, 1});
    pins_arrange(arena, &pins, &canvas);
    ck_assert_double_eq(hidden->zoom, 10);
    ck_assert_double_eq(last->zoom, 2);
}

TEST(a_name_turns_away_from_a_neighbour_and_from_the_edge)
{
    const Point obstacles[] = {{30, 0}, {990, 0}};
    const Point places[] = {{0, 0}, {990, 500}};
    for (int i = 0; i < COUNT_OF(places); i++) {
        PinList pins = {0};
        add_pin(&pins, (Pin){obstacles[i], {NULL, 10, 10}, STAND_ON, 2});
        const Pin *symbol = add_pin(&pins, (Pin){places[i], {NULL, 10, 10}, STAND_ON, 1});
        const Pin *name = add_pin(&pins, (Pin){places[i], {NULL, 60, 12}, STAND_BESIDE, 1, symbol});
        pins_arrange(arena, &pins, &canvas);
        ck_assert_double_le(name->box.right, -5);
        ck_assert_double_le(name->zoom, canvas.zoom);
    }
}

static bool overlap(const Pin *a, const Pin *b, double zoom)
{
    const double across = (b->at.x - a->at.x) * zoom;
    const double down = (b->at.y - a->at.y) * zoom;
    return a->box.left < b->box.right + across && b->box.left + across < a->box.right &&
           a->box.top < b->box.bottom + down && b->box.top + down < a->box.bottom;
}

static int count_shown_apart(PinList pins, double zoom)
{
    int shown = 0;
    for (int i = 0; i < pins.count; i++) {
        const Pin *pin = pins.at[i];
        if (pin->zoom > zoom)
            continue;
        shown++;
        ck_assert(pin->symbol == NULL || pin->symbol->zoom <= zoom);
        for (int j = 0; j < i; j++) {
            if (pins.at[j]->zoom <= zoom && overlap(pin, pins.at[j], zoom))
                ck_abort_msg("pins %d and %d overlap at a zoom of %g", i, j, zoom);
        }
    }
    return shown;
}

TEST_EACH(no_two_overlap_at_any_zoom_and_all_show_in_the_end, 1, 6)
{
    PinList pins = {0};
    for (int i = 0; i < 60; i++) {
        const Point at = {i * 37 * _i % 211, i * i % 67 + i / 60.0};
        const int weight = i * _i % 17;
        const Pin *symbol = add_pin(&pins, (Pin){at, {NULL, 10, 10}, STAND_ON, weight});
        add_pin(&pins, (Pin){at, {NULL, 30 + i, 13}, STAND_BESIDE, weight, symbol});
        add_pin(&pins, (Pin){at, {NULL, 40, 30}, STAND_ABOVE, weight - 3, symbol});
    }
    pins_arrange(arena, &pins, &canvas);
    ck_assert_int_lt(count_shown_apart(pins, 0.1), pins.count / 4);
    double zoom = 0.1;
    for (int i = 0; i < 30; i++) {
        zoom *= 1.237;
        count_shown_apart(pins, zoom);
    }
    ck_assert_int_eq(count_shown_apart(pins, 1000), pins.count);
}
