// Any four bits given up: the damage, and the choice's place among all of them.
#include "figures/shared/blend_report.h"
#include "figures/shared/figure.h"
#include "figures/shared/shading.h"
#include "hicolor/stolen.h"

#include <algorithm>
#include <bit>

namespace glowtable {

namespace {

constexpr const PixelFormat& kFormat = layoutOf(Format::Rgb565);
constexpr int kReported = kFormat.placeAlpha(15);
constexpr int kColumns = 70;
constexpr int kStripHeight = 12;

constexpr std::array kBitFields{Field{"bit", 0, 15}};
constexpr std::array kParams{
    listParam("bits", kBitFields, 0, 4, kFormat.alphaBits),
    choiceParam("weights", kWeightingNames),
};

// Red, green, blue and grey ramps, two strips of each.
Screen gradient() {
  Screen ramps(256, 8 * kStripHeight);
  for (int y = 0; y < ramps.height; ++y) {
    const int tint = std::array{0x010000, 0x000100, 0x000001, 0x010101}[y / (2 * kStripHeight)];
    for (int x = 0; x < ramps.width; ++x) {
      ramps.at(x, y) = kFormat.pack(hexColour(x * tint));
    }
  }
  return ramps;
}

class StolenBits final : public Figure {
public:
  explicit StolenBits(const Params& params)
      : ranking_(params.choice<Weighting>("weights")), ground_(groundFor(params, Format::Rgb565)) {
    for (const int bit : params.list("bits")) {
      stolen_ |= 1 << bit;
    }
  }

  void draw(Panes& panes) const override {
    panes.add("landscape", damaged(ground_, stolen_, false));
    panes.add("gradient", damaged(gradient_, stolen_, true));
    constexpr std::array kLossRamp{0xFFFBE0, 0xFFB648, 0xD0483C, 0x581C64, 0x0C0820};
    Picture ranks(kColumns, kChoiceCount / kColumns);
    Rgba* cell = ranks.pixels.data();
    for (const int choice : ranking_.choices) {
      *cell++ = choice == stolen_
                    ? kMarker
                    : alongRamp(kLossRamp, roundToInt(lossOf(choice, ranking_.weighting) / 4) / 32.0).rounded();
    }
    panes.add("ranking", std::move(ranks));
    panes.add("reported", damaged(ground_, kReported, false));
  }

  void trace(const Probe& probe, Json& json) const override {
    if (probe.isIn("ranking")) {
      describe(ranking_.choices[probe.y * kColumns + probe.x], json);
      return;
    }
    const int screen = (probe.isIn("gradient") ? gradient_ : ground_).at(probe);
    const int mask = maskAt(probe.y, probe.isIn("reported") ? kReported : stolen_, probe.isIn("gradient"));
    json.integer("screen", screen)
        .colour("before", kFormat.display(screen))
        .integer("mask", mask)
        .integer("masked", screen & mask);
  }

  void measure(Json& json) const override {
    describe(stolen_, json);
    const auto& ranked = ranking_.choices;
    describe(ranked.back(), json.object("worst"));
    describe(kReported, json.end().object("reported"));
    json.end().integer("place", static_cast<int>(std::find(ranked.begin(), ranked.end(), stolen_) - ranked.begin()));
    json.integer("choices", kChoiceCount).integer("columns", kColumns).array("best");
    for (int place = 0; place < 3; ++place) {
      describe(ranked[place], json.object());
      json.end();
    }
    json.end();
  }

private:
  // Fewer than four bits have no rank.
  void describe(int stolen, Json& json) const {
    const int rank = std::popcount(static_cast<unsigned>(stolen)) == 4 ? ranking_.rankOf(stolen) : 0;
    json.integer("stolen", stolen).real("loss", lossOf(stolen, ranking_.weighting)).integer("rank", rank);
  }
  // The upper strip of each ramp stays whole, for comparison.
  static int maskAt(int y, int stolen, bool striped) {
    return striped && y / kStripHeight % 2 == 0 ? 0xFFFF : 0xFFFF ^ stolen;
  }

  static Picture damaged(Screen screen, int stolen, bool striped) {
    for (int y = 0; y < screen.height; ++y) {
      const int mask = maskAt(y, stolen, striped);
      for (std::uint16_t& pixel : std::span{&screen.at(0, y), static_cast<std::size_t>(screen.width)}) {
        pixel &= mask;
      }
    }
    return toPicture(screen, kFormat);
  }

  Ranking ranking_;
  Screen ground_;
  Screen gradient_ = gradient();
  int stolen_ = 0;
};

const Registered<StolenBits> kFigure("stolen-bits", kParams);

} // namespace

} // namespace glowtable
