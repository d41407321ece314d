#include "command/clerk/messages.h"

#include "command/campaign.h"
#include "command/clerk/schedule.h"
#include "report/record/record.h"
#include "report/state/readiness.h"
#include "report/state/situation.h"
#include "report/state/standing.h"
#include "store/proposals.h"
#include "store/tokens.h"

/* All that is needed to write. The rest is left blank if there are no recipients. */
typedef struct {
    Store *store;
    Arena *arena;
    RecipientList recipients;
    PostOffice office;
    Campaign campaign;
    const Picture *picture; /* the umpire's, which no message but the umpire's is made from */
} Desk;

typedef struct {
    const char *cause;
    const char *subject;
    const char *text;
    File attachment;
} Note;

static bool open_desk(Desk *desk, Store *store, KindSet logs)
{
    *desk = (Desk){store, store->sql.error->arena};
    if (!recipients_load(store, &desk->recipients))
        return false;
    if (desk->recipients.count == 0)
        return true;
    if (!post_office_load(store, &desk->office) ||
        !campaign_load(&desk->campaign, store, store->head, logs, store->sql.error))
        return false;
    desk->picture = picture_of(desk->arena, desk->campaign.world, desk->campaign.rules, UMPIRE);
    return true;
}

/* AUDIENCE_NOBODY for a player who has left or changed sides. */
static Viewer reader_of(const Desk *desk, const Recipient *to)
{
    if (to->audience == AUDIENCE_UMPIRE) {
        const Side solo = war_solo_side(desk->picture->war);
        return solo != SIDE_NONE ? viewer_of_side(solo) : UMPIRE;
    }
    const Player *player = picture_find(desk->picture, RECORD_PLAYER, to->player);
    const bool seated = player != NULL && side_audience(player->side) == to->audience;
    return *to->player == '\0' || seated ? (Viewer){to->audience, player} : (Viewer){0};
}

static bool find_link(const Desk *desk, const Recipient *to, const char **link)
{
    Token token = {to->audience, to->player};
    *link = "";
    if (to->audience == AUDIENCE_ALL || *desk->office.site == '\0')
        return true;
    if (!tokens_find_or_issue(desk->store, &token))
        return false;
    *link =
        text_format(desk->arena, "Your private link: %s/t/%s\n", desk->office.site, token.secret);
    return true;
}

static bool write_note(const Desk *desk, const Recipient *to, Note note)
{
    const char *subject = TEXT_JOIN(desk->arena, ": ", desk->picture->war->name, note.subject);
    const char *link = NULL;
    if (!find_link(desk, to, &link))
        return false;
    const TextList bodies = post_bodies(
        desk->arena, to->service, subject,
        TEXT_JOIN(desk->arena, "", note.text, text_ends_with(note.text, "\n") ? "" : "\n"), link);
    bool written = true;
    for (int i = 0; written && i < bodies.count; i++) {
        const Parcel parcel = {
            .id = token_new_secret(desk->arena),
            .subject = bodies.count == 1 ? subject
                                         : text_format(desk->arena, "%s (%d of %d)", subject, i + 1,
                                                       bodies.count),
            .body = bodies.at[i],
            .attachment = to->service == SERVICE_EMAIL ? note.attachment : (File){0},
            .written = clock_now()};
        written =
            outbox_add(desk->store, to, text_format(desk->arena, "%s %d", note.cause, i), &parcel);
    }
    return written;
}

static const char *plain(const Desk *desk, const Doc *doc)
{
    Buffer text = {.arena = desk->arena};
    render_plain(&text, doc);
    return buffer_text(&text);
}

/* A turn that is undone and played again to the same end has the same cause. */
static const char *cause_of(const Desk *desk, const char *occasion, const char *told)
{
    return TEXT_JOIN(desk->arena, " ", occasion, date_key(desk->arena, desk->picture->war->date),
                     text_fingerprint(desk->arena, told, strlen(told)));
}

static bool ask(Desk *desk, Viewer reader, const char *command, Reply *reply)
{
    const Request request = {command_find(command), .side = side_key(viewer_side(reader)),
                             .player = reader.player != NULL ? reader.player->key : NULL,
                             .format = FORMAT_DEFAULT, .remote = true};
    return command_run_on(&desk->campaign, &request, reply, desk->store->sql.error);
}

