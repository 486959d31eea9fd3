#include "core/nearest.h"

#include "core/order.h"

namespace glowtable {

namespace {
int channelSum(Rgba colour) { return colour.r + colour.g + colour.b; }
} // namespace

NearestColour::NearestColour(std::span<const Rgba> palette) : entries_(palette.size()) {
  std::vector<int> sums(palette.size());
  std::transform(palette.begin(), palette.end(), sums.begin(), channelSum);
  Entry* entry = entries_.data();
  for (const int index : ascendingOrder(sums)) {
    *entry++ = {palette[index], sums[index], index};
  }
}

std::uint8_t NearestColour::operator()(Rgba colour) {
  // Distance above index in one number, so that a single comparison also settles ties.
  const auto score = [colour](const Entry& entry) { return (squaredDistance(entry.colour, colour) << 8) | entry.index; };
  const int sum = channelSum(colour);
  const int count = static_cast<int>(entries_.size());
  const int start = last_;
  int best = score(entries_[start]);
  for (const int direction : {1, -1}) {
    for (int i = start + direction; i >= 0 && i < count; i += direction) {
      const int gap = (entries_[i].sum - sum) * direction;
      if (gap > 0 && gap * gap > 3 * (best >> 8)) {
        break;
      }
      if (const int candidate = score(entries_[i]); candidate < best) {
        best = candidate;
        last_ = i;
      }
    }
  }
  return static_cast<std::uint8_t>(best);
}

} // namespace glowtable
