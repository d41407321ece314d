/* A side's orders: those that stand, next turn's file, and what came of reading one. */
#ifndef REPORT_ORDERS_ORDERS_H
#define REPORT_ORDERS_ORDERS_H

#include "base/doc.h"
#include "intel/review.h"

/* The standing orders, as sentences. A player sees only their own, unless `all`. */
void report_orders(Doc *doc, const Picture *picture, bool all);

/* Each line of a letter, and what it means or what is wrong with it. */
void report_review(Doc *doc, const Review *review);

/* Every order that there is, and how to word it. */
void report_grammar(Doc *doc);

/* "Supply in hand: 4, and 3 due before anybody marches." For a side's viewer. */
const char *report_supply_in_hand(const Picture *picture);

/* Next turn's file for one side's viewer, filled in with what stands. Sent back as it is, it
 * changes nothing. The table has the same orders, for a spreadsheet. */
const char *report_template_text(const Picture *picture);
void report_template(Doc *doc, const Picture *picture);

/* Who plays, what they command, and whether their orders are in. */
void report_players(Doc *doc, const Picture *picture);

/* The names of the players, or of sides with none, who have sent nothing this month. */
TextList report_silent_players(const Picture *picture);

#endif
