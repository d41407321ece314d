#include "intel/name_resolver.h"

/* So that a mistake costs the same however many forces a file forms. */
enum { FORMING_SUGGESTIONS_MAX = 200 };

/* In the order that a name is tried: a force may be called after a place or a regiment. */
static const RecordKind named_kinds[] = {RECORD_FORCE, RECORD_UNIT,          RECORD_LEADER,
                                         RECORD_PORT,  RECORD_PLACE,         RECORD_REGION,
                                         RECORD_LAKE,  RECORD_REINFORCEMENT, RECORD_TRIBE};

typedef struct {
    RecordKind at[COUNT_OF(named_kinds)];
    int count;
} KindList;

static KindList kinds_in(KindSet set)
{
    KindList kinds = {0};
    for (int i = 0; i < COUNT_OF(named_kinds); i++) {
        if ((set & KIND_BIT(named_kinds[i])) != 0)
            kinds.at[kinds.count++] = named_kinds[i];
    }
    return kinds;
}

NameResolver resolver_of(const Picture *picture)
{
    NameResolver resolver = {.picture = picture, .arena = picture->arena};
    resolver.forming_names.arena = resolver.arena;
    resolver.lexicon = NEW(resolver.arena, Lexicon);
    resolver.roads = roads_new(resolver.arena, &picture->rules->war, picture->lists);
    FOR_EACH (const Order, order, picture->orders) {
        if (order->verb == VERB_FORM)
            resolver_expect_force(&resolver, order);
    }
    return resolver;
}

NameResolver resolver_with_scratch(const NameResolver *resolver)
{
    NameResolver scratch = *resolver;
    scratch.arena = arena_new();
    return scratch;
}

static void suggest(Arena *arena, SuggestionList *suggestions, const Record *record)
{
    LIST_PUSH(arena, suggestions, (Suggestion){spelling_of(arena, record->name), record->name});
    LIST_PUSH(arena, suggestions, (Suggestion){spelling_of(arena, record->key), record->key});
}

void resolver_expect_force(NameResolver *resolver, const Order *form)
{
    Arena *arena = resolver->picture->arena;
    const Place *place = picture_find(resolver->picture, RECORD_PLACE, form->object);
    if (place == NULL || resolver_by_key(resolver, A_FORCE, form->subject) != NULL)
        return;
    Force *force = NEW(arena, Force);
    force->record =
        (Record){text_copy(arena, form->subject), text_copy(arena, form->detail), RECORD_FORCE};
    force->side = form->side;
    force->place = place;
    force->player = form->player;
    LIST_PUSH(arena, &resolver->forming, force);
    const char *folded = text_fold(arena, force->name);
    if (index_get(&resolver->forming_names, folded) == NULL)
        index_put(&resolver->forming_names, folded, force);
    index_put(&resolver->forming_names, force->key, force);
    if (resolver->forming_suggestions.count < FORMING_SUGGESTIONS_MAX)
        suggest(arena, &resolver->forming_suggestions, &force->record);
}

static const Record *find_forming(const NameResolver *resolver, KindSet kinds, const char *folded)
{
    return (kinds & A_FORCE) != 0 ? index_get(&resolver->forming_names, folded) : NULL;
}

const Record *resolver_by_key(const NameResolver *resolver, KindSet kinds, const char *key)
{
    const KindList tried = kinds_in(kinds);
    FOR_ITEMS (const RecordKind, kind, tried) {
        const Record *record = picture_find(resolver->picture, *kind, key);
        if (record != NULL)
            return record;
    }
    const Record *forming = find_forming(resolver, kinds, key);
    return forming != NULL && text_equal(forming->key, key) ? forming : NULL;
}

/* A shorter name, which counts only while one record answers to it. */
typedef struct {
    const Record *record;
    bool shared;
} Nickname;

static void add_nickname(Index *nicknames, const char *folded, const Record *record)
{
    Nickname *nickname = index_get(nicknames, folded);
    if (nickname == NULL) {
        nickname = NEW(nicknames->arena, Nickname);
        nickname->record = record;
        index_put(nicknames, folded, nickname);
    }
    nickname->shared |= nickname->record != record;
}

static const Record *find_nickname(const Index *nicknames, const char *folded)
{
    const Nickname *nickname = index_get(nicknames, folded);
    return nickname != NULL && !nickname->shared ? nickname->record : NULL;
}

/* His rank and this name, and each ending of that. */
static void add_styles(Index *surnames, const Leader *leader, const char *name)
{
    const char *style =
        text_fold(surnames->arena, TEXT_JOIN(surnames->arena, " ", leader->rank, name));
    for (const char *at = style; *at != '\0'; at++) {
        if (at == style || at[-1] == '-')
            add_nickname(surnames, at, &leader->record);
    }
}

/* "Brock", "General Brock" or "Major General Isaac Brock". */
static const Index *surnames_of(const NameResolver *resolver)
{
    Index *surnames = &resolver->lexicon->surnames;
    if (surnames->arena != NULL)
        return surnames;
    surnames->arena = resolver->picture->arena;
    FOR_EACH (const Leader, leader, resolver->picture->leaders) {
        const char *space = strrchr(leader->name, ' ');
        add_styles(surnames, leader, leader->name);
        if (space != NULL)
            add_styles(surnames, leader, space + 1);
    }
    return surnames;
}

