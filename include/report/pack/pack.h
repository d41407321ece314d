/* The battle pack: one page of HTML that prints, on A4 or Letter and in black and white too, as
 * all the papers that a game needs. Each side's sheets may be handed to that side: they tell of
 * the enemy only the estimate. */
#ifndef REPORT_PACK_PACK_H
#define REPORT_PACK_PACK_H

#include "base/doc.h"
#include "report/battle/scenario.h"
#include "tabletop/play/rulebook.h"

typedef enum {
    PART_COVER,
    PART_SCENARIO,
    PART_BRIEFING,
    PART_ROSTERS,
    PART_REFERENCE,
    PART_CARDS,
    PART_LABELS,
    PART_FORM,
    PART_COUNT
} PackPart;
extern const Vocabulary pack_part_words;

typedef struct {
    const Layout *layout;
    bool wanted[PART_COUNT];
    const TableScenario *scenario;
    Node *map;            /* as the public knows it; NULL for a one-off battle */
    const Doc *reference; /* the game's charts; NULL if it has none */
    Cards cards;          /* there may be no decks */
} Pack;

/* Whether this battle has such a part at all. */
bool pack_has(const Pack *pack, PackPart part);

Node *pack_page(Arena *arena, const Pack *pack);

/* The sheets of the battle pack, and the few things that they have in common. */

void pack_add_cover(Node *body, const Pack *pack);
void pack_add_scenario(Node *body, const Pack *pack);
void pack_add_briefing(Node *body, const Pack *pack, Side side);
void pack_add_rosters(Node *body, const Pack *pack, Side side);
void pack_add_reference(Node *body, const Pack *pack);
void pack_add_cards(Node *body, const Pack *pack);
void pack_add_labels(Node *body, const Pack *pack);
void pack_add_form(Node *body, const Pack *pack);

/* The briefing's tree of a side's command. */
void pack_draw_chart(Node *parent, const Layout *layout, const LayoutSide *side);

/* As style rules: each label's size, and the largest type that keeps the reference to a page. */
const char *pack_label_sizes(Arena *arena, const Mapping *mapping);
const char *pack_reference_size(Arena *arena, const Doc *reference);

/* Starts a new page under a heading. A side's is marked as its own. */
Node *pack_sheet(Node *body, const Pack *pack, const char *kind, Side side, const char *title);

/* A star for the US and a crown for Britain, so that colour never has to tell them apart. */
void pack_emblem(Node *parent, Side side);

/* The sign for foot, horse, guns or warriors. */
void pack_symbol(Node *parent, const RosterUnit *unit);

/* A table with these headings, split at '|'; one that starts with '>' stands over numbers.
 * Gives the table. */
Node *pack_table(Node *parent, const char *selector, const char *headings);

/* A large value over its label; and the same for a number of things. */
void pack_value(Node *parent, const char *value, const char *label);
void pack_statistic(Node *parent, int number, const char *one, const char *many);

/* Boxes to cross off. */
Node *pack_boxes(Node *parent, const char *selector, int count);

/* The same, in groups of so many. */
void pack_boxes_in_groups(Node *parent, int count, int group);
enum { BOXES_A_GROUP = 5 };

/* "Veteran regulars, high morale" */
const char *pack_quality(Arena *arena, const RosterUnit *unit);

/* His rating, and whatever the rule set makes of it. */
const char *pack_officer_note(Arena *arena, const Layout *layout, const Officer *officer);

TraitList pack_traits(Arena *arena, const Layout *layout, const Piece *piece);

/* "Figures", "Stands" or "State": what the players record. */
const char *pack_loss_heading(Arena *arena, const Layout *layout);

/* A box to tick for each state but the first. */
void pack_states(Node *parent, const Mapping *mapping);

/* Fills the roster of a side that is afloat. */
void pack_add_ships(Node *sheet, const Pack *pack, Side side);

#endif
