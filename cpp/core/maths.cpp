#include "core/maths.h"

#include <numbers>

namespace glowtable {

namespace {
constexpr double kTurn = 2 * std::numbers::pi;
}

double sinTurns(double turns) {
  double folded = turns - std::floor(turns + 0.5);
  if (std::abs(folded) > 0.25) {
    folded = (folded > 0 ? 0.5 : -0.5) - folded;
  }
  const double x = folded * kTurn;
  const double x2 = x * x;
  return x *
         (1 + x2 * (-1.0 / 6 + x2 * (1.0 / 120 + x2 * (-1.0 / 5040 + x2 * (1.0 / 362880 - x2 * (1.0 / 39916800))))));
}

double cosTurns(double turns) { return sinTurns(turns + 0.25); }

double directionTurns(double x, double y) {
  const double across = std::abs(x);
  const double up = std::abs(y);
  if (across + up == 0) {
    return 0;
  }
  // The tangent of half the angle to the nearer axis is under 0.42, where the series settles quickly.
  const bool steep = up > across;
  const double t = (steep ? across : up) / ((steep ? up : across) + length(x, y));
  const double t2 = t * t;
  double turns =
      t * (1 + t2 * (-1.0 / 3 + t2 * (1.0 / 5 + t2 * (-1.0 / 7 + t2 * (1.0 / 9 - t2 * (1.0 / 11)))))) * (2 / kTurn);
  if (steep) {
    turns = 0.25 - turns;
  }
  if (x < 0) {
    turns = 0.5 - turns;
  }
  return y < 0 ? -turns : turns;
}

} // namespace glowtable
