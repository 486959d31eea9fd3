#pragma once

#include "core/colour.h"
#include "core/simd.h"

#include <span>
#include <vector>

namespace glowtable {

// Finds the palette entry at the least squared RGB distance from a colour; the lowest index wins a tie.
// Entries are kept in order of r + g + b. A search walks outward from the last answer and stops
// where that sum alone rules out a better match, so runs of similar colours cost little.
class NearestColour {
public:
  explicit NearestColour(std::span<const Rgba> palette);
  std::uint8_t operator()(Rgba colour);

private:
  // Four entries, which are tried at once.
  struct Block {
    I32x4 r, g, b, index, sum;
  };
  std::vector<Block> blocks_;
  int last_ = 0;
};

} // namespace glowtable
