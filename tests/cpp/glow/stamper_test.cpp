#include "glow/stamper.h"
#include "glow_samples.h"
#include "support.h"

#include <array>
#include <catch2/catch_test_macros.hpp>
#include <limits>
#include <vector>

using namespace glowtable;
using namespace glowtable::samples;

namespace {

// Faint texels keep a pile of stamps below 63, where a wrong sum still shows. 193 is the least that can wrap.
constexpr std::array kPeaks{2, 63, 192, 193, 255};

Texture flatTexture(int texel) {
  Texture texture{};
  texture.fill(texel);
  return texture;
}

void requireSameKernels(Point surface, const Texture& texture, const Stamps& stamps) {
  const Bytes fast = glowtable::accumulate(surface.x, surface.y, texture, stamps);
  const Bytes reference = accumulateReference(surface.x, surface.y, texture, stamps);
  CAPTURE(surface.x, surface.y);
  REQUIRE(Point{fast.width, fast.height} == surface);
  REQUIRE(firstDifference(fast.pixels, reference.pixels) == kNoDifference);
}

} // namespace

TEST_CASE("the SIMD kernel adds every texel to every value that a buffer can hold") {
  for (int texel = 0; texel < 256; ++texel) {
    // The first stamp lays down 0 to 63 with its last two rows; the second adds `texel` with its first two.
    Texture texture = flatTexture(texel);
    for (int value = 0; value < 64; ++value) {
      texture[30 * 32 + value] = value;
    }
    std::vector<std::uint8_t> expected(64);
    for (int value = 0; value < 64; ++value) {
      expected[value] = std::min((value + texel) % 256, 63);
    }
    CAPTURE(texel);
    REQUIRE(firstDifference(glowtable::accumulate(32, 2, texture, Stamps{{0, -30, 32}, {0, 0, 32}}).pixels, expected) ==
            kNoDifference);
  }
}

TEST_CASE("SIMD equals the reference at every size") {
  Random random(2);
  for (int size = 1; size <= kMaxStampSize; ++size) {
    const Texture texture = random.filled(Texture{}, kPeaks[size % kPeaks.size()]);
    CAPTURE(size);
    // Every column and every row, without paying for every pixel of the large sizes.
    requireSameKernels({size + 2, std::min(size + 2, 24)}, texture, {{1, 1, size}, {0, 3 - size, size}});
    requireSameKernels({3, size + 2}, texture, {{-size / 2, 1, size}});
  }
}

TEST_CASE("SIMD equals the reference across every edge, with every tail") {
  Random random(3);
  const Texture texture = random.filled(Texture{}, 63);
  for (const int size : {1, 7, 15, 16, 17, 32, 33, 48, 49, 70}) {
    for (int position = -size - 1; position <= 51; ++position) {
      CAPTURE(size, position);
      requireSameKernels({50, 5}, texture, {{position, 2 - size / 2, size}});
      requireSameKernels({5, 50}, texture, {{2 - size / 2, position, size}});
    }
  }
  for (int width = 1; width <= 66; ++width) {
    requireSameKernels({width, 3}, texture, {{-1, -30, 70}, {width - 1, 0, 3}});
  }
}

TEST_CASE("SIMD equals the reference on piles of stamps, where wrapping makes order matter") {
  for (int seed = 0; seed < 300; ++seed) {
    Random random(seed);
    const Point surface{random.between(1, 90), random.between(1, 40)};
    const Texture texture = random.filled(Texture{}, kPeaks[seed % kPeaks.size()]);
    CAPTURE(seed);
    requireSameKernels(surface, texture, scattered(random, random.between(0, 60), surface, 70));
  }
}

TEST_CASE("SIMD equals the reference on textures that are mostly empty") {
  for (int seed = 0; seed < 300; ++seed) {
    Random random(seed);
    Texture texture{};
    for (int spot = 0; spot < seed % 5; ++spot) {
      texture[random.between(0, 1023)] = random.byte();
    }
    CAPTURE(seed);
    requireSameKernels({70, 40}, texture, scattered(random, 30, {70, 40}, 90));
  }
}

TEST_CASE("one bright texel, wherever it is, keeps the stamps in order") {
  for (int offset = 0; offset < 1024; ++offset) {
    Texture texture = flatTexture(63);
    texture[offset] = 193;
    const Stamps stamps{{0, 0, 512}, {-(offset % 32), -(offset / 32), 32}};
    CAPTURE(offset);
    // Sorted by size, these would give 63.
    REQUIRE(glowtable::accumulate(1, 1, texture, stamps).pixels[0] == 0);
  }
}

TEST_CASE("stamps at the ends of the 32-bit range draw nothing") {
  using Limit = std::numeric_limits<std::int32_t>;
  Stamps stamps;
  for (const int far : {Limit::min(), Limit::min() + 511, -65536, -512, 65536, Limit::max() - 511, Limit::max()}) {
    for (const int size : {1, 16, 512}) {
      stamps.insert(stamps.end(), {{far, 0, size}, {0, far, size}, {far, far, size}});
    }
  }
  CHECK(firstDifference(glowtable::accumulate(33, 9, flatTexture(9), stamps).pixels, Bytes(33, 9).pixels) ==
        kNoDifference);
  requireSameKernels({33, 9}, flatTexture(9), stamps);
}

TEST_CASE("SIMD equals the reference on many stamps of one size, on surfaces of every narrow width") {
  for (int seed = 0; seed < 400; ++seed) {
    Random random(seed);
    const Point surface{1 + seed % 100, random.between(1, 90)};
    const int size = random.between(1, std::min(surface.x, surface.y));
    Stamps stamps(random.between(4, 20));
    for (Stamp& stamp : stamps) {
      stamp = {random.between(0, surface.x - size + seed % 2), random.between(0, surface.y - size + seed % 2), size};
    }
    CAPTURE(seed);
    requireSameKernels(surface, random.filled(Texture{}, kPeaks[seed % 7 % kPeaks.size()]), stamps);
  }
}

TEST_CASE("a stamper equals the reference call after call, whatever the caller has written in the buffer") {
  for (int seed = 0; seed < 300; ++seed) {
    Random random(seed);
    const Point surface{random.between(1, 50), random.between(1, 50)};
    const Texture texture = seed % 2 == 0 ? Footprint{.peak = 9}.texture() : random.filled(Texture{}, 255);
    Stamper stamper(texture);
    Bytes fast(surface.x, surface.y);
    for (int call = 0; call < 6; ++call) {
      fast.at(random.between(0, surface.x - 1), random.between(0, surface.y - 1)) = random.byte();
      Bytes reference = fast;
      const Stamps stamps = scattered(random, random.between(0, 3), surface, 20);
      for (const Stamp stamp : stamps) {
        drawStamp(reference, texture, stamp, [](const Fragment&) {});
      }
      stamper.stamp(fast, stamps);
      CAPTURE(seed, call);
      REQUIRE(firstDifference(fast.pixels, reference.pixels) == kNoDifference);
    }
  }
}
