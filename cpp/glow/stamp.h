// The stamp rasterizer. The reference kernel reads like docs/arithmetic.md and takes an observer, which is
// how traces are made. `accumulate` uses the SIMD kernel of stamper.h, and gives the same bytes.
#pragma once

#include "core/fixed.h"
#include "core/surface.h"
#include "glow/footprint.h"

#include <algorithm>
#include <cstdint>
#include <span>

namespace glowtable {

inline constexpr int kMaxIntensity = 63;
inline constexpr int kMaxStampSize = 512;

// A square of 1 to kMaxStampSize pixels, at any position.
struct Stamp {
  std::int32_t left = 0;
  std::int32_t top = 0;
  std::int32_t size = 1;

  bool covers(Point pixel) const {
    return pixel.x >= left && pixel.y >= top && pixel.x - size < left && pixel.y - size < top;
  }
};

constexpr void checkStampSize(int size) { checkRange("a stamp's size", size, 1, kMaxStampSize); }

constexpr Fixed stepFor(int size) {
  checkStampSize(size);
  return Fixed::ratio(32, size); // (32 << 16) / size
}

constexpr Fixed sampleAt(Fixed step, int pixel) { return step.half() + step * pixel; }

struct Addition {
  int sum = 0;
  int value = 0;
};

constexpr Addition addTexel(int destination, int texel) {
  const int sum = (destination + texel) & 255;
  const int value = std::min(sum, 63);
  return {sum, value};
}

// What one stamp did to one pixel.
struct Fragment {
  Point pixel;
  Fixed u;
  Fixed v;
  int texel = 0;
  Addition addition;
};

template <class Observer> void drawStamp(Bytes& buffer, const Texture& texture, Stamp stamp, Observer observe) {
  const Fixed step = stepFor(stamp.size);
  const auto rows = clip(stamp.top, stamp.size, buffer.height);
  const auto columns = clip(stamp.left, stamp.size, buffer.width);

  for (int j = rows.first; j < rows.end; ++j) {
    for (int i = columns.first; i < columns.end; ++i) {
      const Fixed u = sampleAt(step, i);
      const Fixed v = sampleAt(step, j);
      const int texel = texture[v.whole() * 32 + u.whole()];

      auto& pixel = buffer.at(stamp.left + i, stamp.top + j);
      const Addition addition = addTexel(pixel, texel);
      pixel = addition.value;
      observe(Fragment{{stamp.left + i, stamp.top + j}, u, v, texel, addition});
    }
  }
}

// Both start from a buffer of zeros.
Bytes accumulateReference(int width, int height, const Texture& texture, std::span<const Stamp> stamps);
Bytes accumulate(int width, int height, const Texture& texture, std::span<const Stamp> stamps);

} // namespace glowtable
