/* Men who are lost to a unit and men who come back to it, of engine/army.h. */
#include "engine/army.h"

#include "engine/news.h"
#include "engine/season/home.h"
#include "rules/calendar.h"

static const char *due_tally(const Turn *turn, const Unit *unit)
{
    return TEXT_JOIN(turn->scratch, "-", unit->key, "wounded-due");
}

/* The umpire may declare a battle before a season's first month has been played. Its wounded must
 * then be told from last season's, who are about to return. */
static void note_wounded(Turn *turn, Unit *unit)
{
    const Date now = turn_date(turn);
    if (unit->wounded_in == now || calendar_next(world_war(turn->world), PHASE_WOUNDED) != now)
        return;
    unit->wounded_in = now;
    if (unit->wounded > 0)
        world_set_tally(turn->world, unit->side, due_tally(turn, unit), unit->wounded);
}

int army_release_wounded(Turn *turn, const Unit *unit)
{
    int due = unit->wounded;
    if (unit->wounded_in == turn_date(turn)) {
        due = min_int(due, world_tally(turn->world, unit->side, due_tally(turn, unit)));
        if (due > 0)
            world_set_tally(turn->world, unit->side, due_tally(turn, unit), 0);
    }
    EDIT(turn->world, unit)->wounded -= due;
    return due;
}

void army_take_losses(Turn *turn, const Unit *unit, int men, int wounded, int prisoners)
{
    if (men == 0)
        return;
    Unit *own = EDIT(turn->world, unit);
    if (wounded > 0)
        note_wounded(turn, own);
    own->men -= men;
    own->wounded += wounded;
    own->prisoners += prisoners;
    if (unit->tribe != NULL)
        EDIT(turn->world, unit->tribe)->lost += men;
    army_note_strength(turn, unit);
    if (unit_is_serving(unit))
        return;

    if (prisoners > 0 && unit->kind != KIND_WARRIORS) {
        own->prisoners += own->wounded;
        own->wounded = own->guns = 0;
    }
    if (unit->wounded + unit->prisoners + unit->at_home == 0) {
        NEWS(turn, EVENT_UNIT_DESTROYED, unit->side, ABOUT(&unit->record), NO_NUMBERS,
             "Nothing is left of %s.", unit->name);
        world_remove(turn->world, &unit->record);
    }
}

void army_lose_men(Turn *turn, const Unit *unit, int men, int wounded, int prisoners)
{
    army_take_losses(turn, unit, men, wounded, prisoners);
    if (!unit_is_serving(unit))
        army_part_from_absent_hosts(turn);
}

/* Why these men do not form their unit again, or NULL. A handful is under a quarter of a remnant,
 * or of the unit's own strength if it was always smaller. */
static const char *bar_to_re_forming(const Turn *turn, const Unit *unit, int men)
{
    const int remnant = min_int(turn->rules->settings.remnant_men, unit->raised_men);
    if (unit->kind == KIND_WARRIORS)
        return NULL;
    if (army_term_is_up(turn, unit))
        return "their term being up";
    if (unit->arm == ARM_ARTILLERY && unit->guns == 0)
        return "its guns being lost";
    return 4 * (men + unit->wounded) < remnant ? "as too few to form it again" : NULL;
}

static void break_up(Turn *turn, const Unit *unit, int men, const char *why)
{
    NEWS(turn, EVENT_UNIT_BROKEN_UP, unit->side, ABOUT(&unit->record), NUMBERS({"men", men}),
         "%s gets back %s, but sends them home, %s.", unit->name,
         text_counted(turn->scratch, men, "man", "men"), why);
    home_disperse(turn, unit, men);
}

static void re_form(Turn *turn, const Unit *unit)
{
    const Place *depot = unit->tribe != NULL
                             ? unit->tribe->home
                             : army_nearest_city(turn->world, unit->side, unit->place);
    army_move(turn, unit, depot != NULL ? depot : unit->place);
    NEWS(turn, EVENT_UNIT_RE_FORMED, unit->side, ABOUT(&unit->record, unit->place), NO_NUMBERS,
         "%s forms again at %s.", unit->name, unit->place->name);
}

void army_regain_men(Turn *turn, const Unit *unit, int men)
{
    World *world = turn->world;
    if (men > 0 && !unit_is_serving(unit)) {
        const char *bar = bar_to_re_forming(turn, unit, men);
        if (bar != NULL) {
            break_up(turn, unit, men, bar);
            return;
        }
        re_form(turn, unit);
    }
    EDIT(world, unit)->men = min_int(unit->men + men, MEN_MAX);
    if (unit->tribe != NULL)
        EDIT(world, unit->tribe)->lost = max_int(0, unit->tribe->lost - men);
}
