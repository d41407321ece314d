#include "command/play/order_input.h"

#include <pthread.h>

#include "base/buffer.h"
#include "store/mail.h"
#include "support/lines.h"
#include "support/run.h"

#define TOP "From: Ann <ann@example.org>\r\nSubject: July\r\nMIME-Version: 1.0\r\n"
#define TYPE(type) "Content-Type: " type "\r\n"
#define BASE64 "Content-Transfer-Encoding: base64\r\n"
#define PRINTABLE "Content-Transfer-Encoding: quoted-printable\r\n"
#define MULTIPART(kind) TOP TYPE("multipart/" kind ";\r\n boundary=\"b\"")
#define PART(type) "\r\n--b\r\n" TYPE(type)
#define FILE_NAMED(name) "Content-Disposition: attachment; filename=\"" name "\"\r\n"
#define END "\r\n--b--\r\n"
#define MAILBOX "From ann@example.org Fri Jun  5 10:00:00 2026\n"
#define HTML TOP TYPE("text/html; charset=utf-8") "\r\n"
#define WROTE "On 5 June 2026 at 10:00, Bob &lt;bob@example.org&gt; wrote:"

static const struct {
    const char *bytes;
    const char *own;
} messages[] = {
    {TOP BASE64 "\r\naG9sZCBCcm93bg0K\r\n", "hold Brown"},
    {TOP TYPE("text/plain; charset=utf-8") PRINTABLE "\r\nto Trois-Rivi=C3=\r\n=A8res=20\r\n",
     "to Trois-Rivières"},
    {TOP TYPE("text/plain; charset=ISO-8859-1") "\r\nSackett\x92s \xe8\r\n", "Sackett's è"},
    {TOP TYPE("text/plain; charset=ISO-8859-1") "\r\npasted è\r\n", "pasted è"},
    {TOP TYPE("text/plain; charset=koi8-r") "\r\nform \xf0\xcf\xcc\xcb\r\n", "form Полк"},
    {TOP TYPE("text/plain; charset=iso-2022-jp") "\r\n\x1b$B;3ED\x1b(B\r\n", "山田"},
    {TOP TYPE("text/plain; charset=utf-16") BASE64 "\r\n//5oAG8AbABkAA==\r\n", "hold"},
    {TOP TYPE("text/plain; charset=unheard-of") "\r\nhold\r\n", "hold"},
    {TOP TYPE("text/plain; format=flowed") "\r\nmove to \r\nYork\r\nBob wrote:\r\n> a "
                                           "\r\nhold\r\n-- \r\nAnn\r\n",
     "move to York / hold"},
    {TOP TYPE("text/plain; format=flowed; delsp=yes") "\r\nChip \r\npawa\r\n", "Chippawa"},
    {MAILBOX TOP PRINTABLE "\r\none\n\nFrom York, two\n", "one / From York, two"},
    {MAILBOX TOP BASE64 "\r\naG9sZA==\r\n", "hold"},
    {"\xef\xbb\xbf\r\n" TOP BASE64 "\r\naG9sZA==\r\n", "hold"},
    {"From: Ann\nSubject: July\nBrown: hold\n", "Brown: hold"},
    {MULTIPART("alternative") PART("text/plain") "\r\n*one* two\r\nthree" PART(
         "text/html") "\r\n<b>one</b> two three" END,
     "one two three"},
    {MULTIPART("alternative") PART("text/plain") "\r\none\r\ntwo" PART("text/html") "\r\n<p>" END,
     "one / two"},
    {MULTIPART("alternative")
         PART("text/plain") "\r\nThis needs an HTML reader." PART("text/html") "\r\nhold" END,
     "hold"},
    {MULTIPART("mixed") PART("text/plain") "\r\none" PART("image/png") BASE64
     "\r\niVBORwAA" PART("text/plain") "\r\ntwo" PART("text/vcard") "\r\nBEGIN:VCARD" END,
     "one / two"},
    {MULTIPART("signed")
         PART("text/plain") "\r\none" PART("application/pgp-signature") "\r\n-----BEGIN PGP" END,
     "one"},
    {MULTIPART("mixed") PART("message/rfc822") "\r\n" TOP BASE64 "\r\naG9sZA==" END, "hold"},
    {MULTIPART("mixed") PART("application/octet-stream") FILE_NAMED("a.eml") "\r\n" TOP BASE64
                                                                             "\r\naG9sZA==" END,
     "hold"},
    {HTML "<head><style>p {}</style><title>t</title></head><ol><li>one\r\n two<li>a&nbsp;&amp; "
          "b</ol>c<br>d <s>e</s><pre>f\ng</pre>",
     "one two / a & b / c / d / f / g"},
    {HTML "<p class=MsoListParagraph><![if !supportLists]><span>1.<span>&nbsp;&nbsp; </span></span>"
          "<![endif]>one<o:p></o:p></p><div style='border:none;border-top:solid #E1E1E1 1.0pt'><p>"
          "<b>From:</b> Bob<br><b>Sent:</b> Friday<br><b>To:</b> Ann</p></div><p>old</p>",
     "one"},
    {HTML "<div>one</div><hr><div id=divRplyFwdMsg><b>Kimden:</b> Bob</div><div>old</div>", "one"},
    {HTML "<div class=gmail_quote><div class=gmail_attr>" WROTE "</div><blockquote "
          "class=gmail_quote>old</blockquote><div>one</div><blockquote>old</blockquote></div>two",
     "one / two"},
    {HTML "<blockquote style='margin:0 0 0 40px;border:none;padding:0px'>one</blockquote>", "one"},
    {HTML "one<div class=ydp1yahoo_quoted><div>" WROTE "</div><div>old</div></div>two",
     "one / two"},
    {HTML "one<blockquote type=cite>" WROTE "</blockquote><blockquote type=cite>old</blockquote>",
     "one"},
    {HTML "one<br>--&nbsp;<br>hold fast", "one"},
    {HTML "<div class=gmail_quote><div class=gmail_attr>---------- Forwarded message ---------<br>"
          "From: Bob &lt;b@c.org&gt;<br>Subject: July<br></div><br><div>one</div></div>",
     "one"},
    {HTML "Begin forwarded message:<blockquote type=cite><b>From: </b>Bob &lt;b@c.org&gt;<br>To: "
          "Ann<br><br>one<blockquote type=cite>old</blockquote></blockquote>",
     "one"},
    {HTML "<table><tr><td><p>Force</p><td><p>Order</p><td>Place</tr>\r\n<tr><td>Brown</td> <td>move"
          "<td>York<tr><td>&nbsp;<td>sail<td></table>Thanks, Ann",
     "Brown move York / sail / Thanks, Ann"},
    {HTML "<table><tr><td><img src=a><td>one<br>two</table>", "one / two"},
    {"<!DOCTYPE html>\n<html><body><p>one</p><p>two</p></body></html>", "one / two"},
    {"Subject: July\n\n<div>one</div><blockquote>old</blockquote>", "one"},
    {"I typed <br> by mistake\none\n", "I typed <br> by mistake / one"},
};

