#include "core/maths.h"
#include "hicolor/tables.h"
#include "hicolor_samples.h"
#include "support.h"

#include <catch2/catch_test_macros.hpp>

using namespace glowtable;
using namespace glowtable::samples;

TEST_CASE("every entry of alpha_remap is its colour bits times its alpha bits, to the nearest step") {
  for (const Layout& layout : kLayouts) {
    REQUIRE(layoutOf(layout.format).mask() == layout.mask);
    AlphaRemap expected{};
    for (int index = 0; index < 65536; ++index) {
      double alpha = 0;
      for (int bit = 0; bit < 4; ++bit) {
        alpha += (index & layout.alphaPlaces[bit]) != 0 ? (1 << bit) / 15.0 : 0;
      }
      const auto [r, g, b] = layout.split(index & layout.mask);
      expected[index] = layout.join(roundToInt(r * alpha), roundToInt(g * alpha), roundToInt(b * alpha));
    }
    AlphaRemap remap{};
    buildAlphaRemap(layoutOf(layout.format), remap);
    CHECK(firstDifference(remap, expected) == kNoDifference);
  }
}
