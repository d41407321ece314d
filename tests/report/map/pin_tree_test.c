#include "report/map/pins.h"

#include <math.h>

#include "base/dice.h"
#include "support/suite.h"

enum { PINS = 300, HALF = 5 };

static bool touch(const Pin *a, const Pin *b, double zoom)
{
    return fabs(a->at.x - b->at.x) * zoom < 2 * HALF && fabs(a->at.y - b->at.y) * zoom < 2 * HALF;
}

static void count_touching(Probe *probe, const Pin *other)
{
    probe->count += touch(probe->pin, other, probe->zoom);
}

static void count_all(Probe *probe, const Pin *other)
{
    probe->count += other != NULL;
}

/* Whole numbers, so that many share a row, a column or a point. */
static PinList scattered_pins(void)
{
    PinList pins = {0};
    Random random = {1812};
    for (int i = 0; i < PINS; i++) {
        Pin *pin = NEW(arena, Pin);
        pin->at.x = random_die(&random, 60);
        pin->at.y = random_die(&random, 60);
        pin->box = (Box){-HALF, -HALF, HALF, HALF};
        LIST_PUSH(arena, &pins, pin);
    }
    return pins;
}

TEST_EACH(a_probe_meets_every_pin_that_it_touches, 0, 5)
{
    const PinList pins = scattered_pins();
    const PinTree tree = pin_tree_new(arena, &pins, (Point){HALF, HALF});
    FOR_ITEMS (Pin *const, pin, pins) {
        Probe probe = {count_touching, *pin, (*pin)->box, 0.7 * _i};
        pin_tree_probe(&tree, &probe);
        int touching = 0;
        FOR_ITEMS (Pin *const, other, pins)
            touching += touch(*pin, *other, probe.zoom);
        ck_assert_int_eq(probe.count, touching);
    }
}

TEST(a_probe_leaves_most_distant_pins_alone)
{
    const PinList pins = scattered_pins();
    const PinTree tree = pin_tree_new(arena, &pins, (Point){HALF, HALF});
    FOR_ITEMS (Pin *const, pin, pins) {
        Probe probe = {count_all, *pin, (*pin)->box, 5};
        pin_tree_probe(&tree, &probe);
        ck_assert_int_lt(probe.count, PINS / 8);
    }
}
