/* Major Dundee's army: bands of single figures, each with a character, under one leader. */
#include "tabletop/army/array.h"
#include "tabletop/major-dundee/play.h"

static const Field rating_fields[] = {
    {INT_FIELD(DundeeRating, to_hit, 2, 6)}, {INT_FIELD(DundeeRating, test, 1, 6)},
    {BOOL_FIELD(DundeeRating, fearless)},    {BOOL_FIELD(DundeeRating, marksmen)},
    {BOOL_FIELD(DundeeRating, pistols)},     {BOOL_FIELD(DundeeRating, shotguns)},
    {BOOL_FIELD(DundeeRating, lances)},      {BOOL_FIELD(DundeeRating, dismounts)},
};

static const Field setting_fields[] = {
    {INT_FIELD(DundeeSettings, most_men, 1, MEN_MAX)},
    {INT_FIELD(DundeeSettings, leaders, 1, WOUNDS_MAX)},
    {FIELD_AT("character_wounds", FIELD_INT, DundeeSettings, character.wounds), .min = 1,
     .max = WOUNDS_MAX},
    {FIELD_AT("character_attacks", FIELD_INT, DundeeSettings, character.attacks), .min = 1,
     .max = 9},
    {FIELD_AT("character_bonus", FIELD_INT, DundeeSettings, character.bonus), .min = 0, .max = 5},
    {FIELD_AT("character_save", FIELD_INT, DundeeSettings, character.save), .min = 2, .max = 7},
    {FIELD_AT("leader_wounds", FIELD_INT, DundeeSettings, leader.wounds), .min = 1,
     .max = WOUNDS_MAX},
    {FIELD_AT("leader_attacks", FIELD_INT, DundeeSettings, leader.attacks), .min = 1, .max = 9},
    {FIELD_AT("leader_bonus", FIELD_INT, DundeeSettings, leader.bonus), .min = 0, .max = 5},
    {FIELD_AT("leader_save", FIELD_INT, DundeeSettings, leader.save), .min = 2, .max = 7},
};

static const DundeeSettings *settings_of(const Mapping *mapping)
{
    return mapping->settings;
}

/* The larger side sends as many as the game holds, and the smaller the same share of its men. A
 * side that cannot see its enemy is given the most that it could have to send. */
static int detachment_of(const Layout *layout, Side side)
{
    const Mapping *mapping = layout->mapping;
    const Roster *roster = layout->roster;
    const int most = scale_down(settings_of(mapping)->most_men,
                                max_int(layout->scale, mapping->scale), mapping->scale);
    const int men = roster_strength(roster, side);
    const Side enemy = side_enemy(side);
    const int larger =
        max_int(men, roster->sides[enemy].hidden ? 0 : roster_strength(roster, enemy));
    return min_int(men, scale_nearest(men, most, max_int(larger, 1)));
}

/* Every unit that is present sends one man, and its share of the rest. */
static void send_detachment(const Layout *layout, LayoutSide *side)
{
    const int most = detachment_of(layout, side->side);
    const int men = roster_strength(layout->roster, side->side);
    int units = 0;
    FOR_ITEMS (const LayoutUnit, unit, side->units)
        units += unit->present > 0;
    if (men <= max_int(most, units))
        return;

    const int places = max_int(0, most - units);
    int before = 0;
    FOR_ITEMS (LayoutUnit, unit, side->units) {
        if (unit->present == 0)
            continue;
        const int after = before + unit->present - 1;
        unit->present = 1 + scale_nearest(after, places, men - units) -
                        scale_nearest(before, places, men - units);
        before = after;
    }
}

static void array(Arena *arena, const Layout *layout, LayoutSide *side)
{
    send_detachment(layout, side);
    array_count_figures(layout, side);
    array_brigade(arena, layout, side, NULL);
    array_cut_pieces(arena, side);
    array_post_officers(arena, layout, side, POST_ARMY);
}

const char *dundee_arms(Arena *arena, const Piece *piece, unsigned options)
{
    const DundeeRating *rating = piece->rating;
    const unsigned given = piece->arm == ARM_CAVALRY ? options : 0;
    const bool lances = rating->lances || (given & BIT(DUNDEE_LANCES)) != 0;
    const char *side_arm = rating->shotguns || (given & BIT(DUNDEE_SHOTGUNS)) != 0 ? "shotguns"
                           : (given & BIT(DUNDEE_REVOLVERS)) != 0                  ? "revolvers"
                           : rating->pistols && !lances                            ? "pistols"
                                                                                   : "";
    return TEXT_JOIN(arena, ", ", rating->marksmen && piece->guns == 0 ? "marksmen" : "", side_arm,
                     lances ? "lances" : "",
                     rating->dismounts || (given & BIT(DUNDEE_DISMOUNTS)) != 0 ? "may dismount"
                                                                               : "",
                     (given & BIT(DUNDEE_EAGER)) != 0 ? "eager" : "");
}

