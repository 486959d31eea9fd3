// The lab's right answers and its pictures. Scenes come from the figures' modules, so this one stays small.
#include "bindings/exchange.h"
#include "lab/pictures.h"

namespace glowtable {

namespace {

View cases(int stage) { return viewOf(keep(lab::casesOf(static_cast<lab::Stage>(stage)))); }

// The first input: an answer for each of the stage's cases.
lab::Substitute substituteFor(int stage) { return {static_cast<lab::Stage>(stage), inputAs<int>(0)}; }

// Further inputs: texture, stamps, secondary, lookup, palette.
View drawGlow(int stage) {
  const std::vector<Rgba> palette = coloursOf(input(5).pixels);
  const lab::GlowScene scene{inputAs<Texture>(1).data(), inputAs<Stamp>(2), input(3).pixels, inputAs<Lookup>(4).data(),
                             palette};
  return viewOf(keep(lab::draw(scene, substituteFor(stage))).pixels);
}

// Further inputs: ground, effects, sprites, corners.
View drawHicolor(int stage) {
  const lab::HicolorScene scene{inputAs<std::uint16_t>(1), inputAs<Effects>(2).data(), input(3).pixels,
                                inputAs<Point>(4)};
  return viewOf(keep(lab::draw(scene, substituteFor(stage))).pixels);
}

// Inputs: two pictures.
View difference() { return viewOf(keep(lab::difference(inputAs<Rgba>(0), inputAs<Rgba>(1))).pixels); }

} // namespace

EMSCRIPTEN_BINDINGS(lab) {
  emscripten::function("cases", &cases);
  emscripten::function("drawGlow", &drawGlow);
  emscripten::function("drawHicolor", &drawHicolor);
  emscripten::function("difference", &difference);
}

} // namespace glowtable
