/* The umpire's pen: `set`, `add`, `remove` and `award`. */
#include "command/call.h"

#include "base/guess.h"
#include "report/record/record.h"

Correction call_correction(Call *call, Campaign *campaign, Turn *turn)
{
    const char *why = call_text(call, "why");
    *turn = call_turn(call, campaign);
    return (Correction){turn, why != NULL ? why : "", call_flag(call, "secret"), call->error};
}

static bool check_reason(const Correction *correction)
{
    return *correction->why != '\0' ||
           FAIL_AS(ERROR_USAGE, correction->error,
                   "A correction needs {--why}, with a reason for the record.");
}

static bool read_kind(Call *call, RecordKind *found)
{
    const Vocabulary aliases = {SYNONYMS({"unit", RECORD_UNIT}, {"battery", RECORD_UNIT},
                                         {"nation", RECORD_NATION}, {"victory", RECORD_SCORE},
                                         {"campaign", RECORD_WAR})};
    const char *typed = call_text(call, "kind");
    const int alias = word_find(call->arena, &aliases, typed);
    Guess guess = guess_start(call->arena, typed);
    TextList nouns = {0};
    FOR_STATE_KINDS (kind) {
        const char *noun = record_type(kind)->noun;
        *found = kind;
        if (alias == (int)kind || text_equal(guess.typed.folded, noun) ||
            text_equal(guess.typed.folded, record_table(kind)) ||
            text_equal(guess.typed.folded, TEXT_JOIN(call->arena, "", noun, "s")))
            return true;
        guess_consider(&guess, noun, noun);
        LIST_PUSH(call->arena, &nouns, noun);
    }
    return FAIL(call->error, "'%s' is no kind of thing in a campaign.%s The kinds are %s.", typed,
                guess_hint(&guess), text_series(call->arena, nouns, "and"));
}

/* The key is optional in places, so a first word with `=` in it is an assignment. */
static const char *read_key(const Call *call, TextList *assignments)
{
    const char *key = call_text(call, "key");
    const TextList rest = call_texts(call, "fields");
    *assignments = (TextList){0};
    if (key != NULL && strchr(key, '=') != NULL)
        LIST_PUSH(call->arena, assignments, key);
    const bool keyed = key != NULL && assignments->count == 0;
    FOR_ITEMS (const char *const, assignment, rest)
        LIST_PUSH(call->arena, assignments, *assignment);
    return keyed ? key : "";
}

static const Record *find_record(Call *call, Campaign *campaign, RecordKind kind, const char *key)
{
    const bool only_one = kind == RECORD_WAR || kind == RECORD_SCORE;
    const Record *first = only_one ? record_at(&campaign->world->lists[kind], 0) : NULL;
    if (*key != '\0')
        return call_lookup(call, kind, key);
    if (first == NULL)
        (void)FAIL_AS(ERROR_USAGE, call->error, "Say which %s, by its key or its name.",
                      record_type(kind)->noun);
    return first;
}

/* The world as it is now, to compare with at the end. */
static const Picture *correction_begin(const Call *call, Campaign *campaign)
{
    return picture_of(call->arena, world_copy(call->arena, campaign->world), campaign->rules,
                      UMPIRE);
}

/* Lists what has changed, and words the step. Always true. */
static bool correction_end(Call *call, const Correction *correction, const Picture *before,
                           Audience audience, const char *deed)
{
    call_forget_picture(call);
    call_summary(call, correction_audience(correction, audience), "%s",
                 correction_sentence(correction, deed));
    doc_title(call->doc, "%s", deed);
    call->unchanged = report_changes(call->doc, before, call_picture(call))->rows.count == 0;
    return true;
}

static const char *deed_to(Arena *arena, const char *verb, const Record *record)
{
    return TEXT_JOIN(arena, " ", verb, record_type(record->record_kind)->noun,
                     record->record_kind == RECORD_WAR || record->record_kind == RECORD_SCORE
                         ? ""
                         : record_title(record));
}

static bool show_fields(Call *call, const Record *record)
{
    static const Column columns[] = {{"field", "Field"}, {"value", "Value"}};
    doc_title(call->doc, "%s", deed_to(call->arena, "The", record));
    Table *table = DOC_TABLE(call->doc, columns);
    FOR_ITEMS (const Field, field, record_type(record->record_kind)->shape)
        TABLE_ROW(table, cell_text(field->name),
                  cell_text(record_format(call->arena, record, field)));
    call->unchanged = true;
    return true;
}

