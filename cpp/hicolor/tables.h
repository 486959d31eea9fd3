// The two tables that replace the blend's multiplies. Both are computed, never loaded.
#pragma once

#include "hicolor/format.h"

namespace glowtable {

// For each index, its colour bits times its alpha bits.
using AlphaRemap = std::array<std::uint16_t, 65536>;

void buildAlphaRemap(const PixelFormat& format, AlphaRemap& remap);

// `mix` weights the screen: 255 is transparent and 0 is opaque.
struct Effect {
  std::array<std::uint8_t, 3> colour{};
  std::uint8_t mix = 255;

  constexpr int alphaInt() const { return mix * 15 / 255; }
};
using Effects = std::array<Effect, 256>;

struct EffectEntry {
  std::uint16_t addColour = 0;
  std::uint16_t alphaValue = 0;
};
using EffectsPalette = std::array<EffectEntry, 256>;

EffectEntry entryFor(const PixelFormat& format, Effect effect);
EffectsPalette buildEffectsPalette(const PixelFormat& format, const Effects& effects);

} // namespace glowtable
