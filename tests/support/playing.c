#include "support/playing.h"

#include "store/forces.h"

Roster *playing_roster(const char *rows)
{
    const char *header = "side,name,kind,men,arm,guns,training,morale,formation,leader,rating\n";
    Roster *roster = forces_roster(fixture_sheet(TEXT_JOIN(arena, "", header, rows)), &error);
    ASSERT_OK(roster != NULL);
    return roster;
}

Game *playing_game(const char *set, const Roster *roster, const char *options)
{
    const Workbook *tabletop = fixture_tabletop();
    const Mapping *mapping = mapping_read(tabletop, roll_set(set), &error);
    ASSERT_OK(mapping != NULL);
    const Layout *layout = layout_make(arena, roster, mapping, (LayoutOptions){0});
    Game *game = game_new(layout, tabletop, &error);
    ASSERT_OK(game != NULL && action_set_up(game, text_split(arena, options, " "), &error));
    game_open_account(game, arena);
    return game;
}

Game *playing_skirmish(const char *set)
{
    const char *options = text_equal(set, "chapultepec")     ? "flank-march"
                          : text_equal(set, "pearsons-pass") ? "flank-march asleep"
                          : text_equal(set, "major-dundee")  ? "river dismounts"
                                                             : "";
    return playing_game(
        set,
        playing_roster(
            "us,Foot,regular,70,,,veteran,,First,Brown\nus,Horse,regular,50,cavalry,,,,First\n"
            "us,Guns,regular,20,artillery,1,,,First\nus,Scouts,warriors,30,,,,,Second\n"
            "british,Foot,militia,80,,,,poor,First\nbritish,Horse,volunteer,40,cavalry,,,,First\n"
            "british,Guard,regular,40,,,elite,high,Second\n"),
        options);
}

static const char *any_tag(const Game *game, Random *random)
{
    return game->bodies.at[random_die(random, game->bodies.count) - 1].piece->tag;
}

GameInput playing_anything(const Game *game, Random *random)
{
    int count = 0;
    while (game->book->procedures[count] != NULL)
        count++;
    const int pick = random_die(random, 60) == 1 ? 0 : random_die(random, count - 1);
    const Procedure *procedure = game->book->procedures[pick];
    ck_assert_ptr_nonnull(procedure);
    GameInput input = {procedure->name, "", "", "", "", ""};
    if (procedure->takes & TAKES_UNIT)
        input.units = any_tag(game, random);
    if (procedure->takes & TAKES_TARGET)
        input.targets = any_tag(game, random);
    if ((procedure->takes & TAKES_UNITS) && random_die(random, 3) == 1)
        input.units = TEXT_JOIN(arena, "+", input.units, any_tag(game, random));
    if (procedure->takes & TAKES_RANGE)
        input.range = text_number(arena, random_die(random, 5) - 1);
    for (int i = 0; i < game->book->situations.count; i++) {
        if ((procedure->situations & BIT(i)) && random_die(random, 4) == 1)
            input.with = TEXT_JOIN(arena, ",", input.with, game->book->situations.at[i].name);
    }
    return input;
}

Body *playing_body(const Game *game, const char *tag)
{
    Body *body = game->bodies.at;
    while (body < LIST_END(game->bodies) && !text_equal(body->piece->tag, tag))
        body++;
    ck_assert_msg(body < LIST_END(game->bodies), "there is no %s", tag);
    return body;
}

static GameInput read_line(const char *format, va_list arguments)
    __attribute__((format(printf, 1, 0)));

static GameInput read_line(const char *format, va_list arguments)
{
    GameInput input = {"", "", "", "", "", ""};
    const char **places[] = {&input.verb, &input.units, &input.targets};
    const TextList words = text_split(arena, text_vformat(arena, format, arguments), " ");
    for (int i = 0; i < words.count; i++) {
        const char *word = words.at[i];
        if (text_starts_with(word, "range="))
            input.range = word + strlen("range=");
        else if (text_starts_with(word, "with="))
            input.with = word + strlen("with=");
        else if (text_starts_with(word, "dice="))
            input.dice = word + strlen("dice=");
        else
            *places[min_int(i, COUNT_OF(places) - 1)] = word;
    }
    return input;
}

#define READ_LINE(input, format)                                                                   \
    va_list arguments;                                                                             \
    va_start(arguments, format);                                                                   \
    const GameInput input = read_line(format, arguments);                                          \
    va_end(arguments)

const char *play(Game *game, const char *format, ...)
{
    READ_LINE(input, format);
    Action action;
    RealDice real = {.only = SIDE_NONE};
    const Procedure *procedure = action_read(game, &input, &action, &error);
    ASSERT_OK(procedure != NULL && action_read_dice(input.dice, &real, &error));
    const int first = game->account->lines.count;
    game->luck.real = real.faces.count > 0 ? &real : NULL;
    procedure->run(game, &action);
    game->luck.real = NULL;
    ck_assert_msg(real.fault == NULL, "%s %s: %s", input.verb, input.units, real.fault);
    ck_assert_msg(real.used == real.faces.count, "%s %s took %d dice", input.verb, input.units,
                  real.used);

    Buffer told = {.arena = arena};
    for (int i = first; i < game->account->lines.count; i++)
        buffer_add_item(&told, " ", game->account->lines.at[i].text);
    return buffer_text(&told);
}

const char *play_refused(const Game *game, const char *format, ...)
{
    READ_LINE(input, format);
    Action action;
    Error refusal = {.arena = arena};
    ck_assert_msg(action_read(game, &input, &action, &refusal) == NULL, "%s %s was allowed",
                  input.verb, input.units);
    return error_text(&refusal);
}

Chances play_chances(const Game *game, const char *format, ...)
{
    READ_LINE(input, format);
    Action action;
    Chances chances;
    const Procedure *procedure = action_read(game, &input, &action, &error);
    ASSERT_OK(procedure != NULL && chances_of(arena, game, procedure, &action, &chances));
    return chances;
}

double chance_of_gist(Chances chances, const char *gist)
{
    FOR_ITEMS (const GistChance, each, chances.gists) {
        if (text_equal(each->gist, gist))
            return each->chance;
    }
    return 0;
}

double chance_of_loss(Chances chances, Side side, int figures)
{
    return figures < chances.losses[side].count ? chances.losses[side].at[figures] : 0;
}
