/* The order of battle as XML, of tabletop/papers/papers.h. */
#include "tabletop/papers/papers.h"

#include "base/buffer.h"
#include "tabletop/play/rulebook.h"

#include "tabletop/papers/xml.h"

enum { FORMAT_VERSION = 1 };

/* Empty text is left out. */
static void set_text(Node *node, const char *name, const char *text)
{
    if (*text != '\0')
        node_set(node, name, "%s", text);
}

static void set_number(Node *node, const char *name, int number)
{
    node_set(node, name, "%d", number);
}

static void set_word(Node *node, const char *name, const Vocabulary *words, unsigned value)
{
    set_text(node, name, word_of(words, (int)value));
}

static void set_ratings(Node *node, Shape shape, const void *rating)
{
    FOR_ITEMS (const Field, field, shape) {
        const char *value = field_format(node->arena, field, rating);
        if (field->type == FIELD_BOOL)
            value = field_number(field, rating) != 0 ? "true" : "false";
        set_text(node, text_fold(node->arena, field->name), value);
    }
}

static void write_leader(Node *node, const RosterLeader *leader)
{
    set_text(node, "id", leader->key);
    set_text(node, "name", leader->name);
    set_text(node, "rank", leader->rank);
}

static void write_officer(Node *parent, const Layout *layout, const LayoutSide *side,
                          const Officer *officer)
{
    Node *node = node_add(parent, "officer");
    set_word(node, "post", &post_words, officer->post);
    if (officer->leader != NOBODY)
        write_leader(node, &layout->roster->sides[side->side].leaders.at[officer->leader]);
    set_number(node, "rating", officer->rating);
    if (layout->set->write_officer != NULL)
        layout->set->write_officer(node, layout, officer);
}

static void write_basing(Node *parent, const Basing *basing)
{
    Node *node = node_add(parent, "basing");
    set_text(node, "id", basing->key);
    set_number(node, "figures", basing->figures);
    set_number(node, "width-mm", basing->width);
    set_number(node, "depth-mm", basing->depth);
}

static const char *options_of(Arena *arena, const RuleSet *set, const Piece *piece)
{
    Buffer names = {.arena = arena};
    for (int i = 0; set->book != NULL && i < set->book->options.count; i++) {
        if ((piece->options & BIT(i)) != 0 && set->book->options.at[i].for_troops)
            buffer_add_item(&names, " ", set->book->options.at[i].name);
    }
    return buffer_text(&names);
}

static void write_piece(Node *parent, const Layout *layout, const Piece *piece)
{
    const RuleSet *set = layout->set;
    Node *node = node_add(parent, set->piece);
    set_text(node, "id", piece->key);
    set_text(node, "tag", piece->tag);
    const char *options = options_of(node->arena, set, piece);
    if (*options != '\0')
        set_text(node, "options", options);
    set_number(node, "figures", piece->figures);
    set_number(node, "stands", piece->stands);
    if (piece->guns > 0)
        set_number(node, "models", piece->guns);
    if (set->write_piece != NULL)
        set->write_piece(node, layout, piece);
}

static void describe_unit(Node *node, const LayoutUnit *laid)
{
    const RosterUnit *unit = laid->unit;
    set_text(node, "id", unit->key);
    set_text(node, "name", unit->name);
    set_word(node, "kind", &kind_words, unit->kind);
    set_word(node, "arm", &arm_words, unit->arm);
    set_number(node, "men", unit->men);
    set_number(node, "present", laid->present);
    set_word(node, "training", &training_words, unit->training);
    set_word(node, "morale", &morale_words, unit->morale);
    set_number(node, "figures", laid->figures);
    set_number(node, "stands", laid->stands);
    if (unit->guns > 0)
        set_number(node, "guns", unit->guns);
    if (laid->present < unit->present)
        set_number(node, "held-back", unit->present - laid->present);
    set_text(node, "host", unit->host);
    if (unit->day > 0)
        set_number(node, "day", unit->day);
    if (unit->came_from != NULL)
        set_text(node, "came-from", unit->came_from);
    if (unit->late)
        set_text(node, "late", "true");
}

static void write_unit(Node *parent, const Layout *layout, const LayoutSide *side,
                       const LayoutUnit *unit)
{
    const RuleSet *set = layout->set;
    const bool follows = !set->shared_stands && layout_lead(side, unit) != unit;
    Node *node = node_add(parent, "unit");
    describe_unit(node, unit);
    if (follows)
        set_text(node, "combined-with", layout_lead(side, unit)->unit->key);
    if (*unit->unit->roll != '\0')
        node_text(node_add(node, "participation"), unit->unit->roll);
    write_basing(node, unit->basing);

    Node *ratings = node_add(node, set->element != NULL ? set->element : set->key);
    set_ratings(ratings, set->ratings, unit->rating);
    for (int i = 0; !follows && i < unit->pieces; i++)
        write_piece(ratings, layout, &side->pieces.at[unit->first_piece + i]);
    if (set->write_unit != NULL)
        set->write_unit(node, side, unit);
}

