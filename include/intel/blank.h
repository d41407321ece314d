/* The blanks of intel/grammar.h: how each is read into an order, and written from one. */
#ifndef INTEL_BLANK_H
#define INTEL_BLANK_H

#include "intel/staff.h"

typedef RECORDS(const Record) SubjectList;

/* An order as its sentence is read. It is given once for each of its subjects. */
typedef struct {
    Order order;
    SubjectList subjects;
    const Record *source; /* the force or place that they are said to leave; may be NULL */
    bool restores_default;
} Reading;

/* The part of an Order that a blank stands for. */
typedef enum { BLANK_SUBJECT, BLANK_OBJECT, BLANK_AMOUNT, BLANK_DETAIL } BlankPart;

typedef struct Blank Blank;
// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): in the order that its table reads
struct Blank {
    const char *name;
    BlankPart part;

    /* Returns NULL, or else the cause. */
    const char *(*read)(const Staff *staff, const Blank *blank, const char *text, Reading *reading);

    /* NULL if the order has nothing to put there. */
    const char *(*write)(const Staff *staff, const Blank *blank, const Order *order);

    KindSet kinds;     /* what it may name */
    const char *noun;  /* the same, for messages */
    const char *every; /* how to name them all; may be NULL */
};

const Blank *blank_named(const char *name);

#endif
