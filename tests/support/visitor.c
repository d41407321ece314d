#include "support/visitor.h"

#include "web/web.h"

#include <libxml/HTMLparser.h>
#include <libxml/uri.h>
#include <libxml/xpath.h>

static Site site;
static ArgumentList known_tokens;

Site *visitor_open_site(const char *path)
{
    if (site.cache != NULL)
        site_close(&site);
    site = (Site){.path = path, .url = "http://127.0.0.1:1812", .cookie = "muster"};
    known_tokens = NO_PAIRS;
    site_open(&site, arena);
    return &site;
}

void visitor_start_campaign(const char *path)
{
    run_ok("new %s --campaign detroit-1812 --seed web", path);
    run_ok("-f %s players add Alice us --commander", path);
    run_ok("-f %s players add Bob british --commander", path);
    visitor_open_site(path);
}

/* A visitor keeps the link that they first had, as a browser does. */
const char *visitor_token(const char *visitor)
{
    if (text_equal(visitor, "founder"))
        return site.founder;
    if (http_find(known_tokens, visitor) == NULL) {
        const Sheet *links = run_csv("-f %s links", site.path);
        const char *token = csv_cell(links, csv_find(links, "id", visitor), "token");
        known_tokens = http_with(arena, known_tokens, visitor, token);
    }
    return http_find(known_tokens, visitor);
}

static const char *unescape(const char *text, size_t length)
{
    return length == 0 ? ""
                       : xmlURIUnescapeString(text, (int)length, arena_alloc(arena, length + 1));
}

HttpRequest visitor_request(const char *visitor, const char *url)
{
    const size_t path_length = strcspn(url, "?");
    HttpRequest request = {.path = unescape(url, path_length)};
    const TextList pairs = text_split(arena, url + path_length, "?&");
    FOR_ITEMS (const char *const, pair, pairs) {
        const size_t name_length = strcspn(*pair, "=");
        const char *value = *pair + name_length + ((*pair)[name_length] == '=');
        LIST_PUSH(arena, &request.query,
                  (Argument){unescape(*pair, name_length), unescape(value, strlen(value))});
    }
    request.headers = http_with(arena, NO_PAIRS, "Host", "127.0.0.1:1812");
    if (visitor != NULL)
        request.cookies = http_with(arena, NO_PAIRS, site.cookie, visitor_token(visitor));
    return request;
}

HttpResponse visitor_respond(const HttpRequest *request)
{
    HttpResponse response = {.status = HTTP_OK};
    router_respond(&site, arena, request, &response);
    return response;
}

View visitor_send(const HttpRequest *request)
{
    const HttpResponse response = visitor_respond(request);
    return (View){.status = response.status,
                  .headers = response.headers,
                  .media_type = response.media_type != NULL ? response.media_type : "",
                  .body = response.size > 0 ? text_slice(arena, response.body, response.size) : ""};
}

View visit(const char *visitor, const char *url_format, ...)
{
    va_list arguments;
    va_start(arguments, url_format);
    const HttpRequest request =
        visitor_request(visitor, text_vformat(arena, url_format, arguments));
    va_end(arguments);
    View view = visitor_send(&request);
    view.visitor = visitor;
    return view;
}

static xmlDoc *parse(View view)
{
    xmlDoc *page = htmlReadMemory(view.body, (int)strlen(view.body), NULL, "UTF-8",
                                  HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING | HTML_PARSE_NONET);
    ck_assert_ptr_nonnull(page);
    return page;
}

typedef LIST(xmlNode *) NodeList;

static NodeList find(xmlNode *from, const char *xpath)
{
    NodeList nodes = {0};
    xmlXPathContext *context = xmlXPathNewContext(from->doc);
    xmlXPathObject *found = xmlXPathNodeEval(from, (const xmlChar *)xpath, context);
    ck_assert_msg(found != NULL, "%s is no XPath", xpath);
    for (int i = 0; i < xmlXPathNodeSetGetLength(found->nodesetval); i++)
        LIST_PUSH(arena, &nodes, found->nodesetval->nodeTab[i]);
    xmlXPathFreeObject(found);
    xmlXPathFreeContext(context);
    return nodes;
}

static const char *content_of(xmlNode *node)
{
    xmlChar *content = xmlNodeGetContent(node);
    const char *text = text_copy(arena, content != NULL ? (const char *)content : "");
    xmlFree(content);
    return text;
}

