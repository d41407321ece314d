#include "tabletop/stored/stored_game.h"

static const Field game_fields[] = {
    {INT_FIELD(Game, turn, 0, TURNS_MAX)},
    {WORD_FIELD(Game, winner, winner_words)},
};

static const Field line_fields[] = {
    {TEXT_FIELD(AccountLine, text), .required = true},
    {INT_FIELD(AccountLine, turn, 0, TURNS_MAX)},
    {BOOL_FIELD(AccountLine, detail)},
    {WORD_FIELD(AccountLine, secret, side_words)},
};

static const Field counter_fields[] = {
    {TEXT_FIELD(DiceCounter, key), .required = true},
    {TALLY_FIELD(DiceCounter, times)},
};

static void transfer_options(Archive *archive, const char *owner, Terms options, unsigned *given)
{
    const char *path = archive_path(archive, owner, "option");
    for (int i = 0; i < options.count; i++) {
        bool has = (*given & BIT(i)) != 0;
        archive_field(archive, path, &(Field){options.at[i].name, .type = FIELD_BOOL}, &has);
        *given |= has ? BIT(i) : 0;
    }
}

/* What `game start` chose. */
static void transfer_choices(Archive *archive, Game *game)
{
    transfer_options(archive, "", game->book->options, &game->options);
    FOR_ITEMS (Body, body, game->bodies)
        transfer_options(archive, body->piece->tag, game->book->options, &body->traits);
}

/* A rule set's own fields. */
static void transfer_own(Archive *archive, const Game *game, const char *owner, Shape shape,
                         void *state)
{
    const char *path = archive_path(archive, owner, "own");
    FOR_ITEMS (const Field, field, shape) {
        Field bounded = *field;
        bounded.max = field->max == LAST_BODY ? game->bodies.count - 1 : field->max;
        archive_field(archive, path, &bounded, state);
    }
}

static void transfer_body(Archive *archive, const Game *game, Body *body)
{
    const char *tag = body->piece->tag;
    archive_field(archive, tag,
                  &(Field){WORD_FIELD(Body, state, body_state_words), .required = true}, body);
    const Field fields[] = {
        {INT_FIELD(Body, figures, body_is_on_table(body), body->piece->figures), .required = true},
        {INT_FIELD(Body, hit, 0, body->piece->figures)},
        {INT_FIELD(Body, allowance, -TALLY_MAX, TALLY_MAX)},
        {INT_FIELD(Body, overrun_by, NOBODY, game->bodies.count - 1)},
        {INT_FIELD(Body, last_range, 0, TALLY_MAX)},
        {FIELD_AT("in_cover", FIELD_BOOL, Body, sheltered[SHELTER_COVER])},
        {FIELD_AT("in_building", FIELD_BOOL, Body, sheltered[SHELTER_BUILDING])},
    };
    ARCHIVE_FIELDS(archive, tag, fields, body);
    transfer_own(archive, game, tag, game->book->body_state, game_body_state(game, body));
}

static void transfer_officers(Archive *archive, const Game *game, Side side)
{
    const char *path = archive_path(archive, side_key(side), "officer");
    for (int i = 0; i < game->layout->sides[side].officers.count; i++)
        archive_field(archive, archive_item(archive, path, i),
                      &(Field){"killed", .type = FIELD_BOOL}, &game->officers_killed[side][i]);
}

/* The lines before `first` are in the archive already. */
static void transfer_account(Archive *archive, Account *account, int first)
{
    ARCHIVE_LIST(archive, "line", &account->lines, 0, archive->values.count);
    for (int i = first; i < account->lines.count; i++)
        ARCHIVE_FIELDS(archive, archive_item(archive, "line", i), line_fields,
                       &account->lines.at[i]);
}

static void transfer_referee(Archive *archive, Referee *referee)
{
    const Field fields[] = {
        {WORD_FIELD(Referee, solo, side_words)},
        {WORD_FIELD(Referee, last_side, side_words)},
        {TALLY_FIELD(Referee, beats)},
        {INT_FIELD(Referee, last_line, 0, referee->game->account->lines.count)},
    };
    ARCHIVE_FIELDS(archive, "", fields, referee);
    ARCHIVE_LIST(archive, "dice", &referee->counters, 0, archive->values.count);
    for (int i = 0; i < referee->counters.count; i++)
        ARCHIVE_FIELDS(archive, archive_item(archive, "dice", i), counter_fields,
                       &referee->counters.at[i]);
}

/* All that an action can change. */
static void transfer_state(Archive *archive, Referee *referee)
{
    Game *game = referee->game;
    ARCHIVE_FIELDS(archive, "", game_fields, game);
    transfer_own(archive, game, "", game->book->state, game->state);
    FOR_ITEMS (Body, body, game->bodies)
        transfer_body(archive, game, body);
    FOR_SIDES (side)
        transfer_officers(archive, game, side);
    transfer_account(archive, game->account, referee->last_line);
    transfer_referee(archive, referee);
}

GameValueList stored_game_begin(Archive *archive, Referee *referee)
{
    stored_layout_write(archive, referee->game->layout);
    transfer_choices(archive, referee->game);
    return stored_game_update(archive, referee);
}

GameValueList stored_game_update(Archive *archive, Referee *referee)
{
    transfer_state(archive, referee);
    const GameValueList changes = archive->changes;
    archive->changes = (GameValueList){0};
    return changes;
}

static bool read_game(Archive *archive, const Workbook *tabletop, Referee *referee)
{
    Arena *arena = archive->error->arena;
    const Layout *layout = stored_layout_read(archive, tabletop);
    Game *game = layout != NULL ? game_new(layout, tabletop, archive->error) : NULL;
    if (game == NULL)
        return false;
    *referee = referee_new(arena, game, SIDE_NONE);
    transfer_choices(archive, game);
    transfer_state(archive, referee);
    game->account->turn = game->turn;
    return !archive->failed;
}

bool stored_game_read(Archive *archive, const Workbook *tabletop, Referee *referee)
{
    archive->reading = true;
    const bool read = read_game(archive, tabletop, referee);
    archive->reading = false;
    return read;
}
