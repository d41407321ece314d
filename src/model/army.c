#include "model/army.h"

const Vocabulary origin_words = {
    WORDS("start", "muster", "call-out", "reinforcement", "tribe", "umpire")};

static const Field leader_fields[] = {
    {ID_FIELD},
    {TITLE_FIELD},
    {WORD_FIELD(Leader, side, side_words), .required = true},
    {NAME_FIELD(Leader, rank)},
    {INT_FIELD(Leader, rating, RATING_MIN, RATING_MAX), .required = true},
    {REFERENCE_FIELD(Leader, place, RECORD_PLACE), .required = true},
    {REFERENCE_FIELD(Leader, force, RECORD_FORCE)},
    {DATE_FIELD(Leader, arrives)},
    {DATE_FIELD(Leader, killed)},
};

static Audience leader_audience(const Record *record)
{
    return side_audience(((const Leader *)record)->side);
}

const RecordType leaders_type = {"leader", SHAPE(Leader, leader_fields), leader_audience};

static const Field unit_fields[] = {
    {ID_FIELD},
    {TITLE_FIELD},
    {WORD_FIELD(Unit, side, side_words), .required = true},
    {WORD_FIELD(Unit, kind, kind_words), .required = true},
    {WORD_FIELD(Unit, arm, arm_words)},
    {INT_FIELD(Unit, men, 0, MEN_MAX), .required = true},
    {INT_FIELD(Unit, guns, 0, GUNS_MAX)},
    {WORD_FIELD(Unit, training, training_words)},
    {WORD_FIELD(Unit, morale, morale_words)},
    {REFERENCE_FIELD(Unit, region, RECORD_REGION)},
    {REFERENCE_FIELD(Unit, place, RECORD_PLACE), .required = true},
    {REFERENCE_FIELD(Unit, force, RECORD_FORCE)},
    {REFERENCE_FIELD(Unit, tribe, RECORD_TRIBE)},
    {REFERENCE_FIELD(Unit, player, RECORD_PLAYER)},
    {REFERENCE_FIELD(Unit, yard, RECORD_PORT)},
    {REFERENCE_FIELD(Unit, host, RECORD_UNIT)},
    {WORD_FIELD(Unit, origin, origin_words)},
    {INT_FIELD(Unit, raised_men, 0, MEN_MAX)},
    {DATE_FIELD(Unit, raised)},
    {DATE_FIELD(Unit, training_ends)},
    {DATE_FIELD(Unit, term_ends)},
    {DATE_FIELD(Unit, campaigned)},
    {INT_FIELD(Unit, wounded, 0, MEN_MAX)},
    {INT_FIELD(Unit, prisoners, 0, MEN_MAX)},
    {INT_FIELD(Unit, battles, 0, 10000)},
    {INT_FIELD(Unit, steady_battles, 0, 10000)},
    {DATE_FIELD(Unit, wounded_in), .later = true},
    {INT_FIELD(Unit, rest_days, 0, 31), .later = true},
    {INT_FIELD(Unit, at_home, 0, MEN_MAX), .later = true},
    {DATE_FIELD(Unit, turned_out), .later = true},
};

static Audience unit_audience(const Record *record)
{
    return side_audience(((const Unit *)record)->side);
}

const RecordType units_type = {"regiment", SHAPE(Unit, unit_fields), unit_audience};

static const Field reinforcement_fields[] = {
    {ID_FIELD},
    {TITLE_FIELD},
    {WORD_FIELD(Reinforcement, side, side_words), .required = true},
    {WORD_FIELD(Reinforcement, kind, kind_words)},
    {WORD_FIELD(Reinforcement, arm, arm_words)},
    {INT_FIELD(Reinforcement, men, 0, MEN_MAX)},
    {INT_FIELD(Reinforcement, guns, 0, GUNS_MAX)},
    {WORD_FIELD(Reinforcement, training, training_words)},
    {WORD_FIELD(Reinforcement, morale, morale_words)},
    {INT_FIELD(Reinforcement, squadrons, 0, 100)},
    {REFERENCE_FIELD(Reinforcement, region, RECORD_REGION)},
    {REFERENCE_FIELD(Reinforcement, place, RECORD_PLACE), .required = true},
    {DATE_FIELD(Reinforcement, due), .required = true},
    {BOOL_FIELD(Reinforcement, rolled)},
};

static Audience reinforcement_audience(const Record *record)
{
    return side_audience(((const Reinforcement *)record)->side);
}

const RecordType reinforcements_type = {"reinforcement", SHAPE(Reinforcement, reinforcement_fields),
                                        reinforcement_audience};

static const Field reserve_fields[] = {
    {DERIVED_ID_FIELD},
    {WORD_FIELD(Reserve, side, side_words)},
    {REFERENCE_FIELD(Reserve, region, RECORD_REGION), .required = true},
    {FIELD_AT("militia", FIELD_INT, Reserve, men[TROOPS_MILITIA]), .max = POINTS_MAX},
    {FIELD_AT("volunteers", FIELD_INT, Reserve, men[TROOPS_VOLUNTEERS]), .max = POINTS_MAX},
    {INT_FIELD(Reserve, batteries, 0, 1000)},
};

static Audience reserve_audience(const Record *record)
{
    return side_audience(((const Reserve *)record)->side);
}

const RecordType reserves_type = {"reserve", SHAPE(Reserve, reserve_fields), reserve_audience};