static const char *first_text(xmlNode *from, const char *xpath)
{
    const NodeList nodes = find(from, xpath);
    return nodes.count > 0 ? content_of(nodes.at[0]) : "";
}

TextList view_all(View view, const char *xpath)
{
    xmlDoc *page = parse(view);
    TextList texts = {0};
    const NodeList nodes = find(xmlDocGetRootElement(page), xpath);
    FOR_ITEMS (xmlNode *const, node, nodes)
        LIST_PUSH(arena, &texts, content_of(*node));
    xmlFreeDoc(page);
    return texts;
}

const char *view_text(View view, const char *xpath)
{
    const TextList texts = view_all(view, xpath);
    const char *main = strstr(view.body, "<h1");
    ck_assert_msg(texts.count > 0, "no %s in %.1500s", xpath, main != NULL ? main : view.body);
    return texts.at[0];
}

static const char *value_of(xmlNode *control)
{
    if (text_equal((const char *)control->name, "textarea"))
        return content_of(control);
    if (!text_equal((const char *)control->name, "select"))
        return first_text(control, "@value");
    const bool chosen = find(control, ".//option[@selected] | self::*[@multiple]").count > 0;
    return first_text(control, chosen ? ".//option[@selected]/@value" : ".//option/@value");
}

static void add_typed(ArgumentList *fields, ArgumentList typed, const char *name)
{
    FOR_ITEMS (const Argument, field, typed) {
        if (text_equal(field->name, name))
            LIST_PUSH(arena, fields, *field);
    }
}

/* In the order of the page, as a browser sends them. */
static ArgumentList read_fields(xmlNode *button, ArgumentList typed)
{
    static const char is_sent[] = "self::*[@checked or not(@type='checkbox' or @type='radio')]";
    ArgumentList fields = {0};
    const NodeList controls = find(
        button, "self::*[@name] | ancestor::form//*[@name][not(self::button or @type='file')]");
    FOR_ITEMS (xmlNode *const, control, controls) {
        const char *name = first_text(*control, "@name");
        if (http_find(typed, name) == NULL && find(*control, is_sent).count > 0)
            LIST_PUSH(arena, &fields, (Argument){name, value_of(*control)});
        else if (http_find(fields, name) == NULL)
            add_typed(&fields, typed, name);
    }
    FOR_ITEMS (const Argument, field, typed)
        ck_assert_msg(http_find(fields, field->name) != NULL, "the form has no %s", field->name);
    return fields;
}

HttpRequest visitor_fill(View view, const char *button, ArgumentList typed)
{
    xmlDoc *page = parse(view);
    const NodeList buttons =
        find(xmlDocGetRootElement(page), text_format(arena, "//button[.=\"%s\"]", button));
    ck_assert_msg(buttons.count > 0, "no button '%s' in %.1500s", button, strstr(view.body, "<h1"));
    HttpRequest request =
        visitor_request(view.visitor, first_text(buttons.at[0], "ancestor::form/@action"));
    const bool posts = text_equal(first_text(buttons.at[0], "ancestor::form/@method"), "post");
    request.method = posts ? METHOD_POST : METHOD_GET;
    *(posts ? &request.form : &request.query) = read_fields(buttons.at[0], typed);
    request.headers = http_with(arena, request.headers, "Origin", site.url);
    xmlFreeDoc(page);
    return request;
}

View press(View view, const char *button, ArgumentList typed)
{
    const HttpRequest request = visitor_fill(view, button, typed);
    View next = visitor_send(&request);
    next.visitor = view.visitor;
    if (next.status != HTTP_SEE_OTHER)
        return next;
    return visit(view.visitor, "%s", http_value(next.headers, "Location"));
}

TextList visitor_paths(void)
{
    TextList paths = {0};
    for (const HandPage *hand = hand_pages; hand->path != NULL; hand++)
        LIST_PUSH(arena, &paths, hand->path);
    for (const CommandGroup *group = command_groups; group->title != NULL; group++) {
        for (const Command *const *command = group->commands; *command != NULL; command++)
            LIST_PUSH(arena, &paths, page_path_of(arena, *command));
    }
    return paths;
}

const char *visitor_declare_battle(void)
{
    const char *us = csv_cell(run_csv("-f %s --side us regiments", site.path), 0, "id");
    const char *british = csv_cell(run_csv("-f %s --side british regiments", site.path), 0, "id");
    return csv_cell(run_csv("-f %s battle new --place detroit --attacker british %s %s", site.path,
                            us, british),
                    0, "id");
}