/* What the brief says of the war itself, whatever the deadline is by now. */
static const char *news_in(const Desk *desk, const Table *brief)
{
    Buffer news = {.arena = desk->arena};
    FOR_ITEMS (Cell *const, row, brief->rows) {
        const char *errand = (*row)[table_column(brief, "errand")].text;
        if (word_find(desk->arena, &errand_words, errand) < ERRAND_PROPOSALS)
            buffer_add(&news, (*row)[table_column(brief, "text")].text);
    }
    return buffer_text(&news);
}

static bool write_brief(Desk *desk, const Recipient *to, Viewer reader)
{
    Reply brief;
    Reply dispatch = {0};
    if (!ask(desk, reader, "brief", &brief) ||
        (to->service == SERVICE_EMAIL && !ask(desk, reader, "dispatch", &dispatch)))
        return false;
    return write_note(desk, to,
                      (Note){cause_of(desk, "turn", news_in(desk, brief.doc->main)),
                             brief.doc->title, plain(desk, brief.doc), dispatch.document.file});
}

static bool write_gazette(const Desk *desk, const Recipient *to, int last_turn)
{
    const World *earlier =
        store_load_world(desk->store, max_int(last_turn, 1), KIND_BIT(RECORD_EVENT));
    if (earlier == NULL)
        return false;
    World since = *desk->campaign.world;
    since.events.at += earlier->events.count;
    since.events.count -= earlier->events.count;
    const Picture *picture =
        picture_of(desk->arena, &since, desk->campaign.rules, (Viewer){AUDIENCE_ALL});

    Doc *doc = doc_new(desk->arena);
    report_news(doc, picture, (Edition){0});
    doc_paragraph(doc, "%s", messages_where_it_stands(picture));
    const char *text = plain(desk, doc);
    return write_note(desk, to,
                      (Note){cause_of(desk, "gazette", text),
                             TEXT_JOIN(desk->arena, ", ", "The Gazette",
                                       date_name(desk->arena, picture->war->date)),
                             text});
}

/* With no umpire, whoever runs the server hears only what both sides know. */
static bool write_standing(const Desk *desk, const Recipient *to, const char *occasion)
{
    const Picture *picture = desk->picture;
    Schedule schedule;
    if (!schedule_load(desk->store, &schedule))
        return false;
    const char *awaited = picture->war->seating == SEATING_UMPIRE && picture->war->state != WAR_OVER
                              ? readiness_in_words(picture)
                              : messages_where_it_stands(picture);
    return write_note(desk, to,
                      (Note){cause_of(desk, occasion, awaited),
                             date_name(desk->arena, picture->war->date),
                             TEXT_JOIN(desk->arena, " ", awaited,
                                       schedule_in_words(desk->arena, &schedule, picture->war))});
}

bool messages_tell_of_turn(Store *store, int last_turn)
{
    Desk desk;
    bool sound = open_desk(&desk, store, DISPATCH_LOGS);
    FOR_ITEMS (const Recipient, to, desk.recipients) {
        const Viewer reader = sound ? reader_of(&desk, to) : (Viewer){0};
        if (reader.audience == AUDIENCE_UMPIRE)
            sound = write_standing(&desk, to, "turn");
        else if (reader.audience == AUDIENCE_ALL)
            sound = write_gazette(&desk, to, last_turn);
        else if (reader.audience != AUDIENCE_NOBODY)
            sound = write_brief(&desk, to, reader);
    }
    return sound;
}

bool messages_tell_umpire(Store *store, const char *occasion)
{
    Desk desk;
    bool sound = open_desk(&desk, store, 0);
    FOR_ITEMS (const Recipient, to, desk.recipients) {
        if (sound && to->audience == AUDIENCE_UMPIRE)
            sound = write_standing(&desk, to, occasion);
    }
    return sound;
}

