#include "glow/present.h"

namespace glowtable {

namespace {

void checkSameShape(const Bytes& foreground, const Bytes& secondary) {
  foreground.checkShape("the number of pixels in foreground");
  checkRange("the width of secondary", secondary.width, foreground.width, foreground.width);
  checkLength("the number of pixels in secondary", secondary.pixels.size(), foreground.pixels.size());
}

void checkLengths(std::size_t foreground, std::size_t secondary, std::size_t colours) {
  checkLength("the length of secondary", secondary, foreground);
  checkLength("the length of colours", colours, foreground);
}

} // namespace

// These loops are so short that counting would be a good part of their work, so they are unrolled.

Bytes selectIndices(const Bytes& foreground, const Bytes& secondary, const Lookup& lookup) {
  checkSameShape(foreground, secondary);
  Bytes indices(foreground.width, foreground.height);
  const std::uint8_t* a = foreground.pixels.data();
  const std::uint8_t* b = secondary.pixels.data();
#pragma GCC unroll 8
  for (std::uint8_t& index : indices.pixels) {
    index = select(lookup, *a++, *b++).index;
  }
  return indices;
}

Picture applyPalette(const Bytes& indices, const Palette& palette) {
  indices.checkShape("the number of indices");
  Picture picture(indices.width, indices.height);
  const std::uint8_t* index = indices.pixels.data();
#pragma GCC unroll 8
  for (Rgba& colour : picture.pixels) {
    colour = palette[*index++];
  }
  return picture;
}

void present(std::span<const std::uint8_t> foreground, std::span<const std::uint8_t> secondary,
             const ColourTables& tables, std::span<Rgba> colours) {
  checkLengths(foreground.size(), secondary.size(), colours.size());
#pragma GCC unroll 8
  for (std::size_t i = 0; i < colours.size(); ++i) {
    colours[i] = tables.palette[select(tables.lookup, foreground[i], secondary[i]).index];
  }
}

Picture present(const Bytes& foreground, const Bytes& secondary, const ColourTables& tables) {
  checkSameShape(foreground, secondary);
  Picture picture(foreground.width, foreground.height);
  present(foreground.pixels, secondary.pixels, tables, picture.pixels);
  return picture;
}

void present(std::span<const std::uint8_t> foreground, std::span<const std::uint8_t> secondary, const Lookup& lookup,
             const Palette& palette, std::span<std::uint8_t> indices, std::span<Rgba> colours) {
  checkLengths(foreground.size(), secondary.size(), colours.size());
  checkLength("the length of indices", indices.size(), foreground.size());
  const std::size_t pixels = indices.size();
#pragma GCC unroll 8
  for (std::size_t i = 0; i < pixels; ++i) {
    const std::uint8_t index = select(lookup, foreground[i], secondary[i]).index;
    indices[i] = index;
    colours[i] = palette[index];
  }
}

} // namespace glowtable
