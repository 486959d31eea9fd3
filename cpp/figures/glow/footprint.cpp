// One texture, magnified, and one stamp of it on a background.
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

class FootprintFigure final : public Figure {
public:
  explicit FootprintFigure(const Params& params)
      : shade_(params.choice<Shade>("shade")), foreground_(kWidth, kHeight, paintedTexture(params), {kStamp}),
        secondary_(drawBackground(Background::Star, 0).crop(kCorner, kWidth, kHeight)) {
    for (int y = 0; params.isOn("zero") && y < kStamp.size; ++y) {
      std::fill_n(&secondary_.at(kStamp.left, kStamp.top + y), kStamp.size, 0);
    }
  }

  void draw(Panes& panes) const override {
    const ColourTables& tables = tablesFor({});
    panes.add("stamped",
              applyPalette(selectIndices(foreground_.intensities, secondary_, tables.lookup), tables.palette));
    panes.add("texture", shaded(bytesOf(foreground_.texture), shade_));
  }

  void trace(const Probe& probe, Json& json) const override {
    if (probe.isIn("texture")) {
      traceTexel(foreground_.texture, probe, json);
      return;
    }
    foreground_.trace(probe, json);
    traceSelection(foreground_.intensities.at(probe), secondary_.at(probe), tablesFor({}), json);
  }

  void measure(Json& json) const override {
    foreground_.measure(json);
    json.integers("texels", foreground_.texture).integer("left", kStamp.left).integer("top", kStamp.top);
    json.integer("zeros", static_cast<int>(std::count(foreground_.texture.begin(), foreground_.texture.end(), 0)));
  }

private:
  Shade shade_;
  Foreground foreground_;
  Bytes secondary_;
};

const Registered<FootprintFigure> kFigure("footprint", kParams);

} // namespace

} // namespace glowtable
