/* The command table on the web. Every command that is not local has a page at its name, with a
 * form made from its parameters. */
#ifndef WEB_SERVER_WEB_COMMAND_H
#define WEB_SERVER_WEB_COMMAND_H

#include "web/forms/form.h"

/* From "/battle/export", or from a name. NULL if the web offers no such command. */
const Command *web_command_find(Arena *arena, const char *path);

static inline bool web_command_writes(const Command *command)
{
    return command->access == ACCESS_CHANGE || command->access == ACCESS_FILE;
}

bool web_command_is_offered(const Page *page, const Command *command);

/* False, with the page made a refusal, if it is not for this viewer. */
bool web_command_allows(Page *page, const Command *command);

/* Fills in the arguments, uploads and format. Blank fields count as not given. */
bool web_command_read_values(const Page *page, ArgumentList values, Request *request, Error *error);

/* Runs a command that changes nothing. Long ones are rationed. */
bool web_command_run(Page *page, Request *request, Reply *reply, Error *error);

/* Answers with the reply as a file, if it is a document or another format was asked for. */
bool web_command_send_file(Page *page, const Request *request, const Reply *reply);

/* The page of one command, and the list of them all. */
void command_page(Page *page, const Command *command);
void command_index_page(Page *page);

#endif