TEST_EACH(a_message_gives_the_words_that_its_sender_wrote, 0, COUNT_OF(messages))
{
    const OrderFile file = lines_read("july.eml", messages[_i].bytes);
    ck_assert_str_eq(lines_own(file), messages[_i].own);
    ck_assert_str_eq(lines_with(file, LINE_QUOTED, LINE_QUOTED), "");
}

TEST(a_line_says_which_attachment_it_is_in)
{
    const OrderFile file = lines_read(
        "july.eml", MULTIPART("mixed") PART("text/plain") "\r\nchat" PART("text/plain")
                        FILE_NAMED("a.txt") "\r\n\r\none" PART("application/vnd.ms-excel")
                            FILE_NAMED("b.CSV") "\r\nforce;order\r\nBrown;hold" END);
    ck_assert_str_eq(lines_with(file, LINE_ORDER, LINE_ORDER), "one / Brown hold");
    ck_assert_str_eq(lines_with(file, LINE_ASIDE, LINE_ASIDE), "July");
    ck_assert_ptr_null(lines_find(file, "chat")->part);
    ck_assert_str_eq(lines_find(file, "one")->part, "a.txt");
    ck_assert_int_eq(lines_find(file, "one")->number, 2);
    ck_assert_str_eq(lines_find(file, "Brown hold")->part, "b.CSV");
}

#define BYTES(text) (text), sizeof(text) - 1
#define ATTACHED(name, base64)                                                                     \
    BYTES(MULTIPART("mixed") PART("application/octet-stream") FILE_NAMED(name) BASE64              \
          "\r\n" base64 END)

