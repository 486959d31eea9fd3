// Interpolation, and the trigonometry of trig.h.
#pragma once

#include "core/trig.h"

#include <cmath>

namespace glowtable {

constexpr double lerp(double from, double to, double amount) { return from + (to - from) * amount; }
// Not a number gives 0.
constexpr double clampUnit(double value) {
  if (value > 1) {
    return 1;
  }
  return value > 0 ? value : 0;
}
constexpr double smoothStep(double from, double to, double value) {
  const double t = clampUnit((value - from) / (to - from));
  return t * t * (3 - 2 * t);
}

} // namespace glowtable
