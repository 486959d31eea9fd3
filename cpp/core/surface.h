#pragma once

#include "core/checks.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace glowtable {

inline constexpr int kScreenWidth = 320;
inline constexpr int kScreenHeight = 200;
// The largest width or height of a Glow or a HicolorScreen.
inline constexpr int kMaxSide = 2048;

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
  if (size <= 0 || limit <= 0 || position >= limit || position <= -size) {
    return {};
  }
  return {std::max(0, -position), position < limit - size ? size : limit - position};
}

// Every offset into a surface fits in an int.
constexpr std::size_t areaOf(int width, int height) {
  constexpr int kMostPixels = 1 << 30;
  checkRange("width", width, 0, kMostPixels);
  checkRange("height", height, 0, kMostPixels / std::max(width, 1));
  return static_cast<std::size_t>(width) * height;
}

// A rectangle of pixels, row after row, that starts out zeroed.
template <class Pixel> struct Surface {
  int width = 0;
  int height = 0;
  std::vector<Pixel> pixels;

  Surface() = default;
  Surface(int columns, int rows) : width(columns), height(rows), pixels(areaOf(columns, rows)) {}

  // The members are public, so whatever reads `pixels` in bulk first checks that they still agree.
  void checkShape(const char* argument) const { checkLength(argument, pixels.size(), areaOf(width, height)); }

  Pixel& at(int x, int y) { return pixels[checkedOffset(x, y)]; }
  const Pixel& at(int x, int y) const { return pixels[checkedOffset(x, y)]; }
  const Pixel& at(Point point) const { return at(point.x, point.y); }
  bool contains(int x, int y) const { return x >= 0 && y >= 0 && x < width && y < height; }
  std::size_t offset(int x, int y) const { return static_cast<std::size_t>(y) * width + x; }

  Surface crop(Point corner, int columns, int rows) const {
    Surface part(columns, rows);
    for (int y = 0; y < rows; ++y) {
      for (int x = 0; x < columns; ++x) {
        part.at(x, y) = at(corner.x + x, corner.y + y);
      }
    }
    return part;
  }

private:
  std::size_t checkedOffset(int x, int y) const {
    checkRange("x", x, 0, width - 1);
    checkRange("y", y, 0, height - 1);
    if (offset(x, y) >= pixels.size()) {
      checkShape("the number of pixels");
    }
    return offset(x, y);
  }
};

using Bytes = Surface<std::uint8_t>;

} // namespace glowtable
