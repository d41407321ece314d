#include "intel/letter.h"

#include "report/orders/orders.h"
#include "support/fixture.h"
#include "support/lines.h"

#define NEW_ORDER "sail on Lake Erie"
#define OLD_ORDER "move Third Brigade to Fort Erie"

static OrderFile read_text(const char *text)
{
    return lines_read("orders.txt", text);
}

/* What mail programs put above the earlier message. */
static const char *const openings[] = {
    "On Fri, Jun 5, 2026 at 10:00 AM Ann Lee <ann@example.org> wrote:",
    "On Fri, Jun 5, 2026 at 10:00\u202fAM Ann Lee <\nann@example.org> wrote:",
    "On Fri, 5 Jun 2026 at 10:00, Ann Lee <ann@example.org>\nwrote:",
    "On Jun 5, 2026, at 10:00, Ann Lee <ann@example.org> wrote:",
    "On 05/06/2026 10:00, Ann Lee wrote:",
    "On 6/5/26 10:00 AM, Ann wrote:",
    "On Monday, Ann wrote:",
    "   On Friday, June 5, 2026 at 10:00:12 AM EDT, Ann <ann@example.org> wrote:  ",
    "Ann Lee wrote on 05/06/2026 10:00:",
    "Ann Lee <ann@example.org> wrote:",
    "---- On Fri, 05 Jun 2026 10:00:00 +0100 Ann <ann@example.org> wrote ----",
    "------- Original Message -------\nOn Friday, June 5th, 2026 at 10:00, Ann <a@b.org> wrote:",
    "Le ven. 5 juin 2026 à 10:00, Anne <anne@example.org> a écrit\u00a0:",
    "Le 05/06/2026 à 10:00, Anne a écrit :",
    "Am Fr., 5. Juni 2026 um 10:00 Uhr schrieb Anna Berg <\nanna@example.org>:",
    "Am 05.06.26 um 10:00 schrieb Anna Berg:",
    "Anna Berg <anna@example.org> schrieb am Fr. 5. Juni 2026 um\n10:00:",
    "El vie, 5 jun 2026 a las 10:00, Ana (<ana@example.org>) escribió:",
    "Op vr 5 jun 2026 om 10:00 schreef Anna <anna@example.org>:",
    "Op 5 jun. 2026 om 10:00 heeft Anna <anna@example.org> het volgende\ngeschreven:",
    "Den fre 5 juni 2026 kl 10:00 skrev Anna <anna@example.org>:",
    "5 juni 2026 kl. 10:00 skrev Anna:",
    "пт, 5 июн. 2026 г. в 10:00, Анна <anna@example.org>:",
    "05.06.2026 10:00, Анна пишет:",
    "2026年6月5日(金) 10:00 山田 <yamada@example.org>:",
    "2026/06/05 10:00、山田 <yamada@example.org>のメール:",
    "2026-06-05 10:00 GMT+02:00 Ann <ann@example.org>:",
    "5 Haz 2026 Cum, 10:00 tarihinde Ayşe <ayse@example.org> şunu yazdı:",
    "Dne 05.06.2026 v 10:00 Anna napsal(a):",
    "-----Original Message-----",
    "-----Ursprüngliche Nachricht-----",
    "-------- 元のメッセージ --------",
    "-------- Original message --------\nFrom: Ann <ann@example.org>\nDate: 6/5/26 10:00 AM",
    "________________________________\nFrom: Ann <ann@example.org>\nSent: June 5, 2026 10:00 AM",
    "From: Ann Lee\nSent: Friday\nTo: Bob\nSubject: June",
    "From: Ann Lee\n\nSent: 05 June 2026 10:00\n\nTo: Bob\n\nSubject: June",
    "*From:* Ann [mailto:ann@example.org]\n*Sent:* 05 June 2026 10:00\n*To:* Bob\n*Subject:* June",
    "**From**: Ann <ann@example.org>\n**Date**: Friday, 5 June 2026 at 10:00\n**Subject**: June",
    "From: Ann Lee <ann@example.org> Sent: Friday, June 5, 2026 10:00 AM To: Bob Subject: June",
    "De\u00a0: Anne\nEnvoyé\u00a0: vendredi 5 juin 2026 10:00\nÀ\u00a0: Bob\nObjet\u00a0: juin",
    "Von: Anna\nGesendet: Freitag, 5. Juni 2026 10:00\nAn: Bob\nBetreff: Juni",
    "De: Ana\nEnviado el: viernes, 5 de junio de 2026 10:00\nPara: Bob\nAsunto: junio",
    "Van: Anna\nVerzonden: vrijdag 5 juni 2026 10:00\nAan: Bob\nOnderwerp: juni",
    "Från: Anna\nSkickat: den 5 juni 2026 10:00\nTill: Bob\nÄmne: juni",
    "От: Анна\nОтправлено: 5 июня 2026 г. 10:00\nКому: Боб\nТема: июнь",
    "差出人：山田\n送信日時：2026年6月5日 10:00\n宛先：Bob\n件名：六月",
    "Lähettäjä: a@b.org\nLähetetty: 5.6.2026 10.00\nKenelle: Bob\nAihe: kesäkuu",
    "Feladó: Anna\nElküldve: 2026. június 5. 10:00\nCímzett: Bob\nTárgy: június",
};

