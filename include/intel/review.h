/* A file of orders, read and judged as a whole, from what its side knows. Each new order in it is
 * to be given, or else the file has a mistake. The order of its lines does not matter: forces are
 * formed first, cancellations come next, and of two lines about one thing, one that only repeats
 * what stands gives way. Two that cannot both be obeyed are a mistake. */
#ifndef INTEL_REVIEW_H
#define INTEL_REVIEW_H

#include "intel/order_check.h"
#include "intel/order_file.h"

typedef enum {
    FINDING_NEW,
    FINDING_STANDING, /* it says what already stands */
    FINDING_CANCELLED,
    FINDING_PASSED_OVER, /* not an order, or one that gives way to another line */
    FINDING_MISTAKE,
} FindingKind;
extern const Vocabulary finding_words;

/* One order, or one line that could not be read. */
typedef struct {
    int line;
    const char *text;    /* the order as it was understood, or else as it was written */
    const char *subject; /* its name; NULL if the line was not read, or it has none */
    FindingKind kind;
    Instruction instruction;
    const char *remark; /* the cause of a mistake, or what will come of the order; may be "" */
    bool warning;       /* the remark is of something that the player may not have meant */
    const char *part;   /* the attachment that it is in, or NULL */
    InstructionList forbidden; /* what the line says not to do */
} Finding;

typedef struct {
    LIST(Finding) findings;
    int mistakes;
    int understood;   /* orders that were read, whether or not they may be given */
    int orders;       /* that would be given or cancelled */
    bool is_template; /* which may rightly hold no order at all */
} Review;

/* The picture is one side's. */
Review review_order_file(const Picture *picture, OrderFile file);

/* For review_order_file, in intel/clash.c. */
void review_settle_clashes(const NameResolver *resolver, Review *review);

#endif
