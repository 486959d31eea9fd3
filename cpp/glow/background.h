// What goes into the secondary buffer. The original star's equation is not known; these are ours.
#pragma once

#include "core/surface.h"

#include <array>

namespace glowtable {

enum class Background : std::uint8_t { Star, Plasma, Spiral, Checks };
inline constexpr std::array kBackgroundNames{"star", "plasma", "spiral", "checks"};

// The whole screen. The bands move by one wavelength as `drift` goes from 0 to 255.
Bytes drawBackground(Background background, int drift);

// The same, with no drift, at any point of the screen; a pixel's centre is at x + 0.5, y + 0.5.
std::uint8_t backgroundAt(Background background, double x, double y);

} // namespace glowtable
