/* Whole wars between computer players. */
#include <stdio.h>
#include <unistd.h>

#include "command/call.h"
#include "report/charts/charts.h"
#include "sim/simulation.h"
#include "store/opening.h"

enum { USUAL_WARS = 100, WARS_MAX = 100000, THREADS_MAX = 256, BAR_WIDTH = 40 };

static void show_progress(int done, int wars)
{
    char bar[BAR_WIDTH + 1] = "";
    const int filled = scale_down(done, BAR_WIDTH, wars);
    memset(bar, '#', (size_t)filled);
    if (done == wars)
        (void)fputs("\r\033[K", stderr);
    else if (done == 1 || scale_down(done, 100, wars) != scale_down(done - 1, 100, wars))
        (void)fprintf(stderr, "\r[%-*s] %d of %d wars", BAR_WIDTH, bar, done, wars);
}

/* The world and tables of a running campaign. Its dice are left behind. */
static bool take_up(Call *call, CampaignSetup *setup, Campaign *campaign)
{
    if (call_text(call, "campaign") != NULL || call_text(call, "preset") != NULL)
        return FAIL_AS(ERROR_USAGE, call->error,
                       "{--from} takes the campaign and its preset from the file.");
    Store store;
    const bool loaded = store_open(&store, call_path(call, "from"), STORE_READ, call->error) &&
                        campaign_load(campaign, &store, store.head, 0, call->error);
    setup->tables = loaded ? campaign_tables(campaign) : NULL;
    store_close(&store);
    campaign->store = NULL;
    if (setup->tables == NULL || !call_lay_folder(call, "tables", &setup->tables))
        return false;
    if (world_war(campaign->world)->state == WAR_OVER)
        return FAIL(call->error, "%s: that war is over.", call_text(call, "from"));
    setup->preset = world_war(campaign->world)->preset;
    setup->files = (FileList){0};
    return true;
}

/* A running war keeps its world. A new one opens afresh, since the tables may bear on that. */
static bool open_war(Call *call, const CampaignSetup *setup, bool running, Campaign *campaign)
{
    call_note_tables(call, campaign_setup_tables(setup), setup->preset);
    if (!running)
        return campaign_open_war(campaign, setup, call->error);
    campaign->rules = campaign_read_rules(setup->tables, setup->preset, call->error);
    return campaign->rules != NULL &&
           opening_fits_rules(campaign->world, campaign->rules, call->error);
}

static bool read_options(Call *call, Simulation *simulation)
{
    *simulation =
        (Simulation){.wars = USUAL_WARS,
                     .threads = clamp_int((int)sysconf(_SC_NPROCESSORS_ONLN), 1, THREADS_MAX),
                     .progress = isatty(STDERR_FILENO) == 1 ? show_progress : NULL};
    if ((call->request->side != NULL || call->request->player != NULL) &&
        call_text(call, "from") != NULL)
        return FAIL_AS(ERROR_FORBIDDEN, call->error,
                       "Only the umpire may simulate a running campaign: it shows both sides.");
    return call_number(call, "wars", 1, WARS_MAX, &simulation->wars) &&
           call_number(call, "threads", 1, THREADS_MAX, &simulation->threads) &&
           call_word(call, "us", &seat_words, &simulation->seats[SIDE_US]) &&
           call_word(call, "british", &seat_words, &simulation->seats[SIDE_BRITISH]);
}

static Trials play(Call *call, Simulation simulation, const Campaign *campaign)
{
    simulation.opening = campaign->world;
    simulation.rules = campaign->rules;
    return simulation_run(call->arena, &simulation);
}

static void introduce(Call *call, const Simulation *simulation, const War *war, const char *seed)
{
    doc_title(call->doc, "%s, played %s", war->name,
              text_counted(call->arena, simulation->wars, "time", "times"));
    doc_paragraph(call->doc,
                  "From %s, under the %s preset. US player: %s. British player: %s. Seed: %s.",
                  date_name(call->arena, war->date), word_of(&preset_words, (int)war->preset),
                  word_of(&seat_words, (int)simulation->seats[SIDE_US]),
                  word_of(&seat_words, (int)simulation->seats[SIDE_BRITISH]), seed);
}

static bool run_simulate(Call *call)
{
    Simulation simulation;
    CampaignSetup setup;
    Campaign campaign = {0};
    if (!read_options(call, &simulation) || !call_setup(call, &setup))
        return false;
    const bool running = call_flag(call, "from");
    if ((running && !take_up(call, &setup, &campaign)) ||
        !open_war(call, &setup, running, &campaign))
        return false;
    Campaign rival = campaign;
    const bool compares = call_text(call, "compare") != NULL;
    if (compares && !(call_lay_folder(call, "compare", &setup.tables) &&
                      open_war(call, &setup, running, &rival)))
        return false;

    simulation.dice = dice_from_seed(setup.seed);
    const Trials trials = play(call, simulation, &campaign);
    const Trials other = compares ? play(call, simulation, &rival) : (Trials){0};
    const bool with_charts = call->reply->format == FORMAT_HTML;
    introduce(call, &simulation, world_war(campaign.world), setup.seed);
    report_trial_rows(call->doc, &trials, compares ? &other : NULL);
    if (compares) {
        report_trials_compared(call->doc, &trials, &other);
        doc_heading(call->doc, "Under the tables in %s", call_text(call, "compare"));
        report_trials(call->doc, &other, with_charts);
        doc_heading(call->doc, "Under the base tables");
    }
    report_trials(call->doc, &trials, with_charts);
    return true;
}

static const Parameter parameters[] = {
    {OPTION("wars", "N", "How many to play; 100 by default")},
    {OPTION("threads", "N", "By default one for each core; the results are the same")},
    SETUP_PARAMETERS,
    {OPTION("compare", "DIR", "Play each war again with these tables, and show what changes")},
    {OPTION("from", "FILE", "Start where this campaign stands, with other dice")},
    {OPTION(
         "us", "PLAYER",
         "Who plays the US: computer (the default), advised, seasonal, random, idle, or one of the "
         "rivals scatter, winter, grab, coast, stack and forts"),
     .words = &seat_words},
    {OPTION("british", "PLAYER", "The same for Britain"), .words = &seat_words},
};

const Command command_simulate = {
    .name = "simulate",
    .summary = "Play many whole wars between computer players",
    .help = "Plays in memory with the real engine, and needs no campaign file. As CSV or JSON it "
            "gives a row for each war, and as HTML it draws charts.",
    .example = "simulate --wars 200 --seed trial",
    PARAMETERS(parameters),
    .local = true,
    .run = run_simulate,
};
