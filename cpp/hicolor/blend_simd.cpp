// Eight pixels at a time. SIMD has no gather, so this works out what alpha_remap holds instead of looking it up.
#include "core/simd.h"
#include "hicolor/blend.h"

#include <bit>

namespace glowtable {

namespace {

constexpr std::size_t kLanes = 8;

// The screen's weight is in 1,024ths. Rounding it moves a level of 60 by at most 0.028, and no level times alpha / 15
// is nearer to a half than 0.033, so every product rounds as the table's does. None needs more than 16 bits.
constexpr int kWeightBits = 10;

// One channel of alpha_remap's entry, for one pixel or eight.
template <Format Layout, int Which, class Lanes> Lanes remapped(Lanes screen, Lanes weight) {
  constexpr Channel kChannel = layoutOf(Layout).channels[Which];
  constexpr std::uint16_t kKeptBits = kChannel.of(layoutOf(Layout).mask());
  constexpr std::uint16_t kHalf = 1 << (kWeightBits - 1);
  const Lanes level = (screen >> kChannel.shift) & kKeptBits;
  return ((level * weight + kHalf) >> kWeightBits) << kChannel.shift;
}

template <Format Layout, class Lanes> Lanes blendLanes(Lanes screen, Lanes weight, Lanes addColour) {
  return remapped<Layout, 0>(screen, weight) + remapped<Layout, 1>(screen, weight) +
         remapped<Layout, 2>(screen, weight) + addColour;
}

template <Format Layout>
void blendAs(const std::uint32_t* entries, std::span<std::uint16_t> screen, std::span<const std::uint8_t> sprite,
             bool skipZero) {
  using U8x8 = std::uint8_t __attribute__((vector_size(8)));
  const auto fourEntries = [entries](const std::uint8_t* pixels) {
    return std::bit_cast<U16x8>(U32x4{entries[pixels[0]], entries[pixels[1]], entries[pixels[2]], entries[pixels[3]]});
  };
  // No byte is 256.
  const std::uint16_t skipped = skipZero ? 0 : 256;
  std::size_t i = 0;
  for (; i + kLanes <= screen.size(); i += kLanes) {
    const U16x8 front = fourEntries(&sprite[i]);
    const U16x8 back = fourEntries(&sprite[i + 4]);
    const U16x8 addColours = __builtin_shufflevector(front, back, 0, 2, 4, 6, 8, 10, 12, 14);
    const U16x8 weights = __builtin_shufflevector(front, back, 1, 3, 5, 7, 9, 11, 13, 15);
    const U16x8 indices = __builtin_convertvector(loadVector<U8x8>(&sprite[i]), U16x8);
    const auto under = loadVector<U16x8>(&screen[i]);
    storeVector<U16x8>(&screen[i], indices == skipped ? under : blendLanes<Layout>(under, weights, addColours));
  }
  for (; i < screen.size(); ++i) {
    if (const std::uint32_t entry = entries[sprite[i]]; sprite[i] != skipped) {
      screen[i] = blendLanes<Layout, std::uint32_t>(screen[i], entry >> 16, entry & 0xFFFF);
    }
  }
}

} // namespace

SimdBlender::SimdBlender(Format format, const Effects& effects) : format_(format) {
  const EffectsPalette palette = buildEffectsPalette(layoutOf(format), effects);
  for (std::size_t i = 0; i < entries_.size(); ++i) {
    const std::uint32_t weight = ((effects[i].alphaInt() << kWeightBits) + 7) / 15;
    entries_[i] = weight << 16 | palette[i].addColour;
  }
}

void SimdBlender::blend(std::span<std::uint16_t> screen, std::span<const std::uint8_t> sprite, bool skipZero) const {
  checkLength("the length of sprite", sprite.size(), screen.size());
  // With the format a constant, so is every shift and mask.
  if (format_ == Format::Rgb565) {
    blendAs<Format::Rgb565>(entries_.data(), screen, sprite, skipZero);
  } else {
    blendAs<Format::Rgb555>(entries_.data(), screen, sprite, skipZero);
  }
}

void blendSimd(Format format, const Effects& effects, std::span<std::uint16_t> screen,
               std::span<const std::uint8_t> sprite) {
  SimdBlender(format, effects).blend(screen, sprite, false);
}

} // namespace glowtable
