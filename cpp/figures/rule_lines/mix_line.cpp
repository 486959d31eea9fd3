// The line that combines sky and fire into a cell's wish, one channel at a time. The palette stays as it was fitted.
#include "core/nearest.h"
#include "figures/rule_lines/line.h"
#include "figures/shared/glow_frame.h"

namespace glowtable {

namespace {

constexpr std::array kNames{"sky", "fire", "a", "b", "channel"};
constexpr int kCells = (kMaxIntensity + 1) * 256;
// The pane of wishes repeats each row, so that it is square.
constexpr int kRowHeight = 4;

struct Shades {
  int sky = 0;
  int fire = 0;
};

// The real mix keeps its fractions to the end, and a rule has only integers. So the two shades are rounded together:
// each up or down, to the nearest pair of bytes that still makes the wish. One of the four pairs always does.
Shades shadesBehind(double wish, double sky) {
  const double fire = (wish - sky) * 255 / (255 - sky);
  Shades best;
  double least = 2;
  for (int corner = 0; corner < 4; ++corner) {
    const Shades pair{static_cast<int>(sky) + corner % 2, static_cast<int>(fire) + corner / 2};
    const double distance = length(pair.sky - sky, pair.fire - fire);
    if (distance < least && pair.sky + pair.fire - (pair.sky * pair.fire + 127) / 255 == roundToInt(wish)) {
      least = distance;
      best = pair;
    }
  }
  return best;
}

// Each name's value for the red, green and blue of every cell.
using Inputs = std::array<std::vector<int>, kNames.size()>;

Inputs inputsOf(const Mix& mix) {
  Inputs columns;
  for (int cell = 0; cell < kCells; ++cell) {
    const int a = cell >> 8;
    const int b = cell & 255;
    const RealColour wish = mix.colour(a, b);
    // With no glow, the fire is black.
    const RealColour sky = mix.colour(0, b);
    int channel = 0;
    for (const auto part : {&RealColour::r, &RealColour::g, &RealColour::b}) {
      const Shades shades = shadesBehind(wish.*part, sky.*part);
      auto* column = columns.data();
      for (const int value : {shades.sky, shades.fire, a, b, channel++}) {
        column++->push_back(value);
      }
    }
  }
  return columns;
}

const Inputs& inputs() {
  static const Inputs columns = inputsOf({});
  return columns;
}

Rgba colourAt(const std::vector<int>& channels, int cell) {
  return rgb(channels[3 * cell], channels[3 * cell + 1], channels[3 * cell + 2]);
}

class MixDrawing final : public Drawing {
public:
  explicit MixDrawing(const rules::Rule& rule) : tables_(*glow_.tables) {
    const auto& [sky, fire, a, b, channel] = inputs();
    const std::vector<int> wishes = rule.evaluate(std::array<rules::Column, 5>{sky, fire, a, b, channel}, 3 * kCells);
    NearestColour nearest(tables_.palette);
    values = Picture(256, (kMaxIntensity + 1) * kRowHeight);
    for (int cell = 0; cell < kCells; ++cell) {
      const Rgba wish = colourAt(wishes, cell);
      tables_.lookup[cell] = nearest(wish);
      for (int row = 0; row < kRowHeight; ++row) {
        values.at(cell & 255, (cell >> 8) * kRowHeight + row) = wish;
      }
    }
    glow_.tables = &tables_;
    picture = glow_.picture();
  }

  void tracePicture(Point pixel, Json& json) const override {
    glow_.trace(pixel, json);
    traceTarget(glow_.foreground.intensities.at(pixel), glow_.secondary.at(pixel), json);
  }

  void traceValue(Point pixel, Json& json) const override {
    traceTarget(pixel.y / kRowHeight, pixel.x, json.integer("a", pixel.y / kRowHeight).integer("b", pixel.x));
  }

private:
  void traceTarget(int a, int b, Json& json) const {
    json.colour("sky", colourAt(inputs()[0], a << 8 | b)).colour("fire", colourAt(inputs()[1], a << 8 | b));
    json.colour("target", values.at(b, a * kRowHeight));
  }

  GlowFrame glow_{SceneSettings{}};
  ColourTables tables_;
};

} // namespace

constexpr Line kMixLine{"both = (sky * fire + 127) / 255\n"
                        "target = sky + fire - both",
                        kNames, "scene", "wishes", drawingOf<MixDrawing>};

} // namespace glowtable
