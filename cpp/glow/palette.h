#pragma once

#include "core/colour.h"
#include "glow/mix.h"

namespace glowtable {

// A picture of up to 256 colours.
struct IndexedPicture {
  Bytes indices;
  // From dark to bright.
  std::vector<Rgba> colours;
};

// Reduces a picture to the VGA colours that serve it best. Alpha is ignored.
IndexedPicture indexPicture(int width, int height, std::span<const Rgba> pixels);

// The VGA colours (6 bits a channel) that serve the mix best, by splitting and then k-means.
// They are laid out as runs of 32 that rise and fall in turn, so cycling them never jumps.
Palette fitPalette(const Mix& mix, int count = 256);

// The mix at evenly spaced pairs, with about four levels of glow to each of background: 32 by 8 for 256 colours.
Palette gridPalette(const Mix& mix, int count);

} // namespace glowtable
