#include "bindings/exchange.h"
#include "glow/present.h"
#include "glow/stamp.h"
#include "hicolor/blend.h"

namespace glowtable {

namespace {

// Inputs: texture, stamps.
template <auto Kernel> View accumulateInputs(int width, int height) {
  return viewOf(keep(Kernel(width, height, inputAs<Texture>(0)[0], inputAs<Stamp>(1))).pixels);
}

// Inputs: foreground, secondary, lookup.
View selectInputs() { return viewOf(keep(selectIndices(input(0), input(1), inputAs<Lookup>(2)[0])).pixels); }

// Inputs: indices, palette.
View colourInputs() {
  Palette palette;
  std::copy_n(coloursOf(input(1).pixels).begin(), palette.size(), palette.begin());
  return viewOf(keep(applyPalette(input(0), palette)).pixels);
}

// Inputs: screen, which is blended in place, sprite, effects.
View blendInputs(int format) {
  const auto sprite = inputAs<std::uint8_t>(1);
  const std::span screen{reinterpret_cast<std::uint16_t*>(input(0).pixels.data()), sprite.size()};
  Blender(static_cast<Format>(format), inputAs<Effects>(2)[0]).blend(screen, sprite);
  return viewOf(screen);
}

// Input: effects. Builds both tables past their caches, for the benchmark.
View buildHicolorTables(int format) {
  static AlphaRemap remap;
  buildAlphaRemap(kFormats[format], remap);
  keep(buildEffectsPalette(kFormats[format], inputAs<Effects>(0)[0]));
  return viewOf(remap);
}

} // namespace

EMSCRIPTEN_BINDINGS(kernels) {
  emscripten::function("accumulate", &accumulateInputs<accumulate>);
  emscripten::function("accumulateReference", &accumulateInputs<accumulateReference>);
  emscripten::function("selectIndices", &selectInputs);
  emscripten::function("applyPalette", &colourInputs);
  emscripten::function("blendHicolor", &blendInputs);
  emscripten::function("buildHicolorTables", &buildHicolorTables);
}

} // namespace glowtable
