/* Fire and melee, and the morale test that follows a company's first casualty of the turn. */
#include "tabletop/san-jacinto/play.h"

static Nerve test_nerve(Game *game, Body *body)
{
    const SanJacintoCharts *charts = game->charts;
    Company *company = company_of(game, body);
    if (!body_is_on_table(body) || body->hit == 0 || company->tested)
        return NERVE_HOLDS;
    company->tested = true;
    Nerve nerve = NERVE_ROUTS;
    if (body->state != BODY_ASLEEP) {
        const int roll = luck_total(&game->luck, (Throw){body->side, "morale", 1, D6});
        nerve = SPANS_ROW(charts->morale, roll)->nerves[company_rating(body)->morale_table];
    }
    if (nerve == NERVE_ROUTS) {
        TELL(game, "%s routs%s.", body->name, body->state == BODY_ASLEEP ? ", caught unready" : "");
        body->state = BODY_ROUTED;
    } else if (nerve == NERVE_WITHDRAWS) {
        body->allowance = -TENTHS * charts->withdrawal;
        TELL(game, "%s withdraws %s.", body->name, game_distance(game, -body->allowance));
    }
    return nerve;
}

/* Gives the worst result. */
static Nerve test_party(Game *game, const Party *party)
{
    Nerve worst = NERVE_HOLDS;
    FOR_ITEMS (Body *const, body, *party) {
        const Nerve nerve = test_nerve(game, *body);
        worst = nerve > worst ? nerve : worst;
    }
    return worst;
}

bool company_fires_by_figure(const Game *game, const Body *body)
{
    const SanJacintoCharts *charts = game->charts;
    return body_has(game, body, JACINTO_BY_FIGURE) ||
           (charts->fire_by_figure && !body_has(game, body, JACINTO_BY_STAND));
}

static int roll_hits(Game *game, const Action *action)
{
    const SanJacintoCharts *charts = game->charts;
    const Body *body = action->units.at[0];
    int hits = 0;
    if (body_is(body, ARM_ARTILLERY)) {
        for (int gun = 0; gun < max_int(body->piece->guns, 1); gun++)
            hits += luck_total(&game->luck, (Throw){body->side, "a cannon", 1, D6}) /
                    charts->cannon_divisor;
        return hits;
    }
    const int dice = company_fires_by_figure(game, body) ? body->figures : 1;
    hits = luck_count(&game->luck, (Throw){body->side, "fire", dice, D6}, charts->hit_on, D6);
    if (action->with[JACINTO_BREASTWORKS])
        hits -=
            luck_count(&game->luck, (Throw){side_enemy(body->side), "the breastworks", hits, D6},
                       charts->breastwork_save, D6);
    return hits;
}

/* Hits fall on the first target while it lasts, and then on any that was named as behind it. */
static const char *fire(Game *game, const Action *action)
{
    static const char *const gists[] = {"the target stands", "the target withdraws",
                                        "the target routs"};
    const Body *body = action->units.at[0];
    company_of(game, body)->acted = true;
    san_jacinto_sound_alarm(game);
    int hits = roll_hits(game, action);
    if (hits == 0)
        DETAIL(game, "%s fires on %s and misses.", body->name, action->targets.at[0]->name);
    for (int i = 0; i < action->targets.count && hits > 0; i++) {
        Body *target = action->targets.at[i];
        const int lost = body_lose(target, hits, NULL);
        hits -= lost;
        TELL(game, "%s fires on %s, which loses %s%s.", body->name, target->name,
             game_losses(game, lost), body_fate(target));
    }
    const Nerve nerve = test_party(game, &action->targets);
    return action->targets.at[0]->figures == 0 ? "the target is destroyed" : gists[nerve];
}

const Procedure san_jacinto_fire = {"fire",
                                    "Fire at any range; a second target stands behind the first",
                                    TAKES_UNIT | TAKES_TARGET | TAKES_TARGETS,
                                    BIT(JACINTO_BREASTWORKS),
                                    company_forbid_acting,
                                    fire};

static int falling_faces(const Game *game, const Party *party, const Party *foes)
{
    const SanJacintoCharts *charts = game->charts;
    const bool above = body_is(party->at[0], ARM_CAVALRY) && !body_is(foes->at[0], ARM_CAVALRY);
    return above ? charts->horseman_faces : charts->melee_faces;
}

/* A die for each pair of figures: low faces fell the attacker's man and high ones the defender's.
 * The longer line laps round the other's ends, where it risks nothing. */
static Extremes throw_for_melee(Game *game, Side thrower, const Party *attackers,
                                const Party *defenders)
{
    const SanJacintoCharts *charts = game->charts;
    const int low = falling_faces(game, attackers, defenders);
    const int high = D6 + 1 - falling_faces(game, defenders, attackers);
    const int surplus = party_figures(attackers) - party_figures(defenders);
    const int pairs = min_int(party_figures(attackers), party_figures(defenders));
    Extremes falls =
        luck_extremes(&game->luck, (Throw){thrower, "the melee", pairs, D6}, low, high);

    const Throw overlaps = {thrower, "the overlaps",
                            min_int(max_int(surplus, -surplus), charts->overlaps), D6};
    if (surplus > 0)
        falls.highs += luck_count(&game->luck, overlaps, high, D6);
    else
        falls.lows += luck_count(&game->luck, overlaps, 1, low);
    return falls;
}

static bool has_fought(const Game *game, const Party *party)
{
    FOR_ITEMS (Body *const, body, *party) {
        if (company_of(game, *body)->fought)
            return true;
    }
    return false;
}

static const char *forbid_melee(const Game *game, const Action *action)
{
    return !game->lenient &&
                   (has_fought(game, &action->units) || has_fought(game, &action->targets))
               ? "must wait for the next turn, since a company fights one round in each"
               : NULL;
}

static const char *melee(Game *game, const Action *action)
{
    const Side side = action->units.at[0]->side;
    const Party *attackers = side == game->attacker ? &action->units : &action->targets;
    const Party *defenders = side == game->attacker ? &action->targets : &action->units;
    san_jacinto_sound_alarm(game);
    FOR_ITEMS (Body *const, body, *attackers)
        company_of(game, *body)->fought = true;
    FOR_ITEMS (Body *const, body, *defenders)
        company_of(game, *body)->fought = true;
    const Extremes falls = throw_for_melee(game, side, attackers, defenders);
    const int attackers_lost = party_lose(attackers, falls.lows, defenders->at[0]);
    const int defenders_lost = party_lose(defenders, falls.highs, attackers->at[0]);
    TELL_AS(game, attackers_lost + defenders_lost == 0,
            "Melee: %s, losing %s, against %s, losing %s.", party_name(game, attackers),
            game_losses(game, attackers_lost), party_name(game, defenders),
            game_losses(game, defenders_lost));
    test_party(game, attackers);
    test_party(game, defenders);
    return NULL;
}

const Procedure san_jacinto_melee = {"melee", "Fight one round between two lines in contact",
                                     TAKES_UNIT | TAKES_UNITS | TAKES_TARGET | TAKES_TARGETS,
                                     .forbid = forbid_melee, .run = melee};
