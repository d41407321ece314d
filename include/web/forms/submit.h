/* What a POST does. Most forms name a command, and their fields are its arguments. A form that is
 * designed by hand names a Composer, which makes a command's arguments from its fields. */
#ifndef WEB_FORMS_SUBMIT_H
#define WEB_FORMS_SUBMIT_H

#include "web/server/page.h"

typedef struct {
    const char *name;
    const char *command;
    bool (*compose)(Page *page, Request *request, Error *error);
    const char *leads_to; /* once it is done, if its own page is then no more; or NULL */
} Composer;

extern const Composer correction_composer, addition_composer, decision_composer, turn_composer,
    order_composer, letter_composer, play_composer, take_back_composer, game_end_composer,
    declare_composer, result_composer, stage_composer, resolve_composer, cancel_composer,
    revoke_composer, deadline_composer;

/* For a Composer whose form has a FORM_BASIS: refuses it unless that is still `now`. `change` says
 * what has happened, as a sentence without its stop. */
bool submit_check_basis(const Page *page, const char *now, const char *change, Error *error);

/* From our own pages or a script, and from nowhere else. Otherwise the page becomes a refusal. */
bool submit_is_genuine(Page *page);

/* Makes the file that a form was drawn again with one of the request's uploads. */
void submit_restore_kept_file(Page *page);

/* True if the page should be drawn again, with its Sequel; false if the response is decided. */
bool submit_form(Page *page);

/* For a refused form that is no longer on its page, such as the result of a battle now fought. */
void submit_show_lost_form(Page *page);

/* Of all that the form said. */
const char *submit_fingerprint(const Page *page);

#endif