TEST_EACH(what_follows_an_opening_is_earlier_with_or_without_marks, 0, COUNT_OF(openings))
{
    static const char *const layouts[][2] = {
        {"\n\n", "\n\n"}, {"\n", "\n"}, {"\n\n", "\n\n> "}, {"\n", "\n>"}};
    for (int i = 0; i < COUNT_OF(layouts); i++) {
        const OrderFile file = read_text(
            TEXT_JOIN(arena, "", NEW_ORDER, layouts[i][0], openings[_i], layouts[i][1], OLD_ORDER));
        ck_assert_int_eq(lines_find(file, NEW_ORDER)->role, LINE_PROSE);
        ck_assert_msg(lines_find(file, OLD_ORDER)->role == LINE_EARLIER, "%s", openings[_i]);
    }
}

static const char *const chat[] = {
    "Here are my orders:",
    "On Friday we agreed on this:",
    "On 5 June 2026 I wrote these down:",
    "On Tuesday I wrote:",
    "As I wrote on 5 June 2026 at 10:00:",
    "This is what I wrote:",
    "As Bob wrote on Friday:",
    "My orders for the game on 05/06/2026 at 19:30:",
    "Reply to ann@example.org before 5 June 2026:",
    "Copied to Bob <bob@example.org>:",
    "On 5 July 1814, General Brown wrote:",
    "From: General Brown\nTo: the Secretary of War\nDate: 5 July 1814\nSubject: the campaign",
    "From: Buffalo\nTo: Chippawa",
    "Game night: Friday\nWhen: 5 June 2026 at 19:30\nWhere: the club",
    "The original message got lost, so again:",
    "------------",
    "--",
    "Sent from my phone",
};

TEST_EACH(chat_starts_no_earlier_message, 0, COUNT_OF(chat))
{
    const OrderFile file = read_text(TEXT_JOIN(arena, "\n", "Hi Bob,", chat[_i], NEW_ORDER));
    ck_assert_msg(lines_find(file, NEW_ORDER)->role == LINE_PROSE, "%s", chat[_i]);
}

#define WROTE "On 5 June 2026 at 10:00, Ann <ann@example.org> wrote:\n"
#define HEADERS "From: Ann <ann@example.org>\nDate: 5 June 2026 10:00\nTo: Bob\n"

static const struct {
    const char *text;
    const char *own, *quoted, *aside;
} letters[] = {
    {WROTE "> old\n\nnew\n> older\nnewer\n", "new / newer", "", ""},
    {"> " WROTE "> \n> old\n\nnew\n", "new", "", ""},
    {"Ann wrote:\n> old\nnew\n", "new", "", ""},
    {"see below\n> - one\n> 2. two\n", "see below", "one / two", ""},
    {"> one\n> " WROTE ">> old\n", "", "one", ""},
    {HEADERS "Subject: Re: June\n\nnew\n> old\n", "new", "", "Re: June"},
    {HEADERS "Subject: do not\n hold it\n\nnew\n", "new", "", "do not / hold it"},
    {HEADERS "Brown: hold\n", "Brown: hold", "", ""},
    {"From ann@example.org Fri Jun  5 10:00:00 2026\nReceived: by a\n\tfor b\nDKIM-Signature: "
     "v=1;\n"
     " b=x\n" HEADERS "\nnew\n",
     "new", "", ""},
    {"Thread-Topic: June\n" HEADERS "Message-ID: <1@a>\n\nnew\n", "new", "", ""},
    {"new\n-- \nAnn\nhold fast\n", "new", "", "Ann / hold fast"},
    {"new\n--\nAnn Lee\nhold fast\n", "new", "", "Ann Lee / hold fast"},
    {"new\n-- \nAnn\n\nP.S. more\n", "new / P.S. more", "", "Ann"},
    {WROTE "> old\n> -- \n> Ann\nnew\n", "new", "", ""},
    {"To: Bob\n  new\n", "new", "", ""},
    {"new    " WROTE "old\n", "new", "", ""},
    {"one\n>From Buffalo, two\n", "one / From Buffalo, two", "", ""},
    {"A: one\nDe: two\n", "A: one / De: two", "", ""},
    {"see\n---------- Forwarded message ---------\n" HEADERS "\nnew\n" WROTE "> old\n", "see / new",
     "", ""},
    {"-- \nBob\n\nBegin forwarded message:\n\n> From: Ann <a@b.org>\n> To: Bob\n>\n> new\n>> " WROTE
     ">> old\n",
     "new", "", "Bob"},
    {HEADERS "Subject: FW: June\n\nsee\n______\n" HEADERS "\nnew\n______\n" HEADERS "\nold\n",
     "see / new", "", "FW: June"},
    {"new\n" WROTE "\n-------- Forwarded Message --------\n" HEADERS "\nold\n", "new", "", ""},
    {"new\n" WROTE "> Begin forwarded message:\n> old\n", "new", "", ""},
    {"________________________________\n" HEADERS "\nold\n", "", "", ""},
};

