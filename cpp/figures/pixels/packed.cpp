// One 565 pixel through the packed multiply.
#include "hicolor/packed.h"
#include "figures/pixels/pictures.h"
#include "figures/shared/figure.h"

namespace glowtable {

namespace {

constexpr const PixelFormat& kFormat = layoutOf(Format::Rgb565);
constexpr int kWeightBits = 5;

// `step` is how many of the steps the page shows.
constexpr std::array kParams{
    integerParam("step", 0, 5, 5),      integerParam("screen", 0, 0xFFFF, 0x3D7B), integerParam("red", 0, 255, 255),
    integerParam("green", 0, 255, 144), integerParam("blue", 0, 255, 32),          integerParam("mix", 0, 255, 100),
};

Effect effectOf(const Params& params) {
  const Rgba colour = rgb(params.integer("red"), params.integer("green"), params.integer("blue"));
  return {{colour.r, colour.g, colour.b}, static_cast<std::uint8_t>(params.integer("mix"))};
}

// Where each channel lies in a word, and what it holds.
void describe(std::uint32_t word, int greenLift, int growth, Json& json, const char* key = nullptr) {
  json.array(key);
  for (int c = 0; c < 3; ++c) {
    const Channel field{kFormat.channels[c].shift + (c == 1 ? greenLift : 0), kFormat.channels[c].bits + growth};
    json.object().integer("shift", field.shift).integer("bits", field.bits);
    json.integer("level", static_cast<int>(word >> field.shift) & field.max()).end();
  }
  json.end();
}

class Packed final : public Figure {
public:
  explicit Packed(const Params& params)
      : screen_(params.integer("screen")), effect_(effectOf(params)), entry_(packedEntryFor(kFormat, effect_)),
        steps_(blendPacked(screen_, entry_, spreadMaskOf(kFormat))) {}

  void draw(Panes& panes) const override {
    const auto [r, g, b] = effect_.colour;
    panes.add("swatches",
              swatchesOf(std::array{kFormat.display(screen_), rgb(r, g, b), kFormat.display(steps_.result)}));
  }

  void trace(const Probe& probe, Json& json) const override { measure(json.integer("swatch", probe.x / kSwatchWidth)); }

  void measure(Json& json) const override {
    json.integer("weight", static_cast<int>(entry_.weight)).integer("result", steps_.result);
    json.colour("screenColour", kFormat.display(screen_));
    describe(entry_.share, 16, kWeightBits, json, "share");
    json.array("words");
    describe(screen_, 0, 0, json);
    describe(steps_.spread, 16, 0, json);
    describe(steps_.product, 16, kWeightBits, json);
    describe(steps_.sum, 16, kWeightBits, json);
    describe(steps_.scaled, 16, 0, json);
    describe(steps_.result, 0, 0, json);
    json.end();
  }

private:
  int screen_;
  Effect effect_;
  PackedEntry entry_;
  PackedSteps steps_;
};

const Registered<Packed> kFigure("packed", kParams);

} // namespace

} // namespace glowtable
