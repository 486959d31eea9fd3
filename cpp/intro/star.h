// The intro's secondary buffer: a star that wakes, turns, and shrinks to a glow round the spark.
#pragma once

#include "core/surface.h"

namespace glowtable::intro {

// The whole screen at a time in seconds. It falls to 0 at every edge.
Bytes drawStar(double time);

} // namespace glowtable::intro
