// The soft 32 x 32 texture that every stamp is scaled from. The row length is reported; the profiles are ours.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace glowtable {

inline constexpr int kTextureSide = 32;
using Texture = std::array<std::uint8_t, std::size_t{kTextureSide} * kTextureSide>;

enum class Profile : std::uint8_t { Bell, Cone, Spike, Ring, Sparkle };
inline constexpr std::array kProfileNames{"bell", "cone", "spike", "ring", "sparkle"};

struct Footprint {
  Profile profile = Profile::Bell;
  int peak = 63;
  // The share of the radius, in percent, over which the value falls. 0 gives a hard edge.
  int softness = 100;

  // The value before rounding, at a position in texels from the texture's corner.
  double valueAt(double u, double v) const;
  Texture texture() const;
};

} // namespace glowtable
