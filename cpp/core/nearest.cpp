#include "core/nearest.h"

#include "core/order.h"

namespace glowtable {

namespace {

constexpr int kLanes = 4;

int channelSum(Rgba colour) { return colour.r + colour.g + colour.b; }
I32x4 lesser(I32x4 one, I32x4 other) { return one < other ? one : other; }

} // namespace

NearestColour::NearestColour(std::span<const Rgba> palette) : blocks_((palette.size() + kLanes - 1) / kLanes) {
  checkRange("the length of palette", std::ssize(palette), 1, 256);
  std::vector<int> sums(palette.size());
  std::transform(palette.begin(), palette.end(), sums.begin(), channelSum);
  const std::vector<int> order = ascendingOrder(sums);
  for (std::size_t place = 0; place < blocks_.size() * kLanes; ++place) {
    // The last entry fills up the last block.
    const int index = order[std::min(place, order.size() - 1)];
    Block& block = blocks_[place / kLanes];
    const std::size_t lane = place % kLanes;
    block.r[lane] = palette[index].r;
    block.g[lane] = palette[index].g;
    block.b[lane] = palette[index].b;
    block.index[lane] = index;
    block.sum[lane] = sums[index];
  }
}

std::uint8_t NearestColour::operator()(Rgba colour) {
  // Distance above index in one number, so that a single comparison also settles ties.
  const auto score = [r = int{colour.r}, g = int{colour.g}, b = int{colour.b}](const Block& block) {
    const I32x4 distances =
        (block.r - r) * (block.r - r) + (block.g - g) * (block.g - g) + (block.b - b) * (block.b - b);
    const I32x4 scores = (distances << 8) | block.index;
    const I32x4 pairs = lesser(scores, __builtin_shufflevector(scores, scores, 2, 3, 0, 1));
    return lesser(pairs, __builtin_shufflevector(pairs, pairs, 1, 0, 3, 2))[0];
  };
  const int sum = channelSum(colour);
  const int start = last_;
  int best = score(blocks_[start]);
  const auto visit = [&](int i, int gap) {
    if (gap > 0 && gap * gap > 3 * (best >> 8)) {
      return false;
    }
    const int candidate = score(blocks_[i]);
    last_ = candidate < best ? i : last_;
    best = std::min(best, candidate);
    return true;
  };
  for (int i = start + 1; i < static_cast<int>(blocks_.size()) && visit(i, blocks_[i].sum[0] - sum); ++i) {
  }
  for (int i = start - 1; i >= 0 && visit(i, sum - blocks_[i].sum[kLanes - 1]); --i) {
  }
  return static_cast<std::uint8_t>(best);
}

} // namespace glowtable
