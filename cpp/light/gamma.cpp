#include "light/gamma.h"

#include <algorithm>
#include <array>

namespace glowtable {

namespace {

// By Newton's method, since a platform's own pow may differ in the last place.
double fifthRoot(double value) {
  double root = 1;
  for (int round = 0; round < 16; ++round) {
    root = (4 * root + value / (root * root * root * root)) / 5;
  }
  return root;
}

double decoded(double share) {
  const double base = (share + 0.055) / 1.055;
  return share <= 0.04045 ? share / 12.92 : base * base * fifthRoot(base * base);
}

// The light at every value and halfway to the next, where rounding changes its answer.
const std::array<double, 511>& halfSteps() {
  static const auto lights = [] {
    std::array<double, 511> table{};
    for (int half = 0; half < 511; ++half) {
      table[half] = decoded(half / 510.0);
    }
    return table;
  }();
  return lights;
}

} // namespace

double lightOf(int stored) { return halfSteps()[2 * stored]; }

int storedFor(double light) {
  const auto& lights = halfSteps();
  return static_cast<int>(std::upper_bound(lights.begin(), lights.end(), light) - lights.begin()) / 2;
}

} // namespace glowtable
