// One pixel through the table blend, a step at a time.
#include "figures/pixels/pictures.h"
#include "figures/shared/blend_report.h"
#include "figures/shared/figure.h"

namespace glowtable {

namespace {

constexpr Point kFlashSize{96, 60};
constexpr int kShadeWidth = 8;

constexpr std::array kParams{
    integerParam("step", 0, 4, 4),
    integerParam("screen", 0, 0xFFFF, 0x3D7B),
    integerParam("red", 0, 255, 255),
    integerParam("green", 0, 255, 128),
    integerParam("blue", 0, 255, 0),
    integerParam("mix", 0, 255, 102),
    kFormatParam,
    // In percent, for the `overdriven` pane alone.
    since(2, integerParam("overdrive", 100, 200, 150)),
};

Effects effectsOf(const Params& params) {
  const Rgba colour = rgb(params.integer("red"), params.integer("green"), params.integer("blue"));
  return {Effect{{colour.r, colour.g, colour.b}, static_cast<std::uint8_t>(params.integer("mix"))}};
}

// The effect at every mix: an entry's index is its mix.
Effects fading(Effect effect) {
  Effects effects;
  for (int mix = 0; mix < 256; ++mix) {
    effects[mix] = {effect.colour, static_cast<std::uint8_t>(mix)};
  }
  return effects;
}

// Breaks the rule that keeps carries away, by making each add_colour more than its share.
Blender overdriven(Blender blender, int percent) {
  for (EffectEntry& entry : blender.palette) {
    int boosted = 0;
    for (const Channel channel : blender.format->channels) {
      boosted |= std::min(channel.of(entry.addColour) * percent / 100, channel.max()) << channel.shift;
    }
    entry.addColour = boosted;
  }
  return blender;
}

// A round flash that fades to nothing at its rim.
int flashMixAt(Point pixel) {
  const double distance = length(pixel.x - (kFlashSize.x - 1) / 2.0, pixel.y - (kFlashSize.y - 1) / 2.0);
  return roundToInt(255 * smoothStep(0, 32, distance));
}

void describe(const PixelFormat& format, int value, Json& json) {
  json.object().integer("value", value).colour("rgb", format.display(value)).array("levels");
  for (const Channel channel : format.channels) {
    json.integer(nullptr, channel.of(value));
  }
  json.end().end();
}

class Bits final : public Figure {
public:
  explicit Bits(const Params& params)
      : step_(params.integer("step")), screen_(params.integer("screen")),
        blender_(cachedBlender(params.choice<Format>("format"), effectsOf(params))),
        exact_(blendExactly(*blender_.format, levelsOf(*blender_.format, screen_), blender_.effects[0])),
        fade_(blender_.withEffects(fading(blender_.effects[0]))),
        overdriven_(overdriven(fade_, params.integer("overdrive"))) {}

  void draw(Panes& panes) const override {
    const PixelFormat& format = *blender_.format;
    const auto [r, g, b] = blender_.effects[0].colour;
    // The screen, the effect's colour, the register at this step and the exact answer.
    panes.add("swatches", swatchesOf(std::array{format.display(screen_), rgb(r, g, b), format.display(held()),
                                                format.display(nearestPixel(format, exact_))}));
    panes.add("masked", swatchesOf(std::array{format.display(screen_), format.display(screen_ & blender_.mask)}));
    panes.add("mixes",
              painted(256, 24, [&](Point pixel) { return format.display(nearestPixel(format, exactAt(pixel.x))); }));
    panes.add("shades", painted(16 * kShadeWidth, kShadeWidth, [&](Point pixel) {
                return format.display(fade_.steps(screen_, shadeMixAt(pixel)).remapped);
              }));
    panes.add("flash", flash(fade_));
    panes.add("overdriven", flash(overdriven_));
  }

  void trace(const Probe& probe, Json& json) const override {
    const Blender* blender = probe.isIn("overdriven") ? &overdriven_ : &fade_;
    int entry = flashMixAt(probe);
    if (probe.isIn("swatches") || probe.isIn("masked")) {
      json.integer("swatch", probe.x / kSwatchWidth);
      blender = &blender_;
      entry = 0;
    } else if (probe.isIn("mixes") || probe.isIn("shades")) {
      entry = probe.isIn("mixes") ? probe.x : shadeMixAt(probe);
    }
    const int result = traceBlend(*blender, screen_, entry, json.array("sprites").object());
    traceError(*blender_.format, result, exactAt(blender->effects[entry].mix), json.end().end());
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
    const Effect effect = blender_.effects[0];
    const EffectEntry entry = blender_.palette[0];
    for (const int value : std::array<int, 8>{screen_, steps.masked, entry.alphaValue, steps.index, steps.remapped,
                                              entry.addColour, steps.result, nearestPixel(format, exact_)}) {
      describe(format, value, json);
    }
    json.end().array("overdriven");
    describe(format, overdriven_.palette[effect.mix].addColour, json);
    describe(format, overdriven_.steps(screen_, effect.mix).result, json);
    const Levels kept = blendExactly(format, levelsOf(format, screen_), {{}, effect.mix});
    json.end().colour("screenShare", RealColour{kept[0], kept[1], kept[2]});
    json.colour("effectShare", RealColour{exact_[0] - kept[0], exact_[1] - kept[1], exact_[2] - kept[2]});
  }

private:
  static int shadeMixAt(Point pixel) { return 17 * (pixel.x / kShadeWidth); }

  Levels exactAt(int mix) const {
    return blendExactly(*fade_.format, levelsOf(*fade_.format, screen_), fade_.effects[mix]);
  }

  Picture flash(const Blender& blender) const {
    return painted(kFlashSize.x, kFlashSize.y, [&](Point pixel) {
      return blender.format->display(blender.steps(screen_, flashMixAt(pixel)).result);
    });
  }

  int held() const {
    const BlendSteps steps = blender_.steps(screen_, 0);
    return std::array{screen_, steps.masked, steps.index, steps.remapped, steps.result}[step_];
  }

  int step_;
  int screen_;
  Blender blender_;
  Levels exact_;
  Blender fade_;
  Blender overdriven_;
};

const Registered<Bits> kFigure("bits", kParams);

} // namespace

} // namespace glowtable
