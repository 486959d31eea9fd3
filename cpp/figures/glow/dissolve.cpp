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
                  const Point pixel{corner_.x + sample.x, corner_.y + sample.y};
                  const int a = glow_.foreground.intensities.at(pixel);
                  const int cover = a > threshold(pixel) ? kMaxIntensity : 0;
                  return layered(dithered ? cover : a, glow_.secondary.at(pixel));
                }));
    }
    panes.add("whole", applyPalette(glow_.indices(), glow_.tables->palette));
  }

  void trace(const Probe& probe, Json& json) const override {
    const Point pixel =
        probe.isIn("whole") ? Point{probe} : Point{corner_.x + probe.x / kZoom, corner_.y + probe.y / kZoom};
    glow_.trace(pixel, json);
    json.integer("threshold", threshold(pixel)).real("opacity", opacityOf(glow_.foreground.intensities.at(pixel)));
    if (probe.isIn("edge")) {
      const Point sample{probe.x * limits_.fineness / kZoom, probe.y * limits_.fineness / kZoom};
      json.real("shownA", intensities_.at(sample)).integer("shownB", secondaryAt(sample));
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
    // The star brightens from where its contrast is up by half, and washes out from where it is down by a tenth.
    int washesOut = kMaxIntensity;
    while (wantedContrast(washesOut - 1) < 0.9 * wantedContrast(0)) {
      --washesOut;
    }
    int brightens = 0;
    while (brightens < washesOut && wantedContrast(brightens) < 1.5 * wantedContrast(0)) {
      ++brightens;
    }
    json.end().integer("brightensFrom", brightens).integer("washesOutFrom", washesOut);
  }

private:
  int secondaryAt(Point sample) const {
    return backgroundAt(settings_.background, corner_.x + (sample.x + 0.5) / limits_.fineness,
                        corner_.y + (sample.y + 0.5) / limits_.fineness);
  }
  Rgba throughTable(int a, int b) const { return glow_.tables->palette[select(glow_.tables->lookup, a, b).index]; }
  double wantedContrast(int a) const {
    return luma(settings_.mix.colour(a, kBand).rounded()) - luma(settings_.mix.colour(a, kGap).rounded());
  }
  static double opacityOf(int a) { return static_cast<double>(a) / kMaxIntensity; }
  // One flat colour laid over the background.
  Rgba layered(int a, int b) const {
    return settings_.mix.colour(0, b).towards(settings_.mix.colour(48, 0), opacityOf(a)).rounded();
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
