// Tables of 65,536 palette indices that stand for a blend of two colours: making one, and explaining one.
#pragma once

#include "glow/lookup.h"

#include <span>

namespace glowtable {

enum class Blend : std::uint8_t { Glow, Translucent, Additive, Screen, Multiply };

struct Recipe {
  Blend blend = Blend::Translucent;
  // Which operand is the high byte of the address. The glow's source is the foreground.
  bool sourceIsHigh = false;
  // The source's share of a translucent blend, from 0 to 1.
  double weight = 0.5;
  Mix glow{};
};

// The RGB distance at which an error map turns white.
inline constexpr int kErrorScale = 64;

// How far the colours that a table selects are from the ones that a recipe asks for, as RGB distances.
struct TableErrors {
  // Row by high byte, column by low byte. Cells that no pixel can address are grey, and are not counted.
  Picture map{256, 256};
  double mean = 0;
  double worst = 0;
  // Cells that select an entry past the end of the palette, which is black.
  int strays = 0;
};

// Each cell is the nearest colour of the palette. An operand past the palette's end counts as black.
Lookup makeTable(const Recipe& recipe, std::span<const Rgba> colours);
TableErrors errorsOf(const Lookup& table, const Recipe& recipe, std::span<const Rgba> colours);

// The high byte's share, from 0 to 1, of the translucent blend nearest to the table by least squares.
double fitWeight(const Lookup& table, std::span<const Rgba> colours);

} // namespace glowtable
