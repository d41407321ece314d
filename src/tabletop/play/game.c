#include "tabletop/play/game.h"

#include "base/number.h"
#include "tabletop/army/harm.h"

const Vocabulary body_state_words = {
    WORDS("ready", "asleep", "away", "escaped", "routed", "destroyed")};

/* Points the game at its parts: the bodies, the set's state, then the officers. */
static void map_memory(Game *game, char *memory)
{
    const LayoutSide *sides = game->layout->sides;
    const int attackers = sides[game->attacker].pieces.count;
    game->memory = memory;
    game->bodies.at = (Body *)(void *)memory;
    game->sides[game->attacker] = (Bodies){game->bodies.at, attackers};
    game->sides[game->defender] =
        (Bodies){game->bodies.at + attackers, game->bodies.count - attackers};
    game->state = game->bodies.at + game->bodies.count;
    bool *end = (bool *)(memory + game->size);
    game->officers_killed[SIDE_BRITISH] = end - sides[SIDE_BRITISH].officers.count;
    game->officers_killed[SIDE_US] =
        game->officers_killed[SIDE_BRITISH] - sides[SIDE_US].officers.count;
}

static void name_body(Arena *arena, const Game *game, Body *body)
{
    const Piece *piece = body->piece;
    body->name =
        text_format(arena, "%s (%s)",
                    piece->units.count > 1 ? piece->name : body_unit(game, body)->name, piece->tag);
}

static void set_out(Arena *arena, Game *game, Side side)
{
    const Piece *piece = game->layout->sides[side].pieces.at;
    FOR_ITEMS (Body, body, game->sides[side]) {
        *body = (Body){.piece = piece,
                       .side = side,
                       .index = (int)(body - game->bodies.at),
                       .figures = piece->figures,
                       .overrun_by = NOBODY};
        name_body(arena, game, body);
        body->width = scale_nearest(piece->stands * piece->basing->width, TENTHS * 1000,
                                    game->book->measure_microns);
        piece++;
    }
}

static bool is_playable(const Layout *layout, Error *error)
{
    if (roster_is_afloat(layout->roster))
        return FAIL(error,
                    "None of the tabletop games has ships. The quick model fights on lakes.");
    const int pieces =
        layout->sides[SIDE_US].pieces.count + layout->sides[SIDE_BRITISH].pieces.count;
    if (pieces > GAME_BODIES_MAX)
        return FAIL(
            error,
            "This battle has %d pieces in %s, and a game can have %d. Choose a larger {--scale}.",
            pieces, layout->mapping->name, GAME_BODIES_MAX);
    return true;
}

Game *game_new(const Layout *layout, const Workbook *tabletop, Error *error)
{
    if (!is_playable(layout, error))
        return NULL;
    const Rulebook *book = layout->set->book;
    const void *charts = book->read_charts(tabletop, error);
    if (charts == NULL)
        return NULL;

    Game *game = NEW(error->arena, Game);
    *game = (Game){.book = book,
                   .layout = layout,
                   .charts = charts,
                   .limits = charts,
                   .attacker = layout->roster->attacker,
                   .defender = side_enemy(layout->roster->attacker),
                   .winner = WINNER_NONE,
                   .viewer = SIDE_NONE,
                   .size = book->state.size};
    FOR_SIDES (side) {
        const LayoutSide *own = &layout->sides[side];
        game->names[side] = roster_adjective(layout->roster, side);
        game->bodies.count += own->pieces.count;
        game->size += (size_t)own->pieces.count * (sizeof(Body) + book->body_state.size) +
                      (size_t)own->officers.count * sizeof(bool);
    }
    map_memory(game, arena_alloc(error->arena, game->size));
    FOR_SIDES (side)
        set_out(error->arena, game, side);
    return game;
}

const Layout *game_marked_layout(Arena *arena, const Game *game)
{
    Layout *layout = arena_copy(arena, game->layout, sizeof *layout);
    FOR_SIDES (side) {
        LayoutSide *own = &layout->sides[side];
        own->pieces.at =
            arena_copy(arena, own->pieces.at, sizeof(Piece) * (size_t)own->pieces.count);
        for (int i = 0; i < own->pieces.count; i++)
            own->pieces.at[i].options = game->options | game->sides[side].at[i].traits;
    }
    return layout;
}