static void note_what_follows(Call *call, const Picture *before, const Record *record)
{
    if (record->record_kind != RECORD_REGION)
        return;
    const Region *region = (const Region *)record;
    const Region *was = picture_find(before, RECORD_REGION, region->key);
    if (was != NULL && was->side != region->side && region->side != SIDE_NONE)
        call_note(call,
                  "%s is now %s home country, and musters for that side. If you meant that it is "
                  "occupied, undo this, and correct “occupied” or who holds its places.",
                  region->name, side_adjective(region->side));
    if (region->invaded)
        call_note(call, "%s calls out its militia, if it may, in the next month that is played.",
                  record->name);
}

/* "men 150, place albany" */
static const char *in_words(const Call *call, TextList assignments)
{
    Buffer words = {.arena = call->arena};
    FOR_ITEMS (const char *const, assignment, assignments) {
        const size_t name = strcspn(*assignment, "=");
        const char *value = *assignment + name + ((*assignment)[name] == '=');
        const char *sign = name > 0 ? strchr("+-", (*assignment)[name - 1]) : NULL;
        buffer_add_item(&words, ", ", text_slice(call->arena, *assignment, name - (sign != NULL)));
        buffer_format(&words, " %s%s",
                      sign == NULL   ? ""
                      : *sign == '+' ? "up by "
                                     : "down by ",
                      *value != '\0' ? value : "none");
    }
    return buffer_text(&words);
}

static bool run_set(Call *call, Campaign *campaign)
{
    RecordKind kind = RECORD_WAR;
    TextList assignments;
    const char *key = read_key(call, &assignments);
    const Record *record = read_kind(call, &kind) ? find_record(call, campaign, kind, key) : NULL;
    if (record == NULL)
        return false;
    if (assignments.count == 0 && call_text(call, "why") == NULL)
        return show_fields(call, record);
    if (assignments.count == 0)
        return FAIL_AS(ERROR_USAGE, call->error, "Say what to change, as FIELD=VALUE.");

    Turn turn;
    const Correction correction = call_correction(call, campaign, &turn);
    const Picture *before = correction_begin(call, campaign);
    const Audience knew = record_audience(record);
    if (!check_reason(&correction) || !correct_set(&correction, record, assignments))
        return false;
    note_what_follows(call, before, record);
    const char *deed = text_format(call->arena, "%s (%s)", deed_to(call->arena, "Set", record),
                                   in_words(call, assignments));
    return correction_end(call, &correction, before,
                          record_audience(record) == knew ? knew : AUDIENCE_UMPIRE, deed);
}

static bool run_add(Call *call, Campaign *campaign)
{
    RecordKind kind = RECORD_WAR;
    TextList assignments;
    const char *key = read_key(call, &assignments);
    if (!read_kind(call, &kind))
        return false;

    Turn turn;
    const Correction correction = call_correction(call, campaign, &turn);
    const Picture *before = correction_begin(call, campaign);
    const Record *record = correct_add(&correction, kind, key, assignments);
    return record != NULL && correction_end(call, &correction, before, record_audience(record),
                                            deed_to(call->arena, "Added", record));
}

static bool run_remove(Call *call, Campaign *campaign)
{
    RecordKind kind = RECORD_WAR;
    const Record *record =
        read_kind(call, &kind) ? find_record(call, campaign, kind, call_text(call, "key")) : NULL;
    if (record == NULL)
        return false;

    Turn turn;
    const Correction correction = call_correction(call, campaign, &turn);
    const Picture *before = correction_begin(call, campaign);
    return check_reason(&correction) && correct_remove(&correction, record) &&
           correction_end(call, &correction, before, record_audience(record),
                          deed_to(call->arena, "Removed", record));
}