static const struct {
    const char *name;
    const char *bytes;
    size_t size;
    const char *reason;
} refusals[] = {
    {"a.docx", BYTES("PK\3\4"), "a.docx is a Word document (.docx)"},
    {"a", BYTES("PK\3\4\0word/document.xml"), "Word document"},
    {"a", BYTES("PK\3\4\0application/vnd.oasis.opendocument.text"), "(.odt)"},
    {"a.xlsx", BYTES("PK\3\4\0xl/workbook.xml"), "spreadsheet workbook"},
    {"a.MSG", BYTES("\xD0\xCF\x11\xE0"), "an Outlook message (.msg)"},
    {"a", BYTES("\xD0\xCF\x11\xE0_\0_\0s\0u\0b\0s\0t\0g\0"), "an Outlook message (.msg)"},
    {"a", BYTES(MAILBOX TOP "\none\n\n" MAILBOX TOP "\ntwo\n"), "several messages"},
    {"a.txt", BYTES("{\\rtf1 hold}"), "Rich Text"},
    {"a.pdf", BYTES("%PDF-1.7"), "a PDF document"},
    {"a.eml", ATTACHED("b.docx", "UEsDBA=="), "b.docx in a.eml is a Word document"},
    {"a.eml", ATTACHED("b.xlsx", "UEsDBA=="), "b.xlsx in a.eml is a spreadsheet workbook"},
    {"a.eml", ATTACHED("b.bin", "AQIDBAUGAAcICQ=="), "b.bin in a.eml is not a text file"},
    {"a.eml", BYTES(MULTIPART("encrypted") PART("text/plain") "\r\nx" END), "is encrypted"},
    {"a.eml", BYTES(MULTIPART("mixed") PART("text/plain") "\r\nhold Br"), "cut short"},
    {"a.eml", BYTES(MULTIPART("mixed") "\r\nhold Brown\r\n"), "damaged"},
    {"a.csv", BYTES("order,note\nhold,\"why\n"), "row 2: a quotation mark is opened"},
    {"a.txt", BYTES(" \n"), "is empty"},
};

TEST_EACH(what_cannot_be_read_is_refused_by_its_name, 0, COUNT_OF(refusals))
{
    ASSERT_CONTAINS(lines_refused(refusals[_i].name, refusals[_i].bytes, refusals[_i].size),
                    refusals[_i].reason);
}

static const struct {
    const char *name;
    const char *text;
    const char *own;
} tables[] = {
    {"a.txt", "Hi,\none\nAction, at last!\ntwo, three\n",
     "Hi, / one / Action, at last! / two, three"},
    {"a.txt", "Hi,\norders, I was away.\n\nform A from B, C\n",
     "Hi, / orders, I was away. / form A from B, C"},
    {"a.txt", "Orders, Bob\nform A from B, C\n", "Orders, Bob / form A from B, C"},
    {"a.txt", "Hi,\norders,sorry\nform A from B, C\n", "Hi, / orders,sorry / form A from B, C"},
    {"a.txt", "Hi Bob,\n\nforce,order,place\nBrown,move,York\n\nSee you, then, on Friday\nAnn\n",
     "Hi Bob, / Brown move York / See you, then, on Friday / Ann"},
    {"a.txt", "Hi,\norder,note\none,\"a, long\nnote\"\nThanks, Ann\n", "Hi, / one / Thanks, Ann"},
    {"a.txt", "Force, Order, Place\nBrown, move, York\n", "Brown move York"},
    {"a.txt", "| Force | Order |\n|---|---|\n| Brown | hold |\n", "Brown hold"},
    {"a.txt", "id\torder\tby\n1\tone\tAnn\n", "one"},
    {"a.txt", "\"order\",\"note\"\n\"one, two\",\"why\"\n", "one, two"},
    {"a.csv", "Brown's orders,,\none,,\nforce,order,place\nBrown,hold,\n", "one / Brown hold"},
    {"a.csv", "sep=;\nOrders\norder;note\none;why\n\norder;note\ntwo;\n", "one / two"},
    {"a.csv", "order\nform A from B, C\n", "form A from B, C"},
    {"a.csv", "order,note\nform A from B, C\none, by boat\n", "form A from B, C / one"},
    {"a.csv", "force,order,place\nA,join,B,C\n", "A join B, C"},
    {"a.csv", "force,order,place\nA,B,move,York\n", "A B move, York"},
    {"a.csv", "order,note\none,a,b\n#two,c\n", "one"},
    {"a.csv", "\"form A from B, C\"\nBrown,hold\n", "form A from B, C / Brown, hold"},
    {"a.csv", "Brown;hold\n", "Brown, hold"},
};

TEST_EACH(a_table_is_known_by_its_structure_and_loses_nothing, 0, COUNT_OF(tables))
{
    ck_assert_str_eq(lines_own(lines_read(tables[_i].name, tables[_i].text)), tables[_i].own);
}

