// One texture, magnified, one stamp of it on a background, and a stroke of many.
#include "figures/shared/figure.h"
#include "figures/shared/glow_frame.h"
#include "figures/shared/shading.h"

namespace glowtable {

namespace {

constexpr int kUnpainted = 255;
constexpr int kWidth = 96;
constexpr int kHeight = 52;
constexpr Stamp kStamp{32, 10, kTextureSide};
constexpr Point kCorner{112, 74};

constexpr std::array kZeroNames{"added", "opaque"};
constexpr std::array kParams{
    choiceParam("profile", kProfileNames),
    integerParam("peak", 1, kMaxIntensity, 56),
    kSoftnessParam,
    bytesParam("paint", std::tuple_size_v<Texture>, kUnpainted),
    choiceParam("zero", kZeroNames),
    kShadeParam,
};

Texture paintedTexture(const Params& params) {
  Texture texture =
      Footprint{params.choice<Profile>("profile"), params.integer("peak"), params.integer("softness")}.texture();
  std::uint8_t* texel = texture.data();
  for (const int paint : params.list("paint")) {
    *texel = paint == kUnpainted ? *texel : std::min(paint, kMaxIntensity);
    ++texel;
  }
  return texture;
}

// Along a wave, growing, and ever further apart.
std::vector<Stamp> strokeStamps() {
  constexpr int kCount = 15;
  std::vector<Stamp> stamps;
  for (int i = 0; i < kCount; ++i) {
    const double along = i / (kCount - 1.0);
    const double run = along * (0.35 + 0.65 * along);
    stamps.push_back(stampAt({12 + 126 * run, 50 + 24 * sinTurns(1.1 * run + 0.08)}, roundToInt(lerp(9, 40, run))));
  }
  return stamps;
}

// As if the stamp's square covered the background.
Bytes covered(Bytes secondary) {
  for (int y = 0; y < kStamp.size; ++y) {
    std::fill_n(&secondary.at(kStamp.left, kStamp.top + y), kStamp.size, 0);
  }
  return secondary;
}

class FootprintFigure final : public Figure {
public:
  explicit FootprintFigure(const Params& params)
      : shade_(params.choice<Shade>("shade")), isOpaque_(params.isOn("zero")),
        foreground_(kWidth, kHeight, paintedTexture(params), {kStamp}),
        stroke_(160, 100, foreground_.texture, strokeStamps()),
        star_(cachedWaves(Background::Star).draw(0).crop(kCorner, kWidth, kHeight)), covered_(covered(star_)) {}

  void draw(Panes& panes) const override {
    const auto over = [this](const Bytes& secondary) {
      const ColourTables& tables = cachedTables({});
      return applyPalette(selectIndices(foreground_.intensities, secondary, tables.lookup), tables.palette);
    };
    panes.add("stamped", over(isOpaque_ ? covered_ : star_));
    panes.add("texture", shaded(bytesOf(foreground_.texture), shade_));
    panes.add("opaque", over(covered_));
    panes.add("stroke", shaded(stroke_.intensities, shade_));
  }

  void trace(const Probe& probe, Json& json) const override {
    if (probe.isIn("texture")) {
      traceTexel(foreground_.texture, probe, json);
    } else if (probe.isIn("stroke")) {
      stroke_.trace(probe, json);
    } else {
      const Bytes& secondary = isOpaque_ || probe.isIn("opaque") ? covered_ : star_;
      foreground_.trace(probe, json);
      traceSelection(foreground_.intensities.at(probe), secondary.at(probe), cachedTables({}), json);
    }
  }

  void measure(Json& json) const override {
    foreground_.measure(json);
    json.integers("texels", foreground_.texture).integer("left", kStamp.left).integer("top", kStamp.top);
    json.integer("zeros", static_cast<int>(std::count(foreground_.texture.begin(), foreground_.texture.end(), 0)));
  }

private:
  Shade shade_;
  bool isOpaque_;
  Foreground foreground_;
  Foreground stroke_;
  Bytes star_;
  Bytes covered_;
};

const Registered<FootprintFigure> kFigure("footprint", kParams);

} // namespace

} // namespace glowtable
