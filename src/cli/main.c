#include <signal.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/number.h"
#include "cli/cli.h"
#include "web/web.h"

enum { PIPE_WIDTH = 120, WIDTH_MIN = 40 };

static Style terminal_style(void)
{
    const bool is_terminal = isatty(STDOUT_FILENO) == 1;
    const char *columns = getenv("COLUMNS");
    const char *term = getenv("TERM");
    const char *no_colour = getenv("NO_COLOR");
    struct winsize window = {0};
    int width = PIPE_WIDTH;
    if (is_terminal && ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0)
        width = window.ws_col;
    if (columns != NULL)
        number_parse(columns, &width);
    return (Style){
        .width = max_int(width, WIDTH_MIN),
        .colour = is_terminal && (no_colour == NULL || *no_colour == '\0') &&
                  (term == NULL || !text_equal(term, "dumb")),
    };
}

int main(int argc, char **argv)
{
    /* A limit on file size then fails the write, and the transaction rolls back. */
    (void)signal(SIGXFSZ, SIG_IGN);
    const Console console = {
        .out = stdout, .err = stderr, .style = terminal_style(), .serve = serve_campaign};
    return (int)cli_run(&console, (const char *const *)argv + 1, argc - 1);
}
