#include "bindings/exchange.h"
#include "glow/present.h"
#include "glow/stamp.h"
#include "hicolor/blend.h"

namespace glowtable {

namespace {

// Inputs: texture, stamps.
View accumulateInputs(int width, int height) {
  return viewOf(keep(accumulate(width, height, inputAs<Texture>(0)[0], inputAs<Stamp>(1))).pixels);
}

// Inputs: foreground, which becomes the indices, secondary, lookup, palette. Returns the colours.
View presentInputs() {
  static std::vector<Rgba> colours;
  colours.resize(input(0).pixels.size());
  Palette palette;
  std::ranges::copy(coloursOf(input(3).pixels), palette.begin());
  present(input(0).pixels, input(1).pixels, inputAs<Lookup>(2)[0], palette, input(0).pixels, colours);
  return viewOf(colours);
}

View presentedIndices() { return viewOf(input(0).pixels); }

// Inputs: screen, which is blended in place, sprite, effects.
View blendInputs(int format) {
  const auto sprite = inputAs<std::uint8_t>(1);
  const std::span screen{reinterpret_cast<std::uint16_t*>(input(0).pixels.data()), sprite.size()};
  blendSimd(static_cast<Format>(format), inputAs<Effects>(2)[0], screen, sprite);
  return viewOf(screen);
}

} // namespace

EMSCRIPTEN_BINDINGS(kernels) {
  emscripten::function("accumulate", &accumulateInputs);
  emscripten::function("present", &presentInputs);
  emscripten::function("presentedIndices", &presentedIndices);
  emscripten::function("blendHicolor", &blendInputs);
}

} // namespace glowtable
