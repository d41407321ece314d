/* The part of tabletop/army/layout.h that lists the figures to take out of the box. */
#include "tabletop/army/layout.h"

static Pick pick_alike(const Layout *layout, const LayoutSide *side, Pick pick)
{
    FOR_ITEMS (const Piece, piece, side->pieces) {
        const Kind kind = side->units.at[*piece->units.at].unit->kind;
        if (piece->arm != pick.arm || kind != pick.kind || piece->basing != pick.basing)
            continue;
        pick.figures += layout->set->shared_stands ? piece->basing->figures : piece->figures;
        pick.stands += piece->stands;
        pick.guns += piece->guns;
    }
    return pick;
}

PickList picks_of(Arena *arena, const Layout *layout, Side side)
{
    PickList picks = {0};
    for (Arm arm = 0; arm < ARM_COUNT; arm++) {
        for (Kind kind = 0; kind < KIND_COUNT; kind++) {
            FOR_ITEMS (const Basing, basing, layout->mapping->basings) {
                const Pick pick =
                    pick_alike(layout, &layout->sides[side], (Pick){kind, arm, basing});
                if (pick.figures > 0)
                    LIST_PUSH(arena, &picks, pick);
            }
        }
    }
    return picks;
}

const char *troops_name(Arena *arena, Kind kind, Arm arm)
{
    if (kind == KIND_WARRIORS && arm != ARM_ARTILLERY)
        return arm == ARM_CAVALRY ? "Mounted warriors" : "Warriors";
    return TEXT_JOIN(arena, " ", text_capitalised(arena, word_of(&kind_words, (int)kind)),
                     word_of(&arm_words, (int)arm));
}
