#include "sketch/strokes.h"

#include "core/maths.h"

#include <algorithm>

namespace glowtable::sketch {

namespace {

struct Segment {
  Node from;
  Node to;
  double span = 0;
};

std::vector<Segment> segmentsOf(const Strokes& strokes, double shortest) {
  std::vector<Segment> segments;
  for (std::size_t first = 0, end = 0; first < strokes.size(); first = end) {
    const std::size_t firstSegment = segments.size();
    double total = 0;
    for (end = first + 1; end < strokes.size() && !strokes[end].starts; ++end) {
      const Node from = strokes[end - 1];
      segments.push_back({from, strokes[end], length(strokes[end].x - from.x, strokes[end].y - from.y)});
      total += segments.back().span;
    }
    if (total == 0) {
      segments.push_back({strokes[first], strokes[first], shortest});
    } else if (total < shortest) {
      for (std::size_t i = firstSegment; i < segments.size(); ++i) {
        segments[i].span *= shortest / total;
      }
    }
  }
  return segments;
}

} // namespace

Path spaceEvenly(const Strokes& strokes, double spacing, double shortest) {
  const std::vector<Segment> segments = segmentsOf(strokes, shortest);
  double total = 0;
  for (const Segment& segment : segments) {
    total += segment.span;
  }
  const int count = std::clamp(roundToInt(total / spacing), 1, kMostPoints);
  Path path{{}, total / count};
  double next = path.spacing / 2;
  for (const auto& [from, to, span] : segments) {
    const auto heading = static_cast<short>(roundToInt(256 * directionTurns(to.x - from.x, to.y - from.y)) & 255);
    const auto sixteenths = [](double pixels) { return static_cast<short>(roundToInt(16 * pixels)); };
    while (next < span) {
      const double share = next / span;
      path.points.push_back({sixteenths(lerp(from.x, to.x, share)), sixteenths(lerp(from.y, to.y, share)), heading});
      next += path.spacing;
    }
    next -= span;
  }
  return path;
}

} // namespace glowtable::sketch
