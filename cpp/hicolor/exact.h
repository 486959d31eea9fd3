// The real-number blend, against which every shortcut is measured.
#pragma once

#include "hicolor/blend.h"

namespace glowtable {

// The error map has half a step to a shade, from four steps too dark to one too bright.
inline constexpr std::array kErrorShades{0xFFFFFF, 0xD2F4FF, 0x9CE0FF, 0x64C0FF, 0x3C96F5, 0x2869D7,
                                         0x1E41A0, 0x18245C, 0x000000, 0x8C4600, 0xFF9619};

// Red, green and blue in the format's own steps, not rounded.
using Levels = std::array<float, 3>;

Levels levelsOf(const PixelFormat& format, int pixel);
Levels blendExactly(const PixelFormat& format, Levels screen, Effect effect);
std::uint16_t nearestPixel(const PixelFormat& format, const Levels& levels);

// Signed errors in steps, over the channels of every pixel that was blended.
struct ErrorTally {
  int pixels = 0;
  double sum = 0;
  double absoluteSum = 0;
  float lowest = 0;
  float highest = 0;

  // Returns this pixel's mean error.
  float add(const PixelFormat& format, int pixel, const Levels& exact);
};

// A screen that keeps real numbers, so that no rounding builds up as sprites are stacked.
class ExactScreen {
public:
  ExactScreen(const Screen& ground, const PixelFormat& format);
  void blit(const Bytes& sprite, Point corner, const Effects& effects, bool skipZero);

  Levels at(Point pixel) const;
  Screen rounded() const;
  // Tallies the blended pixels of `screen`, and maps them: blue where too dark and orange where too bright.
  Picture errorMap(const Screen& screen, ErrorTally& tally) const;

private:
  struct Blended {
    int offset = 0;
    Levels levels{};
  };
  const PixelFormat* format_;
  Screen ground_;
  // One more than each pixel's place in `blended_`, or 0 while it is untouched.
  Surface<int> places_;
  std::vector<Blended> blended_;
};

} // namespace glowtable
