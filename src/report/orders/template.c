/* The part of report/orders/orders.h that writes next turn's file. */
#include "report/orders/orders.h"

#include "base/buffer.h"
#include "intel/grammar.h"
#include "intel/prospect.h"
#include "rules/supply.h"

enum { NAMES_IN_A_NOTE = 12 };

/* An order, with a note on the line above it; or with no order, a note alone. */
typedef struct {
    const char *section; /* that opens here; may be NULL */
    const char *note;
    const char *order;
} TemplateEntry;

typedef struct {
    NameResolver resolver;
    LIST(TemplateEntry) entries;
    Index written; /* the keys of the standing orders that are in already */
    const char *section;
} Template;

static void add(Template *template, const char *note, const char *order)
{
    LIST_PUSH(template->resolver.arena, &template->entries,
              (TemplateEntry){template->section, note, order});
    template->section = NULL;
}

/* An order for something that the side has lost is only noted, since it could not be given now. */
static void add_standing(Template *template, const char *note, const Order *order)
{
    Arena *arena = template->resolver.arena;
    const char *sentence = sentence_write(&template->resolver, order);
    index_put(&template->written, order->key, template);
    if (sentence_says(&template->resolver, sentence, order))
        add(template, TEXT_JOIN(arena, " ", note, order->reason), sentence);
    else
        add(template, TEXT_JOIN(arena, " ", note, "In abeyance:", sentence), NULL);
}

static Order order_for(const Template *template, Verb verb, const char *subject)
{
    return (Order){.side = template->resolver.picture->side,
                   .verb = verb,
                   .subject = subject,
                   .object = "",
                   .detail = ""};
}

static const Order *standing_for(const Template *template, Verb verb, const char *subject)
{
    const Order order = order_for(template, verb, subject);
    return resolver_standing(&template->resolver, &order);
}

static bool commands(const Template *template, Verb verb, const char *subject)
{
    const Order order = order_for(template, verb, subject);
    return order_is_viewers(&template->resolver, &order);
}

/* "1,400 men: 6th US Infantry and ...", of a force or else of a garrison. NULL if there are none.
 */
static const char *troops_of(const Template *template, const Force *force, const Place *place)
{
    Arena *arena = template->resolver.arena;
    TextList names = {0};
    int men = 0;
    int others = 0;
    FOR_EACH (const Unit, unit, template->resolver.picture->units) {
        if (unit->force != force || unit->place != place || !unit_is_serving(unit) ||
            (force == NULL && !commands(template, VERB_MOVE, unit->key)))
            continue;
        men += unit->men;
        if (names.count == NAMES_IN_A_NOTE)
            others++;
        else
            LIST_PUSH(
                arena, &names,
                TEXT_JOIN(arena, " ", unit->name, unit_is_training(unit) ? "(training)" : ""));
    }
    if (others > 0)
        LIST_PUSH(arena, &names, text_format(arena, "%d more", others));
    return men > 0 ? text_format(arena, "%s men: %s", text_grouped(arena, men),
                                 text_join(arena, "; ", names.at, names.count))
                   : NULL;
}

static const char *whereabouts(const Template *template, const Force *force)
{
    Arena *arena = template->resolver.arena;
    if (force_is_at_sea(force))
        return text_format(arena, "At sea for %s", force->bound->name);
    if (order_is_on_the_road(template->resolver.picture, force))
        return text_format(arena, "Between %s and %s", force->place->name,
                           link_other_end(force->link, force->place)->name);
    return text_format(arena, "%s %s", force->entrenched ? "Entrenched at" : "At",
                       force->place->name);
}

/* A force that marches to join another shows that order alone. */
static void add_force(Template *template, const Force *force)
{
    static const Verb stance_slots[] = {VERB_STAND, VERB_ATTACK_ONLY, VERB_ENTRENCH};
    const char *troops = troops_of(template, force, force->place);
    const char *note =
        text_format(template->resolver.arena, "%s, %s.", whereabouts(template, force),
                    troops != NULL ? troops : "with no men yet");
    const Order *task = standing_for(template, VERB_HOLD, force->key);
    const Order *join = standing_for(template, VERB_JOIN, force->key);
    const Order hold = order_for(template, VERB_HOLD, force->key);
    if (task != NULL)
        index_put(&template->written, task->key, template);
    if (join != NULL || task != NULL)
        add_standing(template, note, join != NULL ? join : task);
    else
        add(template, note, sentence_write(&template->resolver, &hold));
    for (int i = 0; i < COUNT_OF(stance_slots); i++) {
        const Order *stance = standing_for(template, stance_slots[i], force->key);
        if (stance != NULL)
            add_standing(template, "", stance);
    }
}

static void add_ports(Template *template)
{
    Arena *arena = template->resolver.arena;
    template->section = "Shipyards. Say, for instance: spend 10 supply at PORT";
    FOR_EACH (const Port, port, template->resolver.picture->ports) {
        if (!commands(template, VERB_BUILD, port->key))
            continue;
        const char *work = port->guns_building > 0
                               ? text_format(arena, "building %d guns for %s", port->guns_building,
                                             date_name(arena, port->ready))
                               : "idle";
        add(template, text_format(arena, "%s, on %s, is %s.", port->name, port->lake->name, work),
            NULL);
    }
}

