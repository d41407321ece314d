/* The placeholders of intel/grammar.h: how each is read into an order, and written from one. */
#ifndef INTEL_PLACEHOLDER_H
#define INTEL_PLACEHOLDER_H

#include "intel/name_resolver.h"

typedef RECORDS(const Record) SubjectList;

/* An order as its sentence is read. It is given once for each of its subjects. */
typedef struct {
    Order order;
    SubjectList subjects;
    const Record *source; /* the force or place that they are said to leave; may be NULL */
    const Record *leader; /* the first that is named to lead; may be NULL */
    bool name_is_quoted;  /* of a new force */
    bool restores_default;
    bool explains; /* without this a cause may be left empty, since wording it is slow */
} OrderReading;

/* An order as its sentence is written. */
typedef struct {
    const Order *order;
    bool quotes_names; /* all of them, and not only those with signs in them */
} OrderWriting;

/* The part of an Order that a placeholder stands for. */
typedef enum {
    PLACEHOLDER_SUBJECT,
    PLACEHOLDER_OBJECT,
    PLACEHOLDER_AMOUNT,
    PLACEHOLDER_DETAIL
} PlaceholderPart;

typedef struct Placeholder Placeholder;

/* Returns NULL, or else the cause. */
typedef const char *PlaceholderReader(const NameResolver *resolver, const Placeholder *placeholder,
                                      const char *text, OrderReading *reading);

/* NULL if the order has nothing to put there. */
typedef const char *PlaceholderWriter(const NameResolver *resolver, const Placeholder *placeholder,
                                      const OrderWriting *writing);

// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): in the order that its table reads
struct Placeholder {
    const char *name;
    PlaceholderPart part;
    PlaceholderReader *read;
    PlaceholderWriter *write;
    KindSet kinds;     /* what it may name */
    const char *noun;  /* the same, for messages */
    const char *every; /* how to name them all; may be NULL */
};

const Placeholder *placeholder_named(const char *name);

#endif
