#include "hicolor/methods.h"

#include "core/simd.h"

namespace glowtable {

namespace {

// One pixel or eight: three multiplies, each rounded to the nearest step.
template <class Lanes, class Shares>
Lanes multiplyChannels(const PixelFormat& format, Lanes screen, Lanes weight, const Shares& shares) {
  Lanes result{};
  for (int c = 0; c < 3; ++c) {
    const auto shift = static_cast<std::uint16_t>(format.channels[c].shift);
    const auto max = static_cast<std::uint16_t>(format.channels[c].max());
    result |= ((((screen >> shift) & max) * weight + shares[c]) >> 8) << shift;
  }
  return result;
}

} // namespace

BlendMethods::BlendMethods(const Blender& table)
    : table_(table), byteTables_(*table_.format), spreadMask_(spreadMaskOf(*table_.format)) {
  const Effects& effects = table_.effects;
  for (int i = 0; i < 256; ++i) {
    const auto [colour, mix] = effects[i];
    const int weight = (mix * 256 + 127) / 255;
    weights_[i][0] = weight;
    for (int c = 0; c < 3; ++c) {
      weights_[i][c + 1] = colour[c] * table_.format->channels[c].max() * (256 - weight) / 255 + 128;
    }
    byteEntries_[i] = byteEntryFor(*table_.format, effects[i]);
    spreads_[i] = packedEntryFor(*table_.format, effects[i]);
  }
}

void BlendMethods::bytes(std::span<std::uint16_t> screen, std::span<const std::uint8_t> sprite) const {
  for (std::size_t i = 0; i < screen.size(); ++i) {
    screen[i] = blendBytes(screen[i], byteEntries_[sprite[i]], byteTables_);
  }
}

void BlendMethods::multiply(std::span<std::uint16_t> screen, std::span<const std::uint8_t> sprite) const {
  const PixelFormat format = *table_.format;
  for (std::size_t i = 0; i < screen.size(); ++i) {
    const Weights& weights = weights_[sprite[i]];
    screen[i] = multiplyChannels<int>(format, screen[i], weights[0], &weights[1]);
  }
}

void BlendMethods::packed(std::span<std::uint16_t> screen, std::span<const std::uint8_t> sprite) const {
  for (std::size_t i = 0; i < screen.size(); ++i) {
    screen[i] = blendPacked(screen[i], spreads_[sprite[i]], spreadMask_).result;
  }
}

void BlendMethods::simd(std::span<std::uint16_t> screen, std::span<const std::uint8_t> sprite) const {
  using Pair = std::uint64_t __attribute__((vector_size(16)));
  const PixelFormat format = *table_.format;
  std::size_t i = 0;
  for (; i + 8 <= screen.size(); i += 8) {
    // There is no gather: eight entries are loaded one by one, then transposed into four vectors.
    const auto pairAt = [&](std::size_t lane) {
      const Pair pair{loadVector<std::uint64_t>(&weights_[sprite[i + lane]]),
                      loadVector<std::uint64_t>(&weights_[sprite[i + lane + 1]])};
      return loadVector<U16x8>(&pair);
    };
    const auto front = [](U16x8 one, U16x8 two) { return __builtin_shufflevector(one, two, 0, 4, 8, 12, 1, 5, 9, 13); };
    const auto back = [](U16x8 one, U16x8 two) {
      return __builtin_shufflevector(one, two, 2, 6, 10, 14, 3, 7, 11, 15);
    };
    const auto low = [](U16x8 one, U16x8 two) { return __builtin_shufflevector(one, two, 0, 1, 2, 3, 8, 9, 10, 11); };
    const auto high = [](U16x8 one, U16x8 two) {
      return __builtin_shufflevector(one, two, 4, 5, 6, 7, 12, 13, 14, 15);
    };
    const std::array pairs{pairAt(0), pairAt(2), pairAt(4), pairAt(6)};
    const std::array fronts{front(pairs[0], pairs[1]), front(pairs[2], pairs[3])};
    const std::array backs{back(pairs[0], pairs[1]), back(pairs[2], pairs[3])};
    const std::array shares{high(fronts[0], fronts[1]), low(backs[0], backs[1]), high(backs[0], backs[1])};
    storeVector(&screen[i], multiplyChannels(format, loadVector<U16x8>(&screen[i]), low(fronts[0], fronts[1]), shares));
  }
  multiply(screen.subspan(i), sprite.subspan(i));
}

void BlendMethods::blend(Method method, std::span<std::uint16_t> screen, std::span<const std::uint8_t> sprite) const {
  checkLength("the length of sprite", sprite.size(), screen.size());
  checkChoice("method", method, kMethodNames);
  switch (method) {
  case Method::Table:
    return table_.blend(screen, sprite);
  case Method::Bytes:
    return bytes(screen, sprite);
  case Method::Multiply:
    return multiply(screen, sprite);
  case Method::Packed:
    return packed(screen, sprite);
  case Method::Simd:
    return simd(screen, sprite);
  }
}

} // namespace glowtable
