#include "hicolor/landscape.h"

#include "core/noise.h"

#include <string_view>

namespace glowtable {

namespace {

// Ten shades to a material, as an artist with a palette would use.
using Ramp = std::array<Rgba, 10>;

consteval Ramp rampOf(int dark, int middle, int bright) {
  Ramp ramp;
  for (int i = 0; i < 10; ++i) {
    ramp[i] =
        RealColour::of(hexColour(middle))
            .towards(RealColour::of(hexColour(i < 5 ? dark : bright)), (i < 5 ? 5 - i : i - 5) / (i < 5 ? 5.0 : 4.0))
            .rounded();
  }
  return ramp;
}

constexpr Ramp kWater = rampOf(0x0A2048, 0x1C608C, 0x6CBCB8);
constexpr Ramp kSand = rampOf(0x886838, 0xD4B474, 0xF8ECC4);
constexpr Ramp kGrass = rampOf(0x14280C, 0x4C742C, 0xA4AC54);
constexpr Ramp kLeaves = rampOf(0x040E08, 0x1C4420, 0x588C3C);
constexpr Ramp kEarth = rampOf(0x281C14, 0x80643C, 0xC8AC78);
constexpr Ramp kMetal = rampOf(0x181C24, 0x808890, 0xF4F8FC);
constexpr Ramp kRed = rampOf(0x280C0C, 0xA04028, 0xF09868);
constexpr Ramp kBlue = rampOf(0x0C1028, 0x4064A8, 0xB8D4F8);

// A digit is a shade.
constexpr int kDrawingWidth = 17;
constexpr std::string_view kTank = "13131313131      "
                                   "788888888872     "
                                   "765799864552     "
                                   "75487765299999993"
                                   "75476654122222220"
                                   "654222211342     "
                                   "333333333331     "
                                   "14141414141      "
                                   " 000000000       ";
constexpr std::string_view kBoat = "    9999999999998"
                                   "  997666886666663"
                                   "99666556997355663"
                                   "61111736774211163"
                                   " 3666326443266663"
                                   "  133333333333331"
                                   "    111111111111 ";

// NOLINTNEXTLINE(bugprone-incorrect-roundings): never negative, and smaller than roundToInt.
Rgba shade(const Ramp& ramp, double light) { return ramp[static_cast<int>(clampUnit(light) * 9 + 0.5)]; }

// Below 0 is sea, then come dunes, meadow from 0.3 and forest from 0.6.
double elevation(double x, double y) {
  return (x + 0.45 * y - 70) / 322 + 0.36 * (fractalNoise(x / 52, y / 40, 3, 11) - 0.5);
}
double roadAt(double x) { return 160 - 0.2 * x + 15 * sinTurns(x / 230); }

// `offRoad` is the distance from the middle of the road, and `slope` is the rise since the row above.
// NOLINTNEXTLINE(readability-function-cognitive-complexity): a flat list of cases, which weighs more when split.
Rgba groundAt(int x, int y, double height, double slope, double offRoad) {
  const double grain = randomUnit(x, y, 5) - 0.5;
  const double patches = fractalNoise(x / 7.0, y / 3.0, 1, 21) - 0.5;
  const double road = offRoad + 2 * patches + grain;
  if (offRoad < 3.5 && x > 4 && height < 0.03) {
    const double plank = (x & 1) == 0 ? 0.75 : 0.55;
    return shade(kEarth, offRoad > 2.5 ? 0.15 : plank + 0.2 * grain);
  }
  if (height < 0) {
    const double surf = height + 0.02 * patches;
    return surf > -0.005 || (std::abs(surf + 0.028) < 0.002 && patches > -0.1)
               ? kMetal[8]
               : shade(kWater, 0.42 + 0.55 * smoothStep(-0.11, 0, height) + height + 0.2 * patches + 0.08 * grain);
  }
  if (road < 5.5 && height > 0.02) {
    return shade(kEarth, (std::abs(road - 2.4) < 0.8 ? 0.55 : 0.76) + 0.18 * grain);
  }
  if (x > 148 && x < 186 && y > 153 && y < 188) {
    const bool furrow = (y < 170 ? y : x) % 3 == 0;
    return furrow ? shade(kEarth, 0.45 + 0.2 * grain)
                  : shade(y < 170 ? kSand : kGrass, (y < 170 ? 0.25 : 0.7) + 0.4 * grain);
  }
  if (height + 0.07 * patches + 0.05 * grain < 0.3) {
    const double ripple = fraction(height * 26 + y / 13.0 + 0.3 * patches);
    return shade(kSand, 0.25 + 0.42 * smoothStep(0, 0.04, height) + 12 * slope + 0.2 * ripple * ripple + 0.13 * grain);
  }
  return shade(kGrass, 1.1 - 1.1 * height + 20 * slope + 0.2 * patches + 0.16 * grain);
}

void drawGround(Picture& picture) {
  // Noise is the cost here, so it is sampled on every fourth row and joined with straight lines.
  constexpr int kRows = 4;
  for (int x = 0; x < kScreenWidth; ++x) {
    const double road = roadAt(x);
    double height = elevation(x, 0);
    double slope = 0;
    for (int y = 0; y < kScreenHeight; ++y) {
      slope = y % kRows == 0 ? (elevation(x, y + kRows) - height) / kRows : slope;
      height += slope;
      picture.at(x, y) = groundAt(x, y, height, slope, std::abs(y - road));
    }
  }
}

// Light comes from the upper left. Shapes are drawn top to bottom, so each covers its own shadow.
void plot(Picture& picture, int x, int y, Rgba colour, int tallness) {
  if (picture.contains(x + tallness, y + tallness)) {
    Rgba& ground = picture.at(x + tallness, y + tallness);
    ground = rgb(ground.r / 16 * 9, ground.g / 16 * 9, ground.b / 16 * 10);
  }
  if (picture.contains(x, y)) {
    picture.at(x, y) = colour;
  }
}

void drawDome(Picture& picture, Point centre, int radius, const Ramp& ramp, double roughness) {
  for (int j = -radius; j <= radius; ++j) {
    for (int i = -radius; i <= radius; ++i) {
      const double across = i / (radius + 0.5);
      const double down = j / (radius + 0.5);
      const double grain = roughness * (randomUnit(centre.x + i, centre.y + j, 9) - 0.5);
      if (length(across, down) + 0.6 * grain <= 1) {
        plot(picture, centre.x + i, centre.y + j, shade(ramp, 0.98 - 0.66 * length(across + 0.4, down + 0.45) + grain),
             (radius + 1) / 2);
      }
    }
  }
}

// A ridged roof over a front wall with windows and a door.
// NOLINTNEXTLINE(readability-function-cognitive-complexity): a flat list of cases, which weighs more when split.
void drawBuilding(Picture& picture, Point centre, Point reach, const Ramp& roof) {
  for (int j = -reach.y; j <= reach.y + 4; ++j) {
    const int storey = j - reach.y;
    const int half = storey > 0 ? reach.x - 1 : reach.x;
    for (int i = -half; i <= half; ++i) {
      const bool opening = std::abs(i) < 2 ? storey > 1 : storey == 2 && std::abs(i) % 4 == 1;
      const int wall = storey == 1 ? 3 : 8 - storey / 4 * 2;
      const int pitch = j < 0 ? 7 : 4;
      const int tile = j == 0 ? 9 : pitch - (i & 1) - (std::abs(i) == half || std::abs(j) == reach.y ? 2 : 0);
      plot(picture, centre.x + i, centre.y + j, storey > 0 ? kMetal[opening ? 0 : wall] : roof[tile], 3);
    }
  }
}

// `facing` is -1 for a mirror image.
void drawVehicle(Picture& picture, std::string_view drawing, Point corner, int facing, const Ramp& ramp) {
  for (int i = 0; i < static_cast<int>(drawing.size()); ++i) {
    if (drawing[i] != ' ') {
      plot(picture, corner.x + facing * (i % kDrawingWidth), corner.y + i / kDrawingWidth, ramp[drawing[i] - '0'], 1);
    }
  }
}

void drawTreesAndRocks(Picture& picture) {
  for (int y = 0; y < kScreenHeight + 6; y += 5) {
    for (int x = 0; x < kScreenWidth + 6; x += 7) {
      const Point place{x + static_cast<int>(hash(x, y, 1) % 6), y + static_cast<int>(hash(x, y, 2) % 4)};
      const double height = elevation(place.x, place.y);
      const int size = static_cast<int>(hash(x, y, 4) % 3);
      if (randomUnit(x, y, 3) > 0.04 + smoothStep(0.62, 0.76, height) || height < -0.03 ||
          std::abs(place.y - roadAt(place.x)) < 11) {
        continue;
      }
      drawDome(picture, place, size + (height > 0.34 ? 3 : 1), height > 0.34 ? kLeaves : kEarth, 0.45);
    }
  }
}

} // namespace

Picture landscape() {
  Picture land(kScreenWidth, kScreenHeight);
  drawGround(land);
  drawTreesAndRocks(land);
  for (const Point store : {Point{150, 84}, Point{166, 80}, Point{162, 95}}) {
    drawDome(land, store, 6, kMetal, 0);
  }
  drawBuilding(land, {118, 102}, {15, 7}, kBlue);
  for (const Point house : {Point{102, 164}, Point{130, 152}, Point{190, 132}, Point{128, 176}}) {
    drawBuilding(land, house, {8, 4}, kRed);
  }
  for (const Point tank : {Point{96, 52}, Point{108, 22}, Point{74, 124}, Point{146, 113}}) {
    drawVehicle(land, kTank, tank, 1, kBlue);
  }
  for (const Point tank : {Point{204, 48}, Point{222, 72}, Point{240, 108}, Point{282, 112}}) {
    drawVehicle(land, kTank, tank, -1, kRed);
  }
  drawVehicle(land, kBoat, {6, 14}, 1, kMetal);
  return land;
}

} // namespace glowtable