TEST(a_cell_under_a_title_that_means_nothing_is_set_aside)
{
    const OrderFile file = lines_read("a.csv", "id,order,leader,note\n1,one,Brown,why\ntwo\n");
    ck_assert_str_eq(lines_own(file), "one / two");
    ck_assert_str_eq(lines_with(file, LINE_ASIDE, LINE_ASIDE), "id: 1; leader: Brown");
}

static const char *const months[] = {"1814-07",    "July 1814",          "Jul-1814",
                                     "1814-07-01", "01/07/1814",         "7/1/1814",
                                     "01.07.1814", "1814-07-01 00:00:00"};

TEST_EACH(a_row_has_its_month_however_a_spreadsheet_writes_it, 0, COUNT_OF(months))
{
    const OrderFile file =
        lines_read("a.csv", text_format(arena, "order,note,month\none,,%s\n", months[_i]));
    ck_assert_int_eq(lines_find(file, "one")->heading, DATE(1814, 7));
    ck_assert_int_eq(file.heading, DATE(1814, 7));
}

TEST(both_templates_say_which_month_they_are_for)
{
    run_ok("new w.muster --campaign niagara-1814");
    ck_assert_int_eq(lines_read("a.txt", run_ok("--side us orders template")).heading,
                     DATE(1814, 7));
    ck_assert_int_eq(lines_read("a", run_ok("--side us orders template --format csv")).heading,
                     DATE(1814, 7));
}

static const char *repeated(const char *opening, const char *piece, int count)
{
    Buffer text = {.arena = arena};
    buffer_add(&text, opening);
    for (int i = 0; i < count; i++)
        buffer_add(&text, piece);
    return buffer_text(&text);
}

static const char *refusal_of(const char *text)
{
    return lines_refused("a", text, strlen(text));
}

TEST(past_each_limit_the_refusal_says_what_the_limit_is)
{
    ck_assert_int_eq(lines_read("a", repeated("", "a\n", ORDER_LINES_MAX)).lines.count,
                     ORDER_LINES_MAX);
    ASSERT_CONTAINS(refusal_of(repeated("b\n", "> a\n", ORDER_LINES_MAX)), "may have 2,000");
    ASSERT_CONTAINS(refusal_of(repeated("a\n", "\n", MAIL_LINES_MAX)), "limit is 20,000");
    ASSERT_CONTAINS(refusal_of(repeated("a", "12345678", MAIL_BYTES_MAX / 8)), "limit of 1 MiB");
    ASSERT_CONTAINS(refusal_of(repeated(HTML, "<div>", 300)), "nested too deeply");
    ASSERT_CONTAINS(refusal_of(repeated(HTML, "<br>", 100002)), "100,000 tags");
    ASSERT_CONTAINS(
        refusal_of(
            TEXT_JOIN(arena, "\r\n", repeated(TOP, TYPE("message/rfc822") "\r\n" TOP, 30), "hold")),
        "too deeply");
}

TEST(a_photograph_is_named_and_counts_for_nothing)
{
    const char *opening =
        MULTIPART("mixed") PART("text/plain") "\r\nhold First Brigade" PART("image/jpeg")
            FILE_NAMED("table.jpg") BASE64 "\r\n";
    write_file("a.eml",
               TEXT_JOIN(arena, "", repeated(opening, repeated("\r\n", "AAAA", 19), 30000), END));
    run_ok("new w.muster --campaign niagara-1814");
    const Run result = run("--side us orders check a.eml");
    ck_assert_int_eq(result.status, 0);
    ASSERT_CONTAINS(TEXT_JOIN(arena, "", result.out, result.err), "table.jpg in a.eml is not text");
}

static void *read_every_message(void *count)
{
    Error own = {.arena = arena_new()};
    for (int i = 0; i < COUNT_OF(messages); i++) {
        const File file = {"a", messages[i].bytes, strlen(messages[i].bytes)};
        OrderInput input;
        *(int *)count += order_input_read(&file, "a", &input, &own);
    }
    arena_free(own.arena);
    return NULL;
}

TEST(several_threads_may_read_mail_at_once)
{
    pthread_t threads[4];
    int counts[COUNT_OF(threads)] = {0};
    for (int i = 0; i < COUNT_OF(threads); i++)
        ck_assert_int_eq(pthread_create(&threads[i], NULL, read_every_message, &counts[i]), 0);
    for (int i = 0; i < COUNT_OF(threads); i++) {
        pthread_join(threads[i], NULL);
        ck_assert_int_eq(counts[i], COUNT_OF(messages));
    }
}
