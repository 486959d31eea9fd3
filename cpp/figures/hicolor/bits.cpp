// One pixel through the table blend, a step at a time.
#include "figures/shared/blend_report.h"
#include "figures/shared/figure.h"

namespace glowtable {

namespace {

constexpr int kSwatchSide = 24;
constexpr int kSwatches = 4;

constexpr std::array kParams{
    integerParam("step", 0, 4, 4),
    integerParam("screen", 0, 0xFFFF, 0x3D7B),
    integerParam("red", 0, 255, 255),
    integerParam("green", 0, 255, 128),
    integerParam("blue", 0, 255, 0),
    integerParam("mix", 0, 255, 102),
    kFormatParam,
};

Effects effectsOf(const Params& params) {
  const Rgba colour = rgb(params.integer("red"), params.integer("green"), params.integer("blue"));
  return {Effect{{colour.r, colour.g, colour.b}, static_cast<std::uint8_t>(params.integer("mix"))}};
}

class Bits final : public Figure {
public:
  explicit Bits(const Params& params)
      : step_(params.integer("step")), screen_(params.integer("screen")),
        blender_(params.choice<Format>("format"), effectsOf(params)),
        exact_(blendExactly(*blender_.format, levelsOf(*blender_.format, screen_), blender_.effects[0])) {}

  // The screen, the effect's colour, the register at this step and the exact answer.
  void draw(Panes& panes) const override {
    const PixelFormat& format = *blender_.format;
    const auto [r, g, b] = blender_.effects[0].colour;
    const std::array<Rgba, kSwatches> colours{format.display(screen_), rgb(r, g, b), format.display(held()),
                                              format.display(nearestPixel(format, exact_))};
    Picture swatches(kSwatches * kSwatchSide, kSwatchSide / 3);
    for (std::size_t i = 0; i < swatches.pixels.size(); ++i) {
      swatches.pixels[i] = colours[i / kSwatchSide % kSwatches];
    }
    panes.add("swatches", std::move(swatches));
  }

  void trace(const Probe& probe, Json& json) const override {
    json.integer("swatch", probe.x / kSwatchSide).array("sprites").object();
    const int result = traceBlend(blender_, screen_, 0, json);
    traceError(*blender_.format, result, exact_, json.end().end());
  }

  void measure(Json& json) const override {
    const PixelFormat& format = *blender_.format;
    traceError(format, traceBlend(blender_, screen_, 0, json), exact_, json);
    json.integer("held", held()).integer("nearest", nearestPixel(format, exact_)).integer("mask", blender_.mask);
    json.integers("alphaBits", format.alphaBits).array("channels");
    for (const Channel channel : format.channels) {
      json.object().integer("shift", channel.shift).integer("bits", channel.bits).end();
    }
    json.end().array("registers");
    const BlendSteps steps = blender_.steps(screen_, 0);
    const EffectEntry entry = blender_.palette[0];
    for (const int value : std::array<int, 8>{screen_, steps.masked, entry.alphaValue, steps.index, steps.remapped,
                                              entry.addColour, steps.result, nearestPixel(format, exact_)}) {
      json.object().integer("value", value).colour("rgb", format.display(value)).array("levels");
      for (const Channel channel : format.channels) {
        json.integer(nullptr, channel.of(value));
      }
      json.end().end();
    }
    json.end();
  }

private:
  int held() const {
    const BlendSteps steps = blender_.steps(screen_, 0);
    return std::array{screen_, steps.masked, steps.index, steps.remapped, steps.result}[step_];
  }

  int step_;
  int screen_;
  Blender blender_;
  Levels exact_;
};

const Registered<Bits> kFigure("bits", kParams);

} // namespace

} // namespace glowtable
