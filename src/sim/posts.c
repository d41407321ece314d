/* The part of sim/situation.h that places the armies for which no aim was found. The best prize on
 * the front is the side's main aim, and the rear comes up to the few posts that matter most. */
#include "sim/aim.h"

#include "rules/supply.h"

enum {
    THEATRES_MAX = 3,
    THEATRE_DAYS = 8,   /* posts as near as this are in one theatre */
    PATIENCE_DAYS = 25, /* a march of this length halves a post's merit */
    SOME_MEN = 1500,    /* the threat that any place on the front is under */
};

/* A place of the side's on the front. */
typedef struct {
    const Place *place;
    const Place *prize; /* the best of the enemy's next door; may be NULL */
    int stake;          /* of both */
    int work;           /* the worth that it could use */
    const int *days;    /* to it from everywhere, if it is a theatre's; or NULL */
} Post;

typedef LIST(Post) PostList;

static Post post_at(const Situation *situation, const Place *place)
{
    const Journey summer = {situation->roads, situation->side, DATE(date_year(situation->date), 7),
                            PASSAGE_INLAND};
    Post post = {place, .work = situation_at(situation, place)->threat + SOME_MEN};
    FOR_ITEMS (const Exit, exit, situation->roads->exits[place->index]) {
        if (exit->to->side == side_enemy(situation->side) && route_is_open(&summer, exit->link) &&
            (post.prize == NULL || exit->to->value > post.prize->value))
            post.prize = exit->to;
    }
    post.stake = situation_stake(situation, place) +
                 (post.prize != NULL ? situation_stake(situation, post.prize) : 0);
    return post;
}

static PostList find_posts(const Situation *situation)
{
    PostList posts = {0};
    FOR_EACH (const Place, place, situation->front) {
        if (place->side == situation->side && situation_at(situation, place)->enemy == 0)
            LIST_PUSH(situation->arena, &posts, post_at(situation, place));
    }
    return posts;
}

/* A post needs troops as its stake is high, and those there are few. */
static long long post_merit(const Situation *situation, const Post *post, int soldiers, int days)
{
    const Ground *ground = situation_at(situation, post->place);
    const bool crowded =
        ground->soldiers + soldiers > place_feeds(&situation->rules->war, post->place);
    return 1000LL * post->stake * post->work / (post->work + ground->worth) / (crowded ? 3 : 1) *
           PATIENCE_DAYS / (days + PATIENCE_DAYS);
}

static bool is_in_a_theatre(PostList posts, const Place *place)
{
    FOR_ITEMS (const Post, post, posts) {
        if (post->days != NULL && post->days[place->index] <= THEATRE_DAYS)
            return true;
    }
    return false;
}

static void choose_theatres(const Situation *situation, PostList posts)
{
    const Journey journey = situation_journey(situation, PASSAGE_INLAND);
    for (int count = 0; count < THEATRES_MAX; count++) {
        Post *best = NULL;
        FOR_ITEMS (Post, post, posts) {
            if (!is_in_a_theatre(posts, post->place) &&
                (best == NULL ||
                 post_merit(situation, post, 0, 0) > post_merit(situation, best, 0, 0)))
                best = post;
        }
        if (best != NULL)
            best->days = route_survey(situation->arena, &journey, &best->place, 1,
                                      situation->temper->levy_days);
    }
}

/* An army is slow to leave where it is, or it would march to and fro for nothing. */
static const Post *best_post(const Situation *situation, PostList posts, Army *army)
{
    const Place *here = army_place(situation, army);
    const int *near = situation_at(situation, here)->days;
    const int purse = situation_purse(situation) - situation->temper->army_men;
    const Post *best = NULL;
    long long most = 0;
    FOR_ITEMS (const Post, post, posts) {
        const int days = post->place == here  ? 0
                         : post->days != NULL ? post->days[here->index]
                         : near != NULL       ? near[post->place->index]
                                              : ROUTE_NEVER;
        const int cost = army_cost(situation, army, post->place);
        if (days == ROUTE_NEVER || (cost > 0 && cost > purse))
            continue;
        const long long merit = post_merit(situation, post, army->soldiers, days) *
                                (post->place == here || post->place == army->goal ? 2 : 1);
        if (merit > most) {
            best = post;
            most = merit;
        }
    }
    return best;
}

/* Light troops who have nothing else to do look at a prize that is out of sight. */
static bool goes_scouting(Situation *situation, Army *army, const Post *post)
{
    if (post->prize == NULL || !situation->rules->war.scouting || situation->winter ||
        !situation->planning || situation->date < situation->picture->war->border_opens ||
        army->soldiers > situation->temper->least_men ||
        army->soldiers > situation_purse(situation) ||
        situation_at(situation, post->prize)->in_sight)
        return false;
    situation_at(situation, post->prize)->in_sight = true;
    army_order(situation, army,
               (Order){.verb = VERB_SCOUT,
                       .object = post->prize->key,
                       .reason = "We do not know what the enemy has there."},
               post->place);
    return true;
}

