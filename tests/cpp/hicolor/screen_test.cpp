#include "hicolor/screen.h"
#include "hicolor_samples.h"

#include <catch2/catch_test_macros.hpp>

using namespace glowtable;
using namespace glowtable::samples;

TEST_CASE("a screen blits as the table does, across every edge, and skips index 0") {
  for (const Layout& layout : kLayouts) {
    Random random(4);
    const Blender table(layout.format, randomEffects(random));
    HicolorScreen screen({37, 11, layout.format, table.effects});
    Screen reference(37, 11);
    for (int round = 0; round < 400; ++round) {
      reference.pixels = random.filled(reference.pixels, 0xFFFF);
      std::ranges::copy(reference.pixels, screen.pixels().begin());
      Bytes sprite(random.between(0, 50), random.between(0, 15));
      sprite.pixels = random.filled(sprite.pixels, round % 2 == 0 ? 2 : 255);
      const auto place = [&](int reach) {
        return round % 20 == 0 ? std::array{INT32_MIN, INT32_MAX, 0}[random.between(0, 2)]
                               : random.between(-reach, reach);
      };
      const Point corner{place(50), place(15)};
      screen.blit(sprite, corner.x, corner.y);
      table.blit(reference, sprite, corner, true);
      CAPTURE(round);
      REQUIRE(std::ranges::equal(screen.pixels(), reference.pixels));
    }
  }
}

TEST_CASE("a screen rounds every level of a picture to the nearest step, and widens it again") {
  for (const Layout& layout : kLayouts) {
    HicolorScreen screen({.width = 256, .height = 1, .format = layout.format});
    std::vector<Rgba> ramp(256);
    for (int level = 0; level < 256; ++level) {
      ramp[level] = rgb(level, 255 - level, level * 7 % 256);
    }
    screen.load(ramp);
    for (int i = 0; i < 256; ++i) {
      const auto step = [&](int level, int channel) { return roundToInt(level / 255.0 * layout.max(channel)); };
      const int expected = layout.join(step(ramp[i].r, 0), step(ramp[i].g, 1), step(ramp[i].b, 2));
      REQUIRE(screen.pixels()[i] == expected);
      REQUIRE(screen.present()[i] == layoutOf(layout.format).display(expected));
    }
  }
}

TEST_CASE("a screen's explosions are those of their seeds, whichever it has remembered") {
  HicolorScreen screen({.width = 1, .height = 1});
  const Bytes first = screen.explosion(9, 0);
  for (const int seed : {0, 8, -8, 0, INT32_MAX, INT32_MIN}) {
    CHECK(screen.explosion(9, seed).pixels == explosionFrame(9, seed).pixels);
    CHECK((screen.explosion(9, seed).pixels == first.pixels) == (seed == 0));
  }
}
