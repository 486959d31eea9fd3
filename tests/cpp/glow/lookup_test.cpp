#include "glow/lookup.h"
#include "glow_samples.h"

#include <catch2/catch_test_macros.hpp>
#include <set>

using namespace glowtable;
using namespace glowtable::samples;

TEST_CASE("each scheme has a VGA palette, and a table of the colours nearest to its mix") {
  for (int scheme = 0; scheme < std::ssize(kSchemeNames); ++scheme) {
    const Mix mix{static_cast<Scheme>(scheme)};
    const auto& [palette, lookup] = tablesFor(mix);
    CAPTURE(kSchemeNames[scheme]);

    std::set<int> distinct;
    for (const Rgba colour : palette) {
      distinct.insert(colour.r << 16 | colour.g << 8 | colour.b);
      for (const int channel : {colour.r, colour.g, colour.b}) {
        REQUIRE((channel & 3) == channel >> 6);
      }
    }
    CHECK(distinct.size() > 240);

    for (int address = 0; address < 65536; ++address) {
      const int a = address / 256;
      const int b = address % 256;
      const int expected = a < 64 ? nearestByBruteForce(palette, mix.colour(a, b).rounded()) : lookup[63 * 256 + b];
      if (lookup[address] != expected) {
        FAIL("row " << a << ", column " << b << " holds " << +lookup[address] << ", not " << expected);
      }
    }
  }
}

TEST_CASE("tables follow a mix's own ramps, and outlast any number of later calls") {
  const Ramps greens{{0, 0, 0, 0}, {0x000000, 0x002000, 0x004000, 0x008000, 0x00A000, 0x00C000, 0x00FF00}};
  const ColourTables& ember = tablesFor({});
  const ColourTables& own = tablesFor({.own = &greens});
  for (int shine = 0; shine < 9; ++shine) {
    CHECK(tablesFor({.shine = shine}).lookup != ember.lookup);
  }
  CHECK(std::ranges::all_of(own.palette, [](Rgba colour) { return colour.r == 0 && colour.b == 0; }));
  CHECK(own.palette[own.lookup[63 << 8]] == rgb(0, 255, 0));
  CHECK(ember.palette == tablesFor({}).palette);
}