TEST_EACH(each_line_is_given_to_whoever_wrote_it, 0, COUNT_OF(letters))
{
    const OrderFile file = read_text(letters[_i].text);
    ck_assert_str_eq(lines_own(file), letters[_i].own);
    ck_assert_str_eq(lines_with(file, LINE_QUOTED, LINE_QUOTED), letters[_i].quoted);
    ck_assert_str_eq(lines_with(file, LINE_ASIDE, LINE_ASIDE), letters[_i].aside);
}

TEST(a_file_of_nothing_else_holds_orders)
{
    const OrderFile file = read_text("# mine\n\n1. one # why\n\u2022 Gunboat #169\n");
    ck_assert_str_eq(lines_with(file, LINE_ORDER, LINE_ORDER), "one / Gunboat #169");
    ck_assert_int_eq(lines_find(file, "one")->number, 3);
}

static const char *const headings[] = {"# US orders for July 1814",
                                       "# British orders for July 1814, from Ann",
                                       "US orders for July 1814, from Ann",
                                       "# US orders for July\n1814, from Ann",
                                       "# US orders for July 1814,\nfrom Ann",
                                       "# US orders for July 1814, from\nAnn"};

TEST_EACH(a_heading_dates_the_lines_under_it, 0, COUNT_OF(headings))
{
    const OrderFile file = read_text(TEXT_JOIN(arena, "\n", "above", headings[_i], "below"));
    ck_assert_str_eq(lines_own(file), "above / below");
    ck_assert_int_eq(file.heading, DATE(1814, 7));
    ck_assert_int_eq(lines_find(file, "above")->heading, NO_DATE);
    ck_assert_int_eq(lines_find(file, "below")->heading, DATE(1814, 7));
}

TEST(a_quoted_heading_dates_only_what_is_quoted)
{
    const OrderFile file = read_text("> # US orders for June 1814\n> old\nnew\n");
    ck_assert_int_eq(lines_find(file, "old")->heading, DATE(1814, 6));
    ck_assert_int_eq(lines_find(file, "new")->heading, NO_DATE);
    ck_assert_int_eq(file.heading, NO_DATE);
}

static const char *wrapped(const char *text, size_t width)
{
    char *copy = text_copy(arena, text);
    char *space = copy;
    for (char *at = copy, *start = copy; *at != '\0'; at++) {
        space = *at == ' ' ? at : space;
        if (*at == '\n') {
            start = at + 1;
        } else if ((size_t)(at - start) >= width) {
            *space = '\n';
            start = space + 1;
        }
    }
    return copy;
}

TEST_EACH(a_template_wrapped_again_has_the_same_orders, 40, 72)
{
    const char *template = report_template_text(fixture_picture(
        fixture_campaign("war-of-1812", PRESET_CLUB, "mail"), viewer_of_side(SIDE_US)));
    ck_assert_str_eq(lines_own(read_text(wrapped(template, (size_t)_i))),
                     lines_own(read_text(template)));
}

TEST(an_order_under_a_comment_that_was_cut_short_is_kept)
{
    ck_assert_str_eq(lines_own(read_text("# At Buffalo, 1,440 men: 9th US Infantry\n" NEW_ORDER)),
                     NEW_ORDER);
}
