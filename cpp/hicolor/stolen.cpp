#include "hicolor/stolen.h"

#include "core/order.h"
#include "hicolor/format.h"

#include <bit>

namespace glowtable {

namespace {

// Whole numbers, so that choices which tie really do.
int lossKey(int stolen, Weighting weighting) { return roundToInt(lossOf(stolen, weighting) * 1e6); }

} // namespace

double lossOf(int stolen, Weighting weighting) {
  const auto weights = weighting == Weighting::Equal ? std::array{1, 1, 1} : std::array{30, 59, 11};
  double sum = 0;
  for (int c = 0; c < 3; ++c) {
    const Channel channel = layoutOf(Format::Rgb565).channels[c];
    // Each lost bit is set in half of all values, whatever the others are: mean squared plus variance.
    const int lost = channel.of(stolen);
    int quadrupled = lost * lost;
    for (int bit = 1; bit <= lost; bit *= 2) {
      quadrupled += (lost & bit) * bit;
    }
    sum += weights[c] * quadrupled / (4.0 * channel.max() * channel.max());
  }
  return 255 * std::sqrt(sum / (weights[0] + weights[1] + weights[2]));
}

Ranking::Ranking(Weighting weights) : weighting(weights) {
  std::array<std::uint16_t, kChoiceCount> unsorted{};
  std::array<int, kChoiceCount> keys{};
  for (int stolen = 0, found = 0; found < kChoiceCount; ++stolen) {
    if (std::popcount(static_cast<unsigned>(stolen)) == 4) {
      keys[found] = lossKey(stolen, weighting);
      unsorted[found++] = stolen;
    }
  }
  std::ranges::transform(ascendingOrder(keys), choices.begin(), [&unsorted](int place) { return unsorted[place]; });
}

int Ranking::rankOf(int stolen) const {
  const auto losesLess = [&](int other) { return lossKey(other, weighting) < lossKey(stolen, weighting); };
  return 1 + static_cast<int>(std::partition_point(choices.begin(), choices.end(), losesLess) - choices.begin());
}

} // namespace glowtable
