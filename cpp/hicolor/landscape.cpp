#include "hicolor/landscape.h"

#include "core/noise.h"

namespace glowtable {

namespace {

using Ramp = std::array<int, 3>;
constexpr Ramp kWater{0x0C2450, 0x1C5A8C, 0x6CC0C4};
constexpr Ramp kSand{0xA88850, 0xE0C488, 0xFCF4D8};
constexpr Ramp kGrass{0x14280C, 0x44702A, 0x9CB050};
constexpr Ramp kLeaves{0x040E08, 0x143C1C, 0x4C8438};
constexpr Ramp kRoad{0x443828, 0x8C7450, 0xC8B080};
constexpr Ramp kMetal{0x20242C, 0x7C8490, 0xF4F8FC};
constexpr Ramp kTiles{0x401410, 0xA04028, 0xE89060};

// Few shades to a material, as an artist with a palette would use.
Rgba shade(const Ramp& ramp, double light) { return alongRamp(ramp, roundToInt(light * 9) / 9.0).rounded(); }

// Below 0 is sea, then come dunes, meadow from 0.3 and forest from 0.55.
double elevation(double x, double y) { return (x + 0.45 * y - 62) / 330 + 0.5 * (fractalNoise(x / 52, y / 40, 3, 11) - 0.5); }
double offRoad(double x, double y) { return std::abs(y - 128 + 0.2 * (x - 160) - 15 * sinTurns(x / 230)); }

void drawGround(Picture& picture) {
  std::array<double, kScreenWidth> above{};
  for (int y = -1; y < kScreenHeight; ++y) {
    for (int x = 0; x < kScreenWidth; ++x) {
      const double height = elevation(x, y);
      const double slope = (height - above[x]) * 16;
      above[x] = height;
      if (y < 0) {
        continue;
      }
      const double grain = randomUnit(x, y, 5) - 0.5;
      const double patches = fractalNoise(x / 7.0, y / 3.0, 1, 21) - 0.5;
      const double road = offRoad(x, y) + 2 * patches + grain;
      Rgba& pixel = picture.at(x, y);
      if (height < 0) {
        const bool foam = height + 0.02 * patches > -0.006;
        pixel = foam ? shade(kMetal, 0.95) : shade(kWater, 0.3 + 0.7 * smoothStep(-0.13, 0, height) + height + 0.22 * patches);
      } else if (road < 5.5 && height > 0.06) {
        pixel = shade(kRoad, (std::abs(road - 2.4) < 0.8 ? 0.42 : 0.68) + 0.16 * grain);
      } else if (height + 0.07 * patches + 0.035 * grain < 0.3) {
        pixel = shade(kSand, 0.3 + 0.45 * smoothStep(0, 0.04, height) + slope + 0.1 * sinTurns(height * 42 + patches / 2) + 0.06 * grain);
      } else {
        pixel = shade(kGrass, 1.1 - 1.15 * height + slope + 0.2 * patches + 0.14 * grain);
      }
    }
  }
}

// A dome, or with `square` a ridged roof, lit from the upper left and casting a shadow.
void drawObject(Picture& picture, Point centre, Point reach, const Ramp& ramp, bool square, double roughness) {
  for (const int offset : {3, 0}) {
    for (int j = -reach.y; j <= reach.y; ++j) {
      for (int i = -reach.x; i <= reach.x; ++i) {
        const int x = centre.x + i + offset;
        const int y = centre.y + j + offset;
        const double across = i / (reach.x + 0.5);
        const double down = j / (reach.y + 0.5);
        const double grain = roughness * (randomUnit(x, y, 9) - 0.5);
        if (!picture.contains(x, y) || (!square && length(across, down) + 0.6 * grain > 1)) {
          continue;
        }
        Rgba& pixel = picture.at(x, y);
        const double roof = (j < 0 ? 0.8 : 0.42) + (j == 0 ? 0.55 : 0) - ((i & 3) == 0 ? 0.14 : 0);
        const double wall = j == reach.y - 1 && (i & 3) == 2 ? 0 : 0.62;
        if (offset != 0) {
          pixel = rgb(pixel.r / 16 * 8, pixel.g / 16 * 8, pixel.b / 16 * 10);
        } else if (square) {
          pixel = j > reach.y - 3 ? shade(kMetal, wall) : shade(ramp, roof);
        } else {
          pixel = shade(ramp, 0.85 - 0.62 * length(across + 0.4, down + 0.45) + grain);
        }
      }
    }
  }
}

void drawForest(Picture& picture) {
  for (int y = 0; y < kScreenHeight + 6; y += 5) {
    for (int x = 0; x < kScreenWidth + 6; x += 7) {
      const Point tree{x + static_cast<int>(hash(x, y, 1) % 6), y + static_cast<int>(hash(x, y, 2) % 4)};
      const double height = elevation(tree.x, tree.y);
      const double chance = height < 0.34 ? 0 : 0.03 + smoothStep(0.6, 0.74, height);
      if (randomUnit(x, y, 3) < chance && offRoad(tree.x, tree.y) > 11) {
        const int radius = 3 + static_cast<int>(hash(x, y, 4) % 3);
        drawObject(picture, tree, {radius, radius}, kLeaves, false, 0.4);
      }
    }
  }
}

} // namespace

const Picture& landscape() {
  static const Picture picture = [] {
    Picture land(kScreenWidth, kScreenHeight);
    drawGround(land);
    drawForest(land);
    for (const Point tank : {Point{150, 84}, Point{166, 80}, Point{160, 96}}) {
      drawObject(land, tank, {6, 6}, kMetal, false, 0);
    }
    drawObject(land, {116, 108}, {14, 8}, kMetal, true, 0);
    for (const Point house : {Point{104, 160}, Point{132, 150}, Point{190, 134}, Point{128, 174}}) {
      drawObject(land, house, {9, 6}, kTiles, true, 0);
    }
    return land;
  }();
  return picture;
}

} // namespace glowtable
