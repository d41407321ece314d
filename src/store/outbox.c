#include "store/outbox.h"

#include "store/tokens.h"

const Vocabulary outbox_state_words = {WORDS("waiting", "sent", "failed", "withdrawn")};

/* The first three parameters of a query, as query_for binds them. */
#define ITS_OWN "side = ?1 AND player = ?2 AND joined = " PLAYER_JOINED("?2") " AND address = ?3"
#define ITS_COLUMNS "?1, ?2, " PLAYER_JOINED("?2") ", ?3"

static Query query_for(Store *store, const Recipient *recipient, const char *text)
{
    Query query = sql_query(&store->sql, text);
    query_bind_string(&query, word_of(&audience_words, (int)recipient->audience));
    query_bind_string(&query, recipient->player);
    query_bind_string(&query, recipient->address);
    return query;
}

static bool finish(Query *query)
{
    query_run(query);
    return query_end(query);
}

/* The file may have come from anywhere, so what goes into a header is checked again. */
static const char *checked(Store *store, const char *stored,
                           const char *(*read)(Arena *, const char *))
{
    const char *sound = *stored != '\0' ? read(store->sql.error->arena, stored) : stored;
    if (sound == NULL)
        sql_damaged(&store->sql, "one of its addresses is no address.");
    return sound != NULL ? sound : "";
}

bool post_office_load(Store *store, PostOffice *office)
{
    *office = (PostOffice){"", "", "", ""};
    Query query = sql_query(&store->sql, "SELECT site, server, sender, login FROM post_office");
    if (query_next(&query))
        *office = (PostOffice){checked(store, query_text(&query, 0), address_read_site),
                               checked(store, query_text(&query, 1), address_read_mail_server),
                               checked(store, query_text(&query, 2), address_read_email),
                               query_text(&query, 3)};
    return query_end(&query);
}

bool post_office_save(Store *store, const PostOffice *office)
{
    sql_script(&store->sql, "DELETE FROM post_office");
    Query query = sql_query(&store->sql, "INSERT INTO post_office VALUES (?, ?, ?, ?)");
    query_bind_string(&query, office->site);
    query_bind_string(&query, office->server);
    query_bind_string(&query, office->sender);
    query_bind_string(&query, office->login);
    return finish(&query);
}

/* From the first four columns. */
static Recipient read_recipient(Store *store, const Query *query)
{
    const PostService service = (PostService)query_word(query, 3, &service_words);
    return (Recipient){
        (Audience)query_word(query, 0, &audience_words), query_text(query, 1),
        checked(store, query_text(query, 2),
                service == SERVICE_EMAIL ? address_read_email : address_read_webhook),
        service};
}

bool recipients_load(Store *store, RecipientList *recipients)
{
    *recipients = (RecipientList){0};
    Query query =
        sql_query(&store->sql, "SELECT side, player, address, service FROM addresses "
                               "WHERE joined = " PLAYER_JOINED("player") " ORDER BY rowid");
    while (query_next(&query))
        LIST_PUSH(store->sql.error->arena, recipients, read_recipient(store, &query));
    return query_end(&query);
}

bool recipients_add(Store *store, const Recipient *recipient)
{
    Query query =
        query_for(store, recipient, "REPLACE INTO addresses VALUES (" ITS_COLUMNS ", ?4)");
    query_bind_string(&query, word_of(&service_words, (int)recipient->service));
    return finish(&query);
}

bool recipients_remove(Store *store, const Recipient *recipient)
{
    Query query = query_for(store, recipient, "DELETE FROM addresses WHERE " ITS_OWN);
    finish(&query);
    query = query_for(store, recipient,
                      "UPDATE outbox SET state = 'withdrawn' WHERE state <> 'sent' AND " ITS_OWN);
    return finish(&query);
}

