#include "intel/cue.h"

#include <ctype.h>

enum { ABBREVIATION_LETTERS_MAX = 4, IDIOM_WORDS_MAX = 4 };

/* Folded, so "don't" is "dont". */
static const struct {
    Cue cue;
    const char *words;
} cue_words[] = {
    {CUE_LEAD_IN,
     "a actually ahead all also am and anyway are ask be but can could decided do "
     "finally first for get go going good grateful great have hello here heres hey hi "
     "i id ill im instruct is it ive just kind kindly lastly let lets like make me "
     "meanwhile mind month my need now oh ok okay order orders our please pls plus ps "
     "right season shall should simply so sorry tell thanks that the then think this to "
     "turn us want we wed well will wish would yes you"},
    {CUE_SIGN_OFF,
     "again as asap at away cheers for immediately kindly many me month much now once "
     "please pls right season so straight ta thank thanks thanx this too turn very well "
     "you"},
    {CUE_JOINS, "and but so then please also plus"},
    {CUE_REASON, "as because since so"},
    {CUE_NEGATES, "not dont never cannot cant wont shouldnt mustnt wouldnt no nor neither avoid"},
    {CUE_CONDITION, "if unless when whenever once until till after before maybe perhaps might "
                    "possibly probably or otherwise else provided assuming whether either except "
                    "later eventually afterwards suppose example said told wrote"},
    {CUE_RETRACTS, "scrap scratch ignore disregard"},
    {CUE_WISH, "want wants wish like id please pls should must shall need needs needed ought lets "
               "could can would will ill ordered better prefer"},
    {CUE_TELLS, "was were is are has had did been got fought took won lost held made went came saw "
                "ran broke looks look seems seem deserves deserved"},
    {CUE_PERSONAL, "i im ive id ill me my we weve our you your sorry apologies thanks thank hope "
                   "here these luck see they their he she enemy british americans"},
    {CUE_UNFINISHED,
     "a and at by for from in into of on or the to under with not dont never should "
     "would could if unless via"},
    {CUE_MATTER,
     "supply supplies militia volunteers recruits prisoners officers ships squadron "
     "fleet garrison army brigade regiment regiments troops reinforcements tribes yard"},
    {CUE_QUALIFIES, "only unless but provided assuming otherwise or except"},
    {CUE_POINTS_DOWN, "below inline"},
    {CUE_CORRECTS, "meant oops whoops correction instead"},
    {CUE_EXTENDS, "too same likewise ditto follow follows along"},
    {CUE_ONWARD, "via back entrench dig"},
    {CUE_EVERYDAY, "call calls dig digs ride rides scout scouts support supports travel travels"},
    {CUE_BEFORE_NOUN, "a the my your his her our their its for of some any good great much"},
};

/* Each of these has the cue in place of those of its words. */
static const struct {
    unsigned cues;
    const char *words;
} idioms[] = {
    {CUE_LEAD_IN | CUE_SIGN_OFF,
     "if-you-can if-you-could if-you-would if-you-please if-you-dont-mind if-possible if-thats-ok "
     "if-thats-okay if-i-may when-you-can at-once as-before as-usual dont-forget "
     "do-not-forget before-i-forget once-again"},
    {CUE_CONDITION, "last-month last-months last-turn last-turns last-time last-season next-month "
                    "next-turn next-season "
                    "next-year in-case instead-of rather-than"},
    {CUE_RETRACTS, "forget-that forget-it cancel-that never-mind second-thoughts changed-my-mind"},
    {CUE_CORRECTS | CUE_LEAD_IN, "make-that make-it i-mean"},
    {CUE_EXTENDS | CUE_UNFINISHED, "on-to then-to"},
    {CUE_EXTENDS | CUE_SIGN_OFF, "as-well"},
    {CUE_BY_PRONOUN, "they-should they-must he-should he-must it-should it-must have-them "
                     "tell-them burn-it storm-it raid-it besiege-it attack-it assault-it hold-it"},
};

static void index_words(Index *index, const char *words, unsigned cues)
{
    const TextList list = text_split(index->arena, words, " ");
    FOR_ITEMS (const char *const, word, list) {
        unsigned *known = index_get(index, *word);
        if (known == NULL)
            index_put(index, *word, known = NEW(index->arena, unsigned));
        *known |= cues;
    }
}

Index cues_index(Arena *arena)
{
    Index index = {.arena = arena};
    for (int i = 0; i < COUNT_OF(cue_words); i++)
        index_words(&index, cue_words[i].words, cue_words[i].cue);
    for (int i = 0; i < COUNT_OF(idioms); i++)
        index_words(&index, idioms[i].words, idioms[i].cues);
    return index;
}

