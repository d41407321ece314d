/* The part of tabletop/army/array.h that gives leaders their posts. */
#include "tabletop/army/array.h"

#include "model/army.h"

enum { AVERAGE_RATING = (RATING_MIN + RATING_MAX) / 2 };

typedef struct {
    Arena *arena;
    LayoutSide *side;
    const RosterSide *roster;
    bool *posted; /* for each leader */
} Posting;

static int post(Posting *posting, Post where, int leader, const char *nameless)
{
    Officer officer = {nameless, where, leader, AVERAGE_RATING};
    if (leader != NOBODY) {
        const RosterLeader *named = &posting->roster->leaders.at[leader];
        officer.name = TEXT_JOIN(posting->arena, " ", named->rank, named->name);
        officer.rating = named->rating;
        posting->posted[leader] = true;
    }
    LIST_PUSH(posting->arena, &posting->side->officers, officer);
    return posting->side->officers.count - 1;
}

/* The first leader without a post, of this formation unless that is NULL. */
static int free_leader(const Posting *posting, const char *formation)
{
    for (int i = 0; i < posting->roster->leaders.count; i++) {
        const char *own = posting->roster->leaders.at[i].formation;
        if (!posting->posted[i] &&
            (formation == NULL || (*own != '\0' && text_equal(own, formation))))
            return i;
    }
    return NOBODY;
}

static void post_own_leaders(Posting *posting)
{
    LayoutSide *side = posting->side;
    FOR_ITEMS (Formation, formation, side->formations) {
        const char *name = side->units.at[*formation->units.at].unit->formation;
        const int leader = formation->pieces > 0 ? free_leader(posting, name) : NOBODY;
        if (leader != NOBODY)
            formation->officer = post(posting, POST_FORMATION, leader, "");
    }
}

static void fill_posts(Posting *posting, const char *nameless)
{
    FOR_ITEMS (Division, division, posting->side->divisions)
        division->officer =
            post(posting, POST_DIVISION, free_leader(posting, NULL), "Division commander");
    FOR_ITEMS (Formation, formation, posting->side->formations) {
        if (formation->officer == NOBODY && formation->pieces > 0)
            formation->officer =
                post(posting, POST_FORMATION, free_leader(posting, NULL), nameless);
    }
}

void array_post_officers(Arena *arena, const Layout *layout, LayoutSide *side, Post lowest)
{
    const RosterSide *roster = &layout->roster->sides[side->side];
    Posting posting = {arena, side, roster, NEW_ARRAY(arena, bool, roster->leaders.count)};
    post(&posting, POST_ARMY, free_leader(&posting, NULL),
         TEXT_JOIN(arena, " ", roster_adjective(layout->roster, side->side), "commander"));
    if (lowest == POST_FORMATION) {
        post_own_leaders(&posting);
        fill_posts(&posting, TEXT_JOIN(arena, " ", layout->set->formation, "commander"));
    }
    for (int leader; (leader = free_leader(&posting, NULL)) != NOBODY;)
        post(&posting, POST_STAFF, leader, "");
}
