#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace glowtable {

inline constexpr int kScreenWidth = 320;
inline constexpr int kScreenHeight = 200;

struct Point {
  int x = 0;
  int y = 0;
  bool operator==(const Point&) const = default;
};

// The columns, or rows, of a sprite that land on the surface, counted from the sprite's own corner.
struct VisibleRun {
  int first = 0;
  int end = 0;
};

constexpr VisibleRun clip(std::int32_t position, int size, int limit) {
  if (position >= limit || position <= -size) {
    return {};
  }
  return {std::max(0, -position), std::min(size, limit - position)};
}

// A rectangle of pixels, row after row, that starts out zeroed.
template <class Pixel> struct Surface {
  int width = 0;
  int height = 0;
  std::vector<Pixel> pixels;

  Surface() = default;
  Surface(int columns, int rows) : width(columns), height(rows), pixels(offset(0, rows)) {}

  Pixel& at(int x, int y) { return pixels[offset(x, y)]; }
  const Pixel& at(int x, int y) const { return pixels[offset(x, y)]; }
  const Pixel& at(Point point) const { return at(point.x, point.y); }
  bool contains(int x, int y) const { return x >= 0 && y >= 0 && x < width && y < height; }
  std::size_t offset(int x, int y) const { return static_cast<std::size_t>(y) * width + x; }

  // The rectangle must lie inside this surface.
  Surface crop(Point corner, int columns, int rows) const {
    Surface part(columns, rows);
    for (int y = 0; y < rows; ++y) {
      for (int x = 0; x < columns; ++x) {
        part.at(x, y) = at(corner.x + x, corner.y + y);
      }
    }
    return part;
  }
};

using Bytes = Surface<std::uint8_t>;

} // namespace glowtable
