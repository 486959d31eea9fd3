// A magnified edge of the glow: where its grit comes from, and what it is not.
#include "core/nearest.h"
#include "core/noise.h"
#include "figures/shared/figure.h"
#include "figures/shared/glow_frame.h"
#include "glow/ideal.h"

namespace glowtable {

namespace {

constexpr Point kWindow{48, 32};
constexpr int kZoom = 4;
// The secondary buffer in a band of the star, and between two bands.
constexpr int kBand = 200;
constexpr int kGap = 30;

// The middle of the star, under each of these glows in turn.
constexpr std::array kFlatGlows{0, 16, 32, 48, kMaxIntensity};
constexpr int kFlatSide = 96;

constexpr std::array kParams{
    switchParam("grid", true),
    switchParam("levels", true),
    switchParam("sampling", true),
    switchParam("quantise", true),
    integerParam("x", 0, kScreenWidth - kWindow.x, 140),
    integerParam("y", 0, kScreenHeight - kWindow.y, 124),
    kShineParam,
    kPaletteParam,
};

template <class Colour> Picture magnified(int fineness, Colour colourAt) {
  Picture picture(kWindow.x * kZoom, kWindow.y * kZoom);
  const int block = kZoom / fineness;
  for (int y = 0; y < picture.height; y += block) {
    for (int x = 0; x < picture.width; x += block) {
      const Rgba colour = colourAt(Point{x / block, y / block});
      for (int row = 0; row < block; ++row) {
        std::fill_n(&picture.at(x, y + row), block, colour);
      }
    }
  }
  return picture;
}

template <class Colour> Picture painted(Point size, Colour colourAt) {
  Picture picture(size.x, size.y);
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) {
      picture.at(x, y) = colourAt(Point{x, y});
    }
  }
  return picture;
}

Point inStar(Point flat) {
  return {(kScreenWidth - kFlatSide) / 2 + flat.x % kFlatSide, (kScreenHeight - kFlatSide) / 2 + flat.y};
}

struct Layer {
  RealColour colour;
  double opacity = 0;

  Rgba over(RealColour under) const { return under.towards(colour, opacity).rounded(); }
};

// The layer that comes nearest to the glow: over black, it gives the glow's own colour.
Layer matchedLayer(const Mix& mix, int a) {
  const RealColour fire = alongRamp(rampsOf(mix.scheme).fire, static_cast<double>(a) / kMaxIntensity);
  const double opacity = std::max({fire.r, fire.g, fire.b}) / 255;
  return {RealColour{}.towards(fire, a == 0 ? 0 : 1 / opacity), opacity};
}

class Dissolve final : public Figure {
public:
  explicit Dissolve(const Params& params)
      : settings_{.mix = {params.choice<Scheme>("palette"), params.integer("shine")}}, glow_(settings_),
        corner_{params.integer("x"), params.integer("y")},
        limits_{params.isOn("grid") ? 1 : kZoom, params.isOn("levels"), params.isOn("sampling")},
        quantise_(params.isOn("quantise")),
        intensities_(idealIntensities(settings_.footprint, glow_.foreground.stamps, corner_, kWindow, limits_)) {}

  void draw(Panes& panes) const override {
    NearestColour nearest(glow_.tables->palette);
    panes.add("edge", magnified(limits_.fineness, [&](Point sample) {
                if (quantise_ && limits_.levels) {
                  return throughTable(static_cast<int>(intensities_.at(sample)), secondaryAt(sample));
                }
                const Rgba wanted = settings_.mix.colour(intensities_.at(sample), secondaryAt(sample)).rounded();
                return quantise_ ? glow_.tables->palette[nearest(wanted)] : wanted;
              }));
    for (const bool dithered : {false, true}) {
      panes.add(dithered ? "dither" : "opacity", magnified(1, [&](Point sample) {
                  const Point pixel = inWindow(sample);
                  const int a = aAt(pixel);
                  const int cover = a > threshold(pixel) ? kMaxIntensity : 0;
                  return layered(dithered ? cover : a, bAt(pixel));
                }));
    }
    panes.add("whole", glow_.picture());
    panes.add("table", painted(kWindow, [&](Point at) { return throughTable(aAt(inWindow(at)), bAt(inWindow(at))); }));
    panes.add("layer", painted(kWindow, [&](Point at) { return matched(aAt(inWindow(at)), bAt(inWindow(at))); }));
    panes.add("speckle", painted(kWindow, [&](Point at) { return speckled(inWindow(at)); }));
    panes.add("flat", painted({kFlatSide * static_cast<int>(kFlatGlows.size()), kFlatSide},
                              [&](Point at) { return throughTable(kFlatGlows[at.x / kFlatSide], bAt(inStar(at))); }));
  }

