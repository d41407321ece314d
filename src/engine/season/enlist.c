#include "engine/season/enlist.h"

#include "engine/army.h"
#include "engine/news.h"
#include "engine/season/home.h"
#include "rules/split.h"
#include "rules/timeline.h"

static const char VOLUNTEERS_RAISED[] = "volunteer-regiments";
static const char HORSE_RAISED[] = "horse-regiments";

static const char *regulars_tally(const Turn *turn, const Region *region)
{
    return TEXT_JOIN(turn->scratch, "-", region->key, "regulars-this-year");
}

void enlist_open_year(Turn *turn, const Region *region)
{
    if (world_tally(turn->world, region->side, regulars_tally(turn, region)) > 0)
        world_set_tally(turn->world, region->side, regulars_tally(turn, region), 0);
}

static void count_one(Turn *turn, Side side, const char *tally)
{
    world_keep_tally(turn->world, side, tally)->count++;
}

static Draw draw_of(const Turn *turn, const Muster *muster, int men)
{
    const Side side = muster->region->side;
    Draw draw = {.men = men, .regulars_only = muster_is_national(muster)};
    if (muster->troops == TROOPS_VOLUNTEERS && !draw.regulars_only) {
        const int allowed = scale_down(turn->rules->settings.regulars_a_year,
                                       timeline_recruits(turn->rules, side, turn_date(turn)), 100);
        const int raised = world_tally(turn->world, side, regulars_tally(turn, muster->region));
        if (muster->origin == ORIGIN_MUSTER)
            draw.regulars = max_int(0, allowed - raised);
        draw.volunteers = true;
        draw.volunteer_regiments = world_tally(turn->world, side, VOLUNTEERS_RAISED);
        draw.horse_regiments = world_tally(turn->world, side, HORSE_RAISED);
    }
    return draw;
}

static const char *series_of(Arena *arena, const Unit *unit)
{
    static const char *const series[KIND_WARRIORS][ARM_COUNT] = {
        [KIND_REGULAR] = {"Infantry", "Light Dragoons", "Field Battery"},
        [KIND_VOLUNTEER] = {"Volunteers", "Mounted Volunteers", "Volunteer Artillery"},
        [KIND_MILITIA] = {"Militia", "Mounted Militia", "Militia Artillery"},
    };
    const char *home = *unit->region->title != '\0' ? unit->region->title : unit->region->name;
    return TEXT_JOIN(arena, " ", unit->kind == KIND_REGULAR ? side_adjective(unit->side) : home,
                     series[unit->kind][unit->arm]);
}

static const Unit *raise_unit(Turn *turn, Unit pattern)
{
    pattern.name = army_next_name(turn, pattern.side, series_of(turn->scratch, &pattern));
    const Unit *unit = army_raise(turn, &pattern);
    if (unit->training_ends == NO_DATE)
        army_roll_quality(turn, unit);
    return unit;
}

static const Unit *raise_regiment(Turn *turn, Unit pattern)
{
    if (pattern.kind == KIND_VOLUNTEER)
        count_one(turn, pattern.side, VOLUNTEERS_RAISED);
    if (pattern.arm == ARM_CAVALRY)
        count_one(turn, pattern.side, HORSE_RAISED);
    return raise_unit(turn, pattern);
}

/* Militia called out against an invader have no time to train. */
static Unit pattern_of(const Turn *turn, const Muster *muster, const Place *place)
{
    const bool in_haste = muster->origin == ORIGIN_CALL_OUT && !turn->rules->settings.keep_reserves;
    const Order *order = in_haste ? NULL : muster_order(muster, VERB_TRAIN, 0);
    return (Unit){.side = muster->region->side,
                  .kind = muster->troops == TROOPS_MILITIA ? KIND_MILITIA
                          : muster_is_national(muster)     ? KIND_REGULAR
                                                           : KIND_VOLUNTEER,
                  .training = TRAINING_NONE,
                  .morale = MORALE_NONE,
                  .region = muster->region,
                  .place = place,
                  .origin = muster->origin,
                  .training_ends = order != NULL && order->amount != 0
                                       ? turn_date(turn) + turn->rules->settings.training_months
                                       : NO_DATE};
}

