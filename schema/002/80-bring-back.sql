-- Format 1 stored only the end of each step, so each of its steps is one moment, of the same
-- number. Muster fills in their hashes once this has run.

INSERT INTO steps SELECT step, command, side, player, audience, made, 'format 1' FROM old_steps;
INSERT INTO moments SELECT step, step, date, summary, '' FROM old_steps;
DROP TABLE old_steps;

INSERT INTO campaign SELECT seed, head, 1 FROM old_campaign;
DROP TABLE old_campaign;

INSERT INTO step_arguments SELECT * FROM old_step_arguments;
DROP TABLE old_step_arguments;

INSERT INTO step_files SELECT * FROM old_step_files;
DROP TABLE old_step_files;

INSERT INTO rule_files SELECT * FROM old_rule_files;
DROP TABLE old_rule_files;

INSERT INTO wars (first_moment, id, name, preset, start, "end", border_opens, date, state, phase,
        victory, published, verdict, warriors_used, version)
    SELECT first_step, id, name, preset, start, "end", border_opens, date, state, phase, victory,
        published, verdict, warriors_used, version FROM old_wars;
DROP TABLE old_wars;

INSERT INTO scores
    SELECT first_step, id, points, version FROM old_scores;
DROP TABLE old_scores;

INSERT INTO nations
    SELECT first_step, id, name, side, supply, officers, squadrons, orders_in, ready, computer,
        version FROM old_nations;
DROP TABLE old_nations;

INSERT INTO players
    SELECT first_step, id, name, side, commander, orders_in, ready, version FROM old_players;
DROP TABLE old_players;

INSERT INTO tallies
    SELECT first_step, id, side, count, version FROM old_tallies;
DROP TABLE old_tallies;

INSERT INTO decisions
    SELECT first_step, id, side, question, subject, amount, regulars, horse, prompt, choices,
        fallback, answer, version FROM old_decisions;
DROP TABLE old_decisions;

INSERT INTO regions
    SELECT first_step, id, name, alias, title, side, musters, raided, invaded, called_out, occupied,
        version FROM old_regions;
DROP TABLE old_regions;

INSERT INTO lakes (first_moment, id, name, control, version)
    SELECT first_step, id, name, control, version FROM old_lakes;
DROP TABLE old_lakes;

INSERT INTO tribes (first_moment, id, name, alias, home, allegiance, withdrawn, lost, approached,
        trespassed, militia_raised, british_won, us_won, defeated, defeated_before, version)
    SELECT first_step, id, name, alias, home, allegiance, withdrawn, lost, approached, trespassed,
        militia_raised, british_won, us_won, defeated, defeated_before, version FROM old_tribes;
DROP TABLE old_tribes;

INSERT INTO neighbours
    SELECT first_step, id, tribe, neighbour, version FROM old_neighbours;
DROP TABLE old_neighbours;

INSERT INTO places (first_moment, id, name, alias, region, side, kind, latitude, longitude, value,
        terrain, fort, coastal, lake, tribe, raided, version)
    SELECT first_step, id, name, alias, region, side, kind, latitude, longitude, value, terrain,
        fort, coastal, lake, tribe, raided, version FROM old_places;
DROP TABLE old_places;

INSERT INTO links
    SELECT first_step, id, "from", "to", kind, miles, lake, version FROM old_links;
DROP TABLE old_links;

INSERT INTO ports (first_moment, id, name, place, lake, player, remote, besieged, burned, rolled,
        officers, guns_building, ready, version)
    SELECT first_step, id, name, place, lake, player, remote, besieged, burned, rolled, officers,
        guns_building, ready, version FROM old_ports;
DROP TABLE old_ports;

INSERT INTO ships (first_moment, id, name, side, lake, guns, launched, version)
    SELECT first_step, id, name, side, lake, guns, launched, version FROM old_ships;
DROP TABLE old_ships;

INSERT INTO forces (first_moment, id, name, side, place, player, computer, came_from, link, bound,
        miles, onset, version)
    SELECT first_step, id, name, side, place, player, computer, came_from, link, bound, miles,
        onset, version FROM old_forces;
