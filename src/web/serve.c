/* What `muster serve` does, of web/web.h. */
#include "web/web.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <signal.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "post/post.h"
#include "web/server/server.h"
#include "web/server/site.h"
#include "web/server/ticker.h"

enum { DEFAULT_PORT = 1812, PORT_MAX = 65535, HOST_NAME_BYTES = 256 };

static const char loopback[] = "127.0.0.1";

/* The campaign that every other command would open, or else a name for one yet to be begun. */
static const char *choose_file(Call *call)
{
    if (!campaign_is_lacking(call->request->file))
        return campaign_path(call->request->file, call->error);
    return access(GAMES_FILE, F_OK) == 0 ? GAMES_FILE : "campaign.muster";
}

static bool is_every_address(const char *address)
{
    return text_equal(address, "0.0.0.0") || text_equal(address, "::");
}

/* What a phone on the same network would call this machine. */
static const char *network_address(Arena *arena)
{
    struct ifaddrs *interfaces = NULL;
    if (getifaddrs(&interfaces) != 0)
        return loopback;
    const char *address = loopback;
    for (const struct ifaddrs *at = interfaces; at != NULL; at = at->ifa_next) {
        if (at->ifa_addr == NULL || at->ifa_addr->sa_family != AF_INET ||
            !text_starts_with(address, "127."))
            continue;
        address = inet_ntop(AF_INET, &((const struct sockaddr_in *)at->ifa_addr)->sin_addr,
                            arena_alloc(arena, INET_ADDRSTRLEN), INET_ADDRSTRLEN);
    }
    freeifaddrs(interfaces);
    return address;
}

static const char *own_url(Arena *arena, const Server *server)
{
    const char *host = is_every_address(server->address) ? network_address(arena) : server->address;
    return strchr(host, ':') != NULL ? text_format(arena, "http://[%s]:%d", host, server->port)
                                     : text_format(arena, "http://%s:%d", host, server->port);
}

static bool read_url(Call *call, const char **url)
{
    const char *given = call_text(call, "url");
    if (given == NULL)
        return true;
    *url = address_read_site(call->arena, given);
    return *url != NULL ||
           FAIL_AS(ERROR_USAGE, call->error,
                   "{--url} must be a whole site, such as https://muster.example.org.");
}

static TextList host_names(Arena *arena, const char *url)
{
    TextList names = {0};
    LIST_PUSH(arena, &names, address_host(arena, url));
    char machine[HOST_NAME_BYTES] = "";
    if (gethostname(machine, sizeof machine - 1) == 0) {
        const char *name = address_host(arena, machine);
        LIST_PUSH(arena, &names, name);
        LIST_PUSH(arena, &names, TEXT_JOIN(arena, ".", name, "local"));
    }
    return names;
}

/* Asking for the links also makes them, and shows that the campaign can be read and written. */
static const char *first_token(Call *call, const Site *site, const char **holder)
{
    if (*site->founder != '\0')
        return site->founder;
    const Request request = {.command = command_find("links"), .file = site->path, .holder = true};
    Reply reply = {0};
    if (!command_execute(&request, &reply, call->error))
        return NULL;
    const Table *links = reply.doc->main;
    *holder = text_fold(call->arena, links->rows.at[0][table_column(links, "name")].text);
    return links->rows.at[0][table_column(links, "token")].text;
}

static bool announce(Call *call, const Site *site)
{
    const char *holder = "";
    const char *token = first_token(call, site, &holder);
    if (token == NULL)
        return false;
    if (*site->founder != '\0')
        printf("There is no campaign here yet. Open this link to begin one:\n");
    else
        printf("Serving %s. The %s's link, which leads to the players':\n", site->path, holder);
    printf("\n  %s/t/%s\n\nPress Ctrl-C to stop.\n", site->url, token);
    (void)fflush(stdout);
    return true;
}

/* glibc would give each request's memory back to the system, and fault it in again for the next:
 * about a third of the time that a page takes. */
static void keep_freed_memory(void)
{
#ifdef __GLIBC__
    enum { KEPT_BYTES = 4 * 1024 * 1024 };
    mallopt(M_TRIM_THRESHOLD, KEPT_BYTES);
    mallopt(M_MMAP_THRESHOLD, KEPT_BYTES);
#endif
}

/* The signals are blocked before any thread starts, so that only this one hears them. */
static bool serve_until_stopped(Call *call, Server *server, const Site *site)
{
    sigset_t stops;
    sigemptyset(&stops);
    sigaddset(&stops, SIGINT);
    sigaddset(&stops, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &stops, NULL);
    (void)signal(SIGPIPE, SIG_IGN);
    keep_freed_memory();
    if (!server_start(server, call->error))
        return false;
    int heard = 0;
    Ticker ticker = {site->path, site->url, call_flag(call, "url")};
    const bool served =
        announce(call, site) && ticker_start(&ticker, call->error) && sigwait(&stops, &heard) == 0;
    ticker_stop(&ticker);
    server_stop(server);
    return served;
}

bool serve_campaign(Call *call)
{
    if (call->request->player != NULL)
        return FAIL_AS(ERROR_FORBIDDEN, call->error, "Only the umpire may serve the campaign.");
    if (sodium_init() < 0)
        return FAIL(call->error, "There is no source of randomness for the private links.");
    const char *address = call_text(call, "listen");
    Site site = {.path = choose_file(call)};
    Server server = {.address =
                         address == NULL || text_equal(address, "localhost") ? loopback : address,
                     .port = DEFAULT_PORT,
                     .respond = router_respond,
                     .context = &site};
    if (site.path == NULL || !call_number(call, "port", 0, PORT_MAX, &server.port) ||
        !read_url(call, &site.url) || !server_listen(&server, call->error))
        return false;

    if (site.url == NULL)
        site.url = own_url(call->arena, &server);
    site.host_names = host_names(call->arena, site.url);
    site.cookie = text_format(call->arena, "muster-%d", server.port);
    site_open(&site, call->arena);
    const bool served = serve_until_stopped(call, &server, &site);
    site_close(&site);
    return served;
}
