/* Forms and their fields. A form that writes posts to the page that it stands on, and names what
 * it does in a hidden field. Every such form keeps three rules:
 *
 *  1. What was typed is applied, kept or asked about. If the form is refused, the page is drawn
 *     again with it. assets/drafts.js keeps it while other buttons are pressed and pages are left.
 *  2. A button acts on what its page showed. The form carries a stamp, of command/stamp.h, and one
 *     that rests on something outside the campaign's steps carries a basis too.
 *  3. A success message is true. It is the command's own, and says so if nothing changed. */
#ifndef WEB_FORMS_FORM_H
#define WEB_FORMS_FORM_H

#include "web/server/page.h"

/* The fields that are the form's own, and no argument of its command. */
#define FORM_ACTION "_action"
#define FORM_OTHER_ACTION "_instead" /* of a button with another use for the same fields */
#define FORM_NAME "_form"
#define FORM_SECRET "_csrf"
#define FORM_STAMP "_seen"
#define FORM_BASIS "_basis"
#define FORM_PREVIEWED "_previewed"
#define FORM_KEPT_FILE "_file" /* the upload of the field "file", in hexadecimal */

/* The id of the form that has just been sent, when it is drawn again. */
#define FORM_SENT "sent"

typedef struct {
    Page *page;
    Node *node;
    Node *fields;        /* where the next field goes */
    ArgumentList values; /* that its fields are filled in with */
    bool retyped;        /* they are what was sent, so an unticked box stays so */
} Form;

typedef struct {
    const char *value;
    const char *label;
    const char *group; /* neighbours that share one are listed under it; may be NULL */
} Choice;
typedef LIST(Choice) ChoiceList;

/* `action` is a command's name or one of web/forms/submit.h. `subject` tells apart the forms of one
 * page that have the same action, and may be "". */
Form form_post(Page *page, Node *parent, const char *action, const char *subject);

/* One that only asks for a page, and is filled in from the address of this one. */
Form form_get(Page *page, Node *parent, const char *path);

/* Fills it in from the page's address, but only once: after it is sent, the address keeps no
 * parameter but `lasting`, which may be NULL. */
void form_fill_from_address(Form *form, const char *lasting);

/* It closes a turn or a battle, so it first asks about whatever else was begun and not sent. */
void form_make_final(Form *form);

/* Fills in a field, unless it has been already. */
void form_suggest(Form *form, const char *name, const char *value);

/* Fills in a field with what the campaign holds. Unless its user changes it, it follows the
 * campaign when the form is drawn again, and form_changed is false for it. */
void form_edit(Form *form, const char *name, const char *held);
bool form_changed(Arena *arena, ArgumentList fields, const char *name);

/* Each gives the control, for further attributes. With a NULL label the caller must name it. */
Node *form_hidden(Form *form, const char *name, const char *value);
Node *form_text(Form *form, const char *name, const char *label);
Node *form_number(Form *form, const char *name, const char *label, int max);
Node *form_lines(Form *form, const char *name, const char *label);
Node *form_select(Form *form, const char *name, const char *label, ChoiceList choices);
Node *form_tick(Form *form, const char *name, const char *value, const char *label);

/* The upload "file". A browser cannot be handed back a chosen file, so when the form is drawn again
 * it carries the one that was sent. */
Node *form_upload_and_keep(Form *form, Page *page, const char *label);

/* For one of the choices, and for any number of them. */
void form_radios(Form *form, const char *name, const char *label, ChoiceList choices);
void form_ticks(Form *form, const char *name, const char *label, ChoiceList choices);

/* These explain the field that was added last, and give it a whole row. */
void form_hint(Form *form, const char *text);
void form_widen(Form *form);

/* Puts the next fields in a fold, which is open if the field `name` is filled in. Gives what to
 * set `fields` back to after them. */
Node *form_fold(Form *form, const char *title, const char *name);

/* The first is the one that Enter presses. */
Node *form_button(Form *form, const char *label);
Node *form_button_with(Form *form, const char *label, const char *name, const char *value);
void form_preview_button(Form *form);

/* For a command of ROLE_AGREED, which with no umpire only proposes. */
Node *form_agreed_button(Form *form, const char *label, const char *proposing);

/* A form with nothing to fill in; and the same with its button. */
Form form_of_values(Page *page, Node *parent, const char *action, ArgumentList arguments);
Node *form_one_button(Page *page, Node *parent, const char *action, ArgumentList arguments,
                      const char *label);

/* Each starts with a blank choice that has this label, unless it is NULL. */
ChoiceList choices_of_words(Arena *arena, const Vocabulary *words, const char *blank);
ChoiceList choices_of_records(const Picture *picture, RecordKind kind, const char *blank);

/* The lists that a form made from the command table offers in place of a key to be typed. */

/* From the parameter's words or record, or else from how its usage shows it, such as PLACE. None
 * if it must be typed. */
ChoiceList parameter_choices(Page *page, const Parameter *parameter);

/* Adds them under headings such as "British regiments", each with its strength and place. */
void choices_add_by_side(ChoiceList *choices, const Picture *picture, RecordKind kind);

/* "49th Foot, 600 men" */
const char *choice_label(const Picture *picture, const Record *record);

bool parameter_takes_several(const Parameter *parameter);

#endif
