#include "hicolor/blend.h"
#include "hicolor_samples.h"
#include "support.h"

#include <array>
#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <limits>
#include <vector>

using namespace glowtable;
using namespace glowtable::samples;

TEST_CASE("the blend gives the worked table") {
  struct Row {
    Format format;
    int screen;
    Effect effect;
    // alpha_int, table index, alpha_remap, add_colour and result.
    std::array<int, 5> columns;
  };
  constexpr std::array kRows{
      Row{Format::Rgb565, 0xFFFF, {{0, 0, 0}, 255}, {15, 0xFFFF, 0xF79E, 0x0000, 0xF79E}},
      Row{Format::Rgb565, 0x7BEF, {{255, 128, 0}, 0}, {0, 0x738E, 0x0000, 0xFC00, 0xFC00}},
      Row{Format::Rgb565, 0x3D7B, {{255, 128, 0}, 102}, {6, 0x357A, 0x120A, 0x9A60, 0xAC6A}},
      Row{Format::Rgb565, 0xFFFF, {{255, 255, 255}, 128}, {7, 0xF7FF, 0x738E, 0x7BEF, 0xEF7D}},
      Row{Format::Rgb555, 0x1EBB, {{255, 128, 0}, 102}, {6, 0x1EBA, 0x090A, 0x4D20, 0x562A}},
      Row{Format::Rgb555, 0xFFFF, {{0, 0, 0}, 255}, {15, 0xFFFF, 0x7BDE, 0x0000, 0x7BDE}},
  };
  for (const Row& row : kRows) {
    const Blender blender(row.format, {row.effect});
    const BlendSteps steps = blender.steps(row.screen, 0);
    CHECK(std::array<int, 5>{row.effect.alphaInt(), steps.index, steps.remapped, blender.palette[0].addColour,
                             steps.result} == row.columns);
  }
}

// Both tables treat each channel alone, so every level, colour and mix of one channel covers every pixel there is.
TEST_CASE("the add never carries between channels, and its error keeps the published bounds") {
  for (const Layout& layout : kLayouts) {
    AlphaRemap remap{};
    buildAlphaRemap(layoutOf(layout.format), remap);
    std::array<Bounds, 3> errors;
    int carries = 0;
    for (int pair = 0; pair < 65536; ++pair) {
      const auto colour = static_cast<std::uint8_t>(pair / 256);
      const auto mix = static_cast<std::uint8_t>(pair % 256);
      const EffectEntry entry = entryFor(layoutOf(layout.format), {{colour, colour, colour}, mix});
      const auto added = layout.split(entry.addColour);
      for (int level = 0; level < layout.greens; ++level) {
        const std::array screen{level % 32, level, level % 32};
        const BlendSteps steps = blendPixel(layout.join(screen[0], screen[1], screen[2]), entry, layout.mask, remap);
        const auto remapped = layout.split(steps.remapped);
        const auto result = layout.split(steps.result);
        for (int c = 0; c < 3; ++c) {
          carries += result[c] == remapped[c] + added[c] ? 0 : 1;
          errors[c].include(result[c] - exactLevel(screen[c], colour, mix, layout.max(c)));
        }
      }
    }
    CHECK(carries == 0);
    for (int c = 0; c < 3; ++c) {
      CAPTURE(layout.greens, c, errors[c].lowest, errors[c].highest);
      CHECK(std::floor(100 * errors[c].lowest) == (layout.max(c) == 63 ? -706 : -351));
      CHECK(std::ceil(100 * errors[c].highest) == 97);
    }
  }
}

TEST_CASE("a blit is clipped on all sides, and skips index 0 only when told to") {
  using Limit = std::numeric_limits<int>;
  Random random(1);
  const Blender blender(Format::Rgb565, randomEffects(random));
  Screen ground(9, 6);
  ground.pixels = random.filled(ground.pixels, 0xFFFF);
  std::vector<int> positions{Limit::min(), Limit::max()};
  for (int position = -13; position <= 10; ++position) {
    positions.push_back(position);
  }
  for (Bytes sprite : {Bytes(4, 3), Bytes(12, 8)}) {
    sprite.pixels = random.filled(sprite.pixels, 3);
    for (const std::int64_t top : positions) {
      for (const std::int64_t left : positions) {
        const bool skipZero = random.between(0, 1) == 1;
        Screen expected = ground;
        for (int offset = 0; offset < 9 * 6; ++offset) {
          const std::int64_t i = offset % 9 - left;
          const std::int64_t j = offset / 9 - top;
          const bool lands = i >= 0 && j >= 0 && i < sprite.width && j < sprite.height;
          if (lands && (sprite.pixels[j * sprite.width + i] != 0 || !skipZero)) {
            expected.pixels[offset] = blender.steps(ground.pixels[offset], sprite.pixels[j * sprite.width + i]).result;
          }
        }
        Screen screen = ground;
        blender.blit(screen, sprite, {static_cast<int>(left), static_cast<int>(top)}, skipZero);
        CAPTURE(left, top, skipZero);
        REQUIRE(firstDifference(screen.pixels, expected.pixels) == kNoDifference);
      }
    }
  }
}

TEST_CASE("a blender that was moved from still blends") {
  Blender first(Format::Rgb565, {Effect{{255, 128, 0}, 102}});
  // NOLINTBEGIN(bugprone-use-after-move,clang-analyzer-cplusplus.Move,performance-move-const-arg)
  const Blender second = std::move(first);
  CHECK(first.steps(0x3D7B, 0).result == 0xAC6A);
  // NOLINTEND(bugprone-use-after-move,clang-analyzer-cplusplus.Move,performance-move-const-arg)
  CHECK(second.steps(0x3D7B, 0).result == 0xAC6A);
}
