/* Starting a campaign. */
#include "base/dice.h"
#include "command/call.h"

static bool write_campaign(Call *call, const char *path, const Campaign *campaign,
                           const CampaignSetup *setup)
{
    Store store;
    call->step.files =
        setup->files; /* even a shipped campaign's, which a later release may change */
    /* The seed is kept once, in its own place, and not among the arguments that history shows. */
    call->step.arguments = (ArgumentList){0};
    FOR_ITEMS (const Argument, argument, call->request->arguments) {
        if (!text_equal(argument->name, "seed"))
            LIST_PUSH(call->arena, &call->step.arguments, *argument);
    }
    bool done = store_create(&store, path, setup->seed, call->error);
    if (done) {
        StepWriter *writer = writer_open(&store, campaign->world);
        writer_add_moment(writer, &call->step, call->summary,
                          loader_files(campaign_setup_tables(setup)));
        done = writer_close(writer) && (call->dry_run || store_commit(&store));
    }
    store_close(&store);
    return done;
}

static void describe(Call *call, const char *path, const Campaign *campaign)
{
    static const Column columns[] = {{"file", "File"},
                                     {"name", "Name"},
                                     {"preset", "Preset"},
                                     {"year", "Year"},
                                     {"month", "Month"}};
    const World *world = campaign->world;
    const War *war = world_war(world);
    const char *preset = word_of(&preset_words, (int)war->preset);
    TABLE_ROW(DOC_DATA(call->doc, columns), cell_text(path), cell_text(war->name),
              cell_text(preset), cell_year(war->date), cell_month(war->date));
    doc_title(call->doc, "%s", war->name);
    doc_paragraph(call->doc,
                  "%s holds a new campaign under the %s preset, with %s, %s and %s. It is the "
                  "opening of %s, and nothing has been rolled.",
                  path, preset, text_counted(call->arena, world->places.count, "place", "places"),
                  text_counted(call->arena, world->units.count, "regiment", "regiments"),
                  text_counted(call->arena, world->ships.count, "ship", "ships"),
                  date_season_name(call->arena, war->date));
}

/* The campaign keeps the tabletop's sheets too, so a fault in them must not wait for a battle. */
static bool check_club_tables(Call *call, const CampaignSetup *setup)
{
    const TableLayer *tables = campaign_setup_tables(setup);
    call_note_tables(call, tables, setup->preset);
    return !call_flag(call, "tables") || check_tables(tables, setup->preset, call->error) != NULL;
}

static bool read_seating(Call *call, Seating *seating)
{
    Side solo = SIDE_NONE;
    if (!call_word(call, "solo", &side_words, &solo))
        return false;
    if (call_flag(call, "solo") && call_flag(call, "no-umpire"))
        return FAIL_AS(ERROR_USAGE, call->error, "Give only one of {--solo} and {--no-umpire}.");
    if (call_flag(call, "solo") && solo == SIDE_NONE)
        return FAIL_AS(ERROR_USAGE, call->error, "{--solo}: it must be us or british.");
    *seating = call_flag(call, "no-umpire") ? SEATING_NO_UMPIRE
               : solo == SIDE_US            ? SEATING_SOLO_US
               : solo == SIDE_BRITISH       ? SEATING_SOLO_BRITISH
                                            : SEATING_UMPIRE;
    return true;
}

static void tell_how_to_begin(Call *call, const War *war, const char *seed)
{
    const Side solo = war_solo_side(war);
    if (solo != SIDE_NONE) {
        doc_paragraph(call->doc,
                      "You play the %s side, and the computer plays the other in secret.",
                      side_adjective(solo));
        call_hint(call, "Next: 'muster brief' says what to do, 'muster advance' plays the turn,\n"
                        "and 'muster serve' opens the campaign in a browser.");
        return;
    }
    if (war->seating == SEATING_NO_UMPIRE)
        doc_paragraph(call->doc, "There is no umpire. The turn plays when both sides are ready. "
                                 "Whoever holds this file can still read all of it.");
    doc_paragraph(call->doc, "Give the players this hash of the secret seed, so that they can "
                             "check the dice when the war is over:");
    doc_code(call->doc, seed_hash(call->arena, seed));
    call_hint(call,
              "Next: 'muster players add' seats a player, 'muster %s,\n"
              "and 'muster serve' opens the campaign in a browser.",
              war->seating == SEATING_UMPIRE ? "advance' plays the turn"
                                             : "deadline' keeps the war moving");
}

static bool run_new(Call *call)
{
    const char *path = call_path(call, "file");
    CampaignSetup setup;
    Campaign campaign;
    if (!call_setup(call, &setup) || !read_seating(call, &setup.seating) ||
        !check_club_tables(call, &setup) || !campaign_open_war(&campaign, &setup, call->error))
        return false;
    call_summary(call, AUDIENCE_ALL, "%s begins", world_war(campaign.world)->name);
    if (!write_campaign(call, path, &campaign, &setup))
        return false;
    describe(call, path, &campaign);
    tell_how_to_begin(call, world_war(campaign.world), setup.seed);
    if (call->dry_run)
        call->reply->hints = (MessageList){0};
    return true;
}

static const Parameter parameters[] = {
    {ARGUMENT("file", "FILE", "The campaign file to make, such as war.muster"), .required = true},
    SETUP_PARAMETERS,
    {OPTION("solo", "SIDE", "Play this side against the computer, which keeps its secrets"),
     .words = &side_words},
    {FLAG("no-umpire", "Two sides play by themselves, and nobody sees both")},
    {FLAG("dry-run", "Check everything, and make no file")},
};

const Command command_new = {
    .name = "new",
    .summary = "Start a campaign",
    .help = "Makes a campaign file, at the opening of its first season with nothing yet rolled. "
            "The tables are "
            "copied into it, so editing them later never changes a running game. It never "
            "overwrites a file.",
    .example = "new war.muster --preset club",
    PARAMETERS(parameters),
    .role = ROLE_HOST,
    .local = true,
    .run = run_new,
};
