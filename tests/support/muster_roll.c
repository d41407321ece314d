#include "support/muster_roll.h"

#include <libxml/xmlschemas.h>
#include <libxml/xpath.h>

#include "base/assets.h"
#include "base/buffer.h"
#include "store/forces.h"

Roster *roll_roster(const char *rows)
{
    Roster *roster = forces_roster(fixture_sheet(TEXT_JOIN(arena, "", ROLL_HEADER, rows)), &error);
    ASSERT_OK(roster != NULL);
    return roster;
}

const RuleSet *roll_set(const char *key)
{
    const RuleSet *set = rule_set_find(arena, all_rule_sets, key);
    ck_assert_msg(set != NULL, "there is no rule set %s", key);
    return set;
}

const Layout *roll_layout(const Roster *roster, const char *set, int scale)
{
    /* Each test is a process of its own, so this lives no longer than its arena. */
    static const Mapping *mapping;
    if (mapping == NULL || mapping->set != roll_set(set))
        mapping = mapping_read(fixture_tabletop(), roll_set(set), &error);
    ASSERT_OK(mapping != NULL);
    return layout_make(arena, roster, mapping, (LayoutOptions){.scale = scale});
}

const LayoutSide *roll_side(const char *us_rows, const char *set)
{
    const Roster *roster = roll_roster(TEXT_JOIN(arena, "", us_rows, "british,Foe,regular,500\n"));
    return &roll_layout(roster, set, 0)->sides[SIDE_US];
}

static const char *any_word(Random *random, const Vocabulary *words, int count)
{
    return word_of(words, random_die(random, count) - 1);
}

static void add_random_row(Buffer *rows, Random *random, Side side, int number)
{
    static const char *const formations[] = {"", "", "First Brigade", "Left Wing"};
    buffer_format(rows, "%s,Unit %d,%s,", side_key(side), number,
                  any_word(random, &kind_words, KIND_COUNT));
    const int most = random_die(random, 3) == 1 ? 30 : 1200;
    buffer_format(rows, "%d,", random_die(random, most));
    buffer_format(rows, "%s,,", any_word(random, &arm_words, ARM_COUNT));
    buffer_format(rows, "%s,", any_word(random, &training_words, TRAINING_COUNT));
    buffer_format(rows, "%s,", any_word(random, &morale_words, MORALE_COUNT));
    buffer_format(rows, "%s,", formations[random_die(random, COUNT_OF(formations)) - 1]);
    buffer_format(rows, "%s\n", number % 3 == 0 ? text_format(arena, "Leader %d", number) : "");
}

Roster *roll_random_roster(int seed)
{
    Random random = {(uint64_t)seed};
    Buffer rows = {.arena = arena};
    FOR_SIDES (side) {
        for (int left = random_die(&random, 12); left > 0; left--)
            add_random_row(&rows, &random, side, left);
    }
    Roster *roster = roll_roster(buffer_text(&rows));
    FOR_SIDES (side) {
        FOR_ITEMS (RosterUnit, unit, roster->sides[side].units) {
            unit->present = scale_down(unit->men, min_int(4, random_die(&random, 9) - 1), 4);
            if (unit != roster->sides[side].units.at && random_die(&random, 8) == 1)
                unit->host = unit[-1].key;
        }
    }
    return roster;
}

static xmlDoc *parse(const char *xml)
{
    xmlDoc *document = xmlReadMemory(xml, (int)strlen(xml), NULL, NULL, XML_PARSE_NONET);
    ck_assert_msg(document != NULL, "not XML: %.300s", xml);
    return document;
}

static void ignore_fault(void *context, const char *format, ...)
{
    (void)context, (void)format;
}

bool xml_is_valid(const char *xml, const char *schema)
{
    const File *file = asset_find(TEXT_JOIN(arena, "/", "schema", schema));
    xmlSchemaParserCtxt *parser = xmlSchemaNewMemParserCtxt(file->bytes, (int)file->size);
    xmlSchema *parsed = xmlSchemaParse(parser);
    ck_assert_ptr_nonnull(parsed);
    xmlSchemaValidCtxt *validator = xmlSchemaNewValidCtxt(parsed);
    xmlSchemaSetValidErrors(validator, ignore_fault, ignore_fault, NULL);
    xmlDoc *document = parse(xml);
    const bool valid = xmlSchemaValidateDoc(validator, document) == 0;
    xmlFreeDoc(document);
    xmlSchemaFreeValidCtxt(validator);
    xmlSchemaFree(parsed);
    xmlSchemaFreeParserCtxt(parser);
    return valid;
}

const char *xml_ask(const char *xml, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *expression = text_vformat(arena, format, arguments);
    va_end(arguments);

    xmlDoc *document = parse(xml);
    xmlXPathContext *context = xmlXPathNewContext(document);
    xmlXPathObject *result = xmlXPathEvalExpression((const xmlChar *)expression, context);
    ck_assert_msg(result != NULL, "not XPath: %s", expression);
    xmlChar *value = xmlXPathCastToString(result);
    const char *text = text_copy(arena, (const char *)value);
    xmlFree(value);
    xmlXPathFreeObject(result);
    xmlXPathFreeContext(context);
    xmlFreeDoc(document);
    return text;
}

const TableScenario *roll_scenario(const Layout *layout)
{
    const Locale locale = {layout->roster->key, .latitude = 43, .water = layout->roster->lake};
    const ScenarioFacts facts = {layout,
                                 fixture_rules(PRESET_CLUB),
                                 fixture_tabletop(),
                                 arena_copy(arena, &locale, sizeof locale),
                                 USUAL_WIDTH,
                                 USUAL_DEPTH,
                                 {1000, 7000}};
    const TableScenario *scenario = scenario_make(&facts, &error);
    ASSERT_OK(scenario != NULL);
    return scenario;
}
