#include "core/maths.h"
#include "core/nearest.h"
#include "glow/curve.h"
#include "glow/ideal.h"
#include "glow/present.h"
#include "glow/stamp.h"
#include "support.h"

#include <catch2/catch_test_macros.hpp>
#include <limits>
#include <memory>
#include <numbers>
#include <pixman.h>
#include <set>

using namespace glowtable;

namespace {

using Stamps = std::vector<Stamp>;

// Faint texels keep a pile of stamps below 63, where a wrong sum still shows. 193 is the least that can wrap.
constexpr std::array kPeaks{2, 63, 192, 193, 255};

Texture flatTexture(int texel) {
  Texture texture{};
  texture.fill(texel);
  return texture;
}

Stamps scattered(Random& random, int count, Point surface, int largest) {
  Stamps stamps;
  for (int i = 0; i < count; ++i) {
    const int size = random.between(1, largest);
    stamps.push_back({random.between(-size, surface.x), random.between(-size, surface.y), size});
  }
  return stamps;
}

void requireSameKernels(Point surface, const Texture& texture, const Stamps& stamps) {
  const Bytes fast = glowtable::accumulate(surface.x, surface.y, texture, stamps);
  const Bytes reference = accumulateReference(surface.x, surface.y, texture, stamps);
  CAPTURE(surface.x, surface.y);
  REQUIRE(Point{fast.width, fast.height} == surface);
  REQUIRE(firstDifference(fast.pixels, reference.pixels) == kNoDifference);
}

// `surface.x` is a multiple of 4, as pixman wants of a row.
std::vector<std::uint8_t> addedByPixman(Point surface, Texture texture, const Stamps& stamps) {
  using Image = std::unique_ptr<pixman_image_t, decltype(&pixman_image_unref)>;
  const auto imageOf = [](std::uint8_t* bytes, Point size) {
    return Image{pixman_image_create_bits(PIXMAN_a8, size.x, size.y, reinterpret_cast<std::uint32_t*>(bytes), size.x),
                 pixman_image_unref};
  };
  Bytes sums(surface.x, surface.y);
  const Image source = imageOf(texture.data(), {32, 32});
  const Image destination = imageOf(sums.pixels.data(), surface);
  pixman_image_set_filter(source.get(), PIXMAN_FILTER_NEAREST, nullptr, 0);
  for (const auto [left, top, size] : stamps) {
    const pixman_fixed_t step = (32 << 16) / size;
    // pixman rounds half a step up, and takes one unit off before it truncates.
    const pixman_fixed_t shift = 1 - (step & 1);
    const pixman_transform_t transform{{{step, 0, shift}, {0, step, shift}, {0, 0, pixman_fixed_1}}};
    pixman_image_set_transform(source.get(), &transform);
    pixman_image_composite32(PIXMAN_OP_ADD, source.get(), nullptr, destination.get(), 0, 0, 0, 0, left, top, size,
                             size);
  }
  for (std::uint8_t& sum : sums.pixels) {
    sum = std::min<int>(sum, 63);
  }
  return sums.pixels;
}

int nearestByBruteForce(std::span<const Rgba> palette, Rgba colour) {
  int best = 0;
  int least = std::numeric_limits<int>::max();
  for (int index = 0; const Rgba entry : palette) {
    const int r = entry.r - colour.r;
    const int g = entry.g - colour.g;
    const int b = entry.b - colour.b;
    if (const int distance = r * r + g * g + b * b; distance < least) {
      least = distance;
      best = index;
    }
    ++index;
  }
  return best;
}

} // namespace

TEST_CASE("the add gives the worked values") {
  CHECK(addTexel(20, 15).value == 35);
  CHECK(addTexel(50, 20).value == 63);
  CHECK(addTexel(63, 200).value == 7);
  CHECK(addTexel(200, 100).value == 44);
}

TEST_CASE("all 65,536 pairs wrap and then clamp") {
  for (int destination = 0; destination < 256; ++destination) {
    // Counting a byte upward reaches each sum without adding or masking.
    auto sum = static_cast<std::uint8_t>(destination);
    for (int texel = 0; texel < 256; ++texel, ++sum) {
      const Addition addition = addTexel(destination, texel);
      if (addition.sum != sum || addition.value != (sum > 63 ? 63 : sum)) {
        FAIL(destination << " + " << texel << " gave " << addition.sum << ", then " << addition.value);
      }
    }
  }
}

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

TEST_CASE("sampling gives the worked steps and texels") {
  struct Row {
    int size;
    std::uint32_t step;
    std::vector<std::uint8_t> texels;
  };
  Texture columns{};
  for (int offset = 0; offset < 1024; ++offset) {
    columns[offset] = offset % 32;
  }
  for (const Row& row : {Row{5, 0x66666, {3, 9, 15, 22, 28}}, Row{16, 0x20000, {1, 3, 5, 7, 9, 11, 13, 15}},
                         Row{48, 0x0AAAA, {0, 0, 1, 2, 2, 3, 4, 4}}}) {
    CAPTURE(row.size);
    CHECK(stepFor(row.size).bits == row.step);
    const Bytes drawn = accumulateReference(static_cast<int>(row.texels.size()), 1, columns, Stamps{{0, 0, row.size}});
    CHECK(firstDifference(drawn.pixels, row.texels) == kNoDifference);
  }
}

