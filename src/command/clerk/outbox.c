/* How messages are sent, and what became of them: `notify server`, `outbox` and `outbox retry`. */
#include "command/clerk/recipient.h"

static bool read_setting(Call *call, const char *name, const char *(*read)(Arena *, const char *),
                         const char *example, const char **setting)
{
    const char *text = call_text(call, name);
    if (text == NULL)
        return true;
    *setting = text_alike(call->arena, text, "none") ? ""
               : read != NULL                        ? read(call->arena, text)
                                                     : text;
    return *setting != NULL || FAIL_AS(ERROR_USAGE, call->error, "{--%s}: %s is not like %s.", name,
                                       text_quoted(call->arena, text), example);
}

/* Gives how many there were, or -1. */
static int try_again(Store *store, bool failed_too)
{
    OutboxList entries;
    int count = 0;
    bool sound = outbox_load(store, &entries);
    FOR_ITEMS (OutboxEntry, entry, entries) {
        if (entry->state != OUTBOX_WAITING && !(failed_too && entry->state == OUTBOX_FAILED))
            continue;
        *entry = (OutboxEntry){entry->number, .due = clock_now(), .fault = entry->fault};
        sound = sound && outbox_update(store, entry);
        count++;
    }
    return sound ? count : -1;
}

static bool run_server(Call *call, Campaign *campaign)
{
    static const Column columns[] = {
        {"smtp", "Mail server"}, {"from", "Sender"}, {"login", "Login"}, {"url", "Site"}};
    PostOffice office;
    call->unchanged = call->request->arguments.count == call->dry_run;
    if (!post_office_load(campaign->store, &office) ||
        !read_setting(call, "smtp", address_read_mail_server, "mail.example.org:587",
                      &office.server) ||
        !read_setting(call, "from", address_read_email, "muster@example.org", &office.sender) ||
        !read_setting(call, "login", NULL, "", &office.login) ||
        !read_setting(call, "url", address_read_site, "https://muster.example.org", &office.site))
        return false;
    if (*office.server != '\0' && *office.sender == '\0')
        return FAIL_AS(ERROR_USAGE, call->error, "A mail server needs a sender: give {--from}.");
    const char *const values[] = {office.server, office.sender, office.login, office.site};
    doc_title(call->doc, "How messages are sent");
    TABLE_ROW(DOC_DATA(call->doc, columns), cell_text(values[0]), cell_text(values[1]),
              cell_text(values[2]), cell_text(values[3]));
    for (int i = 0; i < COUNT_OF(columns); i++)
        doc_fact(call->doc, columns[i].label, cell_text(*values[i] != '\0' ? values[i] : "none"));
    if (*office.login != '\0')
        doc_paragraph(call->doc,
                      "The password is never kept in the campaign. Set "
                      "MUSTER_SMTP_PASSWORD or MUSTER_SMTP_PASSWORD_FILE where Muster runs.");
    return call->unchanged ||
           (post_office_save(campaign->store, &office) && try_again(campaign->store, false) >= 0);
}

static const Parameter server_parameters[] = {
    {OPTION("smtp", "HOST", "The mail server, as mail.example.org:587 or smtps://mail.example.org"),
     .label = "Mail server"},
    {OPTION("from", "ADDRESS", "Whom e-mail comes from"), .label = "Sender"},
    {OPTION("login", "NAME", "The name to log in with, if the server wants one")},
    {OPTION("url", "URL", "Where players find the pages, for the link in each message"),
     .label = "Site"},
};

const Command command_notify_server = {
    .name = "notify server",
    .summary = "Show or set the mail server, and the site that messages link to",
    .help =
        "Whatever you leave out stays as it was, and none clears it. E-mail always goes by TLS, "
        "except to a server on this machine that wants no login.",
    .example = "notify server --smtp mail.example.org --from muster@example.org --login muster",
    PARAMETERS(server_parameters),
    .role = ROLE_HOST,
    .access = ACCESS_FILE,
    .run_on = run_server,
};

static bool run_outbox(Call *call, Campaign *campaign)
{
    static const Column columns[] = {{"id", "No."},
                                     {"state", "State"},
                                     {"who", "To"},
                                     {"address", "Address", COLUMN_OPTIONAL},
                                     {"service", "By", COLUMN_FOR_SCRIPTS},
                                     {"subject", "Subject"},
                                     {"written", "Written (UTC)", COLUMN_FOR_SCRIPTS},
                                     {"attempts", "Attempts", COLUMN_FOR_SCRIPTS},
                                     {"due", "Last or next try (UTC)", COLUMN_OPTIONAL},
                                     {"error", "Why"}};
    Arena *arena = call->arena;
    OutboxList entries;
    if (!outbox_load(campaign->store, &entries))
        return false;
    doc_title(call->doc, "The outbox");
    Table *table = DOC_TABLE(call->doc, columns);
    table->when_empty = "There are no messages.";
    FOR_ITEMS (const OutboxEntry, entry, entries) {
        if (recipient_is_askers(call, &entry->to) &&
            (call_is_host(call) || !entry->reader_has_left))
            TABLE_ROW(table, cell_plain(entry->number),
                      cell_text(word_of(&outbox_state_words, (int)entry->state)),
                      recipient_cell(campaign, &entry->to),
                      recipient_address_cell(call, &entry->to),
                      cell_text(word_of(&service_words, (int)entry->to.service)),
                      cell_text(entry->subject),
                      cell_text(clock_format(arena, CLOCK_IN_FIGURES, entry->written)),
                      cell_number(entry->attempts),
                      cell_text(clock_format(arena, CLOCK_IN_FIGURES, entry->due)),
                      cell_text(entry->fault));
    }
    return true;
}

static const Parameter outbox_parameters[] = {
    {FILTER("state", "STATE", "Only those that are waiting, sent, failed or withdrawn"),
     .words = &outbox_state_words},
};

const Command command_outbox = {
    .name = "outbox",
    .summary = "List the messages that were sent, that wait and that failed, and why",
    .help = "A player sees only their own. A message is withdrawn if its turn is undone first.",
    .example = "outbox --state failed",
    PARAMETERS(outbox_parameters),
    .access = ACCESS_FILE,
    .only_looks = true,
    .run_on = run_outbox,
};

static bool run_retry(Call *call, Campaign *campaign)
{
    const int count = try_again(campaign->store, true);
    call->unchanged = count == 0;
    doc_paragraph(call->doc, "%s will be tried again.",
                  text_counted(call->arena, count, "message", "messages"));
    return count >= 0;
}

const Command command_outbox_retry = {
    .name = "outbox retry",
    .summary = "Try again every message that failed or waits",
    .example = "outbox retry",
    .role = ROLE_HOST,
    .access = ACCESS_FILE,
    .run_on = run_retry,
};
