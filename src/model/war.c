#include "model/war.h"

const Vocabulary war_state_words = {WORDS("ready", "waiting", "over")};
const Vocabulary seating_words = {WORDS("umpire", "solo-us", "solo-british", "no-umpire")};
const Vocabulary question_words = {WORDS("dice", "split", "quality-dice", "training", "ships")};

static const Field war_fields[] = {
    {ID_FIELD},
    {TITLE_FIELD},
    {WORD_FIELD(War, preset, preset_words)},
    {DATE_FIELD(War, start), .required = true},
    {DATE_FIELD(War, end), .required = true},
    {DATE_FIELD(War, border_opens)},
    {DATE_FIELD(War, date)},
    {WORD_FIELD(War, state, war_state_words)},
    {TEXT_FIELD(War, phase)},
    {INT_FIELD(War, victory, -POINTS_MAX, POINTS_MAX), .required = true},
    {DATE_FIELD(War, published)},
    {WORD_FIELD(War, verdict, winner_words)},
    {BOOL_FIELD(War, warriors_used)},
    {FIELD_AT("club_foot", FIELD_TEXT, War, club.foot), .later = true},
    {FIELD_AT("club_horse", FIELD_TEXT, War, club.horse), .later = true},
    {FIELD_AT("club_guns", FIELD_TEXT, War, club.guns), .later = true},
    {FIELD_AT("club_table", FIELD_TEXT, War, club.table), .later = true},
    {FIELD_AT("club_rules", FIELD_TEXT, War, club.rules), .later = true},
    {FIELD_AT("club_profile", FIELD_TEXT, War, club.profile), .later = true},
    {WORD_FIELD(War, seating, seating_words), .later = true},
};

const RecordType wars_type = {"war", SHAPE(War, war_fields), public_audience};

static const Field score_fields[] = {
    {ID_FIELD},
    {INT_FIELD(Score, points, -POINTS_MAX, POINTS_MAX)},
};

static Audience score_audience(const Record *record)
{
    (void)record;
    return AUDIENCE_UMPIRE;
}

const RecordType scores_type = {"score", SHAPE(Score, score_fields), score_audience};

static const Field nation_fields[] = {
    {ID_FIELD},
    {TITLE_FIELD},
    {WORD_FIELD(Nation, side, side_words), .required = true},
    {INT_FIELD(Nation, supply, 0, POINTS_MAX)},
    {INT_FIELD(Nation, officers, 0, 1000)},
    {INT_FIELD(Nation, squadrons, 0, 1000)},
    {DATE_FIELD(Nation, orders_in)},
    {DATE_FIELD(Nation, ready)},
    {BOOL_FIELD(Nation, computer)},
};

static Audience nation_audience(const Record *record)
{
    return side_audience(((const Nation *)record)->side);
}

const RecordType nations_type = {"side", SHAPE(Nation, nation_fields), nation_audience};

static const Field player_fields[] = {
    {ID_FIELD},
    {TITLE_FIELD},
    {WORD_FIELD(Player, side, side_words), .required = true},
    {BOOL_FIELD(Player, commander)},
    {DATE_FIELD(Player, orders_in)},
    {DATE_FIELD(Player, ready)},
};

static Audience player_audience(const Record *record)
{
    return side_audience(((const Player *)record)->side);
}

const RecordType players_type = {"player", SHAPE(Player, player_fields), player_audience};

static const Field tally_fields[] = {
    {DERIVED_ID_FIELD},
    {WORD_FIELD(Tally, side, side_words), .required = true},
    {INT_FIELD(Tally, count, -1000000000, 1000000000)},
};

static Audience tally_audience(const Record *record)
{
    return side_audience(((const Tally *)record)->side);
}

const RecordType tallies_type = {"tally", SHAPE(Tally, tally_fields), tally_audience};

static const Field decision_fields[] = {
    {DERIVED_ID_FIELD},
    {WORD_FIELD(Decision, side, side_words)},
    {WORD_FIELD(Decision, question, question_words)},
    {TEXT_FIELD(Decision, subject)},
    {INT_FIELD(Decision, amount, 0, POINTS_MAX)},
    {INT_FIELD(Decision, regulars, ALL_REGULARS, 1000)},
    {INT_FIELD(Decision, horse, 0, POINTS_MAX)},
    {TEXT_FIELD(Decision, prompt)},
    {TEXT_FIELD(Decision, choices)},
    {TEXT_FIELD(Decision, fallback)},
    {TEXT_FIELD(Decision, answer)},
};

static Audience decision_audience(const Record *record)
{
    return side_audience(((const Decision *)record)->side);
}

const RecordType decisions_type = {"decision", SHAPE(Decision, decision_fields), decision_audience};
