/* How the war ended, from public facts alone. */
#ifndef REPORT_STATE_VERDICT_H
#define REPORT_STATE_VERDICT_H

#include "base/doc.h"
#include "intel/picture.h"

/* The verdict and a summary of the war, under a heading. Adds nothing while the war goes on, and
 * never changes the Doc's main table. */
void report_verdict(Doc *doc, const Picture *picture);

#endif
