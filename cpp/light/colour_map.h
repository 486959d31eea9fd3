// Light by table: for each level of darkness, the palette entry nearest to each colour dimmed that much.
#pragma once

#include "core/colour.h"

#include <span>

namespace glowtable {

inline constexpr int kLightLevels = 32;

// Row 0 leaves a colour as it is, and each further row takes away another 32nd.
constexpr Rgba darkened(Rgba colour, int row) {
  const auto scaled = [row](int value) { return (value * (kLightLevels - row) + kLightLevels / 2) / kLightLevels; };
  return rgb(scaled(colour.r), scaled(colour.g), scaled(colour.b));
}

// A column for each of the palette's entries, and a row for each level.
Bytes buildColourMap(std::span<const Rgba> palette);

} // namespace glowtable
