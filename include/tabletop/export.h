/* The order of battle as XML, which schema/order-of-battle.xsd describes. */
#ifndef TABLETOP_EXPORT_H
#define TABLETOP_EXPORT_H

#include "tabletop/layout.h"

const char *export_order_of_battle(Arena *arena, const Layout *layout);

#endif
