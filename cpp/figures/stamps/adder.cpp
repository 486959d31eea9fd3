// Two bytes through add, wrap and clamp, and the result for every pair there is.
#include "figures/shared/figure.h"
#include "figures/shared/shading.h"
#include "glow/stamp.h"

namespace glowtable {

namespace {

constexpr int kRowHeight = 8;

constexpr std::array kParams{
    integerParam("destination", 0, 255, 50),
    integerParam("texel", 0, 255, 20),
    kShadeParam,
};

void writeAddition(int destination, int texel, Json& json) {
  const Addition addition = addTexel(destination, texel);
  json.integer("destination", destination).integer("texel", texel).integer("total", destination + texel);
  json.integer("sum", addition.sum).integer("value", addition.value);
}

class Adder final : public Figure {
public:
  explicit Adder(const Params& params)
      : shade_(params.choice<Shade>("shade")), destination_(params.integer("destination")),
        texel_(params.integer("texel")) {}

  void draw(Panes& panes) const override {
    Bytes map(256, 256);
    for (int destination = 0; destination < 256; ++destination) {
      for (int texel = 0; texel < 256; ++texel) {
        map.at(texel, destination) = addTexel(destination, texel).value;
      }
    }
    Picture picture = shaded(map, shade_);
    Picture row(256, kRowHeight);
    for (int y = 0; y < kRowHeight; ++y) {
      std::copy_n(&picture.at(0, destination_), 256, &row.at(0, y));
      row.at(texel_, y) = kMarker;
    }
    panes.add("map", std::move(picture));
    panes.add("row", std::move(row));
  }

  void trace(const Probe& probe, Json& json) const override {
    writeAddition(probe.isIn("map") ? probe.y : destination_, probe.x, json);
  }

  void measure(Json& json) const override {
    writeAddition(destination_, texel_, json);
    json.array("row");
    for (int texel = 0; texel < 256; ++texel) {
      json.integer(nullptr, addTexel(destination_, texel).value);
    }
    json.end();
  }

private:
  Shade shade_;
  int destination_;
  int texel_;
};

const Registered<Adder> kFigure("adder", kParams);

} // namespace

} // namespace glowtable
