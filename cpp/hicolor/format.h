// 16-bit pixel formats as data, so that 565 and 555 share every kernel.
#pragma once

#include "core/colour.h"

#include <array>
#include <cstdint>
#include <span>

namespace glowtable {

using Screen = Surface<std::uint16_t>;

struct Channel {
  int shift = 0;
  int bits = 0;

  constexpr int max() const { return (1 << bits) - 1; }
  constexpr int of(int pixel) const { return (pixel >> shift) & max(); }
};

struct PixelFormat {
  std::array<Channel, 3> channels;
  // Where a0, a1, a2 and a3 sit in a table index.
  std::array<int, 4> alphaBits;

  constexpr int placeAlpha(int alpha) const {
    int placed = 0;
    for (int bit = 0; bit < 4; ++bit) {
      placed |= ((alpha >> bit) & 1) << alphaBits[bit];
    }
    return placed;
  }
  constexpr int alphaOf(int index) const {
    int alpha = 0;
    for (int bit = 0; bit < 4; ++bit) {
      alpha |= ((index >> alphaBits[bit]) & 1) << bit;
    }
    return alpha;
  }
  // The colour bits that are left.
  constexpr int mask() const { return 0xFFFF ^ placeAlpha(15); }

  // The nearest pixel to an 8-bit colour.
  std::uint16_t pack(Rgba colour) const;
  Rgba display(int pixel) const;
  // Many at once. The spans are equally long.
  void pack(std::span<const Rgba> colours, std::span<std::uint16_t> pixels) const;
  void display(std::span<const std::uint16_t> pixels, std::span<Rgba> colours) const;
};

enum class Format : std::uint8_t { Rgb565, Rgb555 };
inline constexpr std::array kFormatNames{"565", "555"};
inline constexpr std::array kFormats{
    PixelFormat{{{{11, 5}, {5, 6}, {0, 5}}}, {0, 5, 6, 11}},
    PixelFormat{{{{10, 5}, {5, 5}, {0, 5}}}, {0, 5, 10, 15}},
};

constexpr const PixelFormat& layoutOf(Format format) { return chosen("format", format, kFormats); }

Screen toScreen(const Picture& picture, const PixelFormat& format);
Picture toPicture(const Screen& screen, const PixelFormat& format);

} // namespace glowtable
