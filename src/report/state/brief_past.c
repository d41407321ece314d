/* What happened in the last turn, of report/state/brief.h. */
#include "report/state/brief.h"

typedef struct {
    Arena *arena;
    const Picture *picture;
    LastTurn turn;
    BriefItems items;
    TextList told; /* the keys of forces whose story is in */
} Account;

static void add(Account *account, const char *text)
{
    LIST_PUSH(account->arena, &account->items, (BriefItem){text, ERRAND_NEWS});
}

static void add_fates(Account *account, OrderFateList fates)
{
    FOR_ITEMS (const OrderFate, fate, fates) {
        if (*fate->account == '\0')
            continue;
        add(account, fate->account);
        LIST_PUSH(account->arena, &account->told, fate->force);
    }
}

static const char *battle_in_a_line(const Account *account, const Battle *battle)
{
    Arena *arena = account->arena;
    const Side side = account->picture->side;
    const char *unit = battle->lake != NULL ? "guns" : "men";
    return text_format(
        arena, "Your side %s the %s, losing %s %s to the enemy's %s.",
        battle->winner == WINNER_DRAW  ? "drew"
        : (Side)battle->winner == side ? "won"
                                       : "lost",
        battle->name, text_grouped(arena, battle->lost[side] + battle->taken[side]), unit,
        text_grouped(arena, battle->lost[side_enemy(side)] + battle->taken[side_enemy(side)]));
}

static int size_of(const Battle *battle)
{
    return battle->strength[SIDE_US] + battle->strength[SIDE_BRITISH];
}

typedef RECORDS(const Battle) BattleList;

/* The largest first. */
static BattleList battles_fought(const Account *account)
{
    BattleList battles = {0};
    FOR_EACH (const Battle, battle, account->picture->battles) {
        const Battle *earlier = picture_find(account->turn.before, RECORD_BATTLE, battle->key);
        if (battle->state != BATTLE_FOUGHT || battle->scenario == SCENARIO_OVERRUN ||
            (earlier != NULL && earlier->state == BATTLE_FOUGHT))
            continue;
        LIST_PUSH(account->arena, &battles, battle);
        for (int i = battles.count - 1; i > 0 && size_of(battles.at[i - 1]) < size_of(battle);
             i--) {
            battles.at[i] = battles.at[i - 1];
            battles.at[i - 1] = battle;
        }
    }
    return battles;
}

static void add_battles(Account *account, BattleList battles, int first, int end)
{
    for (int i = first; i < min_int(end, battles.count); i++)
        LIST_PUSH(account->arena, &account->items,
                  (BriefItem){battle_in_a_line(account, battles.at[i]), ERRAND_BATTLE,
                              battles.at[i]->key});
}

static void add_places(Account *account, Side taker, const char *who)
{
    enum { NAMES_MAX = 5 };
    TextList names = {0};
    FOR_EACH (const Place, place, account->picture->places) {
        const Place *earlier = picture_find(account->turn.before, RECORD_PLACE, place->key);
        if (earlier != NULL && earlier->side != taker && place->side == taker)
            LIST_PUSH(account->arena, &names, place->name);
    }
    if (names.count > NAMES_MAX) {
        names.at[NAMES_MAX - 1] =
            text_format(account->arena, "%d other places", names.count - NAMES_MAX + 1);
        names.count = NAMES_MAX;
    }
    if (names.count > 0)
        add(account, text_format(account->arena, "%s took %s.", who,
                                 text_series(account->arena, names, "and")));
}

/* The latest blow to each of the viewer's forces that has no order's story to tell. */
static void add_blows(Account *account)
{
    const Picture *picture = account->picture;
    for (int i = picture->events.count - 1;
         i >= 0 && picture->events.at[i]->date >= account->turn.before->war->date; i--) {
        const Event *event = picture->events.at[i];
        const Force *force = picture_find(account->turn.before, RECORD_FORCE, event->subject);
        const bool blow = event->kind == EVENT_WITHDREW || event->kind == EVENT_FELL_BACK ||
                          event->kind == EVENT_RETREATED || event->topic == TOPIC_SUPPLY;
        if (blow && force != NULL && picture_commands(picture, force->player) &&
            !text_listed(account->told, force->key)) {
            add(account, event->text);
            LIST_PUSH(account->arena, &account->told, force->key);
        }
    }
}

static void add_arrivals(Account *account)
{
    const Picture *picture = account->picture;
    int men = 0;
    FOR_EACH (const Unit, unit, picture->units) {
        if (picture_commands(picture, unit_player(unit)) &&
            picture_find(account->turn.before, RECORD_UNIT, unit->key) == NULL)
            men += unit->men;
    }
    if (men > 0)
        add(account, text_format(account->arena, "New regiments bring you %s.",
                                 text_counted(account->arena, men, "man", "men")));
}

BriefItems brief_past(const Picture *picture, LastTurn turn)
{
    enum { CHIEF_BATTLES = 2 };
    Account account = {picture->arena, picture, turn};
    if (turn.before == NULL)
        return account.items;
    const OrderFateList fates = order_fates(picture, turn);
    const BattleList battles = battles_fought(&account);
    add_places(&account, side_enemy(picture->side), "The enemy");
    add_places(&account, picture->side, "Your side");
    add_battles(&account, battles, 0, CHIEF_BATTLES);
    add_fates(&account, fates);
    add_battles(&account, battles, CHIEF_BATTLES, battles.count);
    add_blows(&account);
    add_arrivals(&account);
    if (account.items.count == 0)
        add(&account, "Nothing befell your forces.");
    return account.items;
}
