#pragma once

#include "core/colour.h"
#include "glow/mix.h"

#include <array>
#include <span>

namespace glowtable {

using Lookup = std::array<std::uint8_t, 65536>;

// Each entry is the palette colour nearest to the mix. Rows 64 to 255, which no stamp reaches, repeat row 63.
void buildLookup(const Mix& mix, std::span<const Rgba> palette, Lookup& lookup);

// All that presentation needs besides the two buffers.
struct ColourTables {
  Palette palette;
  Lookup lookup;
};

// The fitted palette and its table. They take a few milliseconds to make, so keep them.
ColourTables tablesFor(const Mix& mix);

} // namespace glowtable
