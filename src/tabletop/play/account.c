#include "tabletop/play/account.h"

void account_add(Account *account, bool detail, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *text = text_vformat(account->arena, format, arguments);
    va_end(arguments);
    LIST_PUSH(account->arena, &account->lines,
              (AccountLine){text, account->turn, detail, account->secret});
}

void account_confide(Account *account, Side side)
{
    if (account != NULL)
        account->secret = side;
}

void modifiers_word(Modifiers *modifiers, const char *name, int value)
{
    Arena *arena = modifiers->account->arena;
    modifiers->words = modifiers->words == NULL
                           ? text_format(arena, "%s %+d", name, value)
                           : text_format(arena, "%s, %s %+d", modifiers->words, name, value);
}

int modifiers_close(const Modifiers *modifiers, const char *label)
{
    if (modifiers->words != NULL)
        DETAIL(modifiers, "%s: %s.", label, modifiers->words);
    return modifiers->total;
}
