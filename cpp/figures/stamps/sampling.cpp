// How one row of a stamp finds its texels.
#include "figures/shared/figure.h"
#include "figures/shared/glow_frame.h"
#include "figures/shared/shading.h"

namespace glowtable {

namespace {

constexpr int kSide = 64;
constexpr int kRulerTexels = 8;
constexpr int kSizes = 4;
constexpr int kSizeCell = 18;

constexpr std::array kParams{
    integerParam("size", 1, kSide, 20),
    integerParam("column", 0, kSide - 1, 6),
    integerParam("left", -kSide / 2, 0, 0),
    choiceParam("profile", kProfileNames),
    kShadeParam,
    // A point on the ruler, in 16.16.
    since(2, integerParam("position", 0, (kRulerTexels << 16) - 1, 0x3A000)),
};

// One size after another, each in the middle of its cell.
std::vector<Stamp> sizesFrom(int smallest) {
  std::vector<Stamp> stamps;
  for (int cell = 0; cell < kSizes; ++cell) {
    const int inset = (kSizeCell - smallest - cell) / 2;
    stamps.push_back({cell * kSizeCell + inset, inset, smallest + cell});
  }
  return stamps;
}

class Sampling final : public Figure {
public:
  explicit Sampling(const Params& params)
      : shade_(params.choice<Shade>("shade")), stamp_{params.integer("left"), 0, params.integer("size")},
        step_(stepFor(stamp_.size)), column_(std::min(params.integer("column"), stamp_.size - 1)),
        position_{static_cast<std::uint32_t>(params.integer("position"))},
        foreground_(kSide, kSide, Footprint{params.choice<Profile>("profile")}.texture(), {stamp_}),
        sizes_(kSizes * kSizeCell, kSizeCell, foreground_.texture, sizesFrom(stamp_.size)) {
    for (int i = 0; i < stamp_.size; ++i) {
      ++uses_[sampleAt(step_, i).whole()];
    }
  }

  void draw(Panes& panes) const override {
    Picture texture = shaded(bytesOf(foreground_.texture), shade_);
    Picture texels = texture.crop({0, textureRow()}, kTextureSide, 1);
    Picture ruler = texels.crop({}, kRulerTexels, 1);
    // The whole row, with the pixels that clipping removes sunk.
    Picture row(stamp_.size, 1);
    for (int i = 0; i < stamp_.size; ++i) {
      const Rgba colour = texels.at(sampleAt(step_, i).whole(), 0);
      row.at(i, 0) = stamp_.left + i < 0 ? dimmed(colour) : colour;
    }
    for (int v = 0; v < kTextureSide; ++v) {
      for (int u = 0; u < kTextureSide; ++u) {
        texture.at(u, v) = uses_[u] * uses_[v] == 0 ? dimmed(texture.at(u, v)) : texture.at(u, v);
      }
    }
    // A dotted line down the column that is being stepped through.
    for (const int v : {0, 2, 4, 27, 29, 31}) {
      texture.at(sampleAt(step_, column_).whole(), v) = kMarker;
    }
    panes.add("stamp", shaded(foreground_.intensities, shade_));
    panes.add("texture", std::move(texture));
    panes.add("texels", std::move(texels));
    panes.add("row", std::move(row));
    panes.add("ruler", std::move(ruler));
    panes.add("sizes", shaded(sizes_.intensities, shade_));
  }

  void trace(const Probe& probe, Json& json) const override {
    if (probe.isIn("sizes")) {
      sizes_.trace(probe, json);
      return;
    }
    if (probe.isIn("stamp") || probe.isIn("row")) {
      foreground_.trace(probe.isIn("row") ? Point{stamp_.left + probe.x, middleRow()} : Point{probe.x, probe.y}, json);
      return;
    }
    const Point texel{probe.x, probe.isIn("texture") ? probe.y : textureRow()};
    traceTexel(foreground_.texture, texel, json);
    json.integer("reads", uses_[texel.x] * uses_[texel.y]);
  }

  void measure(Json& json) const override {
    const Fixed u = sampleAt(step_, column_);
    json.integer("step", static_cast<int>(step_.bits))
        .integer("column", column_)
        .integer("u", static_cast<int>(u.bits));
    json.integer("row", middleRow()).integer("textureRow", textureRow()).integers("uses", uses_).array("samples");
    for (int i = 0; i < stamp_.size; ++i) {
      json.integer(nullptr, static_cast<int>(sampleAt(step_, i).bits));
    }
    json.end().integer("skipped", static_cast<int>(std::count(uses_.begin(), uses_.end(), 0)));
    json.integers("texels", bytesOf(foreground_.texture).crop({0, textureRow()}, kTextureSide, 1).pixels);
    json.integer("whole", position_.whole()).integer("fraction", static_cast<int>(position_.bits & 0xFFFF));
    json.integer("repeated", static_cast<int>(std::count_if(uses_.begin(), uses_.end(), [](int n) { return n > 1; })));
  }

private:
  int middleRow() const { return stamp_.size / 2; }
  int textureRow() const { return sampleAt(step_, middleRow()).whole(); }

  Shade shade_;
  Stamp stamp_;
  Fixed step_;
  int column_;
  Fixed position_;
  Foreground foreground_;
  Foreground sizes_;
  std::array<int, kTextureSide> uses_{};
};

const Registered<Sampling> kFigure("sampling", kParams);

} // namespace

} // namespace glowtable
