// How the figures of this module make their pictures.
#pragma once

#include "core/colour.h"

namespace glowtable {

template <class ColourAt> Picture painted(int width, int height, ColourAt colourAt) {
  Picture picture(width, height);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      picture.at(x, y) = colourAt(Point{x, y});
    }
  }
  return picture;
}

inline constexpr int kSwatchWidth = 24;

// Side by side.
inline Picture swatchesOf(std::span<const Rgba> colours) {
  return painted(static_cast<int>(colours.size()) * kSwatchWidth, kSwatchWidth / 3,
                 [colours](Point pixel) { return colours[pixel.x / kSwatchWidth]; });
}

} // namespace glowtable
