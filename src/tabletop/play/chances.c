/* The exact odds of one action, of tabletop/play/action.h. */
#include "tabletop/play/action.h"

/* Each way through costs a copy of the game, so this bounds the wait to well under a second. */
enum { BYTES_TO_COPY = 1 << 30, WAYS_MAX = 1 << 19 };

static void move_party(Party *party, const Game *game)
{
    for (int i = 0; i < party->count; i++)
        party->at[i] = &game->bodies.at[party->at[i]->index];
}

static int figures_left(const Game *game, Side side)
{
    int figures = 0;
    FOR_ITEMS (const Body, body, game->sides[side])
        figures += body->figures;
    return figures;
}

static void add_gist(Arena *arena, Chances *chances, const char *gist, double chance)
{
    FOR_ITEMS (GistChance, known, chances->gists) {
        if (text_equal(known->gist, gist)) {
            known->chance += chance;
            return;
        }
    }
    LIST_PUSH(arena, &chances->gists, (GistChance){gist, chance});
}

bool chances_of(Arena *arena, const Game *game, const Procedure *procedure, const Action *action,
                Chances *chances)
{
    *chances = (Chances){0};
    Game *trial = game_copy(arena, game);
    Action same = *action;
    move_party(&same.units, trial);
    move_party(&same.targets, trial);
    const int before[SIDE_COUNT] = {figures_left(game, SIDE_US), figures_left(game, SIDE_BRITISH)};

    OutcomeTree tree = {.chance = 1};
    int ways = min_int(WAYS_MAX, (int)(BYTES_TO_COPY / game->size));
    do {
        game_restore(trial, game);
        trial->luck.tree = &tree;
        const char *gist = procedure->run(trial, &same);
        if (tree.lost || ways-- == 0)
            return false;
        if (gist != NULL)
            add_gist(arena, chances, gist, tree.chance);
        FOR_SIDES (side) {
            const int lost = before[side] - figures_left(trial, side);
            while (chances->losses[side].count <= lost)
                LIST_PUSH(arena, &chances->losses[side], 0);
            chances->losses[side].at[lost] += tree.chance;
        }
    } while (outcome_tree_next(&tree));
    return true;
}
