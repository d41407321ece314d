#include "report/map/scene.h"

static void add_troops(Arena *arena, MarkList *troops, const Mark *mark)
{
    LIST_PUSH(arena, troops, mark);
    int to = troops->count - 1;
    for (; to > 0 && troops->at[to - 1]->amount < mark->amount; to--)
        troops->at[to] = troops->at[to - 1];
    troops->at[to] = mark;
}

static void enter_at_place(Arena *arena, PlaceScene *place, const Mark *mark)
{
    if (mark_is(mark, MARK_HOLDER))
        place->holder = mark->side;
    else if (mark_is(mark, MARK_SIEGE))
        place->besieged = true;
    else if (mark_is(mark, MARK_YARD))
        place->yard = mark;
    else if (mark->side != SIDE_NONE)
        add_troops(arena, &place->troops[mark->side], mark);
}

static void enter_on_road(Scene *scene, const Place *from, const Place *toward, const Mark *mark)
{
    Arena *arena = scene->picture->arena;
    FOR_ITEMS (RoadScene, road, scene->roads) {
        if (road->from == from && road->toward == toward && road->way == mark->way &&
            road->troops.at[0]->side == mark->side) {
            add_troops(arena, &road->troops, mark);
            return;
        }
    }
    RoadScene road = {from, toward, mark->way};
    add_troops(arena, &road.troops, mark);
    LIST_PUSH(arena, &scene->roads, road);
}

static void enter_on_lake(LakeScene *lake, const Mark *mark)
{
    if (mark_is(mark, MARK_CONTROL) && mark->side != SIDE_NONE)
        lake->state = (LakeState){mark->amount == 1 ? LAKE_BLOCKADED : LAKE_CONTROLLED, mark->side};
    else if (mark->side != SIDE_NONE)
        lake->guns[mark->side] = mark;
}

static void enter_mark(Scene *scene, const Mark *mark)
{
    const Picture *picture = scene->picture;

    /* The umpire has the truth, and no use for what the sides have heard. */
    if (picture_is_umpires(picture) &&
        (mark_is(mark, MARK_SIGHTING) || mark_is(mark, MARK_GUNS_SEEN)))
        return;

    if (mark_is(mark, MARK_ALLY)) {
        const Tribe *tribe = picture_find(picture, RECORD_TRIBE, mark->subject);
        if (tribe != NULL)
            scene->allegiances[tribe->index] =
                mark->side != SIDE_NONE ? (Allegiance)mark->side : ALLEGIANCE_PASSAGE;
    } else if (mark_is(mark, MARK_ENTRENCHED)) {
        index_put(&scene->entrenched, mark->subject, scene);
    } else if (*mark->place != '\0') {
        const Place *place = picture_find(picture, RECORD_PLACE, mark->place);
        const Place *toward = picture_find(picture, RECORD_PLACE, mark->toward);
        if (place != NULL && toward != NULL && mark->side != SIDE_NONE)
            enter_on_road(scene, place, toward, mark);
        else if (place != NULL)
            enter_at_place(picture->arena, &scene->places[place->index], mark);
    } else {
        const Lake *lake = picture_find(picture, RECORD_LAKE, mark->subject);
        if (lake != NULL)
            enter_on_lake(&scene->lakes[lake->index], mark);
    }
}

static void enter_battle(Scene *scene, const Battle *battle)
{
    const bool pending = battle->state == BATTLE_DECLARED;
    if (battle->date > scene->date || (!pending && battle->date < scene->date - MONTHS_IN_SEASON))
        return;
    const Battle **latest = battle->lake != NULL ? &scene->lakes[battle->lake->index].battle
                                                 : &scene->places[battle->place->index].battle;
    if (*latest == NULL || (*latest)->state != BATTLE_DECLARED)
        *latest = battle;
}

static Scene *new_scene(const Picture *picture)
{
    Scene *scene = NEW(picture->arena, Scene);
    scene->picture = picture;
    scene->entrenched = (Index){.arena = picture->arena};
    scene->places = NEW_ARRAY(picture->arena, PlaceScene, picture->places.count);
    scene->lakes = NEW_ARRAY(picture->arena, LakeScene, picture->lakes.count);
    scene->allegiances = NEW_ARRAY(picture->arena, Allegiance, picture->tribes.count);
    FOR_EACH (const Place, place, picture->places)
        scene->places[place->index].holder = survey_usual_holder(place);
    FOR_EACH (const Lake, lake, picture->lakes)
        scene->lakes[lake->index].state = (LakeState){LAKE_CONTESTED, SIDE_NONE};
    FOR_EACH (const Tribe, tribe, picture->tribes)
        scene->allegiances[tribe->index] = ALLEGIANCE_NEUTRAL;
    return scene;
}

const Scene *scene_of(const Picture *picture, Date month)
{
    Scene *scene = new_scene(picture);
    scene->past = month != NO_DATE;
    scene->date = scene->past ? month : picture->war->date;
    const MarkList marks = scene->past
                               ? (MarkList){picture->marks.at, picture->marks.count}
                               : survey_take(picture->arena, &picture->rules->war, picture->lists);
    FOR_EACH (const Mark, mark, marks) {
        if (mark->date == scene->date)
            enter_mark(scene, mark);
    }
    FOR_EACH (const Battle, battle, picture->battles)
        enter_battle(scene, battle);
    return scene;
}
