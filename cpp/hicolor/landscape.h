#pragma once

#include "core/colour.h"

namespace glowtable {

// Our battlefield, a screen in size: water, bright sand, meadow, dark forest, a road, a village and two armies.
Picture landscape();

} // namespace glowtable
