#pragma once

#include "core/maths.h"
#include "core/surface.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

namespace glowtable {

// Laid out as ImageData wants it, and aligned so that a copy is one 32-bit move.
struct alignas(4) Rgba {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;
  std::uint8_t a = 255;
  bool operator==(const Rgba&) const = default;
};

using Picture = Surface<Rgba>;
using Palette = std::array<Rgba, 256>;

constexpr Rgba rgb(int r, int g, int b) {
  return {static_cast<std::uint8_t>(r), static_cast<std::uint8_t>(g), static_cast<std::uint8_t>(b)};
}
constexpr Rgba hexColour(int hex) { return rgb(hex >> 16, (hex >> 8) & 255, hex & 255); }
constexpr Rgba grey(int level) { return rgb(level, level, level); }

// From red, green and blue bytes.
inline std::vector<Rgba> coloursOf(std::span<const std::uint8_t> channels) {
  std::vector<Rgba> colours(channels.size() / 3);
  for (std::size_t i = 0; i < colours.size(); ++i) {
    colours[i] = {channels[3 * i], channels[3 * i + 1], channels[3 * i + 2]};
  }
  return colours;
}

// Repeats the top bits at the bottom, so that the largest 5- or 6-bit value becomes 255.
constexpr int widen(int value, int bits) { return (value << (8 - bits)) | (value >> (2 * bits - 8)); }

// Brightness from 0 to 255, with the customary 30/59/11 weights.
constexpr double luma(Rgba colour) { return (30 * colour.r + 59 * colour.g + 11 * colour.b) / 100.0; }

constexpr int squaredDistance(Rgba one, Rgba other) {
  const int r = one.r - other.r;
  const int g = one.g - other.g;
  const int b = one.b - other.b;
  return r * r + g * g + b * b;
}

// A colour before rounding, with channels from 0 to 255.
struct RealColour {
  double r = 0;
  double g = 0;
  double b = 0;

  static constexpr RealColour of(Rgba colour) {
    return {static_cast<double>(colour.r), static_cast<double>(colour.g), static_cast<double>(colour.b)};
  }
  constexpr RealColour towards(RealColour other, double amount) const {
    return {lerp(r, other.r, amount), lerp(g, other.g, amount), lerp(b, other.b, amount)};
  }
  constexpr Rgba rounded() const {
    // NOLINTNEXTLINE(bugprone-incorrect-roundings): no channel is negative.
    return rgb(static_cast<int>(r + 0.5), static_cast<int>(g + 0.5), static_cast<int>(b + 0.5));
  }
};

// The colour at `position`, 0 to 1, along evenly spaced 0xRRGGBB stops.
template <std::size_t Count> RealColour alongRamp(const std::array<int, Count>& stops, double position) {
  const double scaled = clampUnit(position) * (Count - 1);
  const int stop = std::min(static_cast<int>(scaled), static_cast<int>(Count) - 2);
  return RealColour::of(hexColour(stops[stop])).towards(RealColour::of(hexColour(stops[stop + 1])), scaled - stop);
}

} // namespace glowtable
