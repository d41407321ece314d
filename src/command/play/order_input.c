/* A file of orders as its bytes arrive, of command/call.h. */
#include "command/call.h"
#include "store/csv.h"
#include "store/decode.h"

bool call_order_file(Call *call, OrderFile *orders, const char **path)
{
    File file;
    if (!call_file(call, "file", &file))
        return false;
    *path = text_equal(call_path(call, "file"), "-") ? "Standard input" : call_text(call, "file");
    const char *text = decode_text(&file, *path, call->error);
    if (text == NULL)
        return false;
    if (text[strspn(text, " \t\n")] == '\0')
        return FAIL(call->error, "%s is empty. To send no new orders, say 'ready'.", *path);
    Sheet sheet;
    if (!order_file_is_sheet(call->arena, text) &&
        !text_ends_with(text_fold(call->arena, *path), "-csv"))
        *orders = order_file_from_text(call->arena, text);
    else if (csv_read(&file, *path, &sheet, call->error))
        *orders = order_file_from_sheet(call->arena, &sheet);
    else
        return false;
    return orders->lines.count <= ORDER_LINES_MAX ||
           FAIL(call->error, "%s has %s lines of orders, and one file may have %s.", *path,
                text_grouped(call->arena, orders->lines.count),
                text_grouped(call->arena, ORDER_LINES_MAX));
}
