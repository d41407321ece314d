/* The result form, which has a row for each unit or ship: blank on its way to the table, and an
 * Outcome on its way back. */
#ifndef TABLETOP_PAPERS_FORM_H
#define TABLETOP_PAPERS_FORM_H

#include "base/assets.h"
#include "base/doc.h"
#include "tabletop/army/layout.h"

extern const Vocabulary fate_words;

/* Adds the form to a Doc. It is blank if `outcome` is NULL, and otherwise filled in in men. */
Table *form_add(Doc *doc, const Layout *layout, const Outcome *outcome);

/* That table as schema/result-form.xsd describes it, and such XML as a Sheet whose rows are
 * numbered by line. */
const char *form_write_xml(const Layout *layout, const Table *form);
bool form_read_xml(const File *file, const char *path, Sheet *sheet, Error *error);

/* Reports every faulty row, and then gives NULL. The outcome has no winner yet. `layout` is that
 * of the form's rules, or NULL if they are not known. */
Outcome *form_read(const Sheet *sheet, const Roster *roster, const Layout *layout, Error *error);

/* A unit, ship or leader of either side. */
typedef enum { MEMBER_UNIT, MEMBER_SHIP, MEMBER_LEADER } MemberKind;
typedef struct {
    const char *key;
    const char *name;
    Side side;
    MemberKind kind;
    int index; /* in its side's list */
} Member;
typedef LIST(Member) MemberList;

/* In the order of the form's rows. */
MemberList form_members(Arena *arena, const Roster *roster, MemberKind kind);

/* By its key or its name. Gives NULL, and the cause, if there is not exactly one. */
const Member *form_find(Arena *arena, MemberList members, const char *text, const char **cause);

/* A unit whose losses were counted in figures. */
typedef struct {
    Member member;
    int figures;
    int gone;
    int men; /* on the table, as the form has them */
} FigureCount;

typedef struct {
    TextList doubts; /* what may be a slip */
    LIST(FigureCount) counts;
    int scale; /* that its figures are at; 0 if that cannot be told */
    bool bloodless;
} FormAudit;

/* The key of the rule set that a form says it was made for, or "". */
const char *form_rules(Arena *arena, const Sheet *sheet);

/* For a form that form_read has taken. It refuses one whose losses were written where they would
 * pass for none. `expected` is how it was probably laid out, or NULL if its rules are not known. */
bool form_audit(const Sheet *sheet, const Roster *roster, const Layout *expected, FormAudit *found,
                Error *error);

/* What a form calls its rules. A profile that came from a file has no key, so one that changes how
 * the form is read goes by its name after this prefix. */
#define FORM_OWN_RULES "own-"
const char *form_rules_key(Arena *arena, const Mapping *mapping);

#endif
