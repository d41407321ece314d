/* What waits for the viewer now, of report/state/brief.h. */
#include "report/state/brief.h"

#include "intel/order_check.h"
#include "intel/prospect.h"
#include "report/orders/orders.h"
#include "report/state/standing.h"
#include "rules/position.h"

typedef struct {
    Arena *arena;
    const Picture *picture;
    BriefItems items;
} Agenda;

static void add(Agenda *agenda, Errand errand, const char *subject, const char *format, ...)
    PRINTF_LIKE(4);
static void add(Agenda *agenda, Errand errand, const char *subject, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    LIST_PUSH(agenda->arena, &agenda->items,
              (BriefItem){text_vformat(agenda->arena, format, arguments), errand, subject});
    va_end(arguments);
}

ForceList brief_idle_forces(const Picture *picture)
{
    const NameResolver resolver = resolver_of(picture);
    ForceList idle = {0};
    FOR_EACH (const Force, force, picture->forces) {
        const int men = picture_men_in(picture, force);
        if (!picture_commands(picture, force->player) || men == 0 || force->computer ||
            picture_nation(picture, force->side)->computer ||
            prospect_order(&resolver, force, VERB_HOLD) != NULL ||
            prospect_order(&resolver, force, VERB_JOIN) != NULL)
            continue;
        LIST_PUSH(picture->arena, &idle, force);
        for (int i = idle.count - 1; i > 0 && picture_men_in(picture, idle.at[i - 1]) < men; i--) {
            idle.at[i] = idle.at[i - 1];
            idle.at[i - 1] = force;
        }
    }
    return idle;
}

static void add_command(Agenda *agenda)
{
    const Picture *picture = agenda->picture;
    const Player *commander = NULL;
    bool commands = picture_commands(picture, NULL);
    FOR_EACH (const Unit, unit, picture->units)
        commands = commands || picture_commands(picture, unit_player(unit));
    FOR_EACH (const Port, port, picture->ports)
        commands = commands || picture_commands(picture, port->player);
    FOR_EACH (const Player, player, picture->players)
        commander = player->commander ? player : commander;
    if (!commands)
        add(agenda, ERRAND_PLAYERS, NULL, "You have no troops yet. Ask %s to assign you some.",
            commander != NULL                         ? commander->name
            : picture->war->seating == SEATING_UMPIRE ? "the umpire"
                                                      : "whoever has the side's own link");
    if (picture_nation(picture, picture->side)->computer)
        add(agenda, ERRAND_PLAYERS, NULL, "The computer plays your side, and gives its orders.");
}

/* Only the computer gives reasons. */
static void add_stand_ins_orders(Agenda *agenda)
{
    const Picture *picture = agenda->picture;
    const NameResolver resolver = resolver_of(picture);
    int left = 0;
    FOR_EACH (const Order, order, picture->orders) {
        const Force *force = picture_find(picture, RECORD_FORCE, order->subject);
        left += *order->reason != '\0' && order->given >= picture->war->date - MONTHS_IN_SEASON &&
                (force == NULL || !force->computer) && order_is_viewers(&resolver, order);
    }
    if (left > 0 && !picture_nation(picture, picture->side)->computer)
        add(agenda, ERRAND_ORDERS, NULL,
            "The computer gave orders for you, and %s until you change %s.",
            text_counted(agenda->arena, left, "stands", "stand"), left == 1 ? "it" : "them");
}

static void add_questions(Agenda *agenda)
{
    const Decision *first = NULL;
    int count = 0;
    FOR_EACH (const Decision, decision, agenda->picture->decisions) {
        if (*decision->answer == '\0' && count++ == 0)
            first = decision;
    }
    if (first != NULL)
        add(agenda, ERRAND_DECIDE, NULL, "The turn waits for %s. %s.",
            count == 1 ? "your answer"
                       : text_format(agenda->arena, "%d answers. Here is the first", count),
            first->prompt);
    FOR_EACH (const Battle, battle, agenda->picture->battles) {
        if (battle->state == BATTLE_DECLARED)
            add(agenda, ERRAND_BATTLE, battle->key, "The %s is to be fought%s%s.", battle->name,
                *battle->table.on != '\0' ? " on " : "", battle->table.on);
    }
}

