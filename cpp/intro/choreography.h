// Where the intro's stamps are at each moment: a spark, beads, a braided knot, the title, and the spark again.
#pragma once

#include "glow/stamp.h"

#include <vector>

namespace glowtable::intro {

// `time` is in seconds; `yaw` and `pitch` turn the camera from its own path, in turns.
std::vector<Stamp> stampsAt(double time, double yaw, double pitch);

} // namespace glowtable::intro