/* With an umpire, a battle is not the players' to settle. */
static const char *duty_in(const Desk *desk, const Battle *battle)
{
    const Seating seating = desk->picture->war->seating;
    const char *today = clock_format(desk->arena, "%Y-%m-%d", clock_now());
    if (seating == SEATING_UMPIRE || strcmp(battle->table.on, today) >= 0)
        return "";
    if (seating == SEATING_NO_UMPIRE && *battle->table.rules == '\0' &&
        !proposals_were_made(desk->store, battle->key))
        return text_format(desk->arena, "The %s is not staged yet, so the program will fight it.",
                           battle->name);
    return text_format(desk->arena, "The war waits for the result of the %s.", battle->name);
}

/* What this reader must do by the deadline, or "". */
static const char *duty_of(const Desk *desk, Viewer reader, const Schedule *schedule,
                           ProposalList proposals)
{
    const Picture *picture = picture_narrowed(desk->picture, reader.audience);
    FOR_ITEMS (const Proposal, proposal, proposals) {
        if (proposal->side != picture->side && !text_equal(proposal->subject, PROPOSAL_OF_HISTORY))
            return text_format(desk->arena, "Unless you answer this proposal, it will stand: “%s”",
                               proposal->terms);
    }
    FOR_EACH (const Battle, battle, picture->battles) {
        const char *duty =
            battle->state == BATTLE_DECLARED && proposals.count == 0 ? duty_in(desk, battle) : "";
        if (*duty != '\0')
            return duty;
    }
    const ChairList chairs = readiness_chairs(picture);
    FOR_ITEMS (const Chair, chair, chairs) {
        if (picture->war->state != WAR_READY || chair->readiness >= READINESS_READY ||
            (reader.player != NULL && reader.player != chair->viewer.player))
            continue;
        return schedule->stand_in && chair->readiness == READINESS_SILENT
                   ? "You are not ready. If you give no orders, the computer will give them for "
                     "you."
                   : "You are not ready. Unless you change them, your standing orders will hold.";
    }
    return "";
}

bool messages_remind(Store *store)
{
    Desk desk;
    Schedule schedule;
    ProposalList proposals;
    if (!open_desk(&desk, store, 0) || !schedule_load(store, &schedule) ||
        !proposals_load(store, &proposals))
        return false;
    const char *cause = text_format(desk.arena, "reminder %lld", schedule.due);
    bool sound = true;
    FOR_ITEMS (const Recipient, to, desk.recipients) {
        const Viewer reader = reader_of(&desk, to);
        const char *duty =
            viewer_side(reader) != SIDE_NONE ? duty_of(&desk, reader, &schedule, proposals) : "";
        if (*duty != '\0')
            sound =
                sound &&
                write_note(&desk, to,
                           (Note){cause, "A reminder",
                                  text_format(desk.arena, "The deadline is %s. %s",
                                              schedule_due_in_words(desk.arena, &schedule), duty)});
        else if (reader.audience == AUDIENCE_UMPIRE && desk.picture->war->seating == SEATING_UMPIRE)
            sound = sound && write_standing(&desk, to, cause);
    }
    return sound;
}

bool messages_tell_side(Store *store, Side side, const char *cause, const char *subject,
                        const char *text)
{
    Desk desk;
    bool sound = open_desk(&desk, store, 0);
    FOR_ITEMS (const Recipient, to, desk.recipients) {
        if (sound && viewer_side(reader_of(&desk, to)) == side)
            sound = write_note(&desk, to, (Note){cause, subject, text});
    }
    return sound;
}

bool messages_try(Store *store, RecipientList recipients)
{
    Desk desk;
    bool sound = open_desk(&desk, store, 0);
    FOR_ITEMS (const Recipient, to, recipients)
        sound = sound && write_note(&desk, to,
                                    (Note){token_new_secret(desk.arena), "A trial",
                                           "This campaign's messages will arrive here."});
    return sound;
}

const char *messages_where_it_stands(const Picture *picture)
{
    Arena *arena = picture->arena;
    const War *war = picture->war;
    const char *awaited = report_awaited(picture_narrowed(picture, AUDIENCE_ALL), AWAITED_BY_NAME);
    if (war->state == WAR_OVER)
        return report_aim(picture);
    return *awaited != '\0' ? text_format(arena, "The war waits in %s for %s.",
                                          date_name(arena, war->date), awaited)
                            : text_format(arena, "It is now %s.", date_name(arena, war->date));
}