/* The neighbour that most needs an army's help; NULL if it could reach none in time. */
static const Place *ward_of(const Situation *situation, const Army *army)
{
    const int *days = army_reach(situation, army);
    const Place *best = NULL;
    int most = 0;
    FOR_EACH (const Place, place, situation->front) {
        const Ground *ground = situation_at(situation, place);
        if (place->side != situation->side || place == army->force->place ||
            days[place->index] > situation->rules->war.support_days)
            continue;
        const int need = scale_down(situation_stake(situation, place), ground->threat + SOME_MEN,
                                    ground->worth + SOME_MEN);
        if (need > most) {
            best = place;
            most = need;
        }
    }
    return best;
}

/* One that will get no word for months must answer the enemy by itself. */
static void stand_guard(Situation *situation, Army *army, const Post *post)
{
    const Place *ward = situation->months > 1 ? ward_of(situation, army) : NULL;
    const Order hold = {.verb = VERB_HOLD,
                        .reason = "It faces the enemy, and waits for its chance."};
    army_order(situation, army,
               ward == NULL ? hold
                            : (Order){.verb = VERB_SUPPORT,
                                      .object = ward->key,
                                      .reason = "It can get there in time if the enemy comes."},
               post->place);
}

static void take_post(Situation *situation, Army *army, const Post *post)
{
    if (!army_is_at(situation, army, post->place)) {
        const char *reason = post->prize != NULL
                                 ? TEXT_JOIN(situation->arena, "", "We gather there against ",
                                             post->prize->name, ".")
                                 : "It guards the way to our rear.";
        army_order(situation, army,
                   (Order){.verb = VERB_MOVE, .object = post->place->key, .reason = reason},
                   post->place);
    } else if (!goes_scouting(situation, army, post)) {
        stand_guard(situation, army, post);
    }
}

/* Nobody is left on the road, at sea or before the enemy's works with nothing to do. */
static void go_to_quarters(Situation *situation, Army *army)
{
    const Force *force = army->force;
    const Place *quarters = force->place->side == situation->side ? force->place : NULL;
    if (quarters == NULL && force->link != NULL)
        quarters = link_other_end(force->link, force->place);
    FOR_ITEMS (const Exit, exit, situation->roads->exits[force->place->index]) {
        if (quarters == NULL && force->place->side != SIDE_NONE &&
            exit->to->side == situation->side && exit->link->kind <= LINK_RIVER)
            quarters = exit->to;
    }
    if (force_is_at_sea(force))
        army_order(situation, army,
                   (Order){.verb = VERB_EMBARK,
                           .object = force->place->key,
                           .reason = "It has no other port to make for."},
                   force->place);
    else if (quarters == NULL || army_is_at(situation, army, quarters))
        army_order(situation, army,
                   (Order){.verb = VERB_HOLD,
                           .reason = situation->winter ? "It is in winter quarters."
                                                       : "It can do no better elsewhere."},
                   force->place);
    else
        army_order(situation, army,
                   (Order){.verb = VERB_MOVE,
                           .object = quarters->key,
                           .reason = "It has nothing to gain where it is."},
                   quarters);
}

/* Between plans, one that is bound for a friendly place, or over the sea, goes on. */
static bool goes_on(const Situation *situation, const Army *army)
{
    if (army->goal == NULL || force_is_at_sea(army->force))
        return army->goal != NULL;
    return army->task->verb == VERB_SCOUT ||
           (army->goal->side == situation->side && !situation_at(situation, army->goal)->besieged &&
            !(situation->planning && date_opens_season(situation->date)));
}

void posts_plan(Situation *situation)
{
    FOR_ITEMS (Army *const, army, situation->armies) {
        if (!(*army)->busy && goes_on(situation, *army))
            army_order(situation, *army, *(*army)->task, (*army)->goal);
    }
    const PostList posts = situation->winter ? (PostList){0} : find_posts(situation);
    if (situation->planning)
        choose_theatres(situation, posts);
    FOR_ITEMS (Army *const, each, situation->armies) {
        Army *army = *each;
        if (army->busy || army->men == 0)
            continue;
        const bool afloat = force_is_at_sea(army->force);
        if (situation->planning && !situation_at(situation, army->force->place)->front)
            coast_plan(situation, army);
        const Post *post = afloat || army->busy ? NULL : best_post(situation, posts, army);
        if (post != NULL)
            take_post(situation, army, post);
        else if (!army->busy)
            go_to_quarters(situation, army);
    }
}
