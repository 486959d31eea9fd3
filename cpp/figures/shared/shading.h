// Ways to show a buffer of numbers, which has no colours of its own.
#pragma once

#include "core/colour.h"
#include "figures/shared/params.h"

#include <array>

namespace glowtable {

// `Contours` is false colour in bands of eight levels, which survives a washed-out projector.
enum class Shade : std::uint8_t { Glow, Grey, Contours };
inline constexpr std::array kShadeNames{"glow", "grey", "contours"};
inline constexpr Param kShadeParam = choiceParam("shade", kShadeNames);

// Intensities from 0 to 63.
Picture shaded(const Bytes& intensities, Shade shade);
Palette greys();
// Any bytes, each as that level of grey.
Picture asGrey(const Bytes& values);

// Lights up the pixels that the reader asked about by sinking all the others.
Rgba dimmed(Rgba colour);
inline constexpr Rgba kMarker = hexColour(0x4DFFC3);

} // namespace glowtable
