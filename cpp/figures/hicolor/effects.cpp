// The sprite, the special effects palette and alpha_remap, each lighting up the others.
#include "figures/shared/blend_report.h"
#include "figures/shared/figure.h"
#include "figures/shared/shading.h"
#include "glow/present.h"
#include "hicolor/explosion.h"

namespace glowtable {

namespace {

constexpr Point kCorner{100, 40};
constexpr int kBandHeight = 8;

constexpr std::array kColourFields{Field{"index", 0, 255}, Field{"r", 0, 255}, Field{"g", 0, 255}, Field{"b", 0, 255}};
constexpr std::array kMixFields{Field{"index", 0, 255}, Field{"mix", 0, 255}};
constexpr std::array kParams{
    tickParam(kExplosionTicks, 42),
    listParam("colours", kColourFields, 2, 12, kColourStops),
    listParam("mixes", kMixFields, 2, 12, kMixStops),
    integerParam("entry", -1, 255, -1),
    integerParam("alpha", -1, 15, -1),
    kFormatParam,
};

class EffectsFigure final : public Figure {
public:
  explicit EffectsFigure(const Params& params)
      : entry_(params.integer("entry")), alpha_(params.integer("alpha")),
        blender_(params.choice<Format>("format"), effectsFrom(params.list("colours"), params.list("mixes"))),
        sprite_(explosionFrame(params.integer("tick") / kTicksPerFrame, 0)),
        ground_(groundFor(params, params.choice<Format>("format")).crop(kCorner, kExplosionSide, kExplosionSide)) {}

  void draw(Panes& panes) const override {
    Screen screen = ground_;
    blender_.blit(screen, sprite_, {}, true);
    panes.add("picture", lit(toPicture(screen, *blender_.format)));
    panes.add("sprite", lit(asGrey(sprite_)));
    panes.add("entries", entries());
    panes.add("remap", remap());
  }

  void trace(const Probe& probe, Json& json) const override {
    if (probe.isIn("remap")) {
      const int index = probe.y * 256 + probe.x;
      json.integer("index", index).integer("masked", index & blender_.mask);
      json.integer("alphaInt", blender_.format->alphaOf(index)).integer("alphaRemap", (*blender_.remap)[index]);
      json.colour("shown", blender_.format->display((*blender_.remap)[index]));
      return;
    }
    const int entry = probe.isIn("entries") ? probe.x : sprite_.at(probe);
    const Effect effect = blender_.effects[entry];
    json.integer("entry", entry)
        .integers("colour", effect.colour)
        .integer("mix", effect.mix)
        .integer("alphaInt", effect.alphaInt());
    json.integer("alphaValue", blender_.palette[entry].alphaValue)
        .integer("addColour", blender_.palette[entry].addColour);
    if (!probe.isIn("entries")) {
      int screen = ground_.at(probe);
      json.integer("screen", screen).array("sprites");
      if (entry != 0) {
        screen = traceBlend(blender_, screen, entry, json.object());
        json.end();
      }
      json.end().colour("shown", blender_.format->display(screen));
    }
  }

  void measure(Json& json) const override {
    int chosen = 0;
    for (const int entry : sprite_.pixels) {
      chosen += entry != 0 && isChosen(entry) ? 1 : 0;
    }
    json.integer("chosenPixels", chosen).array("effects");
    for (const Effect& effect : blender_.effects) {
      json.array()
          .integer(nullptr, effect.colour[0])
          .integer(nullptr, effect.colour[1])
          .integer(nullptr, effect.colour[2]);
      json.integer(nullptr, effect.mix).integer(nullptr, effect.alphaInt()).end();
    }
    json.end();
  }

private:
  // A chosen entry also chooses its alpha in the table.
  int chosenAlpha() const { return entry_ >= 0 ? blender_.effects[entry_].alphaInt() : alpha_; }
  bool isChosen(int entry) const {
    return entry_ >= 0 ? entry == entry_ : blender_.effects[entry].alphaInt() == alpha_;
  }

  // Entry 0 is never blended, so it is never lit.
  Picture lit(Picture picture) const {
    for (std::size_t i = 0; chosenAlpha() >= 0 && i < picture.pixels.size(); ++i) {
      picture.pixels[i] = sprite_.pixels[i] != 0 && isChosen(sprite_.pixels[i]) ? kMarker : picture.pixels[i];
    }
    return picture;
  }

  // alpha_int as a grey, above add_colour.
  Picture entries() const {
    Picture picture(256, 2 * kBandHeight);
    for (int y = 0; y < picture.height; ++y) {
      for (int entry = 0; entry < 256; ++entry) {
        const Rgba colour = y >= kBandHeight ? blender_.format->display(blender_.palette[entry].addColour)
                                             : grey(blender_.effects[entry].alphaInt() * 17);
        picture.at(entry, y) = y < kBandHeight / 2 && isChosen(entry) ? kMarker : colour;
      }
    }
    return picture;
  }

  Picture remap() const {
    Screen cells(256, 256);
    std::copy(blender_.remap->begin(), blender_.remap->end(), cells.pixels.begin());
    Picture picture = toPicture(cells, *blender_.format);
    const int placed = blender_.format->placeAlpha(chosenAlpha());
    for (int index = 0; chosenAlpha() >= 0 && index < 65536; ++index) {
      picture.pixels[index] = (index & ~blender_.mask) == placed ? picture.pixels[index] : grey(128);
    }
    return picture;
  }

  int entry_;
  int alpha_;
  Blender blender_;
  Bytes sprite_;
  Screen ground_;
};

const Registered<EffectsFigure> kFigure("effects", kParams);

} // namespace

} // namespace glowtable
