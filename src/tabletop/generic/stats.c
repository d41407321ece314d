/* The line that a profile gives a piece or an officer, of tabletop/generic/profile.h. */
#include "tabletop/generic/profile.h"

#include "base/buffer.h"

/* Adds it, blank, if it is not there yet. */
static Trait *stat_called(Arena *arena, TraitList *stats, const char *label)
{
    FOR_ITEMS (Trait, stat, *stats) {
        if (text_alike(arena, stat->label, label))
            return stat;
    }
    LIST_PUSH(arena, stats, (Trait){label, ""});
    return LIST_END(*stats) - 1;
}

/* The largest class that it has the figures for. */
static const char *size_of(const GenericSettings *settings, const Match *match, int figures)
{
    const Entry *best = NULL;
    FOR_ITEMS (const Entry, entry, settings->entries) {
        if (entry->kind == ENTRY_SIZE && match_holds(&entry->match, match) &&
            entry->number <= figures && (best == NULL || entry->number >= best->number))
            best = entry;
    }
    return best != NULL ? best->name : "";
}

static const char *rules_in(Arena *arena, TraitList rules)
{
    Buffer names = {.arena = arena};
    FOR_ITEMS (const Trait, rule, rules) {
        if (*rule->text != '\0')
            buffer_add_item(&names, ", ", rule->label);
    }
    return buffer_text(&names);
}

static void apply(Arena *arena, const Entry *entry, const Piece *piece, GenericRating *rating,
                  TraitList *rules)
{
    switch (entry->kind) {
    case ENTRY_STAT:
        stat_called(arena, &rating->stats, entry->name)->text = entry->value;
        break;
    case ENTRY_SHARE:
        stat_called(arena, &rating->stats, entry->name)->text =
            text_number(arena, scale_down(piece->stands, entry->number, 100));
        break;
    case ENTRY_RULE:
        stat_called(arena, rules, entry->name)->text = entry->number != 0 ? "yes" : "";
        break;
    case ENTRY_POINTS:
        rating->points = entry->number;
        break;
    case ENTRY_EXTRA_POINTS:
        rating->points = max_int(0, rating->points + entry->number);
        break;
    default:
        break;
    }
}

GenericRating profile_rate_piece(Arena *arena, const Layout *layout, const LayoutSide *side,
                                 const Piece *piece)
{
    const GenericSettings *settings = layout->mapping->settings;
    const RosterUnit *unit = side->units.at[*piece->units.at].unit;
    const Match match = match_of(layout->roster, unit);
    const char *size = size_of(settings, &match, piece->figures);
    GenericRating rating = {settings->training[unit->training], settings->morale[unit->morale]};
    TraitList rules = {0};
    bool priced = false;
    FOR_ITEMS (const Entry, entry, settings->entries) {
        if (entry->kind == ENTRY_SIZE)
            stat_called(arena, &rating.stats, "Size")->text = size;
        if (entry->kind == ENTRY_STAT || entry->kind == ENTRY_SHARE)
            stat_called(arena, &rating.stats, entry->name);
        priced = priced || entry->kind == ENTRY_POINTS;
        if (match_holds(&entry->match, &match) &&
            (*entry->size == '\0' || text_alike(arena, entry->size, size)))
            apply(arena, entry, piece, &rating, &rules);
    }
    if (priced)
        stat_called(arena, &rating.stats, "Points")->text = text_number(arena, rating.points);
    if (rules.count > 0)
        stat_called(arena, &rating.stats, TRAIT_NOTES)->text = rules_in(arena, rules);
    return rating;
}

GenericRating profile_rate_officer(Arena *arena, const Layout *layout, const Officer *officer)
{
    const GenericSettings *settings = layout->mapping->settings;
    GenericRating rating = {0};
    FOR_ITEMS (const Entry, entry, settings->entries) {
        if ((entry->rating != ANY && entry->rating != officer->rating) ||
            (entry->post != ANY && entry->post != (int)officer->post))
            continue;
        if (entry->kind == ENTRY_LEADER)
            stat_called(arena, &rating.stats, entry->name)->text = entry->value;
        else if (entry->kind == ENTRY_LEADER_POINTS)
            rating.points = entry->number;
    }
    if (rating.points > 0)
        stat_called(arena, &rating.stats, "Points")->text = text_number(arena, rating.points);
    return rating;
}
