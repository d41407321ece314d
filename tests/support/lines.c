#include "support/lines.h"

#include "base/buffer.h"
#include "command/play/order_input.h"

OrderFile lines_read(const char *name, const char *bytes)
{
    OrderInput input;
    ASSERT_OK(order_input_read(&(File){name, bytes, strlen(bytes)}, name, &input, &error));
    return input.orders;
}

const char *lines_refused(const char *name, const char *bytes, size_t size)
{
    OrderInput input;
    Error refusal = {.arena = arena};
    ck_assert(!order_input_read(&(File){name, bytes, size}, name, &input, &refusal));
    return error_text(&refusal);
}

const char *lines_with(OrderFile file, LineRole first, LineRole last)
{
    Buffer text = {.arena = arena};
    FOR_ITEMS (const OrderLine, line, file.lines) {
        if (line->role >= first && line->role <= last)
            buffer_add_item(&text, " / ", line->text);
    }
    return buffer_text(&text);
}

const OrderLine *lines_find(OrderFile file, const char *text)
{
    const OrderLine *found = NULL;
    FOR_ITEMS (const OrderLine, line, file.lines)
        found = found == NULL && text_equal(line->text, text) ? line : found;
    ck_assert_msg(found != NULL, "no '%s' in: %s", text, lines_with(file, LINE_ORDER, LINE_ASIDE));
    return found;
}
