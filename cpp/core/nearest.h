#pragma once

#include "core/colour.h"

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
  struct Entry {
    Rgba colour;
    int sum = 0;
    int index = 0;
  };
  std::vector<Entry> entries_;
  int last_ = 0;
};

} // namespace glowtable
