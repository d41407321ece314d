#include "web/server/auth.h"

#include <strings.h>

static const char link_prefix[] = "/t/";
static const char bearer_prefix[] = "Bearer ";

enum { COOKIE_SECONDS = 400 * 24 * 60 * 60 };

bool auth_path_is_link(const char *path)
{
    return text_starts_with(path, link_prefix);
}

const char *auth_offered_token(Page *page)
{
    if (auth_path_is_link(page->path))
        return page->path + strlen(link_prefix);
    const char *header = http_value(page->request->headers, "Authorization");
    page->by_script = strncasecmp(header, bearer_prefix, strlen(bearer_prefix)) == 0;
    return page->by_script ? header + strlen(bearer_prefix)
                           : http_value(page->request->cookies, page->site->cookie);
}

void auth_turn_away(Page *page)
{
    http_set_header(page->arena, page->response, "WWW-Authenticate", "Bearer");
    page_refuse(page, HTTP_UNAUTHORIZED, "A private link is needed",
                "Open the link that the umpire gave you. If it has been revoked, ask for a new "
                "one.");
}

static bool recognise(Page *page)
{
    const char *offered = auth_offered_token(page);
    const TokenList tokens = cached_tokens(page->cached);
    FOR_ITEMS (const Token, token, tokens) {
        if (token_secret_equal(token->secret, offered)) {
            page->token = (Token){token->audience, text_copy(page->arena, token->player), offered};
            return true;
        }
    }
    return false;
}

static const Player *find_player(const Page *page, Audience audience, const char *key)
{
    const Picture *picture = cached_picture(page->cached, page->arena, (Viewer){audience, NULL}, 0);
    if (audience == AUDIENCE_UMPIRE)
        return (const Player *)directory_find(picture_directory(picture, RECORD_PLAYER), key);
    return picture_find(picture, RECORD_PLAYER, key);
}

/* A player's link is good only while that player is on the side that it was made for. */
static bool find_holder(Page *page, const War *war, Viewer *viewer)
{
    const Side side = audience_side(page->token.audience);
    *viewer = (Viewer){side != SIDE_NONE ? page->token.audience : role_holders_view(war)};
    if (*page->token.player == '\0')
        return side == SIDE_NONE || role_side_is_open(war, side);
    viewer->player = find_player(page, viewer->audience, page->token.player);
    return viewer->player != NULL && side_audience(viewer->player->side) == viewer->audience;
}

/* False if the address names nobody. */
static bool read_viewer(const Page *page, Viewer *viewer)
{
    const char *side_asked = http_value(page->request->query, "side");
    const char *player_asked = http_value(page->request->query, "player");
    const int side = word_find(page->arena, &side_words, side_asked);
    if (*player_asked != '\0') {
        const Player *player = find_player(page, viewer->audience, player_asked);
        if (player != NULL)
            *viewer = (Viewer){side_audience(player->side), player};
        return player != NULL;
    }
    if (side == SIDE_US || side == SIDE_BRITISH)
        viewer->audience = side_audience((Side)side);
    else if (text_equal(side_asked, BOTH_SIDES))
        viewer->audience = AUDIENCE_UMPIRE;
    else if (*side_asked != '\0')
        return false;
    if (viewer->player != NULL && side_audience(viewer->player->side) != viewer->audience)
        viewer->player = NULL;
    return true;
}

static void seat(Page *page, Viewer viewer)
{
    page->picture = cached_picture(page->cached, page->arena, viewer, 0);
    page->side = page->picture->side != SIDE_NONE ? side_key(page->picture->side) : NULL;
    page->player = viewer.player != NULL ? text_copy(page->arena, viewer.player->key) : NULL;
}

/* False if the address asks for a viewer that the token does not allow. */
static bool choose_viewer(Page *page, Viewer own)
{
    Viewer asked = own;
    page->looking_as = (Argument){0};
    page->guest = false;
    if (!read_viewer(page, &asked))
        return false;
    if (asked.audience == own.audience && asked.player == own.player)
        return true;
    if (!page_may_choose_viewer(page) || (asked.player != NULL && !page_has_first_link(page)))
        return false;
    seat(page, asked);
    page->guest = !page_has_first_link(page);
    page->looking_as = asked.player != NULL
                           ? (Argument){"player", page->player}
                           : (Argument){"side", page->side != NULL ? page->side : BOTH_SIDES};
    return true;
}

bool auth_check(Page *page)
{
    /* The cause would name the file, to someone who may be a stranger. */
    Error unsaid = {.arena = page->arena};
    page->cached = cache_take(page->site->cache, &unsaid);
    if (page->cached == NULL) {
        page_refuse(page, HTTP_UNAVAILABLE, "The campaign cannot be read",
                    "Try again in a moment. If this goes on, tell whoever runs the server.");
        return false;
    }
    Viewer viewer;
    if (!recognise(page) || !find_holder(page, cached_war(page->cached), &viewer)) {
        auth_turn_away(page);
        return false;
    }
    seat(page, viewer);
    const bool allowed = choose_viewer(page, viewer);
    if (!allowed)
        page_refuse(page, HTTP_FORBIDDEN, "Not for your eyes",
                    "Your link cannot show the war as that side or player.");
    return allowed;
}

/* Lax, and not Strict, or a link in an e-mail would arrive without it. */
void auth_by_link(Page *page)
{
    const Site *site = page->site;
    const char *secure = text_starts_with(site->url, "https:") ? "; Secure" : "";
    http_set_header(page->arena, page->response, "Set-Cookie",
                    text_format(page->arena, "%s=%s; Path=/; Max-Age=%d; HttpOnly; SameSite=Lax%s",
                                site->cookie, page->token.secret, COOKIE_SECONDS, secure));
    http_redirect(page->arena, page->response, "/");
}