/* A unit's key comes from its cause, so that no other draw can change it or its dice. */
static Unit regiment_of(const Turn *turn, Unit pattern, const char *cause, Split split, int i)
{
    pattern.key = TEXT_JOIN(turn->world->arena, "-", cause, text_number(turn->scratch, i + 1));
    pattern.men = split.at[i].men;
    pattern.arm = split.at[i].kind == PART_HORSE ? ARM_CAVALRY : ARM_INFANTRY;
    if (pattern.kind == KIND_VOLUNTEER && split.at[i].kind == PART_REGULAR)
        pattern.kind = KIND_REGULAR;
    return pattern;
}

static Unit battery_of(const Turn *turn, Unit pattern, const char *cause)
{
    pattern.key = TEXT_JOIN(turn->world->arena, "-", cause, "battery");
    pattern.arm = ARM_ARTILLERY;
    pattern.men = turn->rules->settings.battery_men;
    pattern.guns = turn->rules->settings.battery_guns;
    return pattern;
}

static void raise_drawn(Turn *turn, const Muster *muster, Unit regiment, Intake *intake)
{
    const bool regular = regiment.kind == KIND_REGULAR;
    if (regular && !muster_is_national(muster))
        count_one(turn, regiment.side, regulars_tally(turn, muster->region));
    if (regular && intake->vacancies > 0) {
        intake->vacancies -= regiment.men;
        intake->recruits += regiment.men;
    } else if (regular || !turn->rules->settings.keep_reserves) {
        intake->men += raise_regiment(turn, regiment)->men;
        intake->units++;
    } else {
        intake->at_home += regiment.men;
    }
}

bool enlist_raises_at_once(const Turn *turn, const Muster *muster)
{
    return !turn->rules->settings.keep_reserves || muster_is_national(muster) ||
           draw_of(turn, muster, 0).regulars > 0;
}

void enlist_draw(Turn *turn, const Muster *muster, int number, int men, Intake *intake)
{
    const Settings *settings = &turn->rules->settings;
    const bool battery = men >= settings->battery_draw;
    if (intake->city == NULL || !enlist_raises_at_once(turn, muster)) {
        intake->at_home += men;
        intake->batteries += battery;
        return;
    }
    Arena *arena = turn->scratch;
    const char *levy = muster->origin == ORIGIN_CALL_OUT ? "call-out" : muster_troops(muster);
    const char *key = TEXT_JOIN(arena, "-", muster->region->key, levy,
                                date_key(arena, turn_date(turn)), text_number(arena, number));
    const Draw draw = draw_of(turn, muster, men);
    Split split = muster_split(turn, muster, &draw);
    if (turn_is_asking(turn))
        muster_ask_split(turn, muster, &draw, key, &split);

    const Unit pattern = pattern_of(turn, muster, intake->city);
    for (int i = 0; i < split.count; i++)
        raise_drawn(turn, muster, regiment_of(turn, pattern, key, split, i), intake);
    if (battery && settings->keep_reserves && !muster_is_national(muster)) {
        intake->batteries++;
    } else if (battery) {
        raise_unit(turn, battery_of(turn, pattern, key));
        intake->units++;
    }
}

Enlisted enlist_from_reserve(Turn *turn, const Muster *muster, const char *cause, int men,
                             const Place *place)
{
    const Draw draw = draw_of(turn, muster, men);
    const Split split = muster_split(turn, muster, &draw);
    const Unit pattern = pattern_of(turn, muster, place);
    Enlisted enlisted = {0};
    for (int i = 0; i < split.count; i++) {
        const Unit regiment = regiment_of(turn, pattern, cause, split, i);
        const Unit *old = home_recall(turn, &regiment);
        LIST_PUSH(turn->scratch, &enlisted, old != NULL ? old : raise_regiment(turn, regiment));
    }
    if (split.count > 0)
        home_take(turn, muster->region, muster->troops, men);
    return enlisted;
}

const Unit *enlist_battery(Turn *turn, const Muster *muster, const char *cause, const Place *place)
{
    const Unit battery = battery_of(turn, pattern_of(turn, muster, place), cause);
    const Unit *old = home_recall(turn, &battery);
    Reserve *reserve = home_reserve(turn->world, muster->region);
    if (old != NULL || reserve->batteries == 0)
        return old;
    reserve->batteries--;
    return raise_unit(turn, battery);
}
