// The intro's own palette and table: a fire that starts in violet, over a cold star.
#pragma once

#include "glow/lookup.h"

namespace glowtable::intro {

// Built once. Where both buffers hold 0, the colour is true black.
const ColourTables& colourTables();

} // namespace glowtable::intro
