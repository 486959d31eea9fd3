#include "glow/background.h"

#include "core/cache.h"
#include "core/maths.h"

namespace glowtable {

namespace {

// Every background is a wave under an envelope. Neither depends on time, so a frame costs one look-up a pixel.
struct Wave {
  double phase = 0;
  double envelope = 0;
};

// clang-format off
// listing: star
Wave star(double x, double y) {
  // The angle to the nearest of six points, in turns.
  const double sector = fraction(6 * directionTurns(y, x) + 0.5);
  const double angle = std::abs(sector - 0.5) / 6;
  // A distance whose contours are straight-edged stars.
  const double reach =
      length(x, y) * (cosTurns(angle) + 2.6 * sinTurns(angle));
  return {reach / 40, 1 / (1 + reach * reach / 42000)};
}
// end listing
// clang-format on

Wave waveAt(Background background, double screenX, double screenY) {
  const double x = screenX - kScreenWidth / 2.0;
  const double y = screenY - kScreenHeight / 2.0;
  switch (background) {
  case Background::Star:
    return star(x, y);
  case Background::Plasma:
    return {0.8 * (sinTurns(x / 190 + 0.3 * sinTurns(y / 170)) + sinTurns(y / 130) +
                   sinTurns(length(x + 70, y - 40) / 150)),
            0.8};
  case Background::Spiral:
    return {0.55 * std::sqrt(length(x, y)) + 5 * directionTurns(x, y), 1 / (1 + (x * x + y * y) / 16000)};
  case Background::Checks:
    return {0, fraction((std::floor(x / 16) + std::floor(y / 16)) / 2) == 0 ? 0.85 : 0.12};
  }
  return {};
}

struct WaveBytes {
  std::uint8_t phase = 0;
  std::uint8_t envelope = 0;
};

WaveBytes quantise(Wave wave) {
  return {static_cast<std::uint8_t>(roundToInt(wave.phase * 256)),
          static_cast<std::uint8_t>(roundToInt(wave.envelope * 255))};
}

using Crests = std::array<std::uint8_t, 256>;

const Crests& crests() {
  static const Crests heights = [] {
    Crests table{};
    for (int phase = 0; phase < 256; ++phase) {
      // listing: crest
      const double swell = 0.5 + 0.5 * cosTurns(phase / 256.0);
      const double crest = 0.14 + 0.86 * swell * swell;
      // end listing
      table[phase] = static_cast<std::uint8_t>(roundToInt(255 * crest));
    }
    return table;
  }();
  return heights;
}

std::uint8_t level(const Crests& heights, WaveBytes wave, int drift) {
  return static_cast<std::uint8_t>((heights[(wave.phase - drift) & 255] * (wave.envelope + 1)) >> 8);
}

} // namespace

Bytes drawBackground(Background background, int drift) {
  static Cache<Surface<WaveBytes>, kBackgroundNames.size()> cache;
  const auto& waves = cache.get(static_cast<int>(background), [background](Surface<WaveBytes>& field) {
    field = {kScreenWidth, kScreenHeight};
    for (int y = 0; y < kScreenHeight; ++y) {
      for (int x = 0; x < kScreenWidth; ++x) {
        field.at(x, y) = quantise(waveAt(background, x + 0.5, y + 0.5));
      }
    }
  });
  const Crests& heights = crests();
  const int shift = background == Background::Checks ? 0 : drift;
  Bytes buffer(kScreenWidth, kScreenHeight);
  std::uint8_t* pixel = buffer.pixels.data();
  for (const WaveBytes wave : waves.pixels) {
    *pixel++ = level(heights, wave, shift);
  }
  return buffer;
}

std::uint8_t backgroundAt(Background background, double x, double y) {
  return level(crests(), quantise(waveAt(background, x, y)), 0);
}

} // namespace glowtable