Game *game_copy(Arena *arena, const Game *game)
{
    Game *copy = NEW(arena, Game);
    copy->memory = arena_alloc(arena, game->size);
    game_restore(copy, game);
    return copy;
}

void game_restore(Game *copy, const Game *original)
{
    char *memory = memcpy(copy->memory, original->memory, original->size);
    *copy = *original;
    copy->luck = (Luck){original->luck.random};
    copy->account = NULL;
    map_memory(copy, memory);
}

void game_open_account(Game *game, Arena *arena)
{
    game->account = game->luck.account = NEW(arena, Account);
    *game->account = (Account){.arena = arena, .turn = game->turn, .secret = SIDE_NONE};
}

int game_figures(const Game *game, Side side)
{
    int figures = 0;
    FOR_ITEMS (const Body, body, game->sides[side])
        figures += body->piece->figures;
    return figures;
}

int game_figures_gone(const Game *game, Side side)
{
    int gone = 0;
    FOR_ITEMS (const Body, body, game->sides[side])
        gone += body->piece->figures - (body->state == BODY_ROUTED ? 0 : body->figures);
    return gone;
}

/* In thousandths. */
static int share_gone(const Game *game, Side side)
{
    const int figures = game_figures(game, side);
    if (figures == 0)
        return 1000;
    if (!game->book->breaks_by_stands)
        return scale_down(game_figures_gone(game, side), 1000, figures);
    int gone = 0;
    FOR_ITEMS (const Body, body, game->sides[side])
        gone += body->state >= BODY_ROUTED;
    return scale_down(gone, 1000, game->sides[side].count);
}

bool game_has_broken_side(const Game *game)
{
    return max_int(share_gone(game, SIDE_US), share_gone(game, SIDE_BRITISH)) >=
           10 * game->limits->break_percent;
}

/* If both sides break in one turn, the one that has lost the greater share is beaten. */
Winner game_judge(const Game *game)
{
    if (game->winner != WINNER_NONE)
        return game->winner;
    const Winner decided =
        game->book->objective != NULL ? game->book->objective(game) : WINNER_NONE;
    if (decided != WINNER_NONE)
        return decided;
    if (!game_has_broken_side(game))
        return game->turn >= game->limits->turns ? WINNER_DRAW : WINNER_NONE;
    const int us = share_gone(game, SIDE_US);
    const int british = share_gone(game, SIDE_BRITISH);
    if (us == british)
        return WINNER_DRAW;
    return us < british ? WINNER_US : WINNER_BRITISH;
}

bool game_next_turn(Game *game)
{
    game->winner = game_judge(game);
    if (game->winner == WINNER_DRAW)
        TELL(game, "The game ends in a draw.");
    else if (game->winner != WINNER_NONE)
        TELL(game, "The game ends: the %s side has won.", game->names[game->winner]);
    if (game->winner != WINNER_NONE)
        return false;

    game->turn++;
    if (game->account != NULL)
        game->account->turn = game->turn;
    FOR_ITEMS (Body, body, game->bodies)
        body->hit = body->allowance = 0;
    game->book->open_turn(game);
    return true;
}

/* A regiment of foot carries its colours in its first piece. */
static void count_colours(const Game *game, const Body *body, Outcome *outcome)
{
    if (body->overrun_by == NOBODY || !body_is(body, ARM_INFANTRY))
        return;
    const LayoutUnit *unit = &game->layout->sides[body->side].units.at[body->piece->units.at[0]];
    const Body *captor = &game->bodies.at[body->overrun_by];
    if (unit->unit->kind != KIND_WARRIORS && body == &game->sides[body->side].at[unit->first_piece])
        outcome->sides[captor->side].units[captor->piece->units.at[0]].colours_taken++;
}

