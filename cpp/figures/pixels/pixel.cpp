// One hicolor pixel, and the light that each of its channels gives.
#include "figures/pixels/pictures.h"
#include "figures/shared/blend_report.h"
#include "figures/shared/figure.h"

namespace glowtable {

namespace {

constexpr std::array kChannelNames{"red", "green", "blue"};
constexpr std::array kParams{
    integerParam("value", 0, 0xFFFF, 0x3D7B),
    kFormatParam,
};

class Pixel final : public Figure {
public:
  explicit Pixel(const Params& params)
      : format_(layoutOf(params.choice<Format>("format"))), value_(params.integer("value")) {}

  void draw(Panes& panes) const override {
    panes.add("colour", swatchesOf(std::array{format_.display(value_)}));
    for (int c = 0; c < 3; ++c) {
      const Channel channel = format_.channels[c];
      panes.add(kChannelNames[c], swatchesOf(std::array{format_.display(channel.of(value_) << channel.shift)}));
    }
  }

  void trace(const Probe& /*probe*/, Json& json) const override { measure(json); }

  void measure(Json& json) const override {
    json.array("channels");
    for (const Channel channel : format_.channels) {
      json.object().integer("shift", channel.shift).integer("bits", channel.bits).integer("max", channel.max());
      json.integer("level", channel.of(value_)).integer("widened", widen(channel.of(value_), channel.bits)).end();
    }
    json.end();
  }

private:
  PixelFormat format_;
  int value_;
};

const Registered<Pixel> kFigure("pixel", kParams);

} // namespace

} // namespace glowtable