/* A place of the side's, and what the viewer has there. */
typedef struct {
    const Place *place;
    const Sighting *enemy;
    int men;
    bool concerns;
} Threat;

static Threat threat_to(const Picture *picture, const Place *place, const Sighting *enemy)
{
    Threat threat = {place, enemy, 0, picture_commands(picture, NULL) && place->value > 0};
    FOR_EACH (const Unit, unit, picture->units) {
        if (unit->place != place || force_is_away(&picture->rules->war, unit->force))
            continue;
        threat.men += unit->men;
        threat.concerns =
            threat.concerns || (unit->men > 0 && picture_commands(picture, unit_player(unit)));
    }
    threat.concerns = threat.concerns && place->side == picture->side && enemy->men > threat.men;
    return threat;
}

static int gravity_of(Threat threat)
{
    return threat.concerns ? (threat.enemy->men - threat.men) * (threat.place->value + 1) : 0;
}

/* The gravest from a sighting of this season or the last, other than those of `told`. An enemy who
 * was seen where the side is now the stronger has gone. */
static Threat gravest_threat(const Picture *picture, Threat told)
{
    Threat gravest = {0};
    FOR_EACH (const Sighting, seen, picture->sightings) {
        if (seen->place == NULL || seen == told.enemy ||
            seen->date < picture->war->date - MONTHS_IN_SEASON ||
            (seen->place->side == picture->side &&
             threat_to(picture, seen->place, seen).men > seen->men))
            continue;
        FOR_EACH (const Link, link, picture->links) {
            if (link->kind == LINK_SEA || (link->from != seen->place && link->to != seen->place))
                continue;
            const Threat threat = threat_to(picture, link_other_end(link, seen->place), seen);
            if (threat.place != told.place && gravity_of(threat) > gravity_of(gravest))
                gravest = threat;
        }
    }
    return gravest;
}

static Threat add_threat(Agenda *agenda, Threat told)
{
    Arena *arena = agenda->arena;
    const Threat threat = gravest_threat(agenda->picture, told);
    if (threat.concerns)
        add(agenda, ERRAND_MAP, threat.place->key, "%s has %s, and about %s enemy were seen at %s.",
            threat.place->name,
            threat.men > 0 ? text_counted(arena, threat.men, "man", "men") : "no garrison",
            text_grouped(arena, threat.enemy->men), threat.enemy->place->name);
    return threat;
}

static void add_sieges(Agenda *agenda)
{
    const NameResolver resolver = resolver_of(agenda->picture);
    FOR_EACH (const Siege, siege, agenda->picture->sieges) {
        if (siege->besieger != agenda->picture->side)
            add(agenda, ERRAND_MAP, siege->place->key,
                "%s is besieged, and falls in %s unless it is relieved.", siege->place->name,
                date_name(agenda->arena, prospect_fall(&resolver, siege)));
    }
}

static void add_unpaid_marches(Agenda *agenda)
{
    const Picture *picture = agenda->picture;
    const Outlook outlook = outlook_of(picture);
    int unpaid = 0;
    FOR_EACH (const Force, force, picture->forces) {
        const Prospect *prospect = outlook_find(&outlook, force->key);
        unpaid += prospect != NULL && prospect->setback.kind == EVENT_NO_PAY &&
                  picture_commands(picture, force->player);
    }
    if (unpaid > 0)
        add(agenda, ERRAND_UPCOMING, NULL, "%s for supply. %s",
            text_counted(agenda->arena, unpaid, "march will wait", "marches will wait"),
            report_supply_in_hand(picture));
}

