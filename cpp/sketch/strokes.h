// Lines for stamps to follow, and the points that lie evenly along them.
#pragma once

#include "sketch/motion.h"

#include <vector>

namespace glowtable::sketch {

struct Node {
  double x = 0;
  double y = 0;
  // The pen comes down here, and draws no line from the node before.
  bool starts = false;
};

using Strokes = std::vector<Node>;

inline constexpr int kMostPoints = 4096;

struct Path {
  std::vector<SketchPoint> points;
  // In pixels. It is wider than was asked for if the points would run out.
  double spacing = 0;
};

// Strokes are in pixels from the screen's centre. A shorter one counts as `shortest` long, so that a dot is as bright
// as a line.
Path spaceEvenly(const Strokes& strokes, double spacing, double shortest);

} // namespace glowtable::sketch
