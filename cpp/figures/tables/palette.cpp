// An index is a label: the same picture with its palette shuffled, renumbered and cycled.
#include "core/noise.h"
#include "figures/shared/figure.h"
#include "figures/shared/glow_frame.h"
#include "figures/shared/shading.h"

#include <numeric>

namespace glowtable {

namespace {

constexpr int kTicksPerEntry = 2;
constexpr Point kPatchCorner{179, 96};
constexpr Point kPatchSize{11, 4};

enum class Order : std::uint8_t { Fitted, Shuffled, Remapped };
constexpr std::array kOrderNames{"fitted", "shuffled", "remapped"};
constexpr std::array kPairFields{Field{"index", 0, 255}};
constexpr std::array kDefaultPair{20, 200};
constexpr std::array kParams{
    choiceParam("order", kOrderNames),
    tickParam(256 * kTicksPerEntry),
    integerParam("entry", -1, 255, -1),
    kPaletteParam,
    since(2, listParam("pair", kPairFields, 2, 2, kDefaultPair)),
};

// Where each colour goes.
std::array<std::uint8_t, 256> placesFor(Order order) {
  std::array<std::uint8_t, 256> places{};
  std::iota(places.begin(), places.end(), 0);
  for (int i = 255; order != Order::Fitted && i > 0; --i) {
    std::swap(places[i], places[hash(i, 0, 1) % (i + 1)]);
  }
  return places;
}

// Only its colours ever change, so the scene is stamped once.
GlowFrame stillScene(Scheme scheme) {
  static const GlowFrame stamped({.mix = {scheme}});
  GlowFrame scene = stamped;
  scene.tables = &cachedTables({scheme});
  return scene;
}

class PaletteFigure final : public Figure {
public:
  explicit PaletteFigure(const Params& params)
      : entry_(params.integer("entry")), first_(params.list("pair")[0]), second_(params.list("pair")[1]),
        glow_(stillScene(params.choice<Scheme>("palette"))), tables_(*glow_.tables) {
    const auto order = params.choice<Order>("order");
    const auto places = placesFor(order);
    // Colours cycle in their fitted order, so that a shuffled palette does not flash.
    for (int i = 0; i < 256; ++i) {
      tables_.palette[places[i]] = glow_.tables->palette[(i + params.integer("tick") / kTicksPerEntry) & 255];
    }
    if (order == Order::Remapped) {
      for (std::uint8_t& index : tables_.lookup) {
        index = places[index];
      }
    }
    glow_.tables = &tables_;
    indices_ = glow_.indices();
  }

  void draw(Panes& panes) const override {
    panes.add("picture", applyPalette(indices_, lit(tables_.palette)));
    panes.add("indices", applyPalette(indices_, lit(greys())));
    panes.add("entries", entriesOf(tables_.palette));
    panes.add("patch", applyPalette(patch(), tables_.palette));
    Picture mixes(4, 1);
    mixes.pixels = {tables_.palette[first_], tables_.palette[second_], trueMix(), tables_.palette[halfway()]};
    panes.add("mixes", std::move(mixes));
  }

  void trace(const Probe& probe, Json& json) const override {
    if (probe.isIn("mixes")) {
      describePair(json);
      return;
    }
    const Point pixel = probe.isIn("patch") ? Point{kPatchCorner.x + probe.x, kPatchCorner.y + probe.y} : Point{probe};
    const int index = probe.isIn("entries") ? probe.y * kPaletteColumns + probe.x : indices_.at(pixel);
    if (probe.isIn("entries")) {
      json.integer("index", index).colour("colour", tables_.palette[index]);
    } else {
      glow_.trace(pixel, json);
    }
    json.integer("pixels", pixelsOf(index)).integer("brightness", brightnessOf(index));
  }

  void measure(Json& json) const override {
    json.integer("entryPixels", pixelsOf(entry_)).array("brightness");
    for (int index = 0; index < 256; ++index) {
      json.integer(nullptr, brightnessOf(index));
    }
    describePair(json.end().integers("patch", patch().pixels));
  }

private:
  Bytes patch() const { return indices_.crop(kPatchCorner, kPatchSize.x, kPatchSize.y); }
  int halfway() const { return (first_ + second_) / 2; }
  Rgba trueMix() const {
    return RealColour::of(tables_.palette[first_]).towards(RealColour::of(tables_.palette[second_]), 0.5).rounded();
  }
  void describePair(Json& json) const {
    json.colour("first", tables_.palette[first_]).colour("second", tables_.palette[second_]).colour("mix", trueMix());
    json.integer("halfway", halfway()).colour("halfwayColour", tables_.palette[halfway()]);
  }

  int pixelsOf(int index) const {
    return static_cast<int>(std::count(indices_.pixels.begin(), indices_.pixels.end(), index));
  }
  int brightnessOf(int index) const { return roundToInt(luma(tables_.palette[index])); }

  Palette lit(Palette palette) const {
    if (entry_ >= 0) {
      std::transform(palette.begin(), palette.end(), palette.begin(), dimmed);
      palette[entry_] = kMarker;
    }
    return palette;
  }

  int entry_;
  int first_;
  int second_;
  GlowFrame glow_;
  ColourTables tables_;
  Bytes indices_;
};

const Registered<PaletteFigure> kFigure("palette", kParams);

} // namespace

} // namespace glowtable
