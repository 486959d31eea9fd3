#include "glow/glow.h"
#include "glow_samples.h"
#include "hicolor/landscape.h"

#include <catch2/catch_test_macros.hpp>

using namespace glowtable;
using namespace glowtable::samples;

namespace {

double meanDifference(std::span<const Rgba> one, std::span<const Rgba> other) {
  double sum = 0;
  for (std::size_t i = 0; i < one.size(); ++i) {
    sum += std::abs(one[i].r - other[i].r) + std::abs(one[i].g - other[i].g) + std::abs(one[i].b - other[i].b);
  }
  return sum / 3 / static_cast<double>(one.size());
}

} // namespace

TEST_CASE("a glow stamps, fades and presents as the reference does, frame after frame") {
  Random random(1);
  const Picture background = landscape().crop({20, 20}, 75, 41);
  const Texture texture = random.filled(Texture{}, 9);
  Glow glow({75, 41, Scheme::Ice, texture, background.pixels});
  const Rgba* const shown = glow.present().data();
  Bytes reference(75, 41);
  for (const int amount : {0, 1, 3, 20, 63, 256, INT32_MAX, 2}) {
    glow.fade(amount);
    for (std::uint8_t& intensity : reference.pixels) {
      intensity = std::max(intensity - amount, 0);
    }
    const Stamps stamps = scattered(random, 30, {75, 41}, 40);
    glow.stamp(stamps);
    for (const Stamp stamp : stamps) {
      drawStamp(reference, texture, stamp, [](const Fragment&) {});
    }
    CAPTURE(amount);
    REQUIRE(std::ranges::equal(glow.intensities(), reference.pixels));
    REQUIRE(glow.present().data() == shown);
    const auto& [palette, lookup] = glow.tables();
    for (std::size_t i = 0; i < reference.pixels.size(); ++i) {
      REQUIRE(shown[i] == palette[lookup[256 * reference.pixels[i] + glow.secondary().pixels[i]]]);
    }
  }
}

TEST_CASE("a background keeps its colours where there is no light, and full light is nearly white over any of them") {
  Picture rainbow(64, 64);
  Picture flags(64, 64);
  for (int i = 0; i < 64 * 64; ++i) {
    rainbow.pixels[i] = rgb(i % 64 * 4, i / 64 * 4, 90);
    flags.pixels[i] = std::array{rgb(74, 154, 224), rgb(200, 50, 50), grey(255), grey(0)}[i / 1024];
  }
  // A smooth sweep through 4,096 colours is about the hardest picture for a palette.
  for (const auto& [picture, mostError] : {std::pair{landscape(), 2.0}, {flags, 1.0}, {rainbow, 5.0}}) {
    Glow glow({.width = picture.width, .height = picture.height, .background = picture.pixels});
    CHECK(meanDifference(glow.present(), picture.pixels) < mostError);
    std::ranges::fill(glow.intensities(), kMaxIntensity);
    CHECK(std::ranges::all_of(glow.present(), [](Rgba colour) { return luma(colour) > 235; }));
  }
}

TEST_CASE("a glow with no background is black, and a copy of it goes its own way") {
  Glow glow({.width = 3, .height = 3});
  glow.stamp({0, 0, 3});
  Glow copy = glow;
  glow.fade(kMaxIntensity);
  copy.stamp({0, 0, 3});
  CHECK(std::ranges::count(glow.present(), grey(0)) == 9);
  CHECK(copy.intensities()[4] == 2 * kGlowFootprint.texture()[15 * 32 + 15]);
}
