/* A request and its response as plain data, so that only web/server.c knows of sockets. */
#ifndef WEB_SERVER_HTTP_H
#define WEB_SERVER_HTTP_H

#include "store/steps.h"

typedef enum { METHOD_GET, METHOD_POST, METHOD_OTHER } Method;

typedef enum {
    HTTP_OK = 200,
    HTTP_SEE_OTHER = 303,
    HTTP_NOT_MODIFIED = 304,
    HTTP_BAD_REQUEST = 400,
    HTTP_UNAUTHORIZED = 401,
    HTTP_FORBIDDEN = 403,
    HTTP_NOT_FOUND = 404,
    HTTP_METHOD_NOT_ALLOWED = 405,
    HTTP_CONFLICT = 409,
    HTTP_TOO_LARGE = 413,
    HTTP_UNPROCESSABLE = 422,
    HTTP_UNAVAILABLE = 503,
} HttpStatus;

typedef struct {
    Method method;
    const char *path;
    ArgumentList query;
    ArgumentList headers;
    ArgumentList cookies;
    ArgumentList form;
    FileList uploads; /* each named by its field */
    HttpStatus fault; /* why the body could not be read; 0 if it could */
} HttpRequest;

typedef struct {
    HttpStatus status;
    ArgumentList headers;
    const char *media_type;
    const char *body;
    size_t size;
    bool holds_tokens; /* so it is not compressed, since its length could then betray them */
} HttpResponse;

/* What its form held, whichever way that was sent. */
static inline ArgumentList http_fields(const HttpRequest *request)
{
    return request->method == METHOD_POST ? request->form : request->query;
}

/* The first value of that name, in any case. NULL if there is none. */
const char *http_find(ArgumentList values, const char *name);

/* The same, but "" if there is none. */
const char *http_value(ArgumentList values, const char *name);

/* A copy in which the name has this one value, or none if it is NULL or "". */
ArgumentList http_with(Arena *arena, ArgumentList values, const char *name, const char *value);

/* "/regiments?kind=militia&sort=men" */
const char *http_url(Arena *arena, const char *path, ArgumentList query);

void http_set_header(Arena *arena, HttpResponse *response, const char *name, const char *value);
void http_redirect(Arena *arena, HttpResponse *response, const char *url);

#endif
