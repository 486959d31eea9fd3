#include "formats/blend_table.h"

#include "core/nearest.h"
#include "glow/present.h"
#include "glow/stamp.h"

namespace glowtable {

namespace {

constexpr std::array kErrorRamp{0x000000, 0x3A1478, 0xC82864, 0xFFA028, 0xFFFFFF};
constexpr Rgba kUnaddressed = grey(72);

struct Operands {
  int source = 0;
  int destination = 0;
};

Operands operandsAt(int address, const Recipe& recipe) {
  return recipe.sourceIsHigh ? Operands{address >> 8, address & 255} : Operands{address & 255, address >> 8};
}

Rgba entryOf(std::span<const Rgba> colours, int index) { return index < std::ssize(colours) ? colours[index] : Rgba{}; }

double blendChannel(const Recipe& recipe, double source, double destination) {
  switch (recipe.blend) {
  case Blend::Additive:
    return std::min(source + destination, 255.0);
  case Blend::Screen:
    return source + destination - source * destination / 255;
  case Blend::Multiply:
    return source * destination / 255;
  default:
    // A weight such as 0.7 is no exact double, and a half must still round up.
    return lerp(destination, source, recipe.weight) + 1e-9;
  }
}

Rgba wanted(const Recipe& recipe, std::span<const Rgba> colours, Operands operands) {
  if (recipe.blend == Blend::Glow) {
    return recipe.glow.colour(std::min(operands.source, kMaxIntensity), operands.destination).rounded();
  }
  const Rgba source = entryOf(colours, operands.source);
  const Rgba destination = entryOf(colours, operands.destination);
  return RealColour{blendChannel(recipe, source.r, destination.r), blendChannel(recipe, source.g, destination.g),
                    blendChannel(recipe, source.b, destination.b)}
      .rounded();
}

bool isAddressed(const Recipe& recipe, std::span<const Rgba> colours, Operands operands) {
  return recipe.blend == Blend::Glow ? operands.source <= kMaxIntensity
                                     : std::max(operands.source, operands.destination) < std::ssize(colours);
}

} // namespace

Lookup makeTable(const Recipe& recipe, std::span<const Rgba> colours) {
  NearestColour nearest(colours);
  Lookup table;
  for (int address = 0; address < 65536; ++address) {
    table[address] = nearest(wanted(recipe, colours, operandsAt(address, recipe)));
  }
  return table;
}

TableErrors errorsOf(const Lookup& table, const Recipe& recipe, std::span<const Rgba> colours) {
  TableErrors errors;
  int cells = 0;
  for (int address = 0; address < 65536; ++address) {
    const Operands operands = operandsAt(address, recipe);
    errors.map.pixels[address] = kUnaddressed;
    if (isAddressed(recipe, colours, operands)) {
      const double error =
          std::sqrt(squaredDistance(entryOf(colours, table[address]), wanted(recipe, colours, operands)));
      errors.map.pixels[address] = alongRamp(kErrorRamp, error / kErrorScale).rounded();
      errors.mean += error;
      errors.worst = std::max(errors.worst, error);
      errors.strays += table[address] >= colours.size() ? 1 : 0;
      ++cells;
    }
  }
  errors.mean /= cells;
  return errors;
}

double fitWeight(const Lookup& table, std::span<const Rgba> colours) {
  // Projects each result onto the line from the low byte's colour to the high byte's.
  double along = 0;
  double lengths = 0;
  for (int a = 0; a < std::ssize(colours); ++a) {
    for (int b = 0; b < std::ssize(colours); ++b) {
      const Rgba result = entryOf(colours, select(table, a, b).index);
      for (const auto channel : {&Rgba::r, &Rgba::g, &Rgba::b}) {
        along += (result.*channel - colours[b].*channel) * (colours[a].*channel - colours[b].*channel);
      }
      lengths += squaredDistance(colours[a], colours[b]);
    }
  }
  // With a single colour, every weight fits as well as any other.
  return lengths == 0 ? 0.5 : clampUnit(along / lengths);
}

} // namespace glowtable