  void trace(const Probe& probe, Json& json) const override {
    if (probe.isIn("flat")) {
      const int a = kFlatGlows[probe.x / kFlatSide];
      traceSelection(a, bAt(inStar(probe)), *glow_.tables, json.integer("a", a));
      return;
    }
    const bool isMagnified = probe.isIn("edge") || probe.isIn("opacity") || probe.isIn("dither");
    const int zoom = isMagnified ? kZoom : 1;
    const Point pixel = probe.isIn("whole") ? Point{probe} : inWindow({probe.x / zoom, probe.y / zoom});
    const Layer layer =
        isMagnified || probe.isIn("whole") ? flatLayer(aAt(pixel)) : matchedLayer(settings_.mix, aAt(pixel));
    glow_.trace(pixel, json);
    json.integer("threshold", threshold(pixel)).real("opacity", layer.opacity);
    json.colour("layer", layer.colour.rounded()).colour("under", settings_.mix.colour(0, bAt(pixel)).rounded());
    if (probe.isIn("edge")) {
      const Point sample{probe.x * limits_.fineness / kZoom, probe.y * limits_.fineness / kZoom};
      json.real("shownA", intensities_.at(sample)).integer("shownB", secondaryAt(sample));
      json.colour("wish", settings_.mix.colour(intensities_.at(sample), secondaryAt(sample)).rounded());
    }
  }

  void measure(Json& json) const override {
    json.integer("width", kWindow.x).integer("height", kWindow.y);
    json.integer("band", kBand).integer("gap", kGap).array("contrast");
    for (int a = 0; a <= kMaxIntensity; ++a) {
      json.real(nullptr, quantise_ ? luma(throughTable(a, kBand)) - luma(throughTable(a, kGap)) : wantedContrast(a));
    }
    json.end().array("opacityContrast");
    for (int a = 0; a <= kMaxIntensity; ++a) {
      json.real(nullptr, luma(layered(a, kBand)) - luma(layered(a, kGap)));
    }
    json.end().array("layerContrast");
    for (int a = 0; a <= kMaxIntensity; ++a) {
      json.real(nullptr, luma(matched(a, kBand)) - luma(matched(a, kGap)));
    }
    // The star brightens from where its contrast is up by half, and washes out from where it is down by a tenth.
    int washesOut = kMaxIntensity;
    while (wantedContrast(washesOut - 1) < 0.9 * wantedContrast(0)) {
      --washesOut;
    }
    int brightens = 0;
    while (brightens < washesOut && wantedContrast(brightens) < 1.5 * wantedContrast(0)) {
      ++brightens;
    }
    json.end()
        .integer("brightensFrom", brightens)
        .integer("washesOutFrom", washesOut)
        .integers("flatGlows", kFlatGlows);
  }

private:
  Point inWindow(Point at) const { return {corner_.x + at.x, corner_.y + at.y}; }
  int aAt(Point pixel) const { return glow_.foreground.intensities.at(pixel); }
  int bAt(Point pixel) const { return glow_.secondary.at(pixel); }
  int secondaryAt(Point sample) const {
    return cachedWaves(settings_.background)
        .at(corner_.x + (sample.x + 0.5) / limits_.fineness, corner_.y + (sample.y + 0.5) / limits_.fineness);
  }
  Rgba throughTable(int a, int b) const { return glow_.tables->palette[select(glow_.tables->lookup, a, b).index]; }
  double wantedContrast(int a) const {
    return luma(settings_.mix.colour(a, kBand).rounded()) - luma(settings_.mix.colour(a, kGap).rounded());
  }
  // One colour at every intensity.
  Layer flatLayer(int a) const { return {settings_.mix.colour(48, 0), static_cast<double>(a) / kMaxIntensity}; }
  Rgba layered(int a, int b) const { return flatLayer(a).over(settings_.mix.colour(0, b)); }
  Rgba matched(int a, int b) const { return matchedLayer(settings_.mix, a).over(settings_.mix.colour(0, b)); }
  // All of the matched layer or none of it, by a throw that its opacity loads.
  Rgba speckled(Point pixel) const {
    Layer layer = matchedLayer(settings_.mix, aAt(pixel));
    layer.opacity = layer.opacity * kMaxIntensity > threshold(pixel) + 0.5 ? 1 : 0;
    return layer.over(settings_.mix.colour(0, bAt(pixel)));
  }
  static int threshold(Point pixel) { return static_cast<int>(hash(pixel.x, pixel.y, 7) % kMaxIntensity); }

  SceneSettings settings_;
  GlowFrame glow_;
  Point corner_;
  Limits limits_;
  bool quantise_;
  Surface<float> intensities_;
};

const Registered<Dissolve> kFigure("dissolve", kParams);

} // namespace

} // namespace glowtable
