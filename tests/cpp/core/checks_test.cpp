// Every way into the library that takes a size, a length or a choice.
#include "core/nearest.h"
#include "glow/background.h"
#include "glow/curve.h"
#include "glow/glow.h"
#include "glow/ideal.h"
#include "glow/palette.h"
#include "glow/present.h"
#include "hicolor/exact.h"
#include "hicolor/methods.h"
#include "hicolor/screen.h"

#include <catch2/catch_test_macros.hpp>
#include <stdexcept>
#include <string>

using namespace glowtable;

namespace {

template <class Call> std::string refusalOf(Call call) {
  try {
    call();
  } catch (const std::invalid_argument& error) {
    return error.what();
  }
  return "no refusal";
}

// A number that is none of the enumerators.
template <class Choice> Choice unknown() { return std::bit_cast<Choice>(std::uint8_t{9}); }

} // namespace

#define CHECK_REFUSED(call, start) CHECK(refusalOf([&] { static_cast<void>(call); }).starts_with(start))

TEST_CASE("a stamp's size is from 1 to 512, and a wrong one draws none of its batch") {
  const Texture texture = Footprint{}.texture();
  Glow glow({.width = 8, .height = 8});
  for (const int size : {0, -1, 513, INT32_MAX, INT32_MIN}) {
    const std::array stamps{Stamp{0, 0, 8}, Stamp{0, 0, size}};
    const std::string message = "a stamp's size must be from 1 to 512; got " + std::to_string(size);
    CHECK_REFUSED(glowtable::accumulate(8, 8, texture, stamps), message);
    CHECK_REFUSED(accumulateReference(8, 8, texture, stamps), message);
    CHECK_REFUSED(idealIntensities({}, stamps, {}, {8, 8}, {}), message);
    CHECK_REFUSED(glow.stamp(stamps), message);
  }
  CHECK(std::ranges::count(glow.intensities(), 0) == 64);
  glow.stamp({0, 0, 8});
  CHECK(glow.intensities()[27] > 0);
}

TEST_CASE("a surface has a size that can be, and pixels to match") {
  CHECK_REFUSED(glowtable::accumulate(-1, -1, {}, {}), "width");
  CHECK_REFUSED(accumulateReference(4, -1, {}, {}), "height");
  CHECK_REFUSED(Bytes(INT32_MAX, INT32_MAX), "width");
  CHECK_REFUSED(Bytes(65536, 65536), "height");
  CHECK(glowtable::accumulate(0, 5, Footprint{}.texture(), std::array{Stamp{-1, -1, 9}}).pixels.empty());
  CHECK_REFUSED(Bytes(4, 4).at(4, 0), "x");
  CHECK_REFUSED(Bytes(4, 4).crop({0, 2}, 4, 4), "y");

  Bytes cut(4, 4);
  cut.pixels.resize(3);
  Screen screen(4, 4);
  CHECK_REFUSED(cut.at(3, 3), "the number of pixels");
  CHECK_REFUSED(Stamper({}).stamp(cut, {}), "the number of intensities");
  CHECK_REFUSED(applyPalette(cut, {}), "the number of indices");
  CHECK_REFUSED(selectIndices(Bytes(4, 4), cut, {}), "the number of pixels in secondary");
  CHECK_REFUSED(selectIndices(Bytes(4, 4), Bytes(2, 8), {}), "the width of secondary");
  CHECK_REFUSED(Blender(Format::Rgb565, {}).blit(screen, cut, {}, true), "the number of pixels in sprite");
  screen.width = 9;
  CHECK_REFUSED(toPicture(screen, kFormats[0]), "the number of pixels");
}

TEST_CASE("spans that go together are equally long") {
  std::array<std::uint16_t, 20> screen{};
  std::array<std::uint8_t, 20> bytes{};
  std::array<std::uint8_t, 19> fewer{};
  std::array<Rgba, 20> colours{};
  const Blender blender(Format::Rgb565, {});
  CHECK_REFUSED(blender.blend(screen, fewer), "the length of sprite must be 20; got 19");
  CHECK_REFUSED(blendSimd(Format::Rgb555, {}, screen, fewer), "the length of sprite");
  CHECK_REFUSED(BlendMethods(blender).blend(Method::Simd, screen, fewer), "the length of sprite");
  CHECK_REFUSED(present(bytes, fewer, {}, {}, bytes, colours), "the length of secondary");
  CHECK_REFUSED(present(bytes, bytes, {}, {}, fewer, colours), "the length of indices");
  CHECK_REFUSED(present(fewer, fewer, {}, colours), "the length of colours");
  ErrorTally tally;
  CHECK_REFUSED(ExactScreen(Screen(2, 2), kFormats[0]).errorMap(Screen(1, 1), tally), "the number of pixels");
}

TEST_CASE("palettes, footprints, stops and choices are checked") {
  Lookup lookup{};
  const std::vector<Rgba> tooMany(257);
  CHECK_REFUSED(buildLookup({}, {}, lookup), "the length of palette");
  CHECK_REFUSED(NearestColour(tooMany), "the length of palette");
  CHECK_REFUSED(tablesFor({.picture = tooMany}), "the length of picture");
  CHECK_REFUSED(fitPalette({}, 0), "count");
  CHECK_REFUSED(fitPalette({}, 257), "count");
  CHECK_REFUSED(gridPalette({}, 1), "count");
  CHECK_REFUSED(indexPicture(2, 2, tooMany), "the number of the picture's pixels");
  CHECK_REFUSED(Footprint{.peak = 256}.texture(), "peak");
  CHECK_REFUSED(stampsAlong(Curve::Coil, {}, {-1, 8}), "count");
  CHECK_REFUSED(effectsFrom(std::array{0, 1, 2}, kMixStops), "the length of colourStops");
  CHECK_REFUSED(effectsFrom(kColourStops, std::array{0, 300}), "each number of a stop");
  CHECK_REFUSED(explosionFrame(kExplosionFrames, 0), "frame");
  CHECK_REFUSED(tablesFor({unknown<Scheme>()}), "scheme");
  CHECK_REFUSED(Footprint{unknown<Profile>()}.texture(), "profile");
  CHECK_REFUSED(stampsAlong(unknown<Curve>(), {}, {1, 8}), "curve");
  CHECK_REFUSED(Blender(unknown<Format>(), {}), "format");
  CHECK_REFUSED(drawBackground(unknown<Background>(), 0), "background");
}

TEST_CASE("a glow and a screen name the argument that is wrong") {
  const std::vector<Rgba> three(3);
  CHECK_REFUSED(Glow({0, 1}), "width must be from 1 to 2048; got 0");
  CHECK_REFUSED(Glow({1, 2049}), "height");
  CHECK_REFUSED(Glow({.width = 2, .height = 2, .background = three}), "the length of background must be 4; got 3");
  CHECK_REFUSED(Glow({1, 1, unknown<Scheme>()}), "palette");
  CHECK_REFUSED(Glow({1, 1}).fade(-1), "amount");
  CHECK_REFUSED(HicolorScreen({-1, 1}), "width");
  HicolorScreen screen({2, 2});
  CHECK_REFUSED(screen.load(three), "the length of rgba");
  CHECK_REFUSED(screen.blit(Sprite(2, 2, {}), 0, 0), "the number of pixels in sprite");
  CHECK_REFUSED(screen.explosion(-1, 0), "frame");
}