/* "Dyson's Company" for "Dyson's Company, US Artillery". */
static const Index *short_names_of(const NameResolver *resolver)
{
    Index *names = &resolver->lexicon->short_names;
    if (names->arena != NULL)
        return names;
    Arena *arena = names->arena = resolver->picture->arena;
    FOR_EACH (const Unit, unit, resolver->picture->units) {
        const size_t length = strcspn(unit->name, ",(");
        if (length > 0 && unit->name[length] != '\0')
            add_nickname(names, text_fold(arena, text_slice(arena, unit->name, length)),
                         &unit->record);
    }
    return names;
}

const Record *resolver_find_folded(const NameResolver *resolver, KindSet kinds, const char *folded)
{
    const Record *record = find_forming(resolver, kinds, folded);
    const KindList tried = kinds_in(kinds);
    FOR_ITEMS (const RecordKind, kind, tried) {
        if (record == NULL)
            record = directory_find_folded(picture_directory(resolver->picture, *kind), folded);
    }
    if (record == NULL && text_starts_with(folded, "the-"))
        record = find_forming(resolver, kinds, folded + strlen("the-"));
    if (record == NULL && (kinds & A_UNIT) != 0)
        record = find_nickname(short_names_of(resolver), folded);
    if (record == NULL && (kinds & KIND_BIT(RECORD_LEADER)) != 0)
        record = find_nickname(surnames_of(resolver), folded);
    return record;
}

const Record *resolver_find(const NameResolver *resolver, KindSet kinds, const char *text)
{
    const Record *record = text_is_key(text) ? resolver_by_key(resolver, kinds, text) : NULL;
    if (record != NULL)
        return record;
    Arena *scratch = arena_new();
    record = resolver_find_folded(resolver, kinds, text_fold(scratch, text));
    arena_free(scratch);
    return record;
}

static SuggestionList suggestions_of(const NameResolver *resolver, RecordKind kind)
{
    SuggestionList *suggestions = &resolver->lexicon->suggestions[kind];
    const RecordList *records = &resolver->picture->lists[kind];
    if (suggestions->count == 0) {
        for (int i = 0; i < records->count; i++)
            suggest(resolver->picture->arena, suggestions, record_at(records, i));
    }
    return *suggestions;
}

static void consider(Guess *guess, SuggestionList suggestions)
{
    FOR_ITEMS (const Suggestion, suggestion, suggestions)
        guess_consider_spelling(guess, &suggestion->spelling, suggestion->text);
}

Guess resolver_guess(const NameResolver *resolver, KindSet kinds, const char *text)
{
    Guess guess = guess_start(resolver->arena, text);
    const KindList tried = kinds_in(kinds);
    FOR_ITEMS (const RecordKind, kind, tried)
        consider(&guess, suggestions_of(resolver, *kind));
    if ((kinds & A_FORCE) != 0)
        consider(&guess, resolver->forming_suggestions);
    return guess;
}

const char *resolver_miss(const NameResolver *resolver, KindSet kinds, const char *noun,
                          const char *text)
{
    const KindList tried = kinds_in(kinds);
    FOR_ITEMS (const RecordKind, kind, tried) {
        const char *namesakes =
            directory_namesakes(resolver->arena, picture_directory(resolver->picture, *kind), text);
        if (namesakes != NULL)
            return namesakes;
    }
    const Guess guess = resolver_guess(resolver, kinds, text);
    const bool own = (kinds & (ANY_MEMBER | A_PORT | A_REINFORCEMENT)) != 0;
    return text_format(resolver->arena, "%s no %s '%s'.%s", own ? "this side has" : "there is",
                       noun, text, guess_hint(&guess));
}

const char *resolver_name(const NameResolver *resolver, KindSet kinds, const char *key)
{
    const Record *record = resolver_by_key(resolver, kinds, key);
    return record != NULL && resolver_find(resolver, kinds, record->name) == record ? record->name
                                                                                    : key;
}

const Order *resolver_standing(const NameResolver *resolver, const Order *order)
{
    return picture_find(resolver->picture, RECORD_ORDER, order_key(resolver->arena, order));
}

bool unit_is_whole_force(const Picture *picture, const Unit *unit)
{
    if (unit->force == NULL)
        return false;
    FOR_EACH (const Unit, other, picture->units) {
        if (other->force == unit->force && other != unit)
            return false;
    }
    return true;
}

const Place *record_place(const Record *record)
{
    switch (record->record_kind) {
    case RECORD_FORCE:
        return ((const Force *)record)->place;
    case RECORD_UNIT:
        return ((const Unit *)record)->place;
    case RECORD_LEADER:
        return ((const Leader *)record)->place;
    case RECORD_PORT:
        return ((const Port *)record)->place;
    case RECORD_PLACE:
        return (const Place *)record;
    default:
        return NULL;
    }
}

const Force *record_force(const Record *record)
{
    switch (record->record_kind) {
    case RECORD_FORCE:
        return (const Force *)record;
    case RECORD_UNIT:
        return ((const Unit *)record)->force;
    case RECORD_LEADER:
        return ((const Leader *)record)->force;
    default:
        return NULL;
    }
}
