#include "bindings/exchange.h"
#include "figures/shared/registry.h"

#include <cstring>

namespace glowtable {

namespace {

std::unique_ptr<Frame> frame;

View textOf(Json json) { return viewOf(keep(std::move(json)).text()); }

View describe() { return textOf(describeFigures()); }

// Inputs: values, palette, footprint, background, ground, table, source, and the figure's name with its NUL. The calls
// below all speak of the frame drawn last.
View draw(int sourceIsHigh, int backgroundKeepsColours) {
  const auto* const* type = figureTypes().data();
  while (std::strcmp((*type)->name, inputAs<char>(7).data()) != 0) {
    ++type;
  }
  const Assets assets{input(1).pixels, input(2).pixels,   inputAs<Rgba>(3), inputAs<Rgba>(4),
                      input(5).pixels, sourceIsHigh != 0, input(6).pixels,  backgroundKeepsColours != 0};
  frame.reset();
  frame = std::make_unique<Frame>(**type, inputAs<int>(0), assets);
  return textOf(frame->layout());
}

View pane(int index) { return viewOf(frame->panes()[index].picture.pixels); }
View trace(int index, int x, int y) { return textOf(frame->trace(index, {x, y})); }
View measure() { return textOf(frame->measure()); }
View kernelInputs() { return textOf(frame->kernelInputs()); }
int rehearse(int kernel, int times) { return frame->rehearse(kernel, times); }

} // namespace

EMSCRIPTEN_BINDINGS(figures) {
  emscripten::function("describe", &describe);
  emscripten::function("draw", &draw);
  emscripten::function("pane", &pane);
  emscripten::function("trace", &trace);
  emscripten::function("measure", &measure);
  emscripten::function("kernelInputs", &kernelInputs);
  emscripten::function("rehearse", &rehearse);
}

} // namespace glowtable
