// The foreground as it would be without the limits that make it gritty. With every limit kept,
// it holds the same numbers as the rasterizer's buffer.
#pragma once

#include "glow/stamp.h"

namespace glowtable {

struct Limits {
  // Samples to a pixel, across and down. The real grid has 1.
  int fineness = 1;
  // Texels are rounded to whole levels.
  bool levels = true;
  // The profile is read at the nearest of 32 x 32 texels.
  bool sampling = true;
};

// The part of the screen at `corner`, of `size` pixels. No sum of the footprint's texels may wrap.
Surface<float> idealIntensities(const Footprint& footprint, std::span<const Stamp> stamps, Point corner, Point size,
                                Limits limits);

} // namespace glowtable