/* "St." and "U.S." end no sentence, though "York." does. */
static bool is_abbreviation(const Lexeme *word)
{
    const Vocabulary titles = {WORDS("st", "ft", "mt", "pt", "gen", "col", "maj", "brig", "capt",
                                     "lt", "no", "co", "regt", "u-s", "e-g", "i-e")};
    for (int i = 0; i < titles.count && strlen(word->folded) <= ABBREVIATION_LETTERS_MAX; i++) {
        if (text_equal(word->folded, titles.words[i]))
            return isupper((unsigned char)*word->text) != 0 || strchr(word->folded, '-') != NULL;
    }
    return false;
}

/* Emoji lie in U+2600 to U+27BF, and from U+1F000 on. */
static bool is_a_picture(const char *word)
{
    return text_starts_with(word, "\xF0\x9F") ||
           (*word == '\xE2' && word[1] >= '\x98' && word[1] <= '\x9E');
}

static Stop stop_after(const Lexeme *word)
{
    const char *end = word->text + strlen(word->text);
    const bool closes = end[-1] == ')';
    while (end > word->text + 1 && strchr("\"')*", end[-1]) != NULL)
        end--;
    if (strchr("!?;", end[-1]) != NULL || (end[-1] == '.' && !is_abbreviation(word)))
        return STOP_SENTENCE;
    return closes || strchr(",:", end[-1]) != NULL || *word->folded == '\0' ? STOP_CLAUSE
                                                                            : STOP_NONE;
}

static void mark_idiom(Arena *arena, const Index *cues, Lexeme *first, const Lexeme *end)
{
    const char *idiom = first->folded;
    for (Lexeme *last = first + 1; last < end && last - first < IDIOM_WORDS_MAX; last++) {
        idiom = TEXT_JOIN(arena, "-", idiom, last->folded);
        const unsigned *found = last[-1].stop == STOP_NONE ? index_get(cues, idiom) : NULL;
        for (Lexeme *word = first; found != NULL && word <= last; word++)
            word->cues = *found;
    }
}

/* "I can't make it" and "I will make it to Buffalo" correct nothing. */
static bool is_about_coming(const Lexeme *word, const Lexeme *end)
{
    return text_equal(word->folded, "make") && word[-1].stop == STOP_NONE &&
           ((word[-1].cues & CUE_NEGATES) != 0 ||
            (end - word > 2 && text_equal(word[2].folded, "to")));
}

LexemeList lexemes_read(Arena *arena, const Index *cues, const OrderLine *first, int count)
{
    LexemeList words = {0};
    for (const OrderLine *line = first; line < first + count; line++) {
        const TextList parts = text_split(arena, line->text, " ");
        FOR_ITEMS (const char *const, part, parts) {
            Lexeme word = {*part, is_a_picture(*part) ? "" : text_fold(arena, *part), line,
                           .opens_line = part == parts.at};
            const unsigned *found = index_get(cues, word.folded);
            word.cues = *word.folded == '\0' ? CUE_LEAD_IN | CUE_SIGN_OFF
                        : found != NULL      ? *found
                                             : 0;
            word.stop = stop_after(&word);
            if (text_equal(word.folded, "no") && word.stop != STOP_NONE)
                word.cues = CUE_LEAD_IN;
            if (**part == '(' && words.count > 0 && words.at[words.count - 1].stop == STOP_NONE)
                words.at[words.count - 1].stop = STOP_CLAUSE;
            LIST_PUSH(arena, &words, word);
        }
    }
    FOR_ITEMS (Lexeme, word, words) {
        if (word == words.at || !is_about_coming(word, word_end))
            mark_idiom(arena, cues, word, word_end);
    }
    return words;
}

void lexemes_mark_months(Arena *arena, LexemeList words, Date month)
{
    for (int i = 1; i < words.count; i++) {
        Lexeme *word = &words.at[i];
        Date named = NO_DATE;
        const bool dates = text_equal(word[-1].folded, "in") || text_equal(word[-1].folded, "for");
        if (!dates ||
            !date_parse(arena, text_format(arena, "%s %d", word->folded, date_year(month)), &named))
            continue;
        const bool is_season = word_find(arena, &season_words, word->folded) >= 0;
        const bool now = named == (is_season ? date_season_start(month) : month);
        word->cues |= now ? CUE_LEAD_IN | CUE_SIGN_OFF : CUE_CONDITION;
        word[-1].cues |= now ? CUE_LEAD_IN | CUE_SIGN_OFF : 0;
    }
}

unsigned lexemes_cues(const Lexeme *first, const Lexeme *end)
{
    unsigned cues = 0;
    for (const Lexeme *word = first; word < end; word++)
        cues |= word->cues;
    return cues;
}

const char *lexemes_text(Arena *arena, const Lexeme *first, const Lexeme *end)
{
    size_t length = 0;
    for (const Lexeme *word = first; word < end; word++)
        length += strlen(word->text) + 1;
    char *text = arena_alloc(arena, length + 1);
    char *at = text;
    for (const Lexeme *word = first; word < end; word++)
        at = stpcpy(word > first ? stpcpy(at, " ") : at, word->text);
    return text;
}
