// What goes into the secondary buffer. The original star's equation is not known; these are ours.
#pragma once

#include "core/surface.h"
#include "glow/waves.h"

#include <array>

namespace glowtable {

enum class Background : std::uint8_t { Star, Plasma, Spiral, Checks };
inline constexpr std::array kBackgroundNames{"star", "plasma", "spiral", "checks"};

// One background. Making it takes milliseconds, and each frame of it then takes one look-up a pixel.
class WaveField {
public:
  explicit WaveField(Background background);

  // The whole screen. The bands move by one wavelength as `drift` goes from 0 to 255.
  Bytes draw(int drift) const;
  // The same, with no drift, at any point of the screen; a pixel's centre is at x + 0.5, y + 0.5.
  std::uint8_t at(double x, double y) const;

private:
  WaveBytes waveAt(double x, double y) const;

  WaveShape* shape_;
  std::array<std::uint8_t, 256> crests_{};
  Surface<WaveBytes> waves_{kScreenWidth, kScreenHeight};
};

// For a single frame.
inline Bytes drawBackground(Background background, int drift) { return WaveField(background).draw(drift); }

} // namespace glowtable