static bool run_award(Call *call, Campaign *campaign)
{
    Side side = SIDE_NONE;
    int points = 0;
    if (!call_word(call, "to", &side_words, &side) ||
        !call_number(call, "points", -POINTS_MAX, POINTS_MAX, &points))
        return false;
    if (side == SIDE_NONE || points == 0)
        return FAIL(call->error, "An award is some points, to us or british.");

    Turn turn;
    const Correction correction = call_correction(call, campaign, &turn);
    const Picture *before = correction_begin(call, campaign);
    const bool supply = call_flag(call, "supply");
    const char *what = supply
                           ? text_format(call->arena, "%d supply", points)
                           : text_counted(call->arena, points, "victory point", "victory points");
    return check_reason(&correction) &&
           (supply ? correct_supply(&correction, side, points)
                   : correct_award(&correction, side, points)) &&
           correction_end(
               call, &correction, before, supply ? side_audience(side) : AUDIENCE_ALL,
               text_format(call->arena, "Awarded %s to the %s side", what, side_adjective(side)));
}

#define KIND_ARGUMENT                                                                              \
    ARGUMENT("kind", "KIND", "regiment, region, place, port, tribe, ship, leader, war and so on"), \
        .required = true

static const Parameter set_parameters[] = {
    {KIND_ARGUMENT},
    {ARGUMENT("key", "KEY", "Its key or name; the war and the score need none")},
    {REST("fields", "FIELD=VALUE", "With none, its fields are listed")},
    {WHY_OPTION},
    {SECRET_FLAG},
};

const Command command_set = {
    .name = "set",
    .summary = "Record a fact, or correct anything in the world",
    .help = "Changes any fields of any one thing, with all that follows by the rules, and lists "
            "what changed. A change needs {--why}. A number also takes FIELD+=N and FIELD-=N. A "
            "month takes 1813-05, yes or now; anything optional takes no. Two facts have no field "
            "to show for them: a tribe takes warriors=N, and a place won_by=SIDE for a battle "
            "that the tribes nearby hear of.",
    .example = "set region new-york raided=yes --why 'Ogdensburg, on the paper map'",
    PARAMETERS(set_parameters),
    .role = ROLE_UMPIRE,
    .access = ACCESS_CHANGE,
    .run_on = run_set,
};

static const Parameter add_parameters[] = {
    {KIND_ARGUMENT},
    {ARGUMENT("key", "KEY", "By default, one is made from its name")},
    {REST("fields", "FIELD=VALUE", "As for set")},
    {WHY_OPTION},
    {SECRET_FLAG},
};

const Command command_add = {
    .name = "add",
    .summary = "Add a regiment, ship, leader, place, link or anything else",
    .help = "With no fields, it says which are needed. A combatant puts a unit, ship or leader "
            "into a declared battle.",
    .example = "add ship name=Niagara side=us lake=erie guns=20 --why 'Built in the club game'",
    PARAMETERS(add_parameters),
    .role = ROLE_UMPIRE,
    .access = ACCESS_CHANGE,
    .run_on = run_add,
};

static const Parameter remove_parameters[] = {
    {KIND_ARGUMENT},
    {ARGUMENT("key", "KEY", "Its key or name"), .required = true},
    {WHY_OPTION, .required = true},
    {SECRET_FLAG},
};

const Command command_remove = {
    .name = "remove",
    .summary = "Take something out of the world",
    .help = "Its links, sieges and places in battles go with it. It is refused while something "
            "else cannot do without it, as regiments need the place where they stand.",
    .example = "remove ship Julia --why 'Lost in a squall'",
    PARAMETERS(remove_parameters),
    .role = ROLE_UMPIRE,
    .access = ACCESS_CHANGE,
    .run_on = run_remove,
};

static const Parameter award_parameters[] = {
    {ARGUMENT("to", "SIDE", "Who gains"), .words = &side_words, .required = true},
    {ARGUMENT("points", "POINTS", "How many; a negative number takes them away"), .required = true},
    {FLAG("supply", "Supply, instead of victory points")},
    {WHY_OPTION, .required = true},
    {SECRET_FLAG},
};

const Command command_award = {
    .name = "award",
    .summary = "Give a side victory points or supply",
    .help = "There is one victory total, Britain's, so points for the US lower it.",
    .example = "award us 3 --why 'The Constitution takes the Guerriere'",
    PARAMETERS(award_parameters),
    .role = ROLE_UMPIRE,
    .access = ACCESS_CHANGE,
    .run_on = run_award,
};
