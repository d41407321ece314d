#include "model/terms.h"

#define SIDE_SYNONYMS                                                                              \
    {"usa", SIDE_US}, {"u-s", SIDE_US}, {"united-states", SIDE_US}, {"american", SIDE_US},         \
        {"americans", SIDE_US}, {"britain", SIDE_BRITISH},                                         \
    {                                                                                              \
        "great-britain", SIDE_BRITISH                                                              \
    }

const Vocabulary side_words = {
    WORDS("us", "british", ""),
    SYNONYMS(SIDE_SYNONYMS, {"none", SIDE_NONE}, {"nobody", SIDE_NONE}, {"contested", SIDE_NONE})};
const Vocabulary audience_words = {WORDS("", "us", "british", "all", "umpire")};
const Vocabulary kind_words = {WORDS("regular", "volunteer", "militia", "warriors"),
                               SYNONYMS({"regulars", KIND_REGULAR}, {"volunteers", KIND_VOLUNTEER},
                                        {"warrior", KIND_WARRIORS})};
const Vocabulary arm_words = {
    WORDS("infantry", "cavalry", "artillery"),
    SYNONYMS({"foot", ARM_INFANTRY}, {"horse", ARM_CAVALRY}, {"battery", ARM_ARTILLERY})};
const Vocabulary training_words = {WORDS("green", "veteran", "elite", "")};
const Vocabulary morale_words = {WORDS("poor", "average", "high", "")};
const Vocabulary troops_words = {
    WORDS("militia", "volunteers"),
    SYNONYMS({"volunteer", TROOPS_VOLUNTEERS}, {"regular", TROOPS_VOLUNTEERS},
             {"regulars", TROOPS_VOLUNTEERS}, {"vol-reg", TROOPS_VOLUNTEERS})};
const Vocabulary terrain_words = {WORDS("open", "woods", "town"),
                                  SYNONYMS({"wood", TERRAIN_WOODS}, {"wooded", TERRAIN_WOODS})};
const Vocabulary works_words = {WORDS("none", "field", "fort")};
const Vocabulary surprise_words = {WORDS("none", "attacker", "defender"),
                                   SYNONYMS({"ambush", SURPRISE_DEFENDER})};
const Vocabulary winner_words = {WORDS("us", "british", "", "draw"),
                                 SYNONYMS(SIDE_SYNONYMS, {"drawn", WINNER_DRAW})};
const Vocabulary preset_words = {WORDS("club", "printed")};

const char *side_key(Side side)
{
    return word_of(&side_words, (int)side);
}

const char *side_name(Side side)
{
    static const char *const names[] = {"United States", "Britain", "nobody"};
    return names[side];
}

const char *side_adjective(Side side)
{
    static const char *const adjectives[] = {"US", "British", ""};
    return adjectives[side];
}

const Vocabulary battle_scenario_words = {WORDS("", "overrun", "meeting", "attack", "assault",
                                                "landing", "crossing", "rearguard", "raid",
                                                "relief", "lake", "surprise", "ambush")};
