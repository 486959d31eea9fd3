// Three tables that could blend hicolor pixels, as squares whose areas are their sizes.
#include "figures/pixels/pictures.h"
#include "figures/shared/figure.h"

namespace glowtable {

namespace {

constexpr int kWidth = 400;
constexpr int kHeight = 280;
constexpr int kFloor = 268;
constexpr int kGap = 42;
// A tile is 256 by 256 entries of two bytes. In smaller tiles than this, their edges would hide them.
constexpr int kTileKiB = 128;
constexpr int kSmallestEdged = 4;

struct Table {
  int addressBits;
  int colour;

  constexpr int tilesASide() const { return 1 << (addressBits - 16) / 2; }
};
constexpr std::array kTables{Table{16, 0xFFFFFF}, Table{20, 0xFFAB5C}, Table{32, 0x3558B8}};

// `zoom` is the side of a tile, in pixels.
constexpr std::array kParams{integerParam("zoom", 1, 44, 1)};

class Sizes final : public Figure {
public:
  explicit Sizes(const Params& params) : zoom_(params.integer("zoom")) {}

  void draw(Panes& panes) const override {
    panes.add("areas", painted(kWidth, kHeight, [this](Point pixel) {
                const int table = tableAt(pixel);
                if (table < 0) {
                  return hexColour(0x0C0D14);
                }
                const Rgba colour = hexColour(kTables[table].colour);
                return isEdge(pixel, table) ? rgb(colour.r / 2, colour.g / 2, colour.b / 2) : colour;
              }));
  }

  void trace(const Probe& probe, Json& json) const override {
    const int table = tableAt(probe);
    json.integer("table", table).integer("edge", table >= 0 && isEdge(probe, table) ? 1 : 0);
  }

  void measure(Json& json) const override {
    json.integer("floor", kFloor).array("tables");
    for (int table = 0; table < 3; ++table) {
      const int tiles = kTables[table].tilesASide() * kTables[table].tilesASide();
      json.object().integer("addressBits", kTables[table].addressBits).integer("tiles", tiles);
      json.integer("kibibytes", tiles * kTileKiB).integer("left", leftOf(table)).integer("side", sideOf(table)).end();
    }
    json.end();
  }

private:
  int sideOf(int table) const { return kTables[table].tilesASide() * zoom_; }
  int leftOf(int table) const { return kGap * (table + 1) + (table > 0 ? sideOf(0) : 0) + (table > 1 ? sideOf(1) : 0); }

  // -1 between them.
  int tableAt(Point pixel) const {
    for (int table = 0; table < 3; ++table) {
      const int across = pixel.x - leftOf(table);
      if (across >= 0 && across < sideOf(table) && pixel.y < kFloor && pixel.y >= kFloor - sideOf(table)) {
        return table;
      }
    }
    return -1;
  }

  bool isEdge(Point pixel, int table) const {
    return zoom_ >= kSmallestEdged && ((pixel.x - leftOf(table) + 1) % zoom_ == 0 || (kFloor - pixel.y) % zoom_ == 0);
  }

  int zoom_;
};

const Registered<Sizes> kFigure("sizes", kParams);

} // namespace

} // namespace glowtable
