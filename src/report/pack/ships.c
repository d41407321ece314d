/* A squadron's roster: a card for each ship, to be played with any rules of sail. */
#include "report/pack/pack.h"

enum { HULL_BOXES = 10, MAST_BOXES = 3, MEN_A_BOX = 20 };

static Node *add_track(Node *card, const char *label)
{
    Node *track = node_add(card, "div.track");
    node_text(node_add(track, "b"), label);
    return node_add(track, "div");
}

static void add_boxes(Node *card, const char *label, int count, int group)
{
    if (count > 0)
        pack_boxes_in_groups(add_track(card, label), count, group);
}

static void add_guns(Node *card, const char *label, int guns)
{
    add_boxes(card, TEXT_JOIN(card->arena, ", ", label, "port"), divide_up(guns, 2), BOXES_A_GROUP);
    add_boxes(card, TEXT_JOIN(card->arena, ", ", label, "starboard"), guns / 2, BOXES_A_GROUP);
}

static void add_card(Node *sheet, ShipRating rating)
{
    const RosterShip *ship = rating.ship;
    Node *card = node_add(sheet, "div.data-sheet.ship");
    Node *title = node_add(card, "h3");
    node_text(node_add(title, "b"), ship->name);
    node_text(node_add(title, "span"), text_counted(sheet->arena, ship->guns, "gun", "guns"));
    Node *values = node_add(card, "div.statistics");
    const TraitList traits = ship_traits(sheet->arena, rating);
    FOR_ITEMS (const Trait, trait, traits)
        pack_value(values, trait->text, trait->label);

    Node *tracks = node_add(card, "div.tracks");
    add_guns(tracks, "Long guns", rating.long_guns);
    add_guns(tracks, "Carronades", rating.carronades);
    add_boxes(tracks, "Hull", max_int(1, HULL_BOXES - ship->damage / HULL_BOXES), BOXES_A_GROUP);
    add_boxes(tracks, "Masts", rating.class->masts * MAST_BOXES, MAST_BOXES);
    add_boxes(tracks, "Crew", divide_up(rating.crew, MEN_A_BOX), BOXES_A_GROUP);
}

void pack_add_ships(Node *sheet, const Pack *pack, Side side)
{
    FOR_ITEMS (const RosterShip, ship, pack->layout->roster->sides[side].ships)
        add_card(sheet, ship_rate(&pack->scenario->ship_classes, ship));
    node_add_text(
        sheet, "p.small",
        "A hull box is a tenth of a whole ship, and a crew box is %d men. A ship's damage is "
        "10%% for each hull box that it lacks at the end. The ratings are house estimates, for "
        "any rules of sail.",
        MEN_A_BOX);
}
