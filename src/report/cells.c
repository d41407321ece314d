#include "report/cells.h"

Cell cell_record(const Record *record)
{
    if (record == NULL)
        return cell_text("");
    Cell cell = cell_reference(record->key, record_title(record));
    cell.noun = record_type(record->record_kind)->noun;
    return cell;
}

Cell cell_record_name(const Record *record)
{
    Cell cell = cell_name(record->key, record->name);
    cell.noun = record_type(record->record_kind)->noun;
    return cell;
}

Cell cell_side(Side side)
{
    return (Cell){.type = CELL_TEXT, .text = side_key(side), .shown = side_adjective(side)};
}

Cell cell_owner(const Picture *picture, Side side)
{
    Cell cell = cell_side(side);
    cell.shown = side != picture->side ? cell.shown : "";
    return cell;
}

Cell cell_unknown(void)
{
    return (Cell){.type = CELL_NO_NUMBER};
}

Cell cell_signed(Arena *arena, int number)
{
    Cell cell = cell_number(number);
    cell.shown = text_format(arena, "%+d", number);
    return cell;
}
