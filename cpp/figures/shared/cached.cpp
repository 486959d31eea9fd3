#include "figures/shared/cached.h"

#include "figures/shared/assets.h"
#include "figures/shared/cache.h"
#include "hicolor/explosion.h"
#include "hicolor/landscape.h"

#include <optional>

namespace glowtable {

const ColourTables& cachedTables(const Mix& mix, std::span<const std::uint8_t> palette) {
  static Cache<ColourTables, 12> cache;
  const std::vector<Rgba> colours = coloursOf(palette);
  const auto& [sky, fire] = mix.ramps();
  return cache.get(keyOf(colours, keyOf(mix.picture, keyOf(sky, keyOf(fire, keyOf(std::array{mix.shine}))))),
                   [&](ColourTables& tables) {
                     if (colours.empty()) {
                       tables = tablesFor(mix);
                       return;
                     }
                     std::ranges::copy(colours, tables.palette.begin());
                     buildLookup(mix, colours, tables.lookup);
                   });
}

const WaveField& cachedWaves(Background background) {
  static std::array<std::optional<WaveField>, kBackgroundNames.size()> fields;
  auto& field = fields[static_cast<int>(background)];
  return field ? *field : field.emplace(background);
}

Blender cachedBlender(Format format, const Effects& effects) {
  static std::array<std::optional<Blender>, kFormats.size()> blenders;
  auto& blender = blenders[static_cast<int>(format)];
  return blender ? blender->withEffects(effects) : blender.emplace(format, effects);
}

const Bytes& cachedExplosion(int frame, int seed) {
  static Cache<Bytes, 128> cache;
  return cache.get(seed * kExplosionFrames + frame, [=](Bytes& sprite) { sprite = explosionFrame(frame, seed); });
}

const Picture& cachedLandscape() {
  static const Picture picture = landscape();
  return picture;
}

} // namespace glowtable