static void write_formation(Node *parent, const Layout *layout, const LayoutSide *side,
                            const Formation *formation)
{
    Node *node = node_add(parent, "formation");
    set_text(node, "name", formation->name);
    if (formation->division != NOBODY)
        set_text(node, "division", side->divisions.at[formation->division].name);
    if (formation->officer != NOBODY)
        write_officer(node, layout, side, &side->officers.at[formation->officer]);
    FOR_ITEMS (const int, unit, formation->units)
        write_unit(node, layout, side, &side->units.at[*unit]);
    if (layout->set->write_formation != NULL)
        layout->set->write_formation(node, layout, side, formation);
}

/* Where the rules have no officers, the roster's leaders are still named. */
static void write_command(Node *node, const Layout *layout, const LayoutSide *side)
{
    const RosterSide *roster = &layout->roster->sides[side->side];
    for (int i = 0; side->officers.count == 0 && i < roster->leaders.count; i++) {
        Node *leader = node_add(node, "leader");
        write_leader(leader, &roster->leaders.at[i]);
        set_number(leader, "rating", roster->leaders.at[i].rating);
    }
    FOR_ITEMS (const Officer, officer, side->officers) {
        if (officer->post == POST_ARMY || officer->post == POST_STAFF)
            write_officer(node, layout, side, officer);
    }
    FOR_ITEMS (const Division, division, side->divisions) {
        Node *child = node_add(node, "division");
        set_text(child, "name", division->name);
        write_officer(child, layout, side, &side->officers.at[division->officer]);
    }
}

static void write_picks(Node *parent, const Layout *layout, const LayoutSide *side)
{
    Node *list = node_add(parent, "take-out");
    set_number(list, "officers", side->officers.count);
    const PickList picks = picks_of(parent->arena, layout, side->side);
    FOR_ITEMS (const Pick, pick, picks) {
        Node *node = node_add(list, "pick");
        set_word(node, "kind", &kind_words, pick->kind);
        set_word(node, "arm", &arm_words, pick->arm);
        set_text(node, "basing", pick->basing->key);
        set_number(node, "figures", pick->figures);
        set_number(node, "stands", pick->stands);
        if (pick->guns > 0)
            set_number(node, "models", pick->guns);
    }
}

static void write_army(Node *node, const Layout *layout, const LayoutSide *side)
{
    set_number(node, "present", side->present);
    set_number(node, "figures", side->figures);
    set_number(node, "stands", side->stands);
    if (layout->set->write_side != NULL)
        layout->set->write_side(node, layout, side);
    FOR_ITEMS (const Formation, formation, side->formations)
        write_formation(node, layout, side, formation);
    write_picks(node, layout, side);
}

static void write_squadron(Node *node, const TableScenario *scenario, Side side)
{
    const Roster *roster = scenario->layout->roster;
    set_number(node, "guns", roster_strength(roster, side));
    FOR_ITEMS (const RosterShip, ship, roster->sides[side].ships) {
        Node *child = node_add(node, "ship");
        set_text(child, "id", ship->key);
        set_text(child, "name", ship->name);
        set_number(child, "guns", ship->guns);
        const TraitList traits = ship_traits(node->arena, ship_rate(&scenario->ship_classes, ship));
        FOR_ITEMS (const Trait, trait, traits)
            set_text(node_set(node_add(child, "stat"), "name", "%s", trait->label), "value",
                     trait->text);
    }
}

static void write_side(Node *root, const TableScenario *scenario, Side side)
{
    const Layout *layout = scenario->layout;
    const Roster *roster = layout->roster;
    Node *node = node_add(root, "side");
    set_text(node, "id", side_key(side));
    set_text(node, "role", side == roster->attacker ? "attacker" : "defender");
    if (!text_equal(roster_adjective(roster, side), side_adjective(side)))
        set_text(node, "people", roster_adjective(roster, side));
    if (roster->sides[side].hidden) {
        set_number(node, "estimate", roster->sides[side].estimate);
        return;
    }
    write_command(node, layout, &layout->sides[side]);
    if (roster_is_afloat(roster))
        write_squadron(node, scenario, side);
    else
        write_army(node, layout, &layout->sides[side]);
}

const char *export_order_of_battle(Arena *arena, const TableScenario *scenario)
{
    const Layout *layout = scenario->layout;
    const Roster *roster = layout->roster;
    Node *root = node_new(arena, "order-of-battle");
    set_number(root, "version", FORMAT_VERSION);
    set_text(root, "battle", roster->key);
    set_number(root, "revision", roster->revision);
    set_text(root, "rules", layout->set->key);
    set_text(root, "rules-name", layout->mapping->name);
    set_number(root, "scale", layout->scale);
    set_text(root, "name", roster->name);
    set_text(root, "date", date_key(arena, roster->date));
    set_text(root, "place", roster->place);
    if (roster->toward != NULL)
        set_text(root, "toward", roster->toward);
    set_text(root, "lake", roster->lake);
    set_word(root, "terrain", &terrain_words, roster->terrain);
    set_word(root, "works", &works_words, roster->works);
    if (roster->surprise != SURPRISE_NONE)
        set_word(root, "surprise-by", &surprise_words, roster->surprise);
    set_text(root, "attacker", side_key(roster->attacker));
    if (layout->set->surprise)
        set_text(root, "surprise", layout->surprise ? "true" : "false");
    export_scenario(root, scenario);
    FOR_SIDES (side)
        write_side(root, scenario, side);
    return xml_write(root);
}
