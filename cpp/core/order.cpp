#include "core/order.h"

#include <algorithm>
#include <numeric>

namespace glowtable {

std::vector<int> ascendingOrder(std::span<const int> keys) {
  std::vector<int> order(keys.size());
  std::iota(order.begin(), order.end(), 0);
  const auto before = [keys](int one, int other) {
    return keys[one] != keys[other] ? keys[one] < keys[other] : one < other;
  };
  // Heapsort, because std::sort adds kilobytes to the download.
  std::make_heap(order.begin(), order.end(), before);
  std::sort_heap(order.begin(), order.end(), before);
  return order;
}

} // namespace glowtable
