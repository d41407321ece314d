#include "tabletop/play/action.h"

#include "base/guess.h"
#include "base/number.h"

enum { RANGE_MAX = 1000 * TENTHS, TIMES_MAX = 99 };

static bool names(Arena *arena, const char *folded, const char *name)
{
    return text_equal(folded, text_fold(arena, name));
}

/* By its own tag, key or title, or as any unit that is in it. */
static bool names_body(Arena *arena, const Game *game, const char *folded, const Body *body)
{
    if (names(arena, folded, body->piece->tag) || text_equal(folded, body->piece->key) ||
        names(arena, folded, body->piece->name))
        return true;
    FOR_ITEMS (const int, index, body->piece->units) {
        const RosterUnit *unit = game->layout->sides[body->side].units.at[*index].unit;
        if (text_equal(folded, unit->key) || names(arena, folded, unit->name))
            return true;
    }
    return false;
}

static void refuse_body(const Game *game, const char *text, Error *error)
{
    Guess guess = guess_start(error->arena, text);
    FOR_ITEMS (const Body, body, game->bodies) {
        if (!body_is_hidden(game, body))
            guess_consider(&guess, body_unit(game, body)->name, body_unit(game, body)->name);
    }
    error_add(error, "There is no '%s' in this game.%s", text, guess_hint(&guess));
}

/* A unit's name will do where it is a single piece. */
static Body *find_body(const Game *game, const char *text, Error *error)
{
    const char *folded = text_fold(error->arena, text);
    TextList tags = {0};
    Body *found = NULL;
    FOR_ITEMS (Body, body, game->bodies) {
        if (!body_is_hidden(game, body) && names(error->arena, folded, body->piece->tag))
            return body;
    }
    FOR_ITEMS (Body, body, game->bodies) {
        if (!body_is_hidden(game, body) && names_body(error->arena, game, folded, body)) {
            LIST_PUSH(error->arena, &tags, body->piece->tag);
            found = body;
        }
    }
    if (tags.count == 0)
        refuse_body(game, text, error);
    else if (tags.count > 1)
        error_add(error, "'%s' could be %s: say which.", text,
                  text_series(error->arena, tags, "or"));
    return tags.count == 1 ? found : NULL;
}

static bool read_party(const Game *game, const char *text, int most, Party *party, Error *error)
{
    const TextList parts = text_split(error->arena, text, "+");
    if (parts.count > most)
        return most == 0 ? FAIL(error, "This action has no use for '%s'.", text)
                         : FAIL(error, "'%s' is too many: this action takes %d.", text, most);
    FOR_ITEMS (const char *const, part, parts) {
        Body *body = find_body(game, *part, error);
        if (body == NULL)
            return false;
        for (int i = 0; i < party->count; i++) {
            if (party->at[i] == body || party->at[i]->side != body->side)
                return FAIL(error, "'%s' must be different pieces of one side.", text);
        }
        party->at[party->count++] = body;
    }
    return true;
}

/* `allowed` has a BIT for each term that may be used. -1 if it is none of them. */
static int find_term(Terms terms, unsigned allowed, const char *what, const char *text,
                     Error *error)
{
    const char *folded = text_fold(error->arena, text);
    TextList choices = {0};
    for (int i = 0; i < terms.count; i++) {
        if ((allowed & BIT(i)) == 0)
            continue;
        if (text_equal(folded, terms.at[i].name))
            return i;
        LIST_PUSH(error->arena, &choices, terms.at[i].name);
    }
    error_add(error, "'%s' is not %s: choose from %s.", text, what,
              choices.count > 0 ? text_series(error->arena, choices, "and") : "none");
    return -1;
}

static bool read_situations(const Game *game, const Procedure *procedure, const char *text,
                            Action *action, Error *error)
{
    const TextList parts = text_split(error->arena, text, ",;");
    FOR_ITEMS (const char *const, part, parts) {
        const size_t length = strcspn(*part, "=");
        const int index = find_term(game->book->situations, procedure->situations,
                                    "a situation that this action takes",
                                    text_slice(error->arena, *part, length), error);
        if (index < 0)
            return false;
        int times = 1;
        const int most = game->book->situations.at[index].counted ? TIMES_MAX : 1;
        if ((*part)[length] != '\0' &&
            (number_parse(*part + length + 1, &times) != NULL || times < 0 || times > most))
            return FAIL(error, "In '%s' the number must be from 0 to %d.", *part, most);
        action->with[index] = (unsigned char)min_int(action->with[index] + times, most);
    }
    return true;
}

static bool read_range(const Game *game, const Procedure *procedure, const char *text,
                       Action *action, Error *error)
{
    if ((procedure->takes & TAKES_RANGE) == 0)
        return *text == '\0' || FAIL(error, "'%s' takes no range.", procedure->name);
    if (*text == '\0')
        return FAIL(error, "'%s' needs {--range}, in %s.", procedure->name, game->book->measure);
    int hundredths = 0;
    if (number_parse_fixed(text, 2, &hundredths) != NULL || hundredths < 0 ||
        hundredths > RANGE_MAX * 10)
        return FAIL(error, "The range '%s' is not a number of %s from 0 to %d.", text,
                    game->book->measure, RANGE_MAX / TENTHS);
    action->range = divide_up(hundredths, 10);
    return true;
}

static const Procedure *find_procedure(const Game *game, const char *verb, Error *error)
{
    TextList verbs = {0};
    for (const Procedure *const *each = game->book->procedures; *each != NULL; each++) {
        if (names(error->arena, (*each)->name, verb))
            return *each;
        LIST_PUSH(error->arena, &verbs, (*each)->name);
    }
    error_add(error, "%s has no action '%s': choose from %s.", game->layout->mapping->name, verb,
              text_series(error->arena, verbs, "and"));
    return NULL;
}

