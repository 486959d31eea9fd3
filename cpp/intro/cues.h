// When things happen in the intro, in seconds. The stamps and the star both keep to these.
#pragma once

#include "core/maths.h"

namespace glowtable::intro {

inline constexpr int kLoopTicks = 1620;
inline constexpr double kLoopSeconds = kLoopTicks / 60.0;
// The knot and the star at their best.
inline constexpr int kPosterTick = 600;
inline constexpr double kPosterTime = kPosterTick / 60.0;

struct Cue {
  double start;
  double end;

  constexpr double at(double share) const { return lerp(start, end, share); }
  // These go from 0 to 1, and stay there.
  constexpr double progress(double time) const { return clampUnit((time - start) / (end - start)); }
  constexpr double eased(double time) const { return smoothStep(start, end, time); }
};

// The spark runs once round the knot.
inline constexpr Cue kDraw{0.8, 7.2};
inline constexpr Cue kWake{3.5, 8.5};
// The knot's thread leaves it, end first, and each part lands in the title kFlight later.
inline constexpr Cue kUnravel{14, 19};
inline constexpr double kFlight = 1;
inline constexpr Cue kGlint{20.6, 23.2};
inline constexpr Cue kCollapse{23.4, 26.6};

} // namespace glowtable::intro
