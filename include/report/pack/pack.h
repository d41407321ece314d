/* The battle pack: one page of HTML that prints, on A4 or Letter and in black and white too, as
 * all the papers that a game needs. Each side's sheets may be handed to that side: they tell of
 * the enemy only the estimate. */
#ifndef REPORT_PACK_PACK_H
#define REPORT_PACK_PACK_H

#include "base/doc.h"
#include "tabletop/army/layout.h"

typedef enum {
    PART_COVER,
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
    int estimates[SIDE_COUNT]; /* of each side, as its enemy guesses it */
    const char *options;       /* those that ask for this layout */
    Node *map;                 /* as the public knows it; NULL for a one-off battle */
    const Doc *reference;      /* the game's charts; NULL if it has none */
    TextList action_cards;     /* in Pearson's Pass */
    TextList melee_cards;
} Pack;

/* Whether this battle has such a part at all. */
bool pack_has(const Pack *pack, PackPart part);

Node *pack_page(Arena *arena, const Pack *pack);

#endif
