// The reader's own palette, pictures and table. Each takes the place of ours; one that is empty leaves ours alone.
// What is costly to derive from them is cached by their content, so a frame stays a pure function.
#pragma once

#include "glow/footprint.h"
#include "glow/lookup.h"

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

  Texture textureFor(const Footprint& ours) const;
  // The background's brightness, laid over `ours`.
  Bytes secondaryOver(Bytes ours) const;
  // Entries past the end of a short palette are black, and the table never selects them.
  const ColourTables& coloursFor(const Mix& mix) const;

  Picture groundPicture() const;
  // The ground in the nearest colours of the palette that `coloursFor` gives.
  const Bytes& indexedGround(const Mix& mix) const;
  // Tells one ground from another, for caches.
  std::uint64_t groundKey() const;
};

} // namespace glowtable
