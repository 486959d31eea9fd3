// The note's closest rival: a small table for each byte of the pixel. It steals no bits, and looks up twice.
#pragma once

#include "hicolor/tables.h"

namespace glowtable {

struct ByteTables {
  // For each alpha and each value of one byte, the share of the screen that the byte's bits keep.
  using Table = std::array<std::array<std::uint16_t, 256>, 16>;
  Table high{};
  Table low{};

  explicit ByteTables(const PixelFormat& format);
};

struct ByteEntry {
  std::uint16_t addColour = 0;
  std::uint16_t alphaInt = 0;
};

ByteEntry byteEntryFor(const PixelFormat& format, Effect effect);

constexpr int blendBytes(std::uint16_t screen, ByteEntry entry, const ByteTables& tables) {
  checkRange("alphaInt", entry.alphaInt, 0, 15);
  const int upper = tables.high[entry.alphaInt][screen >> 8];
  const int lower = tables.low[entry.alphaInt][screen & 255];
  return upper + lower + entry.addColour;
}

} // namespace glowtable
