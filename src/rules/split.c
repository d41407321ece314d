#include "rules/split.h"

#include "base/buffer.h"
#include "base/number.h"

/* Makes the search give up on an odd table of sizes rather than hang. */
enum { STEPS_MAX = 200000 };

static const Vocabulary part_words = {WORDS("foot", "regular", "horse"),
                                      SYNONYMS({"infantry", PART_FOOT}, {"volunteer", PART_FOOT},
                                               {"volunteers", PART_FOOT}, {"militia", PART_FOOT},
                                               {"men", PART_FOOT}, {"regulars", PART_REGULAR},
                                               {"cavalry", PART_HORSE})};

static bool size_suits(const RegimentSize *size, PartKind kind)
{
    return kind == PART_REGULAR ? size->regular : kind == PART_HORSE ? size->horse : size->foot;
}

/* A search for the most even way to make up a number of men from a given number of regiments. */
typedef struct {
    int *sizes; /* smallest first */
    int size_count;
    int count;
    int *trial;
    int *best;
    long long best_squares; /* the most even split has the least sum of squares */
    int steps;
} SplitSearch;

static void search_from(SplitSearch *search, int filled, int largest, int men, long long squares)
{
    const int left = search->count - filled;
    if (left == 0) {
        search->best_squares = squares;
        memcpy(search->best, search->trial, sizeof(int) * (size_t)search->count);
        return;
    }
    for (int i = 0; i <= largest && search->steps++ < STEPS_MAX; i++) {
        const long long size = search->sizes[i];
        const long long rest = men - size;
        if (size * left < men || rest < (long long)search->sizes[0] * (left - 1))
            continue;
        const long long at_least =
            squares + size * size + (left > 1 ? rest * rest / (left - 1) : 0);
        search->trial[filled] = (int)size;
        if (search->best_squares == 0 || at_least < search->best_squares)
            search_from(search, filled + 1, i, (int)rest, squares + size * size);
    }
}

/* Adds the fewest and most even regiments that make up these men exactly, if any do. */
static bool add_evenly(Arena *arena, const Rules *rules, int men, PartKind kind, Split *split)
{
    SplitSearch search = {.sizes = NEW_ARRAY(arena, int, rules->tables.sizes.count)};
    FOR_ITEMS (const RegimentSize, size, rules->tables.sizes) {
        if (size_suits(size, kind))
            search.sizes[search.size_count++] = size->men;
    }
    if (men <= 0 || search.size_count == 0)
        return men == 0;

    const int most = men / search.sizes[0];
    search.trial = NEW_ARRAY(arena, int, most);
    search.best = NEW_ARRAY(arena, int, most);
    for (search.count = divide_up(men, search.sizes[search.size_count - 1]); search.count <= most;
         search.count++) {
        search_from(&search, 0, search.size_count - 1, men, 0);
        if (search.best_squares == 0)
            continue;
        for (int i = 0; i < search.count; i++)
            LIST_PUSH(arena, split, (Part){search.best[i], kind});
        return true;
    }
    return false;
}

/* These first parts, and then foot for the rest. Empty if the rest does not split. */
static Split with_foot(Arena *arena, const Rules *rules, int men, const Part *first, int count)
{
    Split split = {0};
    for (int i = 0; i < count; i++) {
        LIST_PUSH(arena, &split, first[i]);
        men -= first[i].men;
    }
    return add_evenly(arena, rules, men, PART_FOOT, &split) ? split : (Split){0};
}

static int count_parts(Split split, PartKind kind)
{
    int count = 0;
    FOR_ITEMS (const Part, part, split)
        count += part->kind == kind;
    return count;
}

static bool horse_within_limit(const Rules *rules, const Draw *draw, Split split)
{
    const int horse = count_parts(split, PART_HORSE);
    const int volunteers = draw->volunteer_regiments + horse + count_parts(split, PART_FOOT);
    return horse == 0 ||
           (draw->volunteers &&
            (draw->horse_regiments + horse) * rules->settings.horse_one_in <= volunteers);
}

/* The smallest regular regiment, unless a larger one makes fewer regiments in all. */
static Split with_regulars(Arena *arena, const Rules *rules, const Draw *draw)
{
    Split best = {0};
    FOR_ITEMS (const RegimentSize, size, rules->tables.sizes) {
        if (!size->regular || draw->regulars == 0)
            continue;
        const Split split = with_foot(arena, rules, draw->men, &(Part){size->men, PART_REGULAR}, 1);
        if (split.count > 0 && (best.count == 0 || split.count < best.count))
            best = split;
    }
    return best;
}

Split split_default(Arena *arena, const Rules *rules, const Draw *draw)
{
    Split split = {0};
    if (draw->regulars_only)
        return add_evenly(arena, rules, draw->men, PART_REGULAR, &split) ? split : (Split){0};

    split = with_regulars(arena, rules, draw);
    const int regulars = split.count > 0;
    Part first[2] = {regulars > 0 ? split.at[0] : (Part){0}};
    for (int i = rules->tables.sizes.count - 1; i >= 0 && draw->volunteers; i--) {
        if (!rules->tables.sizes.at[i].horse)
            continue;
        first[regulars] = (Part){rules->tables.sizes.at[i].men, PART_HORSE};
        const Split mounted = with_foot(arena, rules, draw->men, first, regulars + 1);
        if (mounted.count > 0 && horse_within_limit(rules, draw, mounted))
            return mounted;
    }
    return regulars > 0 ? split : with_foot(arena, rules, draw->men, NULL, 0);
}

