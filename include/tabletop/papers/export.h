/* The order of battle as XML, which schema/order-of-battle.xsd describes. */
#ifndef TABLETOP_PAPERS_EXPORT_H
#define TABLETOP_PAPERS_EXPORT_H

#include "tabletop/army/layout.h"

const char *export_order_of_battle(Arena *arena, const Layout *layout);

#endif
