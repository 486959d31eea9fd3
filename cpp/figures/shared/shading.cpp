#include "figures/shared/shading.h"

#include "glow/mix.h"
#include "glow/present.h"
#include "glow/stamp.h"

namespace glowtable {

namespace {

Rgba contourColour(int intensity) {
  constexpr std::array kBands{0x4B36C4, 0x2A6FEB, 0x12A8D8, 0x1FC98A, 0x8EDB35, 0xF5DA26, 0xFFB066, 0xFFD4DC};
  if (intensity == 0 || intensity == kMaxIntensity) {
    return grey(intensity == 0 ? 0 : 255);
  }
  const RealColour band = RealColour::of(hexColour(kBands[intensity / 8]));
  return band.towards({}, intensity % 8 == 0 ? 0.4 : 0).rounded();
}

Rgba shadeOf(int intensity, Shade shade) {
  if (shade == Shade::Glow) {
    return Mix{.shine = 0}.colour(intensity, 0).rounded();
  }
  return shade == Shade::Grey ? grey(intensity * 4) : contourColour(intensity);
}

} // namespace

Picture shaded(const Bytes& intensities, Shade shade) {
  Palette palette;
  for (int intensity = 0; intensity <= kMaxIntensity; ++intensity) {
    palette[intensity] = shadeOf(intensity, shade);
  }
  return applyPalette(intensities, palette);
}

Palette greys() {
  Palette palette;
  for (int value = 0; value < 256; ++value) {
    palette[value] = grey(value);
  }
  return palette;
}

Picture asGrey(const Bytes& values) { return applyPalette(values, greys()); }

Rgba dimmed(Rgba colour) { return rgb(colour.r * 3 / 8, colour.g * 3 / 8, colour.b * 3 / 8); }

} // namespace glowtable