TEST_CASE("clipping removes pixels and never moves a sample") {
  Random random(1);
  const Texture texture = random.filled(Texture{}, 63);
  for (const Stamp stamp : scattered(random, 200, {20, 12}, 40)) {
    const Bytes whole = accumulateReference(100, 92, texture, Stamps{{stamp.left + 40, stamp.top + 40, stamp.size}});
    CAPTURE(stamp.left, stamp.top, stamp.size);
    REQUIRE(firstDifference(accumulateReference(20, 12, texture, Stamps{stamp}).pixels,
                            whole.crop({40, 40}, 20, 12).pixels) == kNoDifference);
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

TEST_CASE("pixman draws the same bytes") {
  Random random(4);
  for (const auto [peak, count, largest] : {std::array{1, 4096, 48}, {63, 150, 48}, {7, 20, 512}}) {
    const Texture texture = random.filled(Texture{}, peak);
    const Stamps stamps = scattered(random, count, {320, 200}, largest);
    const auto expected = addedByPixman({320, 200}, texture, stamps);
    CAPTURE(peak);
    CHECK(std::count_if(expected.begin(), expected.end(), [](int sum) { return sum > 0 && sum < 63; }) > 10000);
    CHECK(firstDifference(accumulateReference(320, 200, texture, stamps).pixels, expected) == kNoDifference);
    CHECK(firstDifference(glowtable::accumulate(320, 200, texture, stamps).pixels, expected) == kNoDifference);
  }
}

TEST_CASE("every footprint fades to zero, so no square shows") {
  for (int profile = 0; profile < std::ssize(kProfileNames); ++profile) {
    const Texture texture = Footprint{static_cast<Profile>(profile), 40}.texture();
    CAPTURE(kProfileNames[profile]);
    CHECK(texture[0] + texture[31] + texture[992] + texture[1023] == 0);
    const int brightest = *std::max_element(texture.begin(), texture.end());
    CHECK(brightest > 30);
    CHECK(brightest <= 40);
  }
}

TEST_CASE("a curve has one stamp a point, and only depth varies their size") {
  const auto sizesOf = [](const Stamps& stamps) {
    std::set<int> sizes;
    for (const Stamp& stamp : stamps) {
      sizes.insert(stamp.size);
    }
    return sizes;
  };
  const Camera camera{.yaw = 0.1, .pitch = 0.05};
  for (int curve = 0; curve < std::ssize(kCurveNames); ++curve) {
    CAPTURE(kCurveNames[curve]);
    const Stamps stamps = stampsAlong(static_cast<Curve>(curve), camera, {100, 24, true});
    CHECK(stamps.size() == 100);
    CHECK(*sizesOf(stamps).begin() < 24);
    CHECK(*sizesOf(stamps).rbegin() > 24);
    CHECK(sizesOf(stampsAlong(static_cast<Curve>(curve), camera, {100, 24, false})) == std::set{24});
  }
}

TEST_CASE("the ideal foreground with every limit kept is the rasterizer's") {
  Random random(5);
  const Footprint footprint{.peak = 20};
  const Stamps stamps = scattered(random, 80, {64, 48}, 40);
  const Bytes window = accumulateReference(64, 48, footprint.texture(), stamps).crop({9, 5}, 40, 30);
  const std::vector<float> expected(window.pixels.begin(), window.pixels.end());
  CHECK(firstDifference(idealIntensities(footprint, stamps, {9, 5}, {40, 30}, {}).pixels, expected) == kNoDifference);
}

TEST_CASE("our trigonometry agrees with the platform's") {
  constexpr double kTurn = 2 * std::numbers::pi;
  double worst = 0;
  for (int step = -2000; step <= 2000; ++step) {
    const double turns = step / 997.0;
    const double x = std::cos(turns * kTurn);
    const double y = std::sin(turns * kTurn);
    worst = std::max({worst, std::abs(sinTurns(turns) - y), std::abs(cosTurns(turns) - x),
                      std::abs(directionTurns(3 * x, 3 * y) - std::atan2(y, x) / kTurn)});
  }
  // A hundredth of a pixel, a screen's width away.
  CHECK(worst < 0.01 / kScreenWidth);
}

TEST_CASE("the nearest colour is the one that brute force finds, ties included") {
  Random random(6);
  for (const int entries : {1, 2, 16, 256}) {
    // Coarse channels make duplicates and ties common.
    for (const int grain : {1, 85}) {
      const auto channel = [&] { return random.between(0, 255 / grain) * grain; };
      std::vector<Rgba> palette(entries);
      std::generate(palette.begin(), palette.end(), [&] { return rgb(channel(), channel(), channel()); });
      NearestColour nearest(palette);
      for (int query = 0; query < 2000; ++query) {
        const Rgba colour{random.byte(), random.byte(), random.byte()};
        CAPTURE(entries, grain, query);
        REQUIRE(nearest(colour) == nearestByBruteForce(palette, colour));
      }
    }
  }
}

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

TEST_CASE("presentation reads the foreground as the high byte of the address") {
  Random random(7);
  const Lookup lookup = random.filled(Lookup{}, 255);
  Palette palette;
  std::generate(palette.begin(), palette.end(), [&] { return Rgba{random.byte(), random.byte(), random.byte()}; });
  Bytes foreground(256, 256);
  Bytes secondary(256, 256);
  std::vector<Rgba> expected;
  for (int address = 0; address < 65536; ++address) {
    foreground.pixels[address] = address / 256;
    secondary.pixels[address] = address % 256;
    expected.push_back(palette[lookup[address]]);
  }
  const Bytes indices = selectIndices(foreground, secondary, lookup);
  CHECK(firstDifference(indices.pixels, {lookup.begin(), lookup.end()}) == kNoDifference);
  CHECK(firstDifference(applyPalette(indices, palette).pixels, expected) == kNoDifference);
}
