// A sketch's footprint, background and colours, from its parameters and the reader's own files.
#pragma once

#include "figures/shared/glow_frame.h"
#include "glow/palette.h"

namespace glowtable::sketch {

// After our five profiles comes a hot line in a faint halo.
inline constexpr std::array kFootprintNames{"bell", "cone", "spike", "ring", "sparkle", "neon"};
inline constexpr int kNeon = 5;

// What the two halves of an address are to the reader's table: palette indices, or `a` and `b` themselves.
enum class TableUse : std::uint8_t { Guess, Blend, Direct };
inline constexpr std::array kTableUseNames{"guess", "blend", "direct"};

Texture textureOf(const Params& params, int peak);

// All that turns the foreground into colours.
struct Look {
  IndexedPicture backdrop;
  ColourTables tables;

  Look(const Params& params, int drift);
};

} // namespace glowtable::sketch
