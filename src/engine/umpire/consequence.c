#include "engine/umpire/consequence.h"

#include "engine/army.h"
#include "engine/battle/battle.h"
#include "engine/holding.h"
#include "engine/season/tribes.h"
#include "engine/turn.h"

/* Its value leaves whoever held it and goes to whoever holds it now, so a slip can be set back. */
static void hand_over(const Correction *correction, const Place *place, Side side)
{
    const bool from_enemy = side != SIDE_NONE && place->side != SIDE_NONE;
    holding_transfer(correction->turn, place, side);
    holding_end_siege(correction->turn, place);
    if (correction->turn->rules->war.holding_percent > 0)
        EDIT(correction->turn->world, place)->taken = turn_date(correction->turn);
    else if (from_enemy && place->value > 0)
        ledger_victory(correction->turn, side, place->value,
                       correction_audience(correction, AUDIENCE_ALL), "%s taken", place->name);
}

static void amend_place(const Correction *correction, const Place *place,
                        const Amendment *amendment)
{
    const Place *wanted = (const Place *)amendment->wanted;
    if (wanted->side != place->side)
        hand_over(correction, place, wanted->side);
    if (amendment_gives(amendment, "raided") && wanted->raided != NO_DATE)
        EDIT(correction->turn->world, wanted->region)->raided = true;
    if (amendment->won_by != SIDE_NONE)
        tribes_hear_of_victory(correction->turn, place, amendment->won_by);
}

/* Its reserve is known to the side that the region is on. */
static void amend_region(World *world, const Region *region, const Region *wanted)
{
    Reserve *reserve = world_find(world, RECORD_RESERVE, region->key);
    if (reserve != NULL)
        reserve->side = wanted->side;
}

static void amend_port(Turn *turn, Port *port, const Amendment *amendment)
{
    const Port *wanted = (const Port *)amendment->wanted;
    if (wanted->burned == turn_date(turn) && amendment_gives(amendment, "burned"))
        holding_burn_port(turn, port);
    if (wanted->place != port->place || (wanted->guns_building == 0 && port->guns_building > 0))
        holding_release_yard(turn, port);
    if (wanted->guns_building == 0)
        port->ready = NO_DATE;
}

static void amend_tribe(Turn *turn, Tribe *tribe, const Amendment *amendment)
{
    const Tribe *wanted = (const Tribe *)amendment->wanted;
    const bool withdraws = wanted->withdrawn && !tribe->withdrawn;
    const Allegiance allegiance = withdraws ? ALLEGIANCE_NEUTRAL : wanted->allegiance;
    const bool counted = amendment_gives(amendment, "warriors");
    if (wanted->defeated != NO_DATE && date_year(wanted->defeated) > date_year(tribe->defeated))
        tribe->defeated_before = tribe->defeated;
    if (allegiance == tribe->allegiance && !counted)
        return;

    /* The rule takes off the tribe's losses, which a count by the umpire has allowed for. */
    const TribeRow *row = tables_tribe(&turn->rules->tables, tribe->key);
    tribe->lost = wanted->lost;
    tribe->home = wanted->home;
    tribe->withdrawn = tribe->withdrawn && allegiance >= ALLEGIANCE_NEUTRAL;
    tribes_set_allegiance(turn, tribe, allegiance,
                          counted ? amendment->warriors + tribe->lost : row->a);
}

static void amend_ledgers(const Correction *correction, const Record *record, const Record *wanted)
{
    const char *reason = correction_sentence(correction, "Corrected by the umpire");
    if (record->record_kind == RECORD_SCORE) {
        const int points = ((const Score *)wanted)->points - ((const Score *)record)->points;
        if (points != 0)
            ledger_victory(correction->turn, SIDE_BRITISH, points, AUDIENCE_UMPIRE, "%s", reason);
        return;
    }
    const Nation *nation = (const Nation *)record;
    const int points = ((const Nation *)wanted)->supply - nation->supply;
    if (points != 0)
        ledger_supply(correction->turn, nation->side, points, "%s", reason);
}

/* The war is over exactly when it has a verdict. One that ended by the rules had played its last
 * month, and goes on with the next; one that the umpire ended goes on where it stood. */
static void amend_war(War *war, const War *wanted)
{
    static const char unplayed[] = "unplayed";
    if (wanted->verdict != WINNER_NONE && war->state != WAR_OVER) {
        war->phase = war->state == WAR_READY ? unplayed : war->phase;
        war->state = WAR_OVER;
    } else if (wanted->verdict == WINNER_NONE && war->state == WAR_OVER) {
        war->date += *war->phase == '\0';
        war->phase = text_equal(war->phase, unplayed) ? "" : war->phase;
        war->state = *war->phase == '\0' ? WAR_READY : WAR_WAITING;
    }
}

