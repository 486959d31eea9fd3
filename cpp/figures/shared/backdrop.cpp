#include "figures/shared/backdrop.h"

#include "figures/shared/cache.h"
#include "figures/shared/cached.h"

namespace glowtable {

namespace {

Bytes levelsOf(const BackdropSettings& settings, int drift, std::span<const Rgba> own) {
  Bytes levels = cachedWaves(settings.background).draw(drift);
  for (std::uint8_t* level = levels.pixels.data(); const Rgba pixel : own) {
    *level = over(roundToInt(luma(pixel)), *level, pixel.a);
    ++level;
  }
  if (const int share = settings.strength * 256 / 100; share < 256) {
    for (std::uint8_t& level : levels.pixels) {
      level = level * share >> 8;
    }
  }
  return levels;
}

// Indices cannot drift, so our background stands still behind a picture.
Picture pictureOf(const BackdropSettings& settings, const Assets& assets) {
  Picture picture(kScreenWidth, kScreenHeight);
  const Bytes levels = levelsOf(settings, 0, {});
  for (std::size_t i = 0; i < picture.pixels.size(); ++i) {
    const Rgba ours =
        settings.picture != nullptr ? settings.picture->pixels[i] : settings.mix.colour(0, levels.pixels[i]).rounded();
    picture.pixels[i] = assets.background.empty() ? ours : over(assets.background[i], ours);
  }
  return picture;
}

} // namespace

IndexedPicture backdropOf(const BackdropSettings& settings, const Assets& assets) {
  if (assets.background.empty() ? settings.picture == nullptr : !assets.backgroundKeepsColours) {
    return {levelsOf(settings, settings.drift, assets.background), {}};
  }
  static Cache<IndexedPicture, 4> cache;
  const std::uint64_t ours = settings.picture != nullptr
                                 ? keyOf(settings.picture->pixels)
                                 : keyOf(settings.mix.ramps().sky,
                                         keyOf(std::array{static_cast<int>(settings.background), settings.strength}));
  return cache.get(keyOf(assets.background, ours), [&](IndexedPicture& indexed) {
    indexed = indexPicture(kScreenWidth, kScreenHeight, pictureOf(settings, assets).pixels);
  });
}

} // namespace glowtable
