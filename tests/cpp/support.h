#pragma once

#include <algorithm>
#include <cstdint>
#include <random>

namespace glowtable {

// Seeded, and the same with every standard library, which the standard distributions are not.
class Random {
public:
  explicit Random(std::uint32_t seed) : engine_(seed) {}

  int between(int min, int max) { return min + static_cast<int>(engine_() % (max - min + 1)); }
  std::uint8_t byte() { return static_cast<std::uint8_t>(between(0, 255)); }

  template <class Range> Range filled(Range range, int max) {
    for (auto& element : range) {
      element = between(0, max);
    }
    return range;
  }

private:
  std::mt19937 engine_;
};

inline constexpr long kNoDifference = -1;

// Comparing whole buffers would print every byte of both on a failure, and not say where they part.
template <class Range> long firstDifference(const Range& one, const Range& other) {
  const auto [here, there] = std::mismatch(one.begin(), one.end(), other.begin(), other.end());
  return here == one.end() && there == other.end() ? kNoDifference : here - one.begin();
}

} // namespace glowtable
