-- The present state, for people who open the file in a SQLite browser. Each view is its table as
-- of campaign.head. Muster itself never reads a view.

CREATE VIEW present_steps AS SELECT steps.*, max(moment) AS moment, date, summary, hash
    FROM steps JOIN moments USING (step), campaign WHERE moment <= head GROUP BY step;

CREATE VIEW present_wars AS SELECT t.* FROM wars t, campaign WHERE first_moment <= head
    AND version / 1000000000 NOT BETWEEN 1 AND head - 1 ORDER BY version % 1000000000;

CREATE VIEW present_scores AS SELECT t.* FROM scores t, campaign WHERE first_moment <= head
    AND version / 1000000000 NOT BETWEEN 1 AND head - 1 ORDER BY version % 1000000000;

CREATE VIEW present_nations AS SELECT t.* FROM nations t, campaign WHERE first_moment <= head
    AND version / 1000000000 NOT BETWEEN 1 AND head - 1 ORDER BY version % 1000000000;

CREATE VIEW present_players AS SELECT t.* FROM players t, campaign WHERE first_moment <= head
    AND version / 1000000000 NOT BETWEEN 1 AND head - 1 ORDER BY version % 1000000000;

CREATE VIEW present_tallies AS SELECT t.* FROM tallies t, campaign WHERE first_moment <= head
    AND version / 1000000000 NOT BETWEEN 1 AND head - 1 ORDER BY version % 1000000000;

CREATE VIEW present_decisions AS SELECT t.* FROM decisions t, campaign WHERE first_moment <= head
    AND version / 1000000000 NOT BETWEEN 1 AND head - 1 ORDER BY version % 1000000000;

CREATE VIEW present_regions AS SELECT t.* FROM regions t, campaign WHERE first_moment <= head
    AND version / 1000000000 NOT BETWEEN 1 AND head - 1 ORDER BY version % 1000000000;

CREATE VIEW present_lakes AS SELECT t.* FROM lakes t, campaign WHERE first_moment <= head
    AND version / 1000000000 NOT BETWEEN 1 AND head - 1 ORDER BY version % 1000000000;

CREATE VIEW present_tribes AS SELECT t.* FROM tribes t, campaign WHERE first_moment <= head
    AND version / 1000000000 NOT BETWEEN 1 AND head - 1 ORDER BY version % 1000000000;

CREATE VIEW present_neighbours AS SELECT t.* FROM neighbours t, campaign WHERE first_moment <= head
    AND version / 1000000000 NOT BETWEEN 1 AND head - 1 ORDER BY version % 1000000000;

CREATE VIEW present_places AS SELECT t.* FROM places t, campaign WHERE first_moment <= head
    AND version / 1000000000 NOT BETWEEN 1 AND head - 1 ORDER BY version % 1000000000;

CREATE VIEW present_links AS SELECT t.* FROM links t, campaign WHERE first_moment <= head
    AND version / 1000000000 NOT BETWEEN 1 AND head - 1 ORDER BY version % 1000000000;

CREATE VIEW present_ports AS SELECT t.* FROM ports t, campaign WHERE first_moment <= head
    AND version / 1000000000 NOT BETWEEN 1 AND head - 1 ORDER BY version % 1000000000;

CREATE VIEW present_ships AS SELECT t.* FROM ships t, campaign WHERE first_moment <= head
    AND version / 1000000000 NOT BETWEEN 1 AND head - 1 ORDER BY version % 1000000000;

CREATE VIEW present_forces AS SELECT t.* FROM forces t, campaign WHERE first_moment <= head
    AND version / 1000000000 NOT BETWEEN 1 AND head - 1 ORDER BY version % 1000000000;

CREATE VIEW present_sieges AS SELECT t.* FROM sieges t, campaign WHERE first_moment <= head
    AND version / 1000000000 NOT BETWEEN 1 AND head - 1 ORDER BY version % 1000000000;

CREATE VIEW present_sightings AS SELECT t.* FROM sightings t, campaign WHERE first_moment <= head
    AND version / 1000000000 NOT BETWEEN 1 AND head - 1 ORDER BY version % 1000000000;

CREATE VIEW present_leaders AS SELECT t.* FROM leaders t, campaign WHERE first_moment <= head
    AND version / 1000000000 NOT BETWEEN 1 AND head - 1 ORDER BY version % 1000000000;

CREATE VIEW present_units AS SELECT t.* FROM units t, campaign WHERE first_moment <= head
    AND version / 1000000000 NOT BETWEEN 1 AND head - 1 ORDER BY version % 1000000000;

CREATE VIEW present_reinforcements AS SELECT t.* FROM reinforcements t, campaign WHERE first_moment <= head
    AND version / 1000000000 NOT BETWEEN 1 AND head - 1 ORDER BY version % 1000000000;

CREATE VIEW present_reserves AS SELECT t.* FROM reserves t, campaign WHERE first_moment <= head
    AND version / 1000000000 NOT BETWEEN 1 AND head - 1 ORDER BY version % 1000000000;

CREATE VIEW present_battles AS SELECT t.* FROM battles t, campaign WHERE first_moment <= head
    AND version / 1000000000 NOT BETWEEN 1 AND head - 1 ORDER BY version % 1000000000;

CREATE VIEW present_combatants AS SELECT t.* FROM combatants t, campaign WHERE first_moment <= head
    AND version / 1000000000 NOT BETWEEN 1 AND head - 1 ORDER BY version % 1000000000;

CREATE VIEW present_orders AS SELECT t.* FROM orders t, campaign WHERE first_moment <= head
    AND version / 1000000000 NOT BETWEEN 1 AND head - 1 ORDER BY version % 1000000000;

CREATE VIEW present_events AS SELECT t.* FROM events t, campaign
    WHERE moment <= head ORDER BY entry;

CREATE VIEW present_rolls AS SELECT t.* FROM rolls t, campaign
    WHERE moment <= head ORDER BY entry;

CREATE VIEW present_supply_ledger AS SELECT t.* FROM supply_ledger t, campaign
    WHERE moment <= head ORDER BY entry;

CREATE VIEW present_victory_ledger AS SELECT t.* FROM victory_ledger t, campaign
    WHERE moment <= head ORDER BY entry;

CREATE VIEW present_services AS SELECT t.* FROM services t, campaign
    WHERE moment <= head ORDER BY entry;

CREATE VIEW present_marks AS SELECT t.* FROM marks t, campaign
    WHERE moment <= head ORDER BY entry;
