// The colour that we want for each pair of buffer values. It is illustrative: the original table is not known.
#pragma once

#include "core/colour.h"

#include <array>
#include <span>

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
  // In place of the sky: a picture's colours, for which `b` is then an index. Any later index is black.
  std::span<const Rgba> picture{};

  const Ramps& ramps() const { return own != nullptr ? *own : rampsOf(scheme); }
  // `a` is the foreground, 0 to 63, and `b` the secondary, 0 to 255.
  RealColour colour(double a, double b) const;
};

} // namespace glowtable
