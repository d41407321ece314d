-- The present state, for people who open the file in a SQLite browser. Each view is its table as
-- of campaign.head. Muster itself never reads a view.

CREATE VIEW present_wars AS SELECT t.* FROM wars t, campaign
    WHERE head BETWEEN first_step AND ifnull(last_step, head) ORDER BY version % 1000000000;

CREATE VIEW present_scores AS SELECT t.* FROM scores t, campaign
    WHERE head BETWEEN first_step AND ifnull(last_step, head) ORDER BY version % 1000000000;

CREATE VIEW present_nations AS SELECT t.* FROM nations t, campaign
    WHERE head BETWEEN first_step AND ifnull(last_step, head) ORDER BY version % 1000000000;

CREATE VIEW present_players AS SELECT t.* FROM players t, campaign
    WHERE head BETWEEN first_step AND ifnull(last_step, head) ORDER BY version % 1000000000;

CREATE VIEW present_regions AS SELECT t.* FROM regions t, campaign
    WHERE head BETWEEN first_step AND ifnull(last_step, head) ORDER BY version % 1000000000;

CREATE VIEW present_lakes AS SELECT t.* FROM lakes t, campaign
    WHERE head BETWEEN first_step AND ifnull(last_step, head) ORDER BY version % 1000000000;

CREATE VIEW present_tribes AS SELECT t.* FROM tribes t, campaign
    WHERE head BETWEEN first_step AND ifnull(last_step, head) ORDER BY version % 1000000000;

CREATE VIEW present_places AS SELECT t.* FROM places t, campaign
    WHERE head BETWEEN first_step AND ifnull(last_step, head) ORDER BY version % 1000000000;

CREATE VIEW present_links AS SELECT t.* FROM links t, campaign
    WHERE head BETWEEN first_step AND ifnull(last_step, head) ORDER BY version % 1000000000;

CREATE VIEW present_ports AS SELECT t.* FROM ports t, campaign
    WHERE head BETWEEN first_step AND ifnull(last_step, head) ORDER BY version % 1000000000;

CREATE VIEW present_ships AS SELECT t.* FROM ships t, campaign
    WHERE head BETWEEN first_step AND ifnull(last_step, head) ORDER BY version % 1000000000;

CREATE VIEW present_forces AS SELECT t.* FROM forces t, campaign
    WHERE head BETWEEN first_step AND ifnull(last_step, head) ORDER BY version % 1000000000;

CREATE VIEW present_leaders AS SELECT t.* FROM leaders t, campaign
    WHERE head BETWEEN first_step AND ifnull(last_step, head) ORDER BY version % 1000000000;

CREATE VIEW present_units AS SELECT t.* FROM units t, campaign
    WHERE head BETWEEN first_step AND ifnull(last_step, head) ORDER BY version % 1000000000;

CREATE VIEW present_reinforcements AS SELECT t.* FROM reinforcements t, campaign
    WHERE head BETWEEN first_step AND ifnull(last_step, head) ORDER BY version % 1000000000;

CREATE VIEW present_sieges AS SELECT t.* FROM sieges t, campaign
    WHERE head BETWEEN first_step AND ifnull(last_step, head) ORDER BY version % 1000000000;

CREATE VIEW present_battles AS SELECT t.* FROM battles t, campaign
    WHERE head BETWEEN first_step AND ifnull(last_step, head) ORDER BY version % 1000000000;

CREATE VIEW present_orders AS SELECT t.* FROM orders t, campaign
    WHERE head BETWEEN first_step AND ifnull(last_step, head) ORDER BY version % 1000000000;

CREATE VIEW present_events AS SELECT t.* FROM events t, campaign
    WHERE step <= head ORDER BY entry;

CREATE VIEW present_rolls AS SELECT t.* FROM rolls t, campaign
    WHERE step <= head ORDER BY entry;

CREATE VIEW present_supply_ledger AS SELECT t.* FROM supply_ledger t, campaign
    WHERE step <= head ORDER BY entry;

CREATE VIEW present_victory_ledger AS SELECT t.* FROM victory_ledger t, campaign
    WHERE step <= head ORDER BY entry;

CREATE VIEW present_services AS SELECT t.* FROM services t, campaign
    WHERE step <= head ORDER BY entry;
