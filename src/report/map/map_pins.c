/* Everything on the map that has a name or a number, and how much each matters, of
 * report/map/scene.h. */
#include "report/map/scene.h"

#include <math.h>

#include "report/map/glyphs.h"

/* A place weighs its kind's weight and ten for each victory point. Troops are in counters.c. */
enum {
    WEIGHT_TRIBAL_PLACE = 50,
    WEIGHT_WATER = 60,
    WEIGHT_POST = 100,
    WEIGHT_TRIBE = 105,
    WEIGHT_TOWN = 120,
    WEIGHT_LAKE = 160,
    WEIGHT_OF_THE_ROAD = 200, /* extra, since a name can move aside further than a column can */
    WEIGHT_CITY = 400,
    WEIGHT_BATTLE = 600,
    WEIGHT_RINGED = 100000,
};

typedef struct {
    Arena *arena;
    const Scene *scene;
    const Canvas *canvas;
    PinList pins;
} Board;

static Pin *add_pin(Board *board, Pin pin)
{
    Pin *kept = arena_copy(board->arena, &pin, sizeof pin);
    LIST_PUSH(board->arena, &board->pins, kept);
    return kept;
}

/* A symbol matters as much as the most important thing that stands by it. */
static Pin *attach(Board *board, Pin *symbol, Glyph glyph, Standing standing, int weight)
{
    symbol->weight = max_int(symbol->weight, weight);
    return add_pin(board, (Pin){symbol->at, glyph, standing, weight, symbol});
}

static Clash clash_of(const Scene *scene, const Battle *battle)
{
    if (battle == NULL)
        return CLASH_NONE;
    return battle->state == BATTLE_DECLARED && !scene->past ? CLASH_PENDING : CLASH_PAST;
}

static const char *battle_words(Arena *arena, const Battle *battle)
{
    static const char *const results[] = {
        [WINNER_US] = "a US victory",
        [WINNER_BRITISH] = "a British victory",
        [WINNER_NONE] = "yet to be fought",
        [WINNER_DRAW] = "drawn",
    };
    return text_format(arena, "%s in %s, %s.",
                       battle->scenario == SCENARIO_OVERRUN ? "Overrun" : "Battle",
                       date_name(arena, battle->date), results[battle->winner]);
}

static const char *place_words(Arena *arena, const Place *place, const PlaceScene *state)
{
    static const char *const holders[] = {"the United States", "Britain", "neither side"};
    Buffer words = {.arena = arena};
    buffer_format(&words, "%s: a %s%s, held by %s.", place->name,
                  place->fort == WORKS_FORT ? "fortified " : "",
                  word_of(&place_kind_words, (int)place->kind), holders[state->holder]);
    if (state->besieged)
        buffer_add(&words, " Under siege.");
    if (state->yard != NULL)
        buffer_format(&words, " Shipyard: %s building.",
                      text_counted(arena, state->yard->amount, "gun", "guns"));
    if (state->battle != NULL)
        buffer_add_item(&words, " ", battle_words(arena, state->battle));
    return buffer_text(&words);
}

static void pin_troops(Board *board, Pin *symbol, const Place *place, MarkList troops)
{
    if (troops.count == 0)
        return;
    const Pin stack = counters_pin(board->scene, board->canvas, place, troops);
    Pin *pin = attach(board, symbol, stack.glyph,
                      troops.at[0]->side == SIDE_US ? STAND_BELOW : STAND_ABOVE, stack.weight);
    pin->constant = stack.constant;
    pin->zoom_min = stack.zoom_min;
}

/* With no symbol to stand by, the counters lie on the road itself if there is room. */
static void pin_road(Board *board, const RoadScene *road)
{
    Pin stack = counters_pin(board->scene, board->canvas, road_scene_nearer(road), road->troops);
    stack.at = geography_between(road->from, road->toward, road->way);
    stack.standing = STAND_AROUND;
    stack.weight += WEIGHT_OF_THE_ROAD;
    add_pin(board, stack);
}

