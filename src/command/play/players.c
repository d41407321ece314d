/* Who plays, and who commands what. */
#include "command/call.h"
#include "intel/prospect.h"
#include "report/orders/orders.h"

static bool run_players(Call *call)
{
    doc_title(call->doc, "Players");
    report_players(call->doc, call_picture(call));
    return true;
}

const Command command_players = {
    .name = "players",
    .summary = "List the players, what they command, and who has sent no orders",
    .example = "players",
    .access = ACCESS_READ,
    .run = run_players,
};

static bool may_hand_out(Call *call)
{
    const Player *player = call->viewer.player;
    return player == NULL || player->commander ||
           FAIL_AS(ERROR_FORBIDDEN, call->error,
                   "Only the umpire or the side's commander may do that.");
}

/* A name must tell its player from all others, so only the umpire, who sees both sides, adds one.
 */
static bool run_add(Call *call, Campaign *campaign)
{
    World *world = campaign->world;
    Side side = SIDE_NONE;
    if (!call_word(call, "team", &side_words, &side))
        return false;
    const char *name = call_text(call, "name");
    const char *key = text_key(call->arena, name, "player");
    if (side == SIDE_NONE)
        return FAIL(call->error, "A player is on one side: us or british.");
    if (!role_side_is_open(world_war(world), side))
        return FAIL(call->error, "The computer plays the %s side of this solo campaign.",
                    side_adjective(side));
    if (*text_fold(call->arena, name) == '\0' || strlen(name) > NAME_BYTES_MAX)
        return FAIL(call->error, "A player needs a name, of at most %d letters.", NAME_BYTES_MAX);
    if (word_find(call->arena, &audience_words, key) >= 0 ||
        word_find(call->arena, &side_words, key) >= 0 || text_equal(key, "nobody") ||
        text_equal(key, "club") ||
        directory_find(picture_directory(call_picture(call), RECORD_PLAYER), name) != NULL)
        return FAIL(call->error, "The name '%s' is taken.", name);

    Player *player = world_add(world, RECORD_PLAYER, world_free_key(world, RECORD_PLAYER, key));
    player->name = name;
    player->side = side;
    player->commander = call_flag(call, "commander");
    doc_paragraph(call->doc,
                  player->commander
                      ? "%s commands the %s side."
                      : "%s plays on the %s side, and commands whatever is assigned to them.",
                  name, side_adjective(side));
    call_summary(call, side_audience(side), "%s joins the campaign", name);
    return true;
}

static const Parameter add_parameters[] = {
    {ARGUMENT("name", "NAME", "What the player is called"), .required = true},
    {ARGUMENT("team", "SIDE", "us or british"), .words = &side_words, .required = true},
    {FLAG("commander", "May order all that the side has, and hand it out")},
};

const Command command_players_add = {
    .name = "players add",
    .summary = "Add a player to a side",
    .example = "players add Alice us --commander",
    PARAMETERS(add_parameters),
    .role = ROLE_HOST,
    .access = ACCESS_CHANGE,
    .run_on = run_add,
};

static bool run_remove(Call *call, Campaign *campaign)
{
    World *world = campaign->world;
    const Player *player = call_lookup(call, RECORD_PLAYER, call_text(call, "name"));
    if (player == NULL)
        return false;
    FOR_STATE_KINDS (kind) {
        const Field *owner = shape_field(call->arena, &record_type(kind)->shape, "player");
        for (int i = 0; owner != NULL && i < world->lists[kind].count; i++) {
            Record *record = record_at(&world->lists[kind], i);
            if (record_reference(record, owner) == &player->record)
                record_set_reference(record, owner, NULL);
        }
    }
    world_remove(world, &player->record);
    doc_paragraph(call->doc,
                  "%s has left. Their command goes back to the side, and their orders stand.",
                  player->name);
    call_summary(call, side_audience(player->side), "%s leaves the campaign", player->name);
    return true;
}

static const Parameter remove_parameters[] = {
    {ARGUMENT("name", "NAME", "The player"), .record = RECORD_PLAYER, .required = true},
};

const Command command_players_remove = {
    .name = "players remove",
    .summary = "Take a player out of the campaign",
    .example = "players remove Alice",
    PARAMETERS(remove_parameters),
    .role = ROLE_HOST,
    .access = ACCESS_CHANGE,
    .run_on = run_remove,
};

/* A force takes its regiments with it, and a region means those that were raised there. */
static void hand_over(World *world, const Record *record, Side side, const Player *player)
{
    FOR_EACH (Unit, unit, world->units) {
        if (&unit->record == record ||
            ((const Record *)unit->region == record && unit->side == side))
            unit->player = player;
        else if ((const Record *)unit->force == record)
            unit->player = NULL;
    }
    if (record->record_kind == RECORD_FORCE)
        EDIT(world, (const Force *)record)->player = player;
    else if (record->record_kind == RECORD_PORT)
        EDIT(world, (const Port *)record)->player = player;
}

