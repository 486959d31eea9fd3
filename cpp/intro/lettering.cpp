#include "intro/lettering.h"

#include "core/maths.h"

#include <array>
#include <cstdint>
#include <numbers>
#include <ranges>
#include <span>
#include <vector>

namespace glowtable::intro {

namespace {

// A point that a stroke passes through, and its heading there in degrees. Letters are drawn upright with y upward:
// the baseline is 0, small letters reach 20 and tall ones 43.
struct Node {
  std::int16_t x;
  std::int16_t y;
  std::int16_t heading;
};

// Ends a stroke, and moves the origin to the right.
constexpr int kLifted = 999;
constexpr Node lift(std::int16_t advance = 0) { return {advance, 0, kLifted}; }

// clang-format off
constexpr auto kFirstLine = std::to_array<Node>({
    /* L */ {-4, 34, 290}, {10, 26, 0}, {26, 40, 90}, {21, 46, 180}, {14, 33, 265}, {11, 10, 255}, {0, -1, 180},
            {-7, 3, 90}, {-1, 7, 0}, {15, 0, 330}, {32, -5, 355}, lift(30),
    /* i */ {3, 20, 270}, {3, 6, 270}, {7, 1, 0}, {15, 9, 65}, lift(), 
            {3, 30, 180}, {3, 28, 0}, {3, 30, 180}, lift(15),
    /* g */ {14, 17, 130}, {9, 20, 180}, {0, 9, 270}, {6, 0, 0}, {15, 12, 78}, lift(),
            {15, 20, 270}, {15, -9, 270}, {9, -19, 180}, {4, -14, 90}, {15, -2, 35}, {23, 8, 60}, lift(23),
    /* h */ {0, 8, 60}, {11, 36, 90}, {7, 44, 180}, {3, 33, 270}, {3, 0, 270}, lift(),
            {4, 9, 75}, {13, 20, 0}, {17, 14, 270}, {17, 5, 270}, {21, 0, 0}, {29, 11, 70}, lift(27),
    /* t */ {4, 34, 270}, {4, 6, 270}, {9, 0, 0}, {19, 9, 60}, lift(), {-4, 22, 15}, {10, 23, 0}, {27, 27, 35}, lift(),
});
constexpr auto kSecondLine = std::to_array<Node>({
    /* f */ {16, 37, 100}, {11, 42, 180}, {4, 30, 270}, {4, -8, 270}, {-2, -19, 180}, {-7, -15, 110}, lift(),
            {-3, 20, 0}, {12, 20, 0}, lift(17),
    /* r */ {2, 20, 270}, {2, 0, 270}, lift(), {3, 10, 75}, {11, 20, 0}, {15, 18, 310}, lift(20),
    /* o */ {8, 20, 180}, {0, 10, 270}, {8, 0, 0}, {16, 10, 90}, {8, 20, 180}, lift(22),
    /* m */ {2, 20, 270}, {2, 0, 270}, lift(), {3, 11, 75}, {10, 20, 0}, {14, 14, 270}, {14, 0, 270}, lift(),
            {15, 11, 75}, {22, 20, 0}, {26, 14, 270}, {26, 5, 270}, {29, 0, 0}, {34, 5, 60}, lift(48),
    /* a */ {14, 18, 140}, {9, 20, 180}, {0, 9, 270}, {6, 0, 0}, {14, 10, 72}, lift(),
            {15, 20, 270}, {15, 5, 270}, {18, 0, 0}, {23, 5, 60}, lift(38),
    /* t */ {3, 31, 270}, {3, 6, 270}, {8, 0, 0}, {14, 5, 55}, lift(), {-3, 20, 0}, {11, 20, 0}, lift(18),
    /* a */ {14, 18, 140}, {9, 20, 180}, {0, 9, 270}, {6, 0, 0}, {14, 10, 72}, lift(),
            {15, 20, 270}, {15, 5, 270}, {18, 0, 0}, {23, 5, 60}, lift(26),
    /* b */ {2, 40, 270}, {2, 7, 270}, {8, 0, 0}, {17, 12, 90}, {11, 20, 180}, {3, 12, 250}, lift(23),
    /* l */ {2, 40, 270}, {2, 6, 270}, {6, 0, 0}, {11, 4, 55}, lift(14),
    /* e */ {1, 9, 5}, {14, 16, 90}, {9, 20, 180}, {0, 9, 270}, {8, 0, 0}, {18, 6, 50}, lift(),
});
// clang-format on

struct Line {
  std::span<const Node> nodes;
  double left;
  double baseline;
  double scale;
};

constexpr std::array kLines{Line{kFirstLine, -89, -11, 1.5}, Line{kSecondLine, -115, 59, 0.92}};
constexpr double kSlant = 0.24;

// How far a Bezier handle reaches, as a share of the chord, for the headings against the chord at its own end and at
// the other. This is John Hobby's rule, which draws a circle where one fits.
double handleReach(double own, double other) {
  const double bend = (sinTurns(own) - sinTurns(other) / 16) * (sinTurns(other) - sinTurns(own) / 16);
  return (2 + std::numbers::sqrt2 * bend * (cosTurns(own) - cosTurns(other))) /
         (3 * (1 + 0.618 * cosTurns(own) + 0.382 * cosTurns(other)));
}

double bezier(double from, double leaving, double arriving, double to, double t) {
  const double u = 1 - t;
  return u * u * (u * from + 3 * t * (from + leaving)) + t * t * (3 * u * (to - arriving) + t * to);
}

// Leaves four marks to a pixel along the curve between two nodes.
void write(const Line& line, double origin, Node from, Node to, std::vector<Ink>& marks) {
  const double chord = length(to.x - from.x, to.y - from.y);
  const double direction = directionTurns(to.x - from.x, to.y - from.y);
  const double start = from.heading / 360.0;
  const double end = to.heading / 360.0;
  const double leaving = chord * handleReach(start - direction, direction - end);
  const double arriving = chord * handleReach(direction - end, start - direction);
  const int steps = roundToInt(chord * 24);
  Ink last;
  double owed = 0.5;
  for (int step = 0; step <= steps; ++step) {
    const double t = static_cast<double>(step) / steps;
    const double x = bezier(from.x, leaving * cosTurns(start), arriving * cosTurns(end), to.x, t);
    const double y = bezier(from.y, leaving * sinTurns(start), arriving * sinTurns(end), to.y, t);
    Ink ink{line.left + line.scale * (origin + x + kSlant * y), line.baseline - line.scale * y};
    if (step > 0) {
      const double moved = length(ink.x - last.x, ink.y - last.y);
      // A pointed pen spreads as it is pulled down.
      ink.weight = 1 + (line.scale - 0.72) * smoothStep(0.2, 1, (ink.y - last.y) / moved);
      owed += 4 * moved;
    }
    if (owed >= 1) {
      owed -= 1;
      marks.push_back(ink);
    }
    last = ink;
  }
}

std::vector<Ink> writeTitle() {
  std::vector<Ink> marks;
  for (const Line& line : kLines) {
    int origin = 0;
    for (const Node* node = line.nodes.data(); node <= &line.nodes.back(); ++node) {
      if (node->heading == kLifted) {
        origin += node->x;
      } else if (node[1].heading != kLifted) {
        write(line, origin, node[0], node[1], marks);
      }
    }
  }
  // Trailing the pen, and then trailing that trail backward, leaves no lag.
  Ink hand = marks.front();
  for (Ink& mark : marks) {
    mark.handX = hand.x = lerp(hand.x, mark.x, 0.004);
    mark.handY = hand.y = lerp(hand.y, mark.y, 0.004);
  }
  for (Ink& mark : std::views::reverse(marks)) {
    mark.handX = hand.x = lerp(hand.x, mark.handX, 0.004);
    mark.handY = hand.y = lerp(hand.y, mark.handY, 0.004);
  }
  return marks;
}

} // namespace

Ink titleAt(double share) {
  static const std::vector<Ink> marks = writeTitle();
  return marks[static_cast<std::size_t>(clampUnit(share) * static_cast<double>(marks.size() - 1))];
}

} // namespace glowtable::intro