static void describe(Arena *arena, const Piece *piece, TraitList *traits)
{
    const DundeeRating *rating = piece->rating;
    const char *notes = dundee_arms(arena, piece, piece->options);
    const char *test = rating->fearless ? "fearless" : text_format(arena, "%d+", rating->test);
    LIST_PUSH(arena, traits, (Trait){"Hits", text_format(arena, "%d+", rating->to_hit)});
    LIST_PUSH(arena, traits, (Trait){"Tests", test});
    LIST_PUSH(arena, traits, (Trait){TRAIT_NOTES, notes});
}

static Wounds wounds(const Mapping *mapping)
{
    return (Wounds){settings_of(mapping)->character.wounds, settings_of(mapping)->leader.wounds};
}

static const DundeeHero *hero_of(const Layout *layout, const Officer *officer)
{
    const DundeeSettings *settings = settings_of(layout->mapping);
    return officer->post == POST_ARMY || officer->leader < settings->leaders ? &settings->leader
                                                                             : NULL;
}

static const char *describe_hero(Arena *arena, const DundeeHero *hero)
{
    return text_format(arena, "%d wounds, %d attacks, +%d to hit and a save on %d+", hero->wounds,
                       hero->attacks, hero->bonus, hero->save);
}

static const char *describe_officer(Arena *arena, const Layout *layout, const Officer *officer)
{
    const DundeeHero *hero = hero_of(layout, officer);
    return hero != NULL ? describe_hero(arena, hero) : "";
}

static void brief(Arena *arena, const Layout *layout, const LayoutSide *side, TextList *notes)
{
    const int men = roster_strength(layout->roster, side->side);
    const DundeeHero *character = &settings_of(layout->mapping)->character;
    if (side->present < men)
        LIST_PUSH(arena, notes,
                  text_format(arena,
                              "A detachment of %s plays for your %s men. The rest suffer the same "
                              "share of killed and wounded.†",
                              text_grouped(arena, side->present), text_grouped(arena, men)));
    if (layout->roster->sides[side_enemy(side->side)].hidden)
        LIST_PUSH(arena, notes,
                  "These are the most figures that you will need. If the enemy is the stronger and "
                  "sends a detachment, you send the same share: play from the umpire's roster.†");
    LIST_PUSH(arena, notes,
              text_format(arena,
                          "One figure of each band is a character, with %s. Pick a figure "
                          "that you will know again, and give him the band's label.",
                          describe_hero(arena, character)));
}

static void write_hero(Node *node, const DundeeHero *hero)
{
    node_set(node, "wounds", "%d", hero->wounds);
    node_set(node, "attacks", "%d", hero->attacks);
    node_set(node, "bonus", "%d", hero->bonus);
    node_set(node, "save", "%d", hero->save);
}

static void write_officer(Node *node, const Layout *layout, const Officer *officer)
{
    if (hero_of(layout, officer) != NULL)
        write_hero(node_add(node, "character"), hero_of(layout, officer));
}

static void write_piece(Node *node, const Layout *layout, const Piece *piece)
{
    (void)piece;
    write_hero(node_add(node, "character"), &settings_of(layout->mapping)->character);
}

const RuleSet dundee_rules = {
    .key = "major-dundee",
    .alias = "dundee",
    .title = "Major Dundee",
    .credit = "After the Major Dundee Melee Rules, a skirmish game of the film.",
    .book = &dundee_book,
    .figure = "figure",
    .figures = "figures",
    .piece = "band",
    .formation = "Brigade",
    .officers = true,
    .single_figures = true,
    .detachments = true,
    .ratings = SHAPE(DundeeRating, rating_fields),
    .settings = SHAPE(DundeeSettings, setting_fields),
    .array = array,
    .describe = describe,
    .brief = brief,
    .wounds = wounds,
    .describe_officer = describe_officer,
    .write_officer = write_officer,
    .write_piece = write_piece,
};