/* Whoever is given a force expects it to obey. */
static void take_from_computer(Call *call, World *world, const Record *record, const Player *player)
{
    const Force *force = record_force(record);
    if (world_nation(world, player->side)->computer) {
        call_note(call,
                  "The computer plays the whole %s side, and will change %s's orders until the "
                  "side is taken back from it.",
                  side_adjective(player->side), player->name);
    } else if (force != NULL && force->computer && &force->record == record) {
        EDIT(world, force)->computer = false;
        call_note(call, "The computer no longer plays %s.", force->name);
    } else if (force != NULL && force->computer) {
        call_note(call, "%s is in %s, which the computer plays.", record->name, force->name);
    }
}

static Side side_of(const Record *record)
{
    return record->record_kind == RECORD_REGION ? ((const Region *)record)->side
                                                : audience_side(record_audience(record));
}

static bool run_assign(Call *call, Campaign *campaign)
{
    const KindSet kinds = FORCE_OR_UNIT | KIND_BIT(RECORD_PORT) | KIND_BIT(RECORD_REGION);
    const char *to = call_text(call, "to");
    const bool back = text_equal(text_fold(call->arena, to), "nobody");
    const Player *player = back ? NULL : call_lookup(call, RECORD_PLAYER, to);
    if (!may_hand_out(call) || (player == NULL && !back))
        return false;

    const NameResolver resolver = resolver_of(call_picture(call));
    Side side = player != NULL ? player->side : resolver.picture->side;
    const TextList names = call_texts(call, "things");
    FOR_ITEMS (const char *, name, names) {
        const Record *record = resolver_find(&resolver, kinds, *name);
        if (record == NULL)
            return FAIL(call->error, "%s",
                        text_capitalised(call->arena,
                                         resolver_miss(&resolver, kinds,
                                                       "force, regiment, port or region", *name)));
        side = side == SIDE_NONE ? side_of(record) : side;
        if (side_of(record) != side || side >= SIDE_NONE)
            return FAIL(call->error, "%s is not on that side.", record->name);
        hand_over(campaign->world, record, side, player);
        if (player != NULL)
            take_from_computer(call, campaign->world, record, player);
        *name = record->record_kind == RECORD_REGION
                    ? text_format(call->arena, "the regiments of %s", record->name)
                    : record->name;
    }
    const char *done = text_format(call->arena, "%s now has %s", back ? "The side" : player->name,
                                   text_series(call->arena, names, "and"));
    doc_paragraph(call->doc, "%s.", done);
    call_summary(call, side_audience(side), "%s", done);
    return true;
}

static const Parameter assign_parameters[] = {
    {REST("things", "THING",
          "Forces, regiments and ports; a region means the regiments raised there"),
     .required = true},
    {OPTION("to", "PLAYER", "Who is to command them; nobody takes them back"), .required = true},
};

const Command command_assign = {
    .name = "assign",
    .summary = "Hand forces, regiments and ports to a player",
    .help = "For the umpire, or the side's commander.",
    .example = "assign 'Northern Army' sackets-harbor --to Alice",
    PARAMETERS(assign_parameters),
    .access = ACCESS_CHANGE,
    .run_on = run_assign,
};

/* A side is ready when all its players are, or when it says so itself. */
static bool run_ready(Call *call, Campaign *campaign)
{
    World *world = campaign->world;
    const Side side = viewer_side(call->viewer);
    const Date month = prospect_orders_month(call_picture(call));
    const Date mark = call_flag(call, "not") ? NO_DATE : month;
    if (world_war(world)->state == WAR_OVER)
        return FAIL(call->error, "The war is over.");
    TextList awaited = {0};
    FOR_EACH (Player, player, world->players) {
        if (player->side == side && (call->viewer.player == NULL || player == call->viewer.player))
            player->ready = mark;
        if (player->side == side && player->ready != month)
            LIST_PUSH(call->arena, &awaited, player->name);
    }
    world_nation(world, side)->ready = awaited.count == 0 ? mark : NO_DATE;
    const char *done = text_format(
        call->arena, "%s is %s for %s",
        call->viewer.player != NULL ? call->viewer.player->name
                                    : text_format(call->arena, "The %s side", side_adjective(side)),
        mark != NO_DATE ? "ready" : "not ready", date_name(call->arena, month));
    doc_paragraph(call->doc, "%s.", done);
    call_summary(call, side_audience(side), "%s", done);
    if (mark != NO_DATE && awaited.count > 0)
        doc_paragraph(call->doc, "The side still waits for %s.",
                      text_series(call->arena, awaited, "and"));
    return true;
}

static const Parameter ready_parameters[] = {{FLAG("not", "Take it back")}};

const Command command_ready = {
    .name = "ready",
    .summary = "Say that this turn's orders are all in",
    .example = "--player Alice ready",
    PARAMETERS(ready_parameters),
    .role = ROLE_SIDE,
    .access = ACCESS_CHANGE,
    .rests_on = KIND_BIT(RECORD_ORDER),
    .run_on = run_ready,
};
