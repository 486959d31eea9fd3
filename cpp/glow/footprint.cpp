#include "glow/footprint.h"

#include "core/checks.h"
#include "core/maths.h"

#include <algorithm>

namespace glowtable {

double Footprint::valueAt(double u, double v) const {
  const double x = u / 16 - 1;
  const double y = v / 16 - 1;
  double distance = length(x, y);
  if (profile == Profile::Ring) {
    distance = std::abs(distance - 0.66) / 0.34;
  } else if (profile == Profile::Sparkle) {
    distance += 1.6 * std::sqrt(std::max(std::abs(x * y) - 0.02, 0.0));
  }
  if (distance >= 1) {
    return 0;
  }
  const double height = softness == 0 ? 1 : clampUnit((1 - distance) * 100 / softness);
  if (profile == Profile::Cone) {
    return peak * height;
  }
  return peak * (profile == Profile::Spike ? height * height : smoothStep(0, 1, height));
}

Texture Footprint::texture() const {
  checkChoice("profile", profile, kProfileNames);
  checkRange("peak", peak, 0, 255);
  checkRange("softness", softness, 0, 100);
  Texture texels{};
  for (int v = 0; v < kTextureSide; ++v) {
    for (int u = 0; u < kTextureSide; ++u) {
      texels[v * kTextureSide + u] = static_cast<std::uint8_t>(roundToInt(valueAt(u + 0.5, v + 0.5)));
    }
  }
  return texels;
}

} // namespace glowtable
