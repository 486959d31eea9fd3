#pragma once

#include "core/colour.h"

namespace glowtable {

// Our battlefield, a screen in size: water, bright sand, meadow, dark forest, a road and a depot.
const Picture& landscape();

} // namespace glowtable
