/* The armies in the field, their leaders, and what has been seen of the enemy's, of
 * report/state/lists.h. */
#include "report/state/lists.h"

#include "intel/prospect.h"
#include "report/cells.h"
#include "report/state/posture.h"
#include "rules/seniority.h"

typedef struct {
    int regiments;
    int men;
    int guns;
} Strength;

/* By a force's index. */
static const Strength *count_strengths(const Picture *picture)
{
    const int count = picture->forces.count;
    Strength *strengths = NEW_ARRAY(picture->arena, Strength,
                                    count > 0 ? picture->forces.at[count - 1]->index + 1 : 0);
    FOR_EACH (const Unit, unit, picture->units) {
        if (unit->force != NULL && unit_is_serving(unit)) {
            Strength *strength = &strengths[unit->force->index];
            strength->regiments++;
            strength->men += unit->men;
            strength->guns += unit->guns;
        }
    }
    return strengths;
}

static void add_obstacles(Doc *doc, const Picture *picture, const Outlook *outlook)
{
    FOR_EACH (const Force, force, picture->forces) {
        const Prospect *prospect = outlook_find(outlook, force->key);
        if (prospect != NULL && prospect->fate != FATE_DONE)
            doc_item(doc, "%s has no month of arrival. %s", force->name,
                     prospect_obstacle(doc->arena, prospect));
    }
}

static void add_sieges(Doc *doc, const NameResolver *resolver)
{
    FOR_EACH (const Siege, siege, resolver->picture->sieges)
        doc_item(doc, "%s troops have besieged %s since %s. Unrelieved, it falls at the end of %s.",
                 side_adjective(siege->besieger), siege->place->name,
                 date_name(doc->arena, siege->since),
                 date_name(doc->arena, prospect_fall(resolver, siege)));
}

static void add_sea_lift(Doc *doc, const Picture *picture)
{
    const Nation *britain = picture_nation(picture, SIDE_BRITISH);
    if (britain != NULL && britain->squadrons > 0)
        doc_paragraph(doc, "Britain has %s at sea, with room for %s men.",
                      text_counted(doc->arena, britain->squadrons, "squadron", "squadrons"),
                      text_grouped(doc->arena, nation_lift(britain, &picture->rules->war)));
}

void report_forces(Doc *doc, const Picture *picture)
{
    static const Column columns[] = {
        {"id", "Key", COLUMN_FOR_SCRIPTS},
        {"name", "Force"},
        {"side", "Side"},
        {"place", "Place"},
        {"men", "Men", .totalled = true},
        {"task", "Task"},
        {"arrives", "Arrives"},
        {"position", "Position", COLUMN_OPTIONAL},
        {"leader", "Leader", COLUMN_OPTIONAL},
        {"regiments", "Units", COLUMN_OPTIONAL, .totalled = true},
        {"guns", "Guns", COLUMN_OPTIONAL, .totalled = true},
        {"stance", "If attacked", COLUMN_OPTIONAL},
        {"player", "Player", COLUMN_OPTIONAL},
        {"notes", "Notes"},
    };
    Table *table = DOC_TABLE(doc, columns);
    table->when_empty = "There are no forces in the field.";
    table->one = "force";
    table->many = "forces";
    const NameResolver resolver = resolver_of(picture);
    const Outlook outlook = outlook_of(picture);
    const Strength *strengths = count_strengths(picture);
    FOR_EACH (const Force, force, picture->forces) {
        const Strength *strength = &strengths[force->index];
        const Prospect *prospect = outlook_find(&outlook, force->key);
        const Leader *leader = seniority_leader(picture->lists[RECORD_LEADER], force);
        TABLE_ROW(table, ID_AND_NAME(force), cell_owner(picture, force->side),
                  posture_station(picture, force), cell_number(strength->men),
                  cell_text(posture_task(&resolver, force)),
                  cell_date(doc->arena, prospect != NULL ? prospect->arrives : NO_DATE),
                  cell_text(posture_position(&resolver, force)), CELL_OF(leader),
                  cell_number(strength->regiments), cell_number(strength->guns),
                  cell_text(posture_stance(&resolver, force)), CELL_OF(force->player),
                  cell_text(posture_notes(&resolver, force)));
    }
    add_obstacles(doc, picture, &outlook);
    add_sieges(doc, &resolver);
    add_sea_lift(doc, picture);
}

void report_leaders(Doc *doc, const Picture *picture)
{
    static const Column columns[] = {
        {"id", "Key", COLUMN_FOR_SCRIPTS},
        {"name", "Name"},
        {"side", "Side"},
        {"rank", "Rank", COLUMN_OPTIONAL},
        {"rating", "Rating"},
        {"place", "Place"},
        {"force", "Force", COLUMN_OPTIONAL},
        {"state", "State", COLUMN_FOR_SCRIPTS},
        {"arrives", "Arrives"},
        {"killed", "Killed"},
        {"riding", "Riding"},
    };
    Table *table = DOC_TABLE(doc, columns);
    table->when_empty = "There are no leaders.";
    FOR_EACH (const Leader, leader, picture->leaders) {
        const char *state = leader->killed != NO_DATE    ? "killed"
                            : leader->arrives != NO_DATE ? "expected"
                                                         : "serving";
        TABLE_ROW(table, ID_AND_NAME(leader), cell_owner(picture, leader->side),
                  cell_text(leader->rank), cell_number(leader->rating), CELL_OF(leader->place),
                  CELL_OF(leader->force), cell_text(state), cell_date(doc->arena, leader->arrives),
                  cell_date(doc->arena, leader->killed), cell_text(posture_ride(picture, leader)));
    }
}

void report_sightings(Doc *doc, const Picture *picture)
{
    static const Column columns[] = {
        {"id", "Key", COLUMN_FOR_SCRIPTS},
        {"side", "Seen by"},
        {"date", "When"},
        {"year", "Year", COLUMN_FOR_SCRIPTS},
        {"month", "Month", COLUMN_FOR_SCRIPTS},
        {"place", "Place"},
        {"men", "Men, about"},
        {"lake", "Lake"},
        {"guns", "Guns, about"},
        {"position", "On the march"},
    };
    Table *table = DOC_TABLE(doc, columns);
    table->when_empty = "Nothing has been seen of the enemy.";
    FOR_EACH (const Sighting, sighting, picture->sightings)
        TABLE_ROW(table, cell_text(sighting->key), cell_owner(picture, sighting->side),
                  cell_date(doc->arena, sighting->date), cell_year(sighting->date),
                  cell_month(sighting->date), CELL_OF(sighting->place),
                  cell_optional(sighting->men), CELL_OF(sighting->lake),
                  cell_optional(sighting->guns),
                  cell_text(posture_of_sighting(doc->arena, sighting)));
    table_sort(table, table_column(table, "id"), false);
    table_sort(table, table_column(table, "date"), true);
}
