/* The cells of a row that say which units it is about. A blank one holds for any. */
#ifndef TABLETOP_ARMY_MATCH_H
#define TABLETOP_ARMY_MATCH_H

#include "base/field.h"
#include "model/roster.h"

enum { ANY = -1 };

typedef struct {
    int kind;
    int arm;
    int training;
    int morale;
    int terrain;
    int role;
} Match;

extern const Vocabulary role_words;

#define MATCH_FIELD(Type, member, vocabulary)                                                      \
    {                                                                                              \
        FIELD_AT(#member, FIELD_WORD, Type, match.member), .words = &(vocabulary), .blank = ANY    \
    }

/* For the Shape of a row whose member `match` is one. */
#define MATCH_FIELDS(Type)                                                                         \
    MATCH_FIELD(Type, kind, kind_words), MATCH_FIELD(Type, arm, arm_words),                        \
        MATCH_FIELD(Type, training, training_words), MATCH_FIELD(Type, morale, morale_words),      \
        MATCH_FIELD(Type, terrain, terrain_words), MATCH_FIELD(Type, role, role_words)

/* A unit in its battle, with every cell filled in. */
Match match_of(const Roster *roster, const RosterUnit *unit);

bool match_holds(const Match *row, const Match *unit);

#endif
