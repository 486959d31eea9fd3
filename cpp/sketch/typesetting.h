// Sets text in the stroke font: centred, in as many lines as let it be largest.
#pragma once

#include "sketch/strokes.h"

#include <span>

namespace glowtable::sketch {

struct Typeset {
  // In pixels from the screen's centre.
  Strokes strokes;
  // Of a capital, in pixels.
  double height = 0;
  // The characters that the font lacks, once each. They leave a gap.
  std::vector<int> missing;
};

// `slant` is how far a stroke leans for each pixel that it rises.
Typeset typeset(std::span<const int> text, double slant);

} // namespace glowtable::sketch
