// Trigonometry built from +, -, *, / and square roots, which IEEE 754 fixes to the bit.
// A platform's own sin and atan2 may differ in the last place, and that would move pixels.
// Angles are in turns: 1 is a full circle.
#pragma once

#include <cmath>

namespace glowtable {

double sinTurns(double turns);
double cosTurns(double turns);
// The direction of (x, y), from -0.5 to 0.5.
double directionTurns(double x, double y);

constexpr double lerp(double from, double to, double amount) { return from + (to - from) * amount; }
constexpr double clampUnit(double value) {
  if (value < 0) {
    return 0;
  }
  return value > 1 ? 1 : value;
}
constexpr double smoothStep(double from, double to, double value) {
  const double t = clampUnit((value - from) / (to - from));
  return t * t * (3 - 2 * t);
}
inline double length(double x, double y) { return std::sqrt(x * x + y * y); }
inline double fraction(double value) { return value - std::floor(value); }
inline int roundToInt(double value) { return static_cast<int>(std::floor(value + 0.5)); }

} // namespace glowtable
