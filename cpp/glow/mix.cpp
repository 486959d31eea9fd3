#include "glow/mix.h"

namespace glowtable {

namespace {

constexpr std::array<Ramps, kSchemeNames.size()> kRamps{{
    {{0x03030F, 0x0C1240, 0x1A2C78, 0x2F55B0}, {0x000000, 0x560824, 0xB01418, 0xF04A00, 0xFF9200, 0xFFD246, 0xFFFFF0}},
    {{0x07030F, 0x1E0C3C, 0x3C1A6E, 0x5F2F9E}, {0x000000, 0x002E30, 0x00664A, 0x00A650, 0x46DC46, 0xBEF86E, 0xFFFFFA}},
    {{0x0A0308, 0x2E0A24, 0x5A1640, 0x8C2A58}, {0x000000, 0x001458, 0x003CB0, 0x0074E8, 0x00B0FF, 0x78E8FF, 0xFFFFFF}},
    {{0x02080C, 0x04242E, 0x084650, 0x126E74}, {0x000000, 0x380054, 0x820098, 0xD20096, 0xFF4678, 0xFFAA82, 0xFFFFFA}},
}};

// Adds light the way two projectors would: never darker than either, never past white.
double screen(double one, double other) { return one + other - one * other / 255; }

// Fire that is only added to a bright picture turns white at once, so the picture gives way as the glow rises.
double shareLeftAt(double a) {
  const double dark = 1 - clampUnit(a / 40);
  return 0.15 + 0.85 * dark * dark;
}

} // namespace

const Ramps& rampsOf(Scheme scheme) { return chosen("scheme", scheme, kRamps); }

RealColour Mix::colour(double a, double b) const {
  const double t = a / 63;
  double s = b / 255;
  RealColour sky = alongRamp(ramps().sky, s);
  if (!picture.empty()) {
    const auto index = static_cast<std::size_t>(roundToInt(255 * clampUnit(s)));
    const Rgba under = index < picture.size() ? picture[index] : Rgba{};
    s = luma(under) / 255;
    sky = RealColour{}.towards(RealColour::of(under), shareLeftAt(a));
  }
  const double heat = t + shine / 100.0 * t * (1 - t) * (3 * s - 1);
  const RealColour fire = alongRamp(ramps().fire, heat);
  return {screen(sky.r, fire.r), screen(sky.g, fire.g), screen(sky.b, fire.b)};
}

} // namespace glowtable
