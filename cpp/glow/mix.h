// The colour that we want for each pair of buffer values. It is illustrative: the original table is not known.
#pragma once

#include "core/colour.h"

#include <array>

namespace glowtable {

enum class Scheme : std::uint8_t { Ember, Aurora, Ice, Orchid };
inline constexpr std::array kSchemeNames{"ember", "aurora", "ice", "orchid"};

struct Ramps {
  std::array<int, 4> sky;
  std::array<int, 7> fire;
};

const Ramps& rampsOf(Scheme scheme);

struct Mix {
  Scheme scheme = Scheme::Ember;
  // How strongly the background feeds the glow, in percent.
  int shine = 45;
  // In place of the scheme's.
  const Ramps* own = nullptr;

  // `a` is the foreground, 0 to 63, and `b` the secondary, 0 to 255.
  RealColour colour(double a, double b) const;
  // Tells one scheme's mix from another, for caches.
  std::uint64_t key() const { return static_cast<int>(scheme) * 256 + shine; }
};

} // namespace glowtable