static void pin_tribe(Board *board, Pin *symbol, const Tribe *tribe)
{
    static const char *const standings[] = {
        [ALLEGIANCE_US] = "with the US",
        [ALLEGIANCE_BRITISH] = "with Britain",
        [ALLEGIANCE_NEUTRAL] = "neutral",
        [ALLEGIANCE_PASSAGE] = "lets Britain pass",
    };
    const Allegiance allegiance = board->scene->allegiances[tribe->index];
    const char *ink = allegiance < ALLEGIANCE_NEUTRAL ? svg_side_ink((Side)allegiance) : NULL;
    Glyph glyph = glyph_name(board->arena, LETTERING_TRIBE, ink, tribe->name);
    if (allegiance != ALLEGIANCE_NEUTRAL)
        glyph =
            glyph_over(glyph, glyph_name(board->arena, LETTERING_NOTE, ink, standings[allegiance]));
    const char *title = TEXT_JOIN(board->arena, ": ", tribe->name, standings[allegiance]);
    attach(board, symbol, glyph_titled(glyph, "data-tribe", tribe->key, title), STAND_ABOVE,
           WEIGHT_TRIBE);
}

static int place_weight(const Place *place, const PlaceScene *state, bool ringed)
{
    static const int weights[] = {WEIGHT_POST, WEIGHT_TOWN, WEIGHT_CITY};
    if (ringed)
        return WEIGHT_RINGED;
    if (state->battle != NULL || state->besieged)
        return WEIGHT_BATTLE + place->value;
    return (place->tribe != NULL ? WEIGHT_TRIBAL_PLACE : weights[place->kind]) + 10 * place->value;
}

static Glyph place_name(Arena *arena, const Place *place, const PlaceScene *state)
{
    static const Lettering letterings[] = {LETTERING_POST, LETTERING_TOWN, LETTERING_CITY};
    Glyph name = glyph_name(arena, letterings[place->kind], NULL, place->name);
    if (state->yard != NULL)
        name = glyph_beside(name, glyph_yard(arena, state->yard->side, state->yard->amount));
    node_set(name.node, "data-place", "%s", place->key);
    return name;
}

static void pin_place(Board *board, const Place *place, bool ringed)
{
    const PlaceScene *state = &board->scene->places[place->index];
    const Emblem emblem = {.kind = place->kind,
                           .holder = state->holder,
                           .tribal = place->tribe != NULL,
                           .fort = place->fort == WORKS_FORT,
                           .besieged = state->besieged,
                           .ringed = ringed,
                           .clash = clash_of(board->scene, state->battle)};
    const Glyph glyph = glyph_titled(glyph_place(board->arena, emblem), "data-place", place->key,
                                     place_words(board->arena, place, state));
    if (state->battle != NULL)
        node_set(glyph.node, "data-battle", "%s", state->battle->key);

    Pin *symbol = add_pin(board, (Pin){geography_point(place), glyph, STAND_ON});
    attach(board, symbol, place_name(board->arena, place, state), STAND_BESIDE,
           place_weight(place, state, ringed));
    FOR_SIDES (side)
        pin_troops(board, symbol, place, state->troops[side]);
    if (place->tribe != NULL && place->tribe->home == place)
        pin_tribe(board, symbol, place->tribe);
}

static Glyph lake_guns(Arena *arena, const LakeScene *state)
{
    Glyph row = {0};
    FOR_SIDES (side) {
        const Mark *mark = state->guns[side];
        if (mark == NULL || mark->amount == 0)
            continue;
        const bool seen = mark_is(mark, MARK_GUNS_SEEN);
        const char *text =
            TEXT_JOIN(arena, "", text_counted(arena, mark->amount, "gun", "guns"), seen ? "?" : "");
        const Glyph guns =
            glyph_counter(arena, seen ? COUNTER_SIGHTING : COUNTER_GARRISON, side, text);
        row = row.node != NULL ? glyph_beside(row, guns) : guns;
    }
    return row;
}