static Template fill_in(const Picture *picture)
{
    Template template = {resolver_of(picture), .written = {.arena = picture->arena}};
    template.section = "Forces. Say, for instance: move FORCE to PLACE";
    FOR_EACH (const Force, force, picture->forces) {
        if (commands(&template, VERB_HOLD, force->key))
            add_force(&template, force);
    }
    template.section = "Other standing orders. To end one, put 'cancel' before it";
    FOR_EACH (const Order, order, picture->orders) {
        if (index_get(&template.written, order->key) == NULL &&
            order_is_viewers(&template.resolver, order))
            add_standing(&template, "", order);
    }
    template.section = "Garrisons. Say: form NAME from the garrison of PLACE";
    FOR_EACH (const Place, place, picture->places) {
        const char *troops = troops_of(&template, NULL, place);
        if (troops != NULL)
            add(&template, text_format(picture->arena, "%s, %s.", place->name, troops), NULL);
    }
    add_ports(&template);
    return template;
}

static const char *heading(const Picture *picture)
{
    const Player *player = picture->viewer.player;
    return text_format(picture->arena, "%s orders for %s%s%s", side_adjective(picture->side),
                       date_name(picture->arena, prospect_orders_month(picture)),
                       player != NULL ? ", from " : "", player != NULL ? player->name : "");
}

const char *report_supply_in_hand(const Picture *picture)
{
    const int due = income_due(picture->rules, picture->war, picture->side);
    return text_format(
        picture->arena, "Supply in hand: %d%s.", picture_nation(picture, picture->side)->supply,
        due > 0 ? text_format(picture->arena, ", and %d due before anybody marches", due) : "");
}

/* The orders that last a season, as far as the campaign's rules have them. */
static const char *lesson(const Picture *picture)
{
    static const struct {
        Verb verb;
        const char *example;
    } examples[] = {
        {VERB_SUPPORT, "FORCE support PLACE"},
        {VERB_ATTACK_ONLY, "FORCE attack only at 3 to 2"},
        {VERB_ENTRENCH, "entrench FORCE"},
        {VERB_SCOUT, "scout PLACE with FORCE"},
        {VERB_CALL_OUT, "call out 1000 militia in REGION"},
    };
    Buffer others = {.arena = picture->arena};
    for (int i = 0; i < COUNT_OF(examples); i++) {
        if (grammar_lacks(picture->rules, examples[i].verb) == NULL)
            buffer_add_item(&others, "; ", examples[i].example);
    }
    return text_format(picture->arena, "%s.",
                       TEXT_JOIN(picture->arena, ", and you can say: ",
                                 "A march may add 'via PLACE' and 'then to PLACE'",
                                 buffer_text(&others)));
}

/* Short enough that no mail program wraps a comment into a line of its own. No line ends
 * in a tag, which would be taken for HTML. */
static void add_comment(Buffer *text, const char *comment)
{
    enum { WIDTH = 68 };
    size_t column = 0;
    const TextList words = text_split(text->arena, comment, " ");
    FOR_ITEMS (const char *, word, words) {
        if (column == 0 || (column + strlen(*word) >= WIDTH && !text_ends_with(word[-1], ">"))) {
            buffer_add(text, column == 0 ? "#" : "\n#");
            column = 1;
        }
        buffer_format(text, " %s", *word);
        column += strlen(*word) + 1;
    }
    buffer_add(text, words.count > 0 ? "\n" : "");
}

const char *report_template_text(const Picture *picture)
{
    const Template template = fill_in(picture);
    Buffer text = {.arena = picture->arena};
    add_comment(&text, heading(picture));
    add_comment(&text, report_supply_in_hand(picture));
    add_comment(&text, "Write one order to a line. Orders stand until they are done or changed, so "
                       "taking a line out changes nothing. The player's guide lists them all.");
    add_comment(&text, lesson(picture));
    FOR_ITEMS (const TemplateEntry, entry, template.entries) {
        if (entry->section != NULL) {
            buffer_add(&text, "\n");
            add_comment(&text, text_format(picture->arena, "== %s", entry->section));
        }
        buffer_add(&text, entry->order != NULL && *entry->note != '\0' ? "\n" : "");
        add_comment(&text, entry->note);
        if (entry->order != NULL)
            buffer_format(&text, "%s\n", entry->order);
    }
    return buffer_text(&text);
}

void report_template(Doc *doc, const Picture *picture)
{
    static const Column columns[] = {{"order", "Order"}, {"note", "Note"}, {"month", "Month"}};
    const Template template = fill_in(picture);
    doc_title(doc, "%s", heading(picture));
    doc_code(doc, report_template_text(picture));
    Table *table = DOC_DATA(doc, columns);
    FOR_ITEMS (const TemplateEntry, entry, template.entries)
        TABLE_ROW(table, cell_text(entry->order != NULL ? entry->order : ""),
                  cell_text(entry->note), cell_text(date_key(picture->arena, picture->war->date)));
}
