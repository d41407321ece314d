/* The part of tabletop/army/array.h that puts units into formations. */
#include "tabletop/army/array.h"

#include "base/index.h"

/* The unit that this one is demi-brigaded with, or else itself. */
static const LayoutUnit *host_of(const LayoutSide *side, const LayoutUnit *unit)
{
    if (*unit->unit->host == '\0')
        return unit;
    FOR_ITEMS (const LayoutUnit, host, side->units) {
        if (text_equal(host->unit->key, unit->unit->host) && *host->unit->host == '\0')
            return host;
    }
    return unit;
}

GroupingList array_groupings(Arena *arena, const LayoutSide *side)
{
    const int most = side->units.count;
    GroupingList groupings = {NEW_ARRAY(arena, Grouping, most), 0, most};
    Index by_name = {.arena = arena};
    for (int i = 0; i < side->units.count; i++) {
        const char *name = host_of(side, &side->units.at[i])->unit->formation;
        const char *folded = text_fold(arena, name);
        Grouping *grouping = index_get(&by_name, folded);
        if (grouping == NULL) {
            grouping = &groupings.at[groupings.count++];
            grouping->name = name;
            index_put(&by_name, folded, grouping);
        }
        LIST_PUSH(arena, &grouping->units, i);
    }
    return groupings;
}

const char *array_numbered(Arena *arena, int number, const char *noun)
{
    static const char *const words[] = {"First", "Second", "Third",    "Fourth",
                                        "Fifth", "Sixth",  "Seventh",  "Eighth",
                                        "Ninth", "Tenth",  "Eleventh", "Twelfth"};
    return TEXT_JOIN(arena, " ",
                     number <= COUNT_OF(words) ? words[number - 1] : text_ordinal(arena, number),
                     noun);
}

int array_add_formation(Arena *arena, LayoutSide *side, const char *name)
{
    LIST_PUSH(arena, &side->formations,
              (Formation){.name = name, .series = "", .officer = NOBODY, .division = NOBODY});
    return side->formations.count - 1;
}

static bool roster_uses_name(const LayoutSide *side, const char *name)
{
    FOR_ITEMS (const LayoutUnit, unit, side->units) {
        if (text_equal(unit->unit->formation, name))
            return true;
    }
    return false;
}

int array_add_numbered(Arena *arena, LayoutSide *side, const Grouping *grouping, const char *noun)
{
    const char *series = TEXT_JOIN(arena, ", ", grouping->name, noun);
    int number = 0;
    for (int i = side->formations.count - 1; i >= 0 && number == 0; i--)
        number =
            text_equal(side->formations.at[i].series, series) ? side->formations.at[i].number : 0;

    const char *name = NULL;
    do
        name = TEXT_JOIN(arena, ", ", grouping->name, array_numbered(arena, ++number, noun));
    while (roster_uses_name(side, name));
    const int formation = array_add_formation(arena, side, name);
    side->formations.at[formation].series = series;
    side->formations.at[formation].number = number;
    return formation;
}

void array_assign(Arena *arena, LayoutSide *side, int unit, int formation)
{
    side->units.at[unit].formation = formation;
    LIST_PUSH(arena, &side->formations.at[formation].units, unit);
}

/* Troops are brigaded with their like: foot by its Kind, and then these. */
enum { CLASS_HORSE = KIND_COUNT, CLASS_ATTACHED, CLASS_REMNANT, CLASS_COUNT };

static int class_of(const LayoutSide *side, const LayoutUnit *unit)
{
    if (host_of(side, unit) != unit)
        return CLASS_REMNANT;
    if (unit->unit->arm == ARM_INFANTRY)
        return (int)unit->unit->kind;
    return unit->unit->arm == ARM_CAVALRY ? CLASS_HORSE : CLASS_ATTACHED;
}

static int pieces_in(const LayoutSide *side, IndexList units)
{
    int pieces = 0;
    FOR_ITEMS (const int, unit, units)
        pieces += side->units.at[*unit].pieces;
    return pieces;
}

/* Its pieces, but a single stand of a larger piece, or under a quarter of one, is too weak to count
 * towards a brigade. */
static int weight_of(const LayoutUnit *unit)
{
    const Basing *basing = unit->basing;
    const bool several = unit->stands > 1 || basing->figures == basing->largest;
    return several && unit->figures * 4 >= basing->largest ? unit->pieces : 0;
}

static int weight_in(const LayoutSide *side, IndexList units)
{
    int weight = 0;
    FOR_ITEMS (const int, unit, units)
        weight += weight_of(&side->units.at[*unit]);
    return weight;
}