DROP TABLE old_forces;

INSERT INTO sieges
    SELECT first_step, id, place, besieger, since, version FROM old_sieges;
DROP TABLE old_sieges;

INSERT INTO sightings (first_moment, id, side, place, lake, date, men, guns, version)
    SELECT first_step, id, side, place, lake, date, men, guns, version FROM old_sightings;
DROP TABLE old_sightings;

INSERT INTO leaders
    SELECT first_step, id, name, side, rank, rating, place, force, arrives, killed, version FROM
        old_leaders;
DROP TABLE old_leaders;

INSERT INTO units (first_moment, id, name, side, kind, arm, men, guns, training, morale, region,
        place, force, tribe, player, yard, host, origin, raised_men, raised, training_ends,
        term_ends, campaigned, wounded, prisoners, battles, steady_battles, version)
    SELECT first_step, id, name, side, kind, arm, men, guns, training, morale, region, place, force,
        tribe, player, yard, host, origin, raised_men, raised, training_ends, term_ends, campaigned,
        wounded, prisoners, battles, steady_battles, version FROM old_units;
DROP TABLE old_units;

INSERT INTO reinforcements
    SELECT first_step, id, name, side, kind, arm, men, guns, training, morale, squadrons, region,
        place, due, rolled, version FROM old_reinforcements;
DROP TABLE old_reinforcements;

INSERT INTO battles (first_moment, id, name, place, lake, date, attacker, terrain, works, cause,
        state, revision, winner, followed_up, us_strength, british_strength, us_lost, british_lost,
        us_taken, british_taken, version)
    SELECT first_step, id, name, place, lake, date, attacker, terrain, works, cause, state,
        revision, winner, followed_up, us_strength, british_strength, us_lost, british_lost,
        us_taken, british_taken, version FROM old_battles;
DROP TABLE old_battles;

INSERT INTO combatants (first_moment, id, battle, side, unit, ship, leader, percent, roll, version)
    SELECT first_step, id, battle, side, unit, ship, leader, percent, roll, version FROM
        old_combatants;
DROP TABLE old_combatants;

INSERT INTO orders
    SELECT first_step, id, side, verb, subject, object, amount, detail, reason, player, given,
        version FROM old_orders;
DROP TABLE old_orders;

INSERT INTO events (moment, date, audience, topic, minor, subject, place, text, entry)
    SELECT step, date, audience, topic, minor, subject, place, text, entry FROM old_events;
DROP TABLE old_events;

INSERT INTO rolls
    SELECT step, id, name, date, audience, side, "table", subject, troops, sides, dice, modifiers,
        total, result, by_hand, entry FROM old_rolls;
DROP TABLE old_rolls;

INSERT INTO supply_ledger
    SELECT step, date, side, points, reason, entry FROM old_supply_ledger;
DROP TABLE old_supply_ledger;

INSERT INTO victory_ledger
    SELECT step, date, audience, points, reason, entry FROM old_victory_ledger;
DROP TABLE old_victory_ledger;

INSERT INTO services (moment, name, date, side, battle, unit, present, lost, prisoners, routed,
        colours_taken, honour, entry)
    SELECT step, name, date, side, battle, unit, present, lost, prisoners, routed, colours_taken,
        honour, entry FROM old_services;
DROP TABLE old_services;

INSERT INTO marks (moment, name, date, audience, side, what, subject, place, amount, entry)
    SELECT step, name, date, audience, side, what, subject, place, amount, entry FROM old_marks;
DROP TABLE old_marks;

-- A link goes to whoever last had its player's id.
INSERT INTO tokens
    SELECT side, player, coalesce((SELECT max(first_moment) FROM players p, campaign
        WHERE id = player AND first_moment <= head AND NOT EXISTS (SELECT 1 FROM players
            WHERE id = p.id AND version / 1000000000 = p.first_moment - 1)), 0), token
    FROM old_tokens;
DROP TABLE old_tokens;