static void pin_lake(Board *board, const Lake *lake, Point at)
{
    Arena *arena = board->arena;
    const LakeScene *state = &board->scene->lakes[lake->index];
    const char *held = lake_state_text(state->state);
    const char *ink = state->state.side != SIDE_NONE ? svg_side_ink(state->state.side) : NULL;
    const char *title = text_format(arena, "%s: %s.", lake->name, held);

    Glyph glyph = glyph_name(arena, LETTERING_WATER, NULL, lake->name);
    glyph = glyph_over(glyph, glyph_name(arena, LETTERING_NOTE, ink, held));
    const Glyph guns = lake_guns(arena, state);
    if (guns.node != NULL)
        glyph = glyph_over(glyph, guns);
    if (state->battle != NULL) {
        const Emblem emblem = {.holder = SIDE_NONE, .clash = clash_of(board->scene, state->battle)};
        glyph = glyph_beside(glyph_place(arena, emblem), glyph);
        node_set(glyph.node, "data-battle", "%s", state->battle->key);
        title = TEXT_JOIN(arena, " ", title, battle_words(arena, state->battle));
    }
    add_pin(board, (Pin){at, glyph_titled(glyph, "data-lake", lake->key, title), STAND_NEAR,
                         state->battle != NULL ? WEIGHT_BATTLE : WEIGHT_LAKE});
}

/* The middle of the places on its shore. False if it has none. */
static bool shore_middle(const Picture *picture, const Lake *lake, Point *middle)
{
    Point sum = {0, 0};
    int count = 0;
    FOR_EACH (const Place, place, picture->places) {
        if (place->lake == lake) {
            const Point at = geography_point(place);
            sum = (Point){sum.x + at.x, sum.y + at.y};
            count++;
        }
    }
    *middle = (Point){sum.x / max_int(count, 1), sum.y / max_int(count, 1)};
    return count > 0;
}

/* A lake whose shore is in view keeps its name in view too. */
static Point lake_point(const Board *board, Point water, Point shore)
{
    const Box view = board->canvas->view;
    const double margin = 70 / board->canvas->zoom;
    if (!box_holds(view, shore))
        return water;
    const bool beside = water.x < view.left + margin || water.x > view.right - margin;
    return (Point){beside ? shore.x : water.x,
                   fmin(fmax(water.y, view.top + margin / 2), view.bottom - margin / 2)};
}

static void pin_waters(Board *board)
{
    const Picture *picture = board->scene->picture;
    const WaterList waters = geography_waters(board->arena);
    FOR_ITEMS (const Water, water, waters) {
        if (picture_find(picture, RECORD_LAKE, water->key) == NULL)
            add_pin(board,
                    (Pin){water->at, glyph_name(board->arena, LETTERING_WATER, NULL, water->name),
                          STAND_NEAR, WEIGHT_WATER});
    }
    FOR_EACH (const Lake, lake, picture->lakes) {
        Point shore;
        if (!shore_middle(picture, lake, &shore))
            continue;
        Point at = shore;
        FOR_ITEMS (const Water, water, waters)
            at = text_equal(water->key, lake->key) ? lake_point(board, water->at, shore) : at;
        pin_lake(board, lake, at);
    }
}

PinList map_pins(const Scene *scene, const Canvas *canvas, const Place *ringed)
{
    Board board = {.arena = scene->picture->arena, .scene = scene, .canvas = canvas};
    FOR_EACH (const Place, place, scene->picture->places) {
        if (canvas->zoomable || box_holds(canvas->view, geography_point(place)))
            pin_place(&board, place, place == ringed);
    }
    FOR_ITEMS (const RoadScene, road, scene->roads)
        pin_road(&board, road);
    pin_waters(&board);
    return board.pins;
}
