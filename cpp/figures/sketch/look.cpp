#include "figures/sketch/look.h"

#include "figures/shared/backdrop.h"

namespace glowtable::sketch {

namespace {

Texture neon(int peak) {
  Texture texels{};
  for (int v = 0; v < kTextureSide; ++v) {
    for (int u = 0; u < kTextureSide; ++u) {
      const double distance = length(u - 15.5, v - 15.5) / 16;
      const double core = 1 - smoothStep(0, 0.22, distance);
      const double halo = clampUnit(1 - distance);
      texels[v * kTextureSide + u] = roundToInt(peak * (0.81 * core + 0.19 * halo * (0.3 + 0.7 * halo)) + 0.1);
    }
  }
  return texels;
}

// Evenly spaced stops, from black through `channels`.
template <std::size_t Count> std::array<int, Count> rampThrough(std::span<const int> channels) {
  const auto colours = static_cast<int>(channels.size()) / 3;
  std::array<int, Count> stops{};
  for (int i = 1; i < static_cast<int>(Count); ++i) {
    const double position = i * colours / (Count - 1.0);
    const int to = std::min(static_cast<int>(position), colours - 1);
    for (int c = 0; c < 3; ++c) {
      const int from = to == 0 ? 0 : channels[3 * (to - 1) + c];
      stops[i] = stops[i] << 8 | roundToInt(lerp(from, channels[3 * to + c], position - to));
    }
  }
  return stops;
}

// No stamp reaches past row 63, so a table that was made for a glow repeats it, as ours does.
bool isGlowTable(std::span<const std::uint8_t> table) {
  const auto rows = table.subspan(kMaxIntensity << 8);
  return std::equal(rows.begin() + 256, rows.end(), rows.begin());
}

bool hasDirectTable(const Params& params) {
  const auto table = params.assets().table;
  const auto use = params.choice<TableUse>("table");
  return !table.empty() && (use == TableUse::Guess ? isGlowTable(table) : use == TableUse::Direct);
}

} // namespace

Texture textureOf(const Params& params, int peak) {
  const int profile = params.integer("profile");
  return withOwnFootprint(profile == kNeon ? neon(peak) : Footprint{static_cast<Profile>(profile), peak}.texture(),
                          peak, params.assets());
}

Look::Look(const Params& params, int drift) {
  const Ramps ramps{rampThrough<4>(params.list("sky")), rampThrough<7>(params.list("ramp"))};
  Mix mix{.shine = 20, .own = &ramps};
  const bool isDirect = hasDirectTable(params);
  Assets assets = params.assets();
  // Such a table's columns stand for brightness.
  assets.backgroundKeepsColours &= !isDirect;
  backdrop = backdropOf({params.choice<Background>("background"), drift, mix, params.integer("backdrop")}, assets);
  mix.picture = backdrop.colours;
  const ColourTables& fitted = cachedTables(mix, assets.palette);
  tables = fitted;
  for (int address = 0; address < std::ssize(assets.table); ++address) {
    // The glowing pixel is blended over the bare background.
    const int source = fitted.lookup[address];
    const int destination = fitted.lookup[address & 255];
    const int blended = assets.sourceIsHigh ? source << 8 | destination : destination << 8 | source;
    tables.lookup[address] = assets.table[isDirect ? address : blended];
  }
}

} // namespace glowtable::sketch
