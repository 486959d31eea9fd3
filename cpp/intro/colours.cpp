#include "intro/colours.h"

#include "core/nearest.h"
#include "glow/stamp.h"

namespace glowtable::intro {

namespace {

constexpr std::array kSky{0x000000, 0x050A28, 0x08204E, 0x0A3E74, 0x0E6496, 0x2492B4, 0x62C4D4, 0xECFFFF};
constexpr std::array kFire{0x000000, 0x341060, 0x701C80, 0xB02870, 0xE44C50, 0xFC8434, 0xFFB848, 0xFFE294, 0xFFFFFA};

RealColour mix(int a, double b) {
  const double t = a / 63.0;
  const double s = b / 255;
  // The star warms the glow's edges, and gives way to its core.
  const RealColour fire = alongRamp(kFire, t + 0.7 * s * t * (1 - t));
  const RealColour sky = alongRamp(kSky, s);
  const double through = (1 - t) * (1 - t) / 255;
  return {fire.r + sky.r * through * (255 - fire.r), fire.g + sky.g * through * (255 - fire.g),
          fire.b + sky.b * through * (255 - fire.b)};
}

// The palette samples the mix in rows of one intensity each. The brighter the glow, the less the star matters, and
// the fewer colours a row needs.
struct Row {
  std::uint8_t a;
  std::uint8_t colours;
};
constexpr auto kRows = std::to_array<Row>(
    {{0, 44}, {2, 22}, {4, 20}, {6, 18}, {8, 16}, {10, 14}, {13, 14}, {16, 12}, {19, 12}, {22, 10}, {25, 10}, {28, 9},
     {31, 8}, {34, 7}, {37, 7}, {40, 6}, {43, 6}, {46, 5},  {49, 4},  {52, 4},  {55, 3},  {58, 2},  {61, 2},  {63, 1}});

int vgaLevel(double channel) { return widen(roundToInt(channel * 63 / 255), 6); }

ColourTables makeTables() {
  ColourTables tables;
  Rgba* entry = tables.palette.data();
  for (const Row row : kRows) {
    for (int i = 0; i < row.colours; ++i) {
      // Most of the sky is dark, so most of a row is.
      const double share = i / std::max(row.colours - 1.0, 3.0);
      const RealColour colour = mix(row.a, 255 * share * (0.45 + 0.55 * share));
      *entry++ = rgb(vgaLevel(colour.r), vgaLevel(colour.g), vgaLevel(colour.b));
    }
  }
  NearestColour nearest(tables.palette);
  for (int address = 0; address < 65536; ++address) {
    const int a = address >> 8;
    tables.lookup[address] =
        a <= kMaxIntensity ? nearest(mix(a, address & 255).rounded()) : tables.lookup[address - 256];
  }
  return tables;
}

} // namespace

const ColourTables& colourTables() {
  static const ColourTables tables = makeTables();
  return tables;
}

} // namespace glowtable::intro
