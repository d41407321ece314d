#include "report/pack/pack.h"

const Vocabulary pack_part_words = {
    WORDS("cover", "scenario", "briefing", "rosters", "reference", "cards", "labels", "form"),
    SYNONYMS({"plan", PART_SCENARIO}, {"briefings", PART_BRIEFING}, {"roster", PART_ROSTERS},
             {"data-sheets", PART_ROSTERS})};

bool pack_has(const Pack *pack, PackPart part)
{
    if (part == PART_REFERENCE)
        return pack->reference != NULL;
    if (part == PART_CARDS)
        return pack->cards.decks.count > 0;
    return part != PART_LABELS || !roster_is_afloat(pack->layout->roster);
}

static bool prints(const Pack *pack, PackPart part)
{
    return pack->wanted[part] && pack_has(pack, part);
}

Node *pack_page(Arena *arena, const Pack *pack)
{
    const Roster *roster = pack->layout->roster;
    Node *body = NULL;
    Node *page = node_new_page(arena, roster->name, "src/report/assets/pack.css", &body);
    Node *sizes = node_add(page->first_child, "style");
    node_text(sizes, pack_label_sizes(arena, pack->layout->mapping));
    if (pack->reference != NULL)
        node_text(sizes, pack_reference_size(arena, pack->reference));

    if (prints(pack, PART_COVER))
        pack_add_cover(body, pack);
    if (prints(pack, PART_SCENARIO))
        pack_add_scenario(body, pack);
    FOR_SIDES (side) {
        if (prints(pack, PART_BRIEFING) && !roster->sides[side].hidden)
            pack_add_briefing(body, pack, side);
        if (prints(pack, PART_ROSTERS) && !roster->sides[side].hidden)
            pack_add_rosters(body, pack, side);
    }
    if (prints(pack, PART_REFERENCE))
        pack_add_reference(body, pack);
    if (prints(pack, PART_CARDS))
        pack_add_cards(body, pack);
    if (prints(pack, PART_LABELS))
        pack_add_labels(body, pack);
    if (prints(pack, PART_FORM))
        pack_add_form(body, pack);
    return page;
}
