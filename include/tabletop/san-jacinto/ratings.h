/* How San Jacinto rates a company. */
#ifndef TABLETOP_SAN_JACINTO_RATINGS_H
#define TABLETOP_SAN_JACINTO_RATINGS_H

#include "tabletop/army/layout.h"

extern const RuleSet san_jacinto_rules;
extern const Rulebook san_jacinto_book;

typedef enum { MORALE_TABLE_TEXAN, MORALE_TABLE_MEXICAN, MORALE_TABLE_COUNT } MoraleTable;
extern const Vocabulary morale_table_words;

typedef struct {
    MoraleTable morale_table;
    bool impetuous; /* it checks for the unordered charge */
    bool alert;     /* it starts under arms, and not in bivouac */
} SanJacintoRating;

#endif
