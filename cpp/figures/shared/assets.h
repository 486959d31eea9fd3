// The reader's own palette, pictures and table. Each takes the place of ours; one that is empty leaves ours alone.
#pragma once

#include "core/colour.h"

#include <bit>
#include <span>

namespace glowtable {

// Already checked, and borrowed only while a figure is being built.
struct Assets {
  // Red, green and blue for 2 to 256 colours.
  std::span<const std::uint8_t> palette;
  // A texture whose 255 stands for the footprint's peak.
  std::span<const std::uint8_t> footprint;
  // A screen each. Ours shows through where they are transparent.
  std::span<const Rgba> background;
  std::span<const Rgba> ground;
  // A blend of two palette indices, and which of them is the high byte of its address.
  std::span<const std::uint8_t> table;
  bool sourceIsHigh = false;
  // A screen of indices for the table to blend over the ground.
  std::span<const std::uint8_t> source{};
  // Or else only the background's brightness counts.
  bool backgroundKeepsColours = false;
};

// What is costly to derive from an asset is cached by its content, so a frame stays a pure function.
template <class Words> std::uint64_t keyOf(const Words& words, std::uint64_t key = 0) {
  key += words.size();
  for (const auto word : words) {
    key = (key + std::bit_cast<std::uint32_t>(word) + 1) * 0x9E3779B97F4A7C15;
    // The high bits come down again, so that changes to them cannot cancel out.
    key ^= key >> 32;
  }
  return key;
}

constexpr std::uint8_t over(int top, int bottom, int alpha) {
  return (top * alpha + bottom * (255 - alpha) + 127) / 255;
}

constexpr Rgba over(Rgba top, Rgba bottom) {
  return {over(top.r, bottom.r, top.a), over(top.g, bottom.g, top.a), over(top.b, bottom.b, top.a)};
}

} // namespace glowtable