/* As many brigades as come nearest to the target. A regiment goes where its middle falls. */
static void brigade_evenly(Arena *arena, LayoutSide *side, const Grouping *grouping, int target,
                           const char *noun)
{
    const int weight = max_int(1, weight_in(side, grouping->units));
    const int brigades = max_int(1, scale_nearest(weight, 1, target));
    int formation = array_add_numbered(arena, side, grouping, noun);
    int brigade = 0;
    int before = 0;
    FOR_ITEMS (const int, unit, grouping->units) {
        const int own = weight_of(&side->units.at[*unit]);
        const int falls_in = own > 0 ? scale_down(2 * before + own, brigades, 2 * weight) : brigade;
        if (falls_in != brigade && before > 0)
            formation = array_add_numbered(arena, side, grouping, noun);
        array_assign(arena, side, *unit, formation);
        brigade = falls_in;
        before += own;
    }
}

/* One squadron, or a handful of foot, makes no brigade, and is attached like a battery. Warriors
 * keep to themselves however few they are. */
static void attach_the_weak(Arena *arena, const LayoutSide *side, IndexList *classes)
{
    for (int i = 0; i < CLASS_ATTACHED; i++) {
        if (i == KIND_WARRIORS || weight_in(side, classes[i]) > (i == CLASS_HORSE))
            continue;
        FOR_ITEMS (const int, unit, classes[i])
            LIST_PUSH(arena, &classes[CLASS_ATTACHED], *unit);
        classes[i].count = 0;
    }
}

static void brigade_class(Arena *arena, const Layout *layout, LayoutSide *side,
                          const Grouping *like, const char *noun,
                          int (*brigade_of)(const LayoutUnit *unit))
{
    if (like->units.count > 0)
        brigade_evenly(arena, side, like,
                       brigade_of != NULL ? brigade_of(&side->units.at[*like->units.at])
                                          : layout->mapping->formation_pieces,
                       noun);
}

static void divide_grouping(Arena *arena, const Layout *layout, LayoutSide *side,
                            const Grouping *grouping, int (*brigade_of)(const LayoutUnit *unit))
{
    IndexList classes[CLASS_COUNT] = {0};
    FOR_ITEMS (const int, unit, grouping->units) {
        IndexList *like = &classes[class_of(side, &side->units.at[*unit])];
        LIST_PUSH(arena, like, *unit);
    }
    attach_the_weak(arena, side, classes);

    const int first = side->formations.count;
    for (int kind = 0; kind < KIND_WARRIORS; kind++)
        brigade_class(arena, layout, side, &(Grouping){grouping->name, classes[kind]},
                      layout->mapping->brigade, brigade_of);
    if (side->formations.count == first && classes[CLASS_ATTACHED].count > 0)
        array_add_numbered(arena, side, grouping, layout->mapping->brigade);

    /* What is attached is dealt round the brigades of foot. */
    const int brigades = side->formations.count - first;
    for (int i = 0; i < classes[CLASS_ATTACHED].count; i++)
        array_assign(arena, side, classes[CLASS_ATTACHED].at[i], first + i % brigades);
    brigade_class(arena, layout, side, &(Grouping){grouping->name, classes[CLASS_HORSE]},
                  TEXT_JOIN(arena, " ", "Cavalry", layout->mapping->brigade), brigade_of);
    brigade_class(arena, layout, side, &(Grouping){grouping->name, classes[KIND_WARRIORS]},
                  "War Party", brigade_of);
    FOR_ITEMS (const int, unit, classes[CLASS_REMNANT])
        array_assign(arena, side, *unit, host_of(side, &side->units.at[*unit])->formation);
}

static bool stays_whole(const Mapping *mapping, const LayoutSide *side, const Grouping *grouping)
{
    if (mapping->formation_pieces == 0)
        return true;
    return *grouping->name != '\0' &&
           (mapping->largest_formation == 0 ||
            pieces_in(side, grouping->units) <= mapping->largest_formation);
}

void array_brigade(Arena *arena, const Layout *layout, LayoutSide *side,
                   int (*brigade_of)(const LayoutUnit *unit))
{
    const GroupingList groupings = array_groupings(arena, side);
    FOR_ITEMS (const Grouping, grouping, groupings) {
        if (!stays_whole(layout->mapping, side, grouping)) {
            divide_grouping(arena, layout, side, grouping, brigade_of);
            continue;
        }
        const char *unnamed = groupings.count == 1 ? "Main Body" : "Unattached";
        const int formation =
            array_add_formation(arena, side, *grouping->name != '\0' ? grouping->name : unnamed);
        FOR_ITEMS (const int, unit, grouping->units)
            array_assign(arena, side, *unit, formation);
    }
}
