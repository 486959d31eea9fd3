#include "hicolor/exact.h"

namespace glowtable {

namespace {

// The parts of the blend that do not depend on the screen, which hold all its divisions.
struct ExactEffect {
  double alphaMix = 0;
  std::array<double, 3> added{};

  static ExactEffect of(const PixelFormat& format, Effect effect) {
    ExactEffect exact{effect.mix / 255.0};
    for (int c = 0; c < 3; ++c) {
      const double colour = effect.colour[c] * format.channels[c].max() / 255.0;
      exact.added[c] = colour * (1 - exact.alphaMix);
    }
    return exact;
  }

  Levels over(Levels screen) const {
    for (int c = 0; c < 3; ++c) {
      screen[c] = static_cast<float>(screen[c] * alphaMix + added[c]);
    }
    return screen;
  }
};

} // namespace

Levels levelsOf(const PixelFormat& format, int pixel) {
  Levels levels;
  for (int c = 0; c < 3; ++c) {
    levels[c] = static_cast<float>(format.channels[c].of(pixel));
  }
  return levels;
}

Levels blendExactly(const PixelFormat& format, Levels screen, Effect effect) {
  return ExactEffect::of(format, effect).over(screen);
}

std::uint16_t nearestPixel(const PixelFormat& format, const Levels& levels) {
  int pixel = 0;
  for (int c = 0; c < 3; ++c) {
    pixel |= roundToInt(levels[c]) << format.channels[c].shift;
  }
  return pixel;
}

float ErrorTally::add(const PixelFormat& format, int pixel, const Levels& exact) {
  float total = 0;
  for (int c = 0; c < 3; ++c) {
    const float error = static_cast<float>(format.channels[c].of(pixel)) - exact[c];
    total += error;
    absoluteSum += std::abs(error);
    lowest = std::min(lowest, error);
    highest = std::max(highest, error);
  }
  ++pixels;
  sum += total;
  return total / 3;
}

ExactScreen::ExactScreen(const Screen& ground, const PixelFormat& format)
    : format_(&format), ground_(ground), places_(ground.width, ground.height) {}

void ExactScreen::blit(const Bytes& sprite, Point corner, const Effects& effects, bool skipZero) {
  std::array<ExactEffect, 256> exact;
  std::ranges::transform(effects, exact.begin(), [this](Effect effect) { return ExactEffect::of(*format_, effect); });
  forEachSpritePixel(sprite, corner, {ground_.width, ground_.height}, skipZero, [&](int x, int y, int pixel) {
    int& place = places_.at(x, y);
    if (place == 0) {
      blended_.push_back({static_cast<int>(ground_.offset(x, y)), levelsOf(*format_, ground_.at(x, y))});
      place = static_cast<int>(blended_.size());
    }
    Levels& levels = blended_[place - 1].levels;
    levels = exact[pixel].over(levels);
  });
}

Levels ExactScreen::at(Point pixel) const {
  const int place = places_.at(pixel);
  return place == 0 ? levelsOf(*format_, ground_.at(pixel)) : blended_[place - 1].levels;
}

Screen ExactScreen::rounded() const {
  Screen screen = ground_;
  for (const Blended& pixel : blended_) {
    screen.pixels[pixel.offset] = nearestPixel(*format_, pixel.levels);
  }
  return screen;
}

Picture ExactScreen::errorMap(const Screen& screen, ErrorTally& tally) const {
  checkLength("the number of pixels in screen", screen.pixels.size(), ground_.pixels.size());
  screen.checkShape("the number of pixels in screen");
  Picture map(screen.width, screen.height);
  // Copies stay in registers, where a store to the map might have changed the originals.
  const PixelFormat format = *format_;
  ErrorTally sums = tally;
  for (const Blended& pixel : blended_) {
    const float error = sums.add(format, screen.pixels[pixel.offset], pixel.levels);
    map.pixels[pixel.offset] = hexColour(kErrorShades[std::clamp(roundToInt(2 * error) + 8, 0, 10)]);
  }
  tally = sums;
  return map;
}

} // namespace glowtable
