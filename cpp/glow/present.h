// Presentation: two buffer reads and one table look-up choose each pixel's palette index.
#pragma once

#include "core/colour.h"
#include "glow/lookup.h"

namespace glowtable {

// How one pixel got its colour.
struct Selection {
  int a = 0;
  int b = 0;
  int address = 0;
  std::uint8_t index = 0;
};

constexpr Selection select(const Lookup& lookup, std::uint8_t a, std::uint8_t b) {
  const int address = (a << 8) | b;
  const std::uint8_t index = lookup[address];
  return {a, b, address, index};
}

// The buffers have the same size.
Bytes selectIndices(const Bytes& foreground, const Bytes& secondary, const Lookup& lookup);
Picture applyPalette(const Bytes& indices, const Palette& palette);

// Both steps in one pass, into the caller's `colours`. The spans are equally long.
void present(std::span<const std::uint8_t> foreground, std::span<const std::uint8_t> secondary,
             const ColourTables& tables, std::span<Rgba> colours);
Picture present(const Bytes& foreground, const Bytes& secondary, const ColourTables& tables);

// The same, keeping the indices too. `indices` may be `foreground` itself.
void present(std::span<const std::uint8_t> foreground, std::span<const std::uint8_t> secondary, const Lookup& lookup,
             const Palette& palette, std::span<std::uint8_t> indices, std::span<Rgba> colours);

} // namespace glowtable
