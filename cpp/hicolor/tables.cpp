#include "hicolor/tables.h"

namespace glowtable {

void buildAlphaRemap(const PixelFormat& format, AlphaRemap& remap) {
  const int mask = format.mask();
  for (int address = 0; address < 65536; ++address) {
    const int alphaInt = format.alphaOf(address);
    int scaled = 0;
    for (const Channel channel : format.channels) {
      const int v = channel.of(address & mask);
      scaled |= (v * alphaInt + 7) / 15 << channel.shift;
    }
    remap[address] = scaled;
  }
}

EffectEntry entryFor(const PixelFormat& format, Effect effect) {
  EffectEntry entry;
  entry.alphaValue = format.placeAlpha(effect.alphaInt());
  for (int c = 0; c < 3; ++c) {
    const Channel channel = format.channels[c];
    const int share = effect.colour[c] * (255 - effect.mix);
    entry.addColour |= (share * channel.max() + 32512) / 65025 << channel.shift;
  }
  return entry;
}

EffectsPalette buildEffectsPalette(const PixelFormat& format, const Effects& effects) {
  EffectsPalette palette;
  std::transform(effects.begin(), effects.end(), palette.begin(),
                 [&format](Effect effect) { return entryFor(format, effect); });
  return palette;
}

} // namespace glowtable
