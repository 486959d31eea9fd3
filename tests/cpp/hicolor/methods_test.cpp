#include "hicolor/exact.h"
#include "hicolor/methods.h"
#include "hicolor_samples.h"
#include "support.h"

#include <catch2/catch_test_macros.hpp>
#include <vector>

using namespace glowtable;
using namespace glowtable::samples;

TEST_CASE("the race's SIMD method equals the multiplying one, with every tail") {
  Random random(2);
  for (const Layout& layout : kLayouts) {
    const BlendMethods methods({layout.format, randomEffects(random)});
    for (int round = 0; round <= 40; ++round) {
      const int length = round < 40 ? round : 65536;
      const auto sprite = random.filled(std::vector<std::uint8_t>(length), 255);
      Pixels scalar = random.filled(Pixels(length), 0xFFFF);
      Pixels vector = scalar;
      methods.blend(Method::Multiply, scalar, sprite);
      methods.blend(Method::Simd, vector, sprite);
      CAPTURE(layout.greens, length);
      REQUIRE(firstDifference(vector, scalar) == kNoDifference);
    }
  }
}

TEST_CASE("every rival, and the exact blend, stays as near the real numbers as its rounding allows") {
  Random random(3);
  const Effects effects = randomEffects(random);
  const Pixels ground = random.filled(Pixels(20000), 0xFFFF);
  const auto sprite = random.filled(std::vector<std::uint8_t>(ground.size()), 255);
  for (const Layout& layout : kLayouts) {
    const auto worstOf = [&](auto levelsAt) {
      Bounds errors;
      for (std::size_t i = 0; i < ground.size(); ++i) {
        const auto [colour, mix] = effects[sprite[i]];
        for (int c = 0; c < 3; ++c) {
          errors.include(levelsAt(i)[c] - exactLevel(layout.split(ground[i])[c], colour[c], mix, layout.max(c)));
        }
      }
      return std::max(errors.highest, -errors.lowest);
    };
    // Multiply: half a step, and a weight in 256ths. Packed: a truncation, a rounded colour and a weight in 32nds.
    for (const auto& [method, bound] :
         {std::pair{Method::Table, 7.06}, {Method::Bytes, 5.7}, {Method::Multiply, 0.63}, {Method::Packed, 2.5}}) {
      Pixels screen = ground;
      BlendMethods({layout.format, effects}).blend(method, screen, sprite);
      CAPTURE(layout.greens, method);
      CHECK(worstOf([&](std::size_t i) { return layout.split(screen[i]); }) <= bound);
    }
    const PixelFormat& format = layoutOf(layout.format);
    CHECK(worstOf([&](std::size_t i) {
            return blendExactly(format, levelsOf(format, ground[i]), effects[sprite[i]]);
          }) < 1e-5);
  }
}
