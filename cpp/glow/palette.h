#pragma once

#include "core/colour.h"
#include "glow/mix.h"

namespace glowtable {

// The 256 VGA colours (6 bits a channel) that serve the mix best, by splitting and then k-means.
// They are laid out as eight runs of 32 that rise and fall in turn, so cycling them never jumps.
Palette fitPalette(const Mix& mix);

} // namespace glowtable
