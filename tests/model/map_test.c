#include "model/map.h"

#include <math.h>

#include "support/suite.h"

/* About the equator a degree is 69 miles either way. */
TEST(miles_are_the_hypotenuse_rounded_down)
{
    for (int north = 0; north <= 20; north++) {
        for (int east = -20; east <= 20; east++) {
            const Place a = {.latitude = north * DEGREE, .longitude = east * DEGREE};
            const Place b = {.latitude = -north * DEGREE};
            const int miles = (int)sqrt(69 * 69 * (4 * north * north + east * east));
            ck_assert_int_eq(place_miles(&a, &b), miles);
            ck_assert_int_eq(place_miles(&b, &a), miles);
        }
    }
}
