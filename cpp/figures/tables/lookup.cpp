// Two buffers address one table. A pixel shows its cell, and a cell shows its pixels.
#include "core/nearest.h"
#include "figures/shared/cache.h"
#include "figures/shared/figure.h"
#include "figures/shared/glow_frame.h"
#include "figures/shared/ground.h"
#include "figures/shared/shading.h"

#include <functional>

namespace glowtable {

namespace {

constexpr std::array kTableNames{"both", "foreground", "secondary"};
constexpr std::array kCellFields{Field{"a", 0, 255}, Field{"b", 0, 255}};
constexpr std::array kParams{
    choiceParam("table", kTableNames),
    listParam("cell", kCellFields, 0, 1),
    switchParam("used", false),
    kPaletteParam,
    kBackgroundParam,
};

// Readies the buffers for a blend table: the frame's indices are the source, and the ground is the destination.
void becomeOperands(GlowFrame& glow, const Assets& assets) {
  static Cache<Bytes, 2> cache;
  const std::span colours(glow.tables->palette.data(), assets.palette.empty() ? 256 : assets.palette.size() / 3);
  const Bytes& destination = cache.get(keyOf(colours, keyOf(assets.ground)), [&](Bytes& indices) {
    NearestColour nearest(colours);
    const Picture picture = groundPicture(assets);
    indices = Bytes(kScreenWidth, kScreenHeight);
    std::transform(picture.pixels.begin(), picture.pixels.end(), indices.pixels.begin(), std::ref(nearest));
  });
  Bytes source = glow.indices();
  std::copy(assets.source.begin(), assets.source.end(), source.pixels.begin());
  glow.foreground.intensities = assets.sourceIsHigh ? source : destination;
  glow.secondary = assets.sourceIsHigh ? destination : source;
}

class LookupFigure final : public Figure {
public:
  explicit LookupFigure(const Params& params)
      : onlyUsed_(params.isOn("used")), blends_(!params.assets().table.empty()),
        sourceIsHigh_(params.assets().sourceIsHigh),
        glow_({.background = params.choice<Background>("background"), .mix = {params.choice<Scheme>("palette")}},
              params.assets()),
        tables_(*glow_.tables) {
    constexpr std::array kAddressMasks{0xFFFF, 0xFF00, 0x00FF};
    const int mask = kAddressMasks[params.integer("table")];
    const std::span<const std::uint8_t> cells = blends_ ? params.assets().table : glow_.tables->lookup;
    if (blends_) {
      becomeOperands(glow_, params.assets());
    }
    for (int address = 0; address < 65536; ++address) {
      tables_.lookup[address] = cells[address & mask];
    }
    glow_.tables = &tables_;
    const auto cell = params.list("cell");
    cell_ = cell.empty() ? -1 : select(tables_.lookup, cell[0], cell[1]).address;
    for (int y = 0; y < kScreenHeight; ++y) {
      for (int x = 0; x < kScreenWidth; ++x) {
        const int address =
            select(tables_.lookup, glow_.foreground.intensities.at(x, y), glow_.secondary.at(x, y)).address;
        cellsUsed_ += readers_[address]++ == 0 ? 1 : 0;
        if (address == cell_) {
          chosen_.push_back({x, y});
        }
      }
    }
  }

  void draw(Panes& panes) const override {
    Picture table(256, 256);
    for (int address = 0; address < 65536; ++address) {
      table.pixels[address] = onlyUsed_ && readers_[address] == 0 ? grey(72) : tables_.palette[tables_.lookup[address]];
    }
    const Bytes& a = glow_.foreground.intensities;
    panes.add("picture", lit(glow_.picture()));
    panes.add("foreground", lit(blends_ ? applyPalette(a, tables_.palette) : shaded(a, Shade::Grey)));
    panes.add("secondary", lit(applyPalette(glow_.secondary, blends_ ? tables_.palette : greys())));
    Picture rows = table.crop({}, 256, kMaxIntensity + 1);
    panes.add("table", std::move(table));
    panes.add("rows", std::move(rows));
  }

  void trace(const Probe& probe, Json& json) const override {
    const bool inTable = probe.isIn("table") || probe.isIn("rows");
    const Point cell =
        inTable ? Point{probe} : Point{glow_.secondary.at(probe), glow_.foreground.intensities.at(probe)};
    if (inTable || blends_) {
      traceSelection(cell.y, cell.x, tables_, json.integer("a", cell.y));
    } else {
      glow_.trace(probe, json);
    }
    json.integer("pixels", readers_[select(tables_.lookup, cell.y, cell.x).address]);
  }

  void measure(Json& json) const override {
    json.integer("cellsUsed", cellsUsed_).integer("cellPixels", static_cast<int>(chosen_.size()));
    if (blends_) {
      json.word("highByte", sourceIsHigh_ ? "source" : "destination");
    }
  }

private:
  // Most cells have only a few pixels, and a lone one needs a halo to be found.
  Picture lit(Picture picture) const {
    if (cell_ >= 0) {
      std::transform(picture.pixels.begin(), picture.pixels.end(), picture.pixels.begin(), dimmed);
    }
    const int reach = chosen_.size() < 100 ? 2 : 0;
    for (const Point pixel : chosen_) {
      for (int y = pixel.y - reach; y <= pixel.y + reach; ++y) {
        for (int x = pixel.x - reach; x <= pixel.x + reach; ++x) {
          if (picture.contains(x, y) && std::max(std::abs(x - pixel.x), std::abs(y - pixel.y)) != 1) {
            picture.at(x, y) = kMarker;
          }
        }
      }
    }
    return picture;
  }

  bool onlyUsed_;
  // The reader's blend table takes the place of the glow's.
  bool blends_;
  bool sourceIsHigh_;
  GlowFrame glow_;
  ColourTables tables_;
  int cell_ = -1;
  int cellsUsed_ = 0;
  std::array<std::uint16_t, 65536> readers_{};
  std::vector<Point> chosen_;
};

const Registered<LookupFigure> kFigure("lookup", kParams);

} // namespace

} // namespace glowtable
