// The whole effect: luminous curves over a background, and the ingredients that make it.
#include "figures/shared/figure.h"
#include "figures/shared/glow_frame.h"
#include "figures/shared/shading.h"

namespace glowtable {

namespace {

enum class Layer : std::uint8_t { Final, Outlines, Foreground, Secondary, Indices, Contours, Apart };
constexpr std::array kLayerNames{"final", "outlines", "foreground", "secondary", "indices", "contours", "apart"};

// After our four waves comes the ground of the explosions, which keeps its colours.
constexpr std::array kSceneBackgroundNames{"star", "plasma", "spiral", "checks", "landscape"};
constexpr int kLandscape = kBackgroundNames.size();

constexpr SceneSettings kDefaults;
constexpr std::array kParams{
    tickParam(SceneSettings::kLoopLength),
    choiceParam("layer", kLayerNames),
    choiceParam("curve", kCurveNames),
    integerParam("stamps", 1, 2000, kDefaults.stamping.count),
    integerParam("size", 4, 64, kDefaults.stamping.size),
    integerParam("brightness", 1, 63, kDefaults.footprint.peak),
    choiceParam("profile", kProfileNames, static_cast<int>(kDefaults.footprint.profile)),
    kSoftnessParam,
    kPaletteParam,
    kShineParam,
    choiceParam("background", kSceneBackgroundNames),
    kYawParam,
    kPitchParam,
    // How far the page slides the layers apart, in percent. No pane depends on it.
    since(2, integerParam("spread", 0, 100, 100)),
};

SceneSettings settingsFrom(const Params& params) {
  const bool isLandscape = params.integer("background") == kLandscape;
  return {.curve = params.choice<Curve>("curve"),
          .stamping = {params.integer("stamps"), params.integer("size")},
          .footprint = {params.choice<Profile>("profile"), params.integer("brightness"), params.integer("softness")},
          .background = isLandscape ? Background::Star : params.choice<Background>("background"),
          .mix = {params.choice<Scheme>("palette"), params.integer("shine")},
          .tick = params.integer("tick"),
          .yaw = params.integer("yaw"),
          .pitch = params.integer("pitch"),
          .picture = isLandscape ? &cachedLandscape() : nullptr};
}

class Scene final : public Figure {
public:
  explicit Scene(const Params& params)
      : layer_(params.choice<Layer>("layer")), glow_(settingsFrom(params), params.assets()) {}

  void draw(Panes& panes) const override {
    panes.add("picture", pictureOf(layer_));
    if (layer_ == Layer::Apart) {
      for (const Layer layer : {Layer::Outlines, Layer::Foreground, Layer::Secondary, Layer::Indices}) {
        panes.add(kLayerNames[static_cast<int>(layer)], pictureOf(layer));
      }
      panes.add("rows", rowsInUse(*glow_.tables));
      panes.add("entries", entriesOf(glow_.tables->palette));
    }
  }

  void trace(const Probe& probe, Json& json) const override {
    if (probe.isIn("rows")) {
      traceSelection(probe.y, probe.x, *glow_.tables, json.integer("a", probe.y));
    } else if (probe.isIn("entries")) {
      const int index = probe.y * kPaletteColumns + probe.x;
      json.integer("index", index).colour("colour", glow_.tables->palette[index]);
    } else {
      glow_.trace(probe, json);
    }
  }

  void measure(Json& json) const override {
    glow_.foreground.measure(json);
    std::array<int, kMaxIntensity + 1> histogram{};
    for (const int intensity : glow_.foreground.intensities.pixels) {
      ++histogram[intensity];
    }
    json.integer("outlineEvery", outlineEvery()).integers("histogram", histogram);
  }

  void kernelInputs(Json& json) const override {
    writeGlowInputs(glow_.foreground, glow_.secondary, *glow_.tables, json, glow_.pictureColours);
  }

private:
  // Hundreds of outlines would merge into a solid band.
  int outlineEvery() const { return 1 + static_cast<int>(glow_.foreground.stamps.size()) / 110; }

  Picture pictureOf(Layer layer) const {
    switch (layer) {
    case Layer::Outlines: {
      Picture picture(kScreenWidth, kScreenHeight);
      glow_.foreground.outline(picture, outlineEvery(), kMarker);
      return picture;
    }
    case Layer::Foreground:
      return shaded(glow_.foreground.intensities, Shade::Grey);
    case Layer::Contours:
      return shaded(glow_.foreground.intensities, Shade::Contours);
    case Layer::Secondary:
      return asGrey(glow_.secondary);
    case Layer::Indices:
      return asGrey(glow_.indices());
    default:
      return glow_.picture();
    }
  }

  Layer layer_;
  GlowFrame glow_;
};

const Registered<Scene> kFigure("scene", kParams);

} // namespace

} // namespace glowtable
