// Other ways to blend the same sprite, for the race. Each prepares 256 entries, as the table blend does.
#pragma once

#include "hicolor/blend.h"
#include "hicolor/byte_tables.h"
#include "hicolor/packed.h"

namespace glowtable {

enum class Method : std::uint8_t { Table, Bytes, Multiply, Packed, Simd };
inline constexpr std::array kMethodNames{"table", "bytes", "multiply", "packed", "simd"};

class BlendMethods {
public:
  explicit BlendMethods(const Blender& table);
  const Blender& table() const { return table_; }
  // Blends every pixel. The spans are equally long.
  void blend(Method method, std::span<std::uint16_t> screen, std::span<const std::uint8_t> sprite) const;

private:
  // The screen's weight out of 256, then each channel's share of the colour, times 256.
  using Weights = std::array<std::uint16_t, 4>;

  void bytes(std::span<std::uint16_t> screen, std::span<const std::uint8_t> sprite) const;
  void multiply(std::span<std::uint16_t> screen, std::span<const std::uint8_t> sprite) const;
  void packed(std::span<std::uint16_t> screen, std::span<const std::uint8_t> sprite) const;
  void simd(std::span<std::uint16_t> screen, std::span<const std::uint8_t> sprite) const;

  Blender table_;
  ByteTables byteTables_;
  std::uint32_t spreadMask_;
  std::array<ByteEntry, 256> byteEntries_{};
  std::array<Weights, 256> weights_{};
  std::array<PackedEntry, 256> spreads_{};
};

} // namespace glowtable