static bool load_entries(Store *store, bool all, OutboxList *entries)
{
    *entries = (OutboxList){0};
    Query query = sql_query(
        &store->sql, "SELECT side, player, address, service, number, joined <> " PLAYER_JOINED(
                         "player") ", "
                                   "subject, state, written, attempts, due, fault FROM outbox "
                                   "WHERE ? OR state = 'waiting' "
                                   "ORDER BY number");
    query_bind_int(&query, all);
    while (query_next(&query))
        LIST_PUSH(store->sql.error->arena, entries,
                  (OutboxEntry){query_int(&query, 4), read_recipient(store, &query),
                                query_int(&query, 5), query_text(&query, 6),
                                (OutboxState)query_word(&query, 7, &outbox_state_words),
                                query_long(&query, 8), query_int(&query, 9), query_long(&query, 10),
                                query_text(&query, 11)});
    return query_end(&query);
}

bool outbox_load(Store *store, OutboxList *entries)
{
    return load_entries(store, true, entries);
}

bool outbox_load_waiting(Store *store, OutboxList *entries)
{
    return load_entries(store, false, entries);
}

bool outbox_load_parcel(Store *store, int number, Parcel *parcel)
{
    *parcel = (Parcel){0};
    Query query = sql_query(
        &store->sql, "SELECT side, player, address, service, id, subject, body, file_name, "
                     "attachment, written FROM outbox WHERE number = ? AND state = 'waiting'");
    query_bind_int(&query, number);
    if (query_next(&query)) {
        const Recipient to = read_recipient(store, &query);
        *parcel = (Parcel){text_fold(store->sql.error->arena, query_text(&query, 4)),
                           to.service,
                           to.address,
                           query_text(&query, 5),
                           query_text(&query, 6),
                           query_file(&query, 7, 8),
                           query_long(&query, 9)};
    }
    return query_end(&query);
}

bool outbox_add(Store *store, const Recipient *to, const char *cause, const Parcel *parcel)
{
    const bool attached = parcel->attachment.size > 0;
    Query query = query_for(
        store, to,
        "INSERT INTO outbox VALUES (NULL, " ITS_COLUMNS ", ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, "
        "'waiting', ?12, 0, ?12, '') ON CONFLICT DO UPDATE SET state = 'waiting', moment = ?6, "
        "body = ?9, attachment = ?11, written = ?12, due = ?12 WHERE state = 'withdrawn'");
    query_bind_string(&query, word_of(&service_words, (int)to->service));
    query_bind_string(&query, cause);
    query_bind_int(&query, store->head);
    query_bind_string(&query, parcel->id);
    query_bind_string(&query, parcel->subject);
    query_bind_string(&query, parcel->body);
    query_bind_string(&query, attached ? parcel->attachment.name : "");
    query_bind_blob(&query, attached ? parcel->attachment.bytes : "", parcel->attachment.size);
    query_bind_int(&query, parcel->written);
    return finish(&query);
}

/* One that was withdrawn while it was on its way stays so, unless it arrived. */
bool outbox_update(Store *store, const OutboxEntry *entry)
{
    Query query = sql_query(
        &store->sql,
        "UPDATE outbox SET state = ?1, attempts = ?2, due = ?3, fault = ?4, "
        "body = iif(?1 = 'sent', '', body), attachment = iif(?1 = 'sent', x'', attachment) "
        "WHERE number = ?5 AND (state <> 'withdrawn' OR ?1 = 'sent')");
    query_bind_string(&query, word_of(&outbox_state_words, (int)entry->state));
    query_bind_int(&query, entry->attempts);
    query_bind_int(&query, entry->due);
    query_bind_string(&query, entry->fault);
    query_bind_int(&query, entry->number);
    return finish(&query);
}

bool outbox_withdraw_undone(Store *store)
{
    return sql_run(&store->sql,
                   "UPDATE outbox SET state = 'withdrawn' WHERE state <> 'sent' AND moment > ?",
                   store->head);
}
