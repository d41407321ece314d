/* The famous fields of tabletop/fields.csv, of tabletop/scenario/plan.h. */
#include "tabletop/scenario/figure.h"

#include "base/number.h"

typedef struct {
    int row;
    const char *places;
    const char *kind; /* a feature's, or "top", "shore", "ground" or "attack" */
    const char *name;
    const char *points;
} FieldRow;

static const Field fields[] = {
    {TEXT_FIELD(FieldRow, places), .required = true},
    {TEXT_FIELD(FieldRow, kind), .required = true},
    {TEXT_FIELD(FieldRow, name)},
    {TEXT_FIELD(FieldRow, points), .required = true},
    {ROW_FIELD(FieldRow, row)},
};
static const Shape shape = SHAPE(FieldRow, fields);

static bool names_place(Arena *arena, const FieldRow *row, const char *key)
{
    const TextList keys = text_split(arena, row->places, " ,;");
    FOR_ITEMS (const char *const, each, keys) {
        if (text_alike(arena, *each, key))
            return true;
    }
    return false;
}

Figure plan_read_points(Arena *arena, const char *text)
{
    const TextList numbers = text_split(arena, text, " ,;");
    Figure points = {0};
    for (int i = 0; i < numbers.count; i += 2) {
        int x = 0;
        int y = 0;
        if (i + 1 == numbers.count || number_parse_fixed(numbers.at[i], 1, &x) != NULL ||
            number_parse_fixed(numbers.at[i + 1], 1, &y) != NULL || min_int(x, y) < 0 ||
            x > 10 * USUAL_WIDTH || y > 10 * USUAL_DEPTH)
            return (Figure){0};
        LIST_PUSH(arena, &points, (PlanPoint){x / 10.0, y / 10.0});
    }
    return points;
}

/* Two points of an area are its middle and its size. */
static Figure outline_of(Arena *arena, FeatureKind kind, Figure points)
{
    if (points.count != 2 || feature_is_line(kind))
        return points;
    return (kind == FEATURE_FIELD ? figure_box
            : kind == FEATURE_FORT
                ? figure_bastions
                : figure_blob)(arena, points.at[0], points.at[1].x, points.at[1].y);
}

static Edge nearest_edge(PlanPoint point)
{
    const double inches[] = {point.y, USUAL_WIDTH - point.x, USUAL_DEPTH - point.y, point.x};
    Edge nearest = EDGE_TOP;
    for (Edge edge = EDGE_TOP; edge < EDGE_NONE; edge++)
        nearest = inches[edge] < inches[nearest] ? edge : nearest;
    return nearest;
}

/* Gives the cause if the points will not do. */
static const char *add_feature(Arena *arena, Plan *plan, FeatureKind kind, const FieldRow *row,
                               Figure points)
{
    if (feature_is_model(kind)) {
        FOR_ITEMS (const PlanPoint, at, points)
            LIST_PUSH(arena, &plan->features,
                      (Feature){kind, at == points.at ? row->name : "",
                                figure_box(arena, *at, 2.8, kind == FEATURE_BUILDING ? 2 : 2.8)});
        return NULL;
    }
    if (points.count < 2)
        return "it needs two points or more";
    LIST_PUSH(arena, &plan->features, (Feature){kind, row->name, outline_of(arena, kind, points)});
    if (kind == FEATURE_WATER && plan->water == EDGE_NONE)
        plan->water = nearest_edge(figure_middle(points));
    return NULL;
}

static void read_row(Plan *plan, const Sheet *sheet, const FieldRow *row, Error *error)
{
    Arena *arena = error->arena;
    const int kind = word_find(arena, &feature_words, row->kind);
    const Figure points = plan_read_points(arena, row->points);
    const char *cause = NULL;
    const bool shore = text_alike(arena, row->kind, "shore");
    plan->famous |= !shore;
    if (shore || text_alike(arena, row->kind, "top")) {
        int *bearing = shore ? &plan->shore_bearing : &plan->top;
        if (number_parse(row->points, bearing) != NULL || *bearing < 0 || *bearing >= 360)
            cause = "it must be a bearing from 0 to 359";
    } else if (points.count == 0) {
        cause = "it must be pairs of inches, across and down a table of 72 by 48";
    } else if (text_alike(arena, row->kind, "ground")) {
        plan->ground = points.at[0];
        plan->ground_name = *row->name != '\0' ? row->name : plan->ground_name;
    } else if (text_alike(arena, row->kind, "attack")) {
        plan->attack = nearest_edge(points.at[0]);
    } else if (kind >= 0) {
        cause = add_feature(arena, plan, (FeatureKind)kind, row, points);
    } else {
        sheet_fault(sheet, row->row, "kind", error, "'%s' is not top, shore, ground, attack, %s",
                    row->kind, word_choices(arena, &feature_words));
    }
    if (cause != NULL)
        sheet_fault(sheet, row->row, "points", error, "%s", cause);
}

bool plan_read_famous(Plan *plan, const Workbook *tabletop, const char *key, Error *error)
{
    const int faults = error->count;
    const Sheet *sheet = workbook_require(tabletop, "tabletop/fields.csv", error);
    LIST(FieldRow) rows = {0};
    if (!SHEET_READ_LIST(sheet, &shape, &rows, error))
        return false;
    Plan other = {0};
    plan->ground_name = "the middle of the table";
    FOR_ITEMS (const FieldRow, row, rows) {
        read_row(names_place(error->arena, row, key) ? plan : &other, sheet, row, error);
    }
    return error->count == faults;
}
