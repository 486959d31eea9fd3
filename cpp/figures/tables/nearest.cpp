// The colours that the mix wishes for, beside those that a palette of any size can give it.
#include "figures/shared/cache.h"
#include "figures/shared/figure.h"
#include "figures/shared/glow_frame.h"
#include "glow/palette.h"

namespace glowtable {

namespace {

constexpr std::array kMethodNames{"fitted", "grid"};
constexpr std::array kParams{
    integerParam("colours", 2, 256, 16),
    choiceParam("method", kMethodNames),
    kPaletteParam,
};

const ColourTables& tablesOf(const Mix& mix, int count, bool isGrid) {
  static Cache<ColourTables, 16> cache;
  return cache.get((static_cast<int>(mix.scheme) * 512 + count) * 2 + (isGrid ? 1 : 0), [&](ColourTables& tables) {
    tables.palette = isGrid ? gridPalette(mix, count) : fitPalette(mix, count);
    buildLookup(mix, std::span(tables.palette).first(count), tables.lookup);
  });
}

class Nearest final : public Figure {
public:
  explicit Nearest(const Params& params) : mix_{params.choice<Scheme>("palette")}, glow_({.mix = mix_}) {
    glow_.tables = &tablesOf(mix_, params.integer("colours"), params.isOn("method"));
    for (int a = 0; a < wishes_.height; ++a) {
      for (int b = 0; b < wishes_.width; ++b) {
        wishes_.at(b, a) = mix_.colour(a, b).rounded();
      }
    }
  }

  void draw(Panes& panes) const override {
    panes.add("picture", glow_.picture());
    panes.add("wishes", Picture{wishes_});
    panes.add("rows", rowsInUse(*glow_.tables));
  }

  void trace(const Probe& probe, Json& json) const override {
    Point cell = probe;
    if (probe.isIn("picture")) {
      cell = {glow_.secondary.at(probe), glow_.foreground.intensities.at(probe)};
      glow_.trace(probe, json);
    } else {
      traceSelection(cell.y, cell.x, *glow_.tables, json.integer("a", cell.y));
    }
    const Rgba given = glow_.tables->palette[select(glow_.tables->lookup, cell.y, cell.x).index];
    json.colour("wish", wishes_.at(cell)).real("distance", std::sqrt(squaredDistance(wishes_.at(cell), given)));
  }

  void measure(Json& json) const override {
    const Bytes indices = glow_.indices();
    double sum = 0;
    for (std::size_t i = 0; i < indices.pixels.size(); ++i) {
      const Rgba wish = wishes_.at(glow_.secondary.pixels[i], glow_.foreground.intensities.pixels[i]);
      sum += std::sqrt(squaredDistance(wish, glow_.tables->palette[indices.pixels[i]]));
    }
    json.real("meanDistance", sum / static_cast<double>(indices.pixels.size()));
  }

private:
  Mix mix_;
  GlowFrame glow_;
  Picture wishes_{256, kMaxIntensity + 1};
};

const Registered<Nearest> kFigure("nearest", kParams);

} // namespace

} // namespace glowtable
