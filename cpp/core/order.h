#pragma once

#include <span>
#include <vector>

namespace glowtable {

// The positions of `keys` from the smallest key to the largest. Equal keys keep their order.
std::vector<int> ascendingOrder(std::span<const int> keys);

} // namespace glowtable