Split split_preferring(Arena *arena, const Rules *rules, const Draw *draw, int size)
{
    const PartKind kind = draw->regulars_only ? PART_REGULAR : PART_FOOT;
    const int most = size >= rules->tables.sizes.at[0].men ? draw->men / size : 0;
    for (int count = most; count > 0; count--) {
        Split split = {0};
        for (int i = 0; i < count; i++)
            LIST_PUSH(arena, &split, (Part){size, kind});
        if (add_evenly(arena, rules, draw->men - count * size, kind, &split) &&
            split_fault(arena, rules, draw, split) == NULL)
            return split;
    }
    return split_default(arena, rules, draw);
}

static int common_divisor(int a, int b)
{
    while (b != 0) {
        const int rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

int split_round(const Rules *rules, int men)
{
    int step = 0;
    FOR_ITEMS (const RegimentSize, size, rules->tables.sizes) {
        if (size->foot && size->men <= men)
            step = common_divisor(size->men, step);
    }
    return step > 0 ? men - men % step : 0;
}

int split_most(Arena *arena, const Rules *rules, int men)
{
    int most = split_round(rules, min_int(men, MEN_MAX));
    while (most > 0 && with_foot(arena, rules, most, NULL, 0).count == 0)
        most = split_round(rules, most - 1);
    return most;
}

static const char *size_fault(Arena *arena, const Rules *rules, Part part)
{
    TextList legal = {0};
    FOR_ITEMS (const RegimentSize, size, rules->tables.sizes) {
        if (size_suits(size, part.kind) && size->men == part.men)
            return NULL;
        if (size_suits(size, part.kind))
            LIST_PUSH(arena, &legal, text_number(arena, size->men));
    }
    return text_format(arena, "a %s regiment has %s men, not %d",
                       word_of(&part_words, (int)part.kind), text_series(arena, legal, "or"),
                       part.men);
}

const char *split_fault(Arena *arena, const Rules *rules, const Draw *draw, Split split)
{
    long long men = 0;
    FOR_ITEMS (const Part, part, split) {
        const PartKind kind =
            draw->regulars_only && part->kind == PART_FOOT ? PART_REGULAR : part->kind;
        const char *fault = size_fault(arena, rules, (Part){part->men, kind});
        if (fault != NULL)
            return fault;
        men += part->men;
    }
    if (men != draw->men)
        return text_format(arena, "the regiments come to %lld men, and the draw is %d", men,
                           draw->men);
    if (!draw->regulars_only && count_parts(split, PART_REGULAR) > draw->regulars)
        return draw->regulars == 0
                   ? "no regular regiment may be raised from this draw"
                   : text_format(arena, "only %s may be raised from this draw",
                                 text_counted(arena, draw->regulars, "regular regiment",
                                              "regular regiments"));
    if (!draw->volunteers && count_parts(split, PART_HORSE) > 0)
        return "no horse regiment may be raised from this draw";
    if (!horse_within_limit(rules, draw, split))
        return text_format(arena, "only one volunteer regiment in %d may be horse",
                           rules->settings.horse_one_in);
    return NULL;
}

bool split_check_draws(const Rules *rules, const Sheet *recruitment, Error *error)
{
    Arena *arena = error->arena;
    const int faults = error->count;
    FOR_ITEMS (const RecruitmentRow, row, rules->tables.recruitment) {
        for (int troops = 0; troops < TROOPS_COUNT; troops++) {
            for (int turnout = 0; turnout < TURNOUT_COUNT; turnout++) {
                const Draw draw = {.men = row->men[troops][turnout],
                                   .regulars_only = row->levy == LEVY_NATIONAL};
                if (draw.men > 0 && split_default(arena, rules, &draw).count == 0)
                    sheet_fault(
                        recruitment, row->row,
                        text_format(arena, "%s_%c", word_of(&troops_words, troops), 'a' + turnout),
                        error, "%d men cannot be split into regiments of the sizes in sizes.csv",
                        draw.men);
            }
        }
    }
    return error->count == faults;
}

const char *split_parse(Arena *arena, const char *text, Split *split)
{
    *split = (Split){0};
    const TextList words = text_split(arena, text, " ,;+&");
    FOR_ITEMS (const char *, word, words) {
        Part *last = split->count > 0 ? &split->at[split->count - 1] : NULL;
        const int kind = word_find(arena, &part_words, *word);
        int men = 0;
        if (text_equal(*word, "000") && last != NULL && last->men < 10) /* the comma of 1,000 */
            last->men *= 1000;
        else if (number_parse(*word, &men) == NULL && men > 0 && men <= MEN_MAX)
            LIST_PUSH(arena, split, (Part){men, PART_FOOT});
        else if (kind >= 0 && last != NULL)
            last->kind = kind == PART_FOOT ? last->kind : (PartKind)kind;
        else if (!text_equal(text_fold(arena, *word), "and"))
            return text_format(arena, "'%s' is not a number of men, 'regular' or 'horse'", *word);
    }
    return split->count > 0
               ? NULL
               : "it names no regiments; write, for example, 800 regular, 400 horse, 600";
}

const char *split_text(Arena *arena, Split split)
{
    Buffer text = {.arena = arena};
    FOR_ITEMS (const Part, part, split) {
        buffer_add_item(
            &text, ", ",
            TEXT_JOIN(arena, " ", text_number(arena, part->men),
                      part->kind != PART_FOOT ? word_of(&part_words, (int)part->kind) : ""));
    }
    return buffer_text(&text);
}
