/* How the war stands, and where it is going, of report/state/standing.h. */
#include "report/state/standing.h"

#include "rules/calendar.h"
#include "rules/timeline.h"
#include "rules/victory.h"

static bool is_undecided(const Picture *picture)
{
    return picture->war->state != WAR_OVER && victory_has_terms(&picture->rules->war);
}

/* By the true total for the umpire, and by the published one for anybody else. */
static PeaceTerms present_terms(const Picture *picture)
{
    const int total =
        picture->scores.count > 0 ? picture->scores.at[0]->points : picture->war->victory;
    return victory_terms(&picture->rules->war, total);
}

static const char *lead_in_words(Arena *arena, PeaceTerms terms)
{
    static const char *const leads[] = {[TERMS_FAVOURABLE] = "is ahead",
                                        [TERMS_HARD] = "is far ahead",
                                        [TERMS_DICTATED] = "has the war in its grasp"};
    if (terms.victor == SIDE_NONE)
        return "Neither side is ahead";
    return TEXT_JOIN(arena, " ", terms.victor == SIDE_US ? "The United States" : "Britain",
                     leads[terms.grade]);
}

/* To follow "the war ends". */
static const char *end_in_words(const Picture *picture)
{
    Arena *arena = picture->arena;
    const War *war = picture->war;
    const Date earliest = timeline_earliest_end(picture->rules, war);
    const Date latest = timeline_latest_end(picture->rules, war);
    const int chance = timeline_peace_chance(picture->rules, war, war->date);
    if (earliest == latest)
        return TEXT_JOIN(arena, " ", "with", date_name(arena, latest));
    if (chance > 0)
        return text_format(arena, "by %s, with a chance of %d%% this month",
                           date_name(arena, latest), chance);
    return text_format(arena, "between %s and %s", date_name(arena, earliest),
                       date_name(arena, latest));
}

void report_standing_in_brief(Doc *doc, const Picture *picture)
{
    if (!is_undecided(picture))
        return;
    doc_fact(doc, "Standing", cell_text(lead_in_words(doc->arena, present_terms(picture))));
    doc_fact(doc, "Conquests", cell_text(report_conquests_text(picture)));
    doc_fact(doc, "The war ends", cell_text(end_in_words(picture)));
}

static const char *winning_total(const Picture *picture, Side side)
{
    return text_format(picture->arena, "%d or %s",
                       victory_mark(&picture->rules->war, side, TERMS_FAVOURABLE),
                       side == SIDE_US ? "less" : "more");
}

static const char *who_leads(const Picture *picture)
{
    const WarRules *rules = &picture->rules->war;
    const int total = picture->war->victory;
    const Side leader = total <= victory_mark(rules, SIDE_US, TERMS_FAVOURABLE) ? SIDE_US
                        : total >= victory_mark(rules, SIDE_BRITISH, TERMS_FAVOURABLE)
                            ? SIDE_BRITISH
                            : SIDE_NONE;
    return leader == SIDE_NONE       ? "nobody leads"
           : leader == picture->side ? "you lead"
                                     : "the enemy leads";
}

const char *report_aim(const Picture *picture)
{
    Arena *arena = picture->arena;
    const War *war = picture->war;
    const Side side = picture->side;
    if (war->state == WAR_OVER)
        return text_format(
            arena, "The war is over, with a total of %d: %s.", war->victory,
            war->verdict == WINNER_DRAW
                ? "a draw"
                : TEXT_JOIN(arena, " ", "a", side_adjective((Side)war->verdict), "victory"));
    if (side == SIDE_NONE)
        return text_format(
            arena,
            "The war ends %s. Britain then wins with a total of %s, and the United States with %s.",
            end_in_words(picture), winning_total(picture, SIDE_BRITISH),
            winning_total(picture, SIDE_US));
    return text_format(
        arena,
        "The victory total is %d, so %s. You win if it is %s at the peace, and lose if it "
        "is %s. The war ends %s.",
        war->victory, who_leads(picture), winning_total(picture, side),
        winning_total(picture, side_enemy(side)), end_in_words(picture));
}

static void add_terms(Doc *doc, const WarRules *rules)
{
    static const Column columns[] = {
        {"terms", "Terms"}, {"us", "For the US"}, {"british", "For Britain"}};
    static const char *const names[] = {
        [TERMS_FAVOURABLE] = "Favourable", [TERMS_HARD] = "Hard", [TERMS_DICTATED] = "Dictated"};
    Table *table = DOC_TABLE(doc, columns);
    for (TermsGrade grade = TERMS_FAVOURABLE; grade <= TERMS_DICTATED; grade++)
        TABLE_ROW(
            table, cell_text(names[grade]),
            cell_text(text_format(doc->arena, "%d or less", victory_mark(rules, SIDE_US, grade))),
            cell_text(
                text_format(doc->arena, "%d or more", victory_mark(rules, SIDE_BRITISH, grade))));
}

static const char *triumph_in_words(const Picture *picture)
{
    const int from = picture->rules->war.triumph_from;
    if (from > date_year(picture->war->end))
        return "";
    return text_format(
        picture->arena, ", or sooner if a season%s closes with a side able to dictate terms",
        from > date_year(picture->war->date) ? text_format(picture->arena, " from %d on", from)
                                             : "");
}

void report_standing(Doc *doc, const Picture *picture)
{
    if (picture->war->state != WAR_OVER && !is_undecided(picture))
        doc_paragraph(doc, "%s", report_aim(picture));
    if (!is_undecided(picture))
        return;
    const WarRules *rules = &picture->rules->war;
    const PeaceTerms terms = present_terms(picture);
    doc_paragraph(doc, "%s. That total would bring %s. The war ends %s%s.",
                  lead_in_words(doc->arena, terms), terms_text(doc->arena, terms),
                  end_in_words(picture), triumph_in_words(picture));
    add_terms(doc, rules);
    if (rules->lead_fade_percent > 0 &&
        date_year(picture->war->date) <
            date_year(timeline_latest_end(picture->rules, picture->war)))
        doc_paragraph(doc, "If the war goes on into a new year, %d%% of any lead fades.",
                      rules->lead_fade_percent);
}

void report_coming_events(Doc *doc, const Picture *picture)
{
    enum { EVENTS_MAX = 5 };
    if (!is_undecided(picture))
        return;
    const Timeline events = timeline_of(picture->rules);
    const Date from = calendar_next(picture->war, PHASE_EVENTS);
    const Date until = timeline_latest_end(picture->rules, picture->war);
    int told = 0;
    FOR_ITEMS (const DatedEvent, event, events) {
        if (event->date < from || event->date > until || told == EVENTS_MAX)
            continue;
        if (told++ == 0)
            doc_heading(doc, "The next events");
        const char *effects =
            timeline_effects_text(doc->arena, picture->rules, picture->war, event);
        doc_item(doc, "%s: %s.", date_name(doc->arena, event->date),
                 TEXT_JOIN(doc->arena, ". ", event->name, effects));
    }
}