static void apply_rules(const Correction *correction, Record *record, const Amendment *amendment)
{
    switch (record->record_kind) {
    case RECORD_WAR:
        amend_war((War *)record, (const War *)amendment->wanted);
        break;
    case RECORD_SCORE:
    case RECORD_NATION:
        amend_ledgers(correction, record, amendment->wanted);
        break;
    case RECORD_TRIBE:
        amend_tribe(correction->turn, (Tribe *)record, amendment);
        break;
    case RECORD_REGION:
        amend_region(correction->turn->world, (const Region *)record,
                     (const Region *)amendment->wanted);
        break;
    case RECORD_PLACE:
        amend_place(correction, (const Place *)record, amendment);
        break;
    case RECORD_PORT:
        amend_port(correction->turn, (Port *)record, amendment);
        break;
    case RECORD_FORCE:
        posting_amend_force(correction->turn, (Force *)record, amendment);
        break;
    case RECORD_LINK:
        posting_amend_link(correction->turn->world, (const Link *)record,
                           ((const Link *)amendment->wanted)->miles);
        break;
    case RECORD_LEADER:
        posting_amend_leader((Leader *)record, amendment);
        break;
    default:
        break;
    }
}

/* The declared battle whose order of battle or result form shows this record, or NULL. */
static const Battle *battle_showing(const World *world, const Record *record)
{
    switch (record->record_kind) {
    case RECORD_BATTLE:
        return ((const Battle *)record)->state == BATTLE_DECLARED ? (const Battle *)record : NULL;
    case RECORD_COMBATANT:
        return ((const Combatant *)record)->battle;
    case RECORD_UNIT:
    case RECORD_SHIP:
    case RECORD_LEADER:
        return battle_of(world, record);
    default:
        return NULL;
    }
}

static bool differs_on_the_table(Arena *arena, const Record *before, const Record *after)
{
    static const char *const shown[] = {"name",     "kind",     "arm",     "men",   "guns",
                                        "training", "morale",   "force",   "host",  "rank",
                                        "rating",   "attacker", "terrain", "works", "percent"};
    for (int i = 0; i < COUNT_OF(shown); i++) {
        const Field *field = shape_field(arena, &record_type(after->record_kind)->shape, shown[i]);
        if (field != NULL && !record_field_equal(before, after, field))
            return true;
    }
    return false;
}

static bool moves_a_city(const Place *before, const Place *after)
{
    return before->region != after->region || before->kind != after->kind;
}

static int revision_of(const Turn *turn, const Battle *battle)
{
    return world_revision(turn->world, battle, AUDIENCE_UMPIRE);
}

void consequence_of_change(const Correction *correction, const Record *record,
                           const Amendment *amendment)
{
    Turn *turn = correction->turn;
    Record *own = world_edit(turn->world, record);
    const Battle *battle = battle_showing(turn->world, record);
    const int revision = battle != NULL ? revision_of(turn, battle) : 0;

    if (record->record_kind == RECORD_UNIT) {
        posting_amend_unit(turn, (Unit *)own, amendment);
    } else {
        apply_rules(correction, own, amendment);
        amendment_write(amendment, own);
    }

    const Record *before = amendment->before;
    if (record->record_kind == RECORD_SHIP ||
        (record->record_kind == RECORD_PLACE &&
         moves_a_city((const Place *)before, (const Place *)record))) {
        consequence_of_presence(turn, before);
        consequence_of_presence(turn, record);
    }
    if (battle != NULL && !battle->gone && revision_of(turn, battle) == revision &&
        differs_on_the_table(turn->scratch, before, record))
        army_revise_battle(turn, battle, audience_side(record_audience(before)));
}

static void revise_battle(Turn *turn, const Combatant *combatant)
{
    if (combatant->unit != NULL && !combatant->gone)
        army_interrupt_training(turn, combatant->unit, "to fight");
    if (!combatant->battle->gone)
        army_revise_battle(turn, combatant->battle, combatant->side);
}

void consequence_of_presence(Turn *turn, const Record *record)
{
    if (record->record_kind == RECORD_SHIP)
        holding_reckon_lake(turn, ((const Ship *)record)->lake);
    else if (record->record_kind == RECORD_PLACE)
        holding_reckon_region(turn, ((const Place *)record)->region);
    else if (record->record_kind == RECORD_SIEGE)
        holding_mark_siege(turn, ((const Siege *)record)->place, !record->gone);
    else if (record->record_kind == RECORD_COMBATANT)
        revise_battle(turn, (const Combatant *)record);
}
