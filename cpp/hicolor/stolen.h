// What it costs to give up any four of a 565 pixel's sixteen bits.
#pragma once

#include <array>
#include <cstdint>

namespace glowtable {

enum class Weighting : std::uint8_t { Equal, Perceptual };
inline constexpr std::array kWeightingNames{"equal", "perceptual"};
inline constexpr int kChoiceCount = 1820;

// The root mean square of the lost bits over all channel values, with each channel scaled to 255.
double lossOf(int stolen, Weighting weighting);

struct Ranking {
  Weighting weighting;
  // Every choice, least loss first.
  std::array<std::uint16_t, kChoiceCount> choices{};

  explicit Ranking(Weighting weights);
  // One more than the number of choices that lose less.
  int rankOf(int stolen) const;
};

} // namespace glowtable