Outcome *game_outcome(Arena *arena, const Game *game)
{
    Outcome *outcome = outcome_new(arena, game->layout->roster);
    outcome->winner = game_judge(game);
    FOR_SIDES (side) {
        const LayoutSide *own = &game->layout->sides[side];
        PieceLoss *losses = NEW_ARRAY(arena, PieceLoss, own->pieces.count);
        FOR_ITEMS (const Body, body, game->sides[side])
            losses[body - game->sides[side].at] = (PieceLoss){
                .lost = body->piece->figures - body->figures, .routed = body->state >= BODY_ROUTED};
        layout_count_losses(own, losses, outcome->sides[side].units);
        for (int i = 0; i < own->units.count; i++) {
            UnitOutcome *unit = &outcome->sides[side].units[i];
            unit->strayed = harm_strays(game->layout->mapping, unit->lost);
        }
        for (int i = 0; i < own->officers.count; i++) {
            if (game->officers_killed[side][i] && own->officers.at[i].leader != NOBODY)
                outcome->sides[side].leaders_killed[own->officers.at[i].leader] = true;
        }
    }
    FOR_ITEMS (const Body, body, game->bodies)
        count_colours(game, body, outcome);
    return outcome;
}

const RosterUnit *body_unit(const Game *game, const Body *body)
{
    return game->layout->sides[body->side].units.at[body->piece->units.at[0]].unit;
}

Bodies body_formation(const Game *game, const Body *body)
{
    const Formation *formation =
        &game->layout->sides[body->side].formations.at[body->piece->formation];
    return (Bodies){game->sides[body->side].at + formation->first_piece, formation->pieces};
}

bool body_is_picked(const Game *game, const Body *body, Side side, int option)
{
    if (body->side != side)
        return false;
    const Bodies formation = body_formation(game, body);
    const Bodies army = game->sides[side];
    bool to_all = true;
    FOR_ITEMS (const Body, other, army)
        to_all = to_all && body_has(game, other, option);
    if (to_all)
        return formation.count < army.count && LIST_END(formation) == LIST_END(army);
    FOR_ITEMS (const Body, other, formation) {
        if (body_has(game, other, option))
            return true;
    }
    return false;
}

int body_lose(Body *body, int figures, const Body *foe)
{
    const int lost = min_int(figures, body->figures);
    body->figures -= lost;
    body->hit += lost;
    if (lost > 0 && body->figures == 0) {
        body->state = BODY_DESTROYED;
        body->overrun_by = foe != NULL ? foe->index : NOBODY;
    }
    return lost;
}

const char *party_name(const Game *game, const Party *party)
{
    TextList names = {0};
    FOR_ITEMS (Body *const, body, *party)
        LIST_PUSH(game->account->arena, &names, (*body)->name);
    return text_series(game->account->arena, names, "and");
}

int party_figures(const Party *party)
{
    int figures = 0;
    FOR_ITEMS (Body *const, body, *party)
        figures += body_is_on_table(*body) ? (*body)->figures : 0;
    return figures;
}

int party_lose(const Party *party, int figures, const Body *foe)
{
    const int lost = min_int(figures, party_figures(party));
    for (int i = 0, taken = 0; taken < lost; i = (i + 1) % party->count)
        taken += body_is_on_table(party->at[i]) ? body_lose(party->at[i], 1, foe) : 0;
    return lost;
}

void game_kill_officer(Game *game, Side side, int officer)
{
    const bool named = officer != NOBODY && !game->officers_killed[side][officer] &&
                       game->layout->sides[side].officers.at[officer].leader != NOBODY;
    if (named)
        TELL(game, "%s is killed.", game->layout->sides[side].officers.at[officer].name);
    else
        TELL(game, "One of the %s officers is killed.", game->names[side]);
    if (officer != NOBODY)
        game->officers_killed[side][officer] = true;
}

const char *game_distance(const Game *game, int tenths)
{
    Arena *arena = game->account->arena;
    if (tenths == TENTHS && text_equal(game->book->measure, "inches"))
        return "1 inch";
    return TEXT_JOIN(arena, " ",
                     tenths % TENTHS == 0 ? text_number(arena, tenths / TENTHS)
                                          : number_fixed_text(arena, tenths, 1),
                     game->book->measure);
}

const char *game_losses(const Game *game, int figures)
{
    if (figures == 0)
        return "nothing";
    const RuleSet *set = game->layout->set;
    return text_counted(game->account->arena, figures, set->figure, set->figures);
}

const char *body_fate(const Body *body)
{
    return body->state == BODY_DESTROYED ? " and is destroyed" : "";
}