static void add_idle(Agenda *agenda, ForceList idle)
{
    enum { NAMED_MAX = 3 };
    const int named = idle.count > NAMED_MAX + 1 ? NAMED_MAX : idle.count;
    for (int i = 0; i < named; i++) {
        const Force *force = idle.at[i];
        add(agenda, ERRAND_ORDER, force->key, "%s (%s men, %s %s) has no orders.", force->name,
            text_grouped(agenda->arena, picture_men_in(agenda->picture, force)),
            force_is_away(&agenda->picture->rules->war, force) ? "beyond" : "at",
            force->place->name);
    }
    if (idle.count > named)
        add(agenda, ERRAND_ORDER, idle.at[named]->key, "%d smaller forces have no orders.",
            idle.count - named);
}

/* By the opening of the next season, which is as soon as the viewer may be asked again. */
static void add_discharges(Agenda *agenda)
{
    const Picture *picture = agenda->picture;
    const Date until = date_season_start(picture->war->date) + MONTHS_IN_SEASON;
    int men = 0;
    int in_forces = 0;
    Date last = NO_DATE;
    FOR_EACH (const Unit, unit, picture->units) {
        const Date home = prospect_discharge(picture, unit);
        if (home == NO_DATE || home > until || unit->men == 0 ||
            !picture_commands(picture, unit_player(unit)))
            continue;
        men += unit->men;
        in_forces += unit->force != NULL ? unit->men : 0;
        last = max_int(last, max_int(home, picture->war->date));
    }
    if (men > 0)
        add(agenda, ERRAND_UPCOMING, NULL, "%s men go home by %s%s.",
            text_grouped(agenda->arena, men), date_name(agenda->arena, last),
            in_forces > 0
                ? text_format(agenda->arena, ", %s of them from your forces",
                              in_forces == men ? "all" : text_grouped(agenda->arena, in_forces))
                : "");
}

static void add_yards(Agenda *agenda)
{
    const Picture *picture = agenda->picture;
    const Port *next = NULL;
    Date soonest = NO_DATE;
    int others = 0;
    FOR_EACH (const Port, port, picture->ports) {
        const Date roll = prospect_next_roll(picture, port);
        if (roll == NO_DATE || !picture_commands(picture, port->player) ||
            (next != NULL && roll > soonest))
            continue;
        others = roll == soonest ? others + 1 : 0;
        next = others == 0 ? port : next;
        soonest = roll;
    }
    if (next != NULL)
        add(agenda, ERRAND_YARD, next->key, "The yard at %s next rolls for ships in %s%s.",
            next->name, date_name(agenda->arena, soonest),
            others > 0 ? text_format(agenda->arena, ", as %s",
                                     text_counted(agenda->arena, others, "other yard does",
                                                  "other yards do"))
                       : "");
}

static void add_weak_conquest(Agenda *agenda)
{
    int lacking = 0;
    const Place *place = picture_commands(agenda->picture, NULL)
                             ? report_weak_conquest(agenda->picture, &lacking)
                             : NULL;
    if (place != NULL)
        add(agenda, ERRAND_MAP, place->key, "%s needs %s more soldiers to score.", place->name,
            text_grouped(agenda->arena, lacking));
}

BriefItems brief_needs(const Picture *picture)
{
    Agenda agenda = {picture->arena, picture};
    if (picture->war->state == WAR_OVER)
        return agenda.items;
    add_command(&agenda);
    add_questions(&agenda);
    add_stand_ins_orders(&agenda);
    add_sieges(&agenda);
    const Threat gravest = add_threat(&agenda, (Threat){0});
    add_unpaid_marches(&agenda);
    add_idle(&agenda, brief_idle_forces(picture));
    add_discharges(&agenda);
    add_yards(&agenda);
    add_weak_conquest(&agenda);
    add_threat(&agenda, gravest);
    if (agenda.items.count == 0)
        add(&agenda, ERRAND_FORCES, NULL, "Nothing: all your forces have their orders.");
    return agenda.items;
}