static bool all_are(const Party *party, BodyState at_most, Error *error)
{
    static const char *const reasons[] = {
        "",           "is not yet under arms", "is not on the table yet", "has escaped",
        "has routed", "has been destroyed"};
    FOR_ITEMS (Body *const, body, *party) {
        if ((*body)->state > at_most)
            return FAIL(error, "%s %s.", (*body)->name, reasons[(*body)->state]);
    }
    return true;
}

bool action_is_allowed(const Game *game, const Procedure *procedure, const Action *action,
                       Error *error)
{
    const Body *unit = action->units.at[0];
    const Body *target = action->targets.at[0];
    if ((procedure->takes & TAKES_UNIT) != 0 && unit == NULL)
        return FAIL(error, "'%s' needs a unit.", procedure->name);
    if ((procedure->takes & TAKES_TARGET) != 0 && target == NULL)
        return FAIL(error, "'%s' needs a unit and a target.", procedure->name);
    if (game->turn == 0 && procedure != game->book->procedures[0])
        return FAIL(error, "The game has not begun: open it with '%s'.",
                    game->book->procedures[0]->name);
    const bool friendly = (procedure->takes & TAKES_FRIEND) != 0;
    if (unit != NULL && target != NULL &&
        (unit == target || (unit->side == target->side) != friendly))
        return FAIL(error, "%s is no %s of %s.", target->name, friendly ? "neighbour" : "enemy",
                    unit->name);
    if (!all_are(&action->units, procedure->takes & TAKES_FALLEN ? BODY_DESTROYED : BODY_READY,
                 error) ||
        !all_are(&action->targets, BODY_ASLEEP, error))
        return false;
    const char *reason = procedure->forbid != NULL ? procedure->forbid(game, action) : NULL;
    return reason == NULL ||
           FAIL(error, "%s.", TEXT_JOIN(error->arena, " ", unit != NULL ? unit->name : "", reason));
}

Side action_side(const Game *game, const Procedure *procedure, const Action *action)
{
    if (action->units.count > 0)
        return action->units.at[0]->side;
    return (procedure->takes & TAKES_ATTACKER) != 0 ? game->attacker : SIDE_NONE;
}

static int most_in_party(unsigned takes, Takes one, Takes several)
{
    return (takes & several) != 0 ? PARTY_MAX : (takes & one) != 0;
}

const Procedure *action_read(const Game *game, const GameInput *input, Action *action, Error *error)
{
    *action = (Action){0};
    if (game->winner != WINNER_NONE) {
        error_add(error, "The game is over.");
        return NULL;
    }
    const Procedure *procedure = find_procedure(game, input->verb, error);
    if (procedure == NULL)
        return NULL;
    const int units = most_in_party(procedure->takes, TAKES_UNIT, TAKES_UNITS);
    const int targets = most_in_party(procedure->takes, TAKES_TARGET, TAKES_TARGETS);
    const bool sound = read_party(game, input->units, units, &action->units, error) &&
                       read_party(game, input->targets, targets, &action->targets, error) &&
                       read_range(game, procedure, input->range, action, error) &&
                       read_situations(game, procedure, input->with, action, error) &&
                       action_is_allowed(game, procedure, action, error);
    return sound ? procedure : NULL;
}

bool action_read_dice(const char *text, RealDice *dice, Error *error)
{
    const TextList parts = text_split(error->arena, text, ", ;");
    FOR_ITEMS (const char *const, part, parts) {
        int face = 0;
        if (number_parse(*part, &face) != NULL)
            return FAIL(error, "'%s' is not the face of a die.", *part);
        LIST_PUSH(error->arena, &dice->faces, face);
    }
    return true;
}

static bool give_option(Game *game, int option, const char *to, Error *error)
{
    const char *folded = text_fold(error->arena, to);
    const int side = word_find(error->arena, &side_words, to);
    bool given = false;
    FOR_ITEMS (Body, body, game->bodies) {
        if ((int)body->side == side || names_body(error->arena, game, folded, body)) {
            body->traits |= BIT(option);
            given = true;
        }
    }
    if (!given)
        refuse_body(game, to, error);
    return given;
}

bool action_set_up(Game *game, TextList options, Error *error)
{
    const char *what = text_format(error->arena, "an option of %s", game->layout->mapping->name);
    FOR_ITEMS (const char *const, text, options) {
        const size_t length = strcspn(*text, ":");
        const int option = find_term(game->book->options, ~0U, what,
                                     text_slice(error->arena, *text, length), error);
        if (option < 0)
            return false;
        if ((*text)[length] == '\0')
            game->options |= BIT(option);
        else if (!give_option(game, option, *text + length + 1, error))
            return false;
    }
    game->book->set_up(game);
    return true;
}

bool action_check_options(const Game *game, Error *error)
{
    const Terms options = game->book->options;
    FOR_ITEMS (const Body, body, game->bodies) {
        for (int pair = 0; pair < options.count * options.count; pair++) {
            const int one = pair / options.count;
            const int other = pair % options.count;
            if ((options.at[one].excludes & BIT(other)) != 0 && body_has(game, body, one) &&
                body_has(game, body, other))
                return FAIL(error, "%s cannot be both %s and %s. Give each to different troops.",
                            body->name, options.at[one].name, options.at[other].name);
        }
    }
    return true;
}
