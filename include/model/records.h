/* Every kind of record. */
#ifndef MODEL_RECORDS_H
#define MODEL_RECORDS_H

#include "model/army.h"
#include "model/battle.h"
#include "model/event.h"
#include "model/force.h"
#include "model/log.h"
#include "model/map.h"
#include "model/navy.h"
#include "model/order.h"
#include "model/war.h"

#endif
