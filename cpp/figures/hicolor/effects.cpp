// The sprite, the special effects palette and alpha_remap, each lighting up the others.
#include "figures/shared/blend_report.h"
#include "figures/shared/cache.h"
#include "figures/shared/figure.h"
#include "figures/shared/shading.h"
#include "glow/present.h"
#include "hicolor/explosion.h"

namespace glowtable {

namespace {

constexpr Point kCorner{100, 40};
constexpr int kBandHeight = 8;

// How a chosen entry or alpha is singled out: painted over, or left alone while all else is dimmed.
constexpr std::array kMarkNames{"paint", "dim"};
constexpr std::array kColourFields{Field{"index", 0, 255}, Field{"r", 0, 255}, Field{"g", 0, 255}, Field{"b", 0, 255}};
constexpr std::array kMixFields{Field{"index", 0, 255}, Field{"mix", 0, 255}};
constexpr std::array kParams{
    tickParam(kExplosionTicks, 42),
    listParam("colours", kColourFields, 2, 12, kColourStops),
    listParam("mixes", kMixFields, 2, 12, kMixStops),
    integerParam("entry", -1, 255, -1),
    integerParam("alpha", -1, 15, -1),
    kFormatParam,
    since(2, choiceParam("marks", kMarkNames)),
    since(2, integerParam("unweave", 0, 4, 4)),
};

// The address that is drawn at `place` when the top `count` bits of alpha have been moved to the front.
int unwovenAddress(const PixelFormat& format, int count, int place) {
  const int moved = format.placeAlpha(0xF0 >> count);
  int address = format.placeAlpha(place >> 12) & moved;
  for (int bit = 0; bit < 16; ++bit) {
    if (((moved >> bit) & 1) == 0) {
      address |= (place & 1) << bit;
      place >>= 1;
    }
  }
  return address;
}

class EffectsFigure final : public Figure {
public:
  explicit EffectsFigure(const Params& params)
      : entry_(params.integer("entry")), alpha_(params.integer("alpha")), dims_(params.isOn("marks")),
        unweave_(params.integer("unweave")),
        blender_(
            cachedBlender(params.choice<Format>("format"), effectsFrom(params.list("colours"), params.list("mixes")))),
        fire_(blender_.withEffects(explosionEffects())),
        sprite_(cachedExplosion(params.integer("tick") / kTicksPerFrame, 0)),
        ground_(groundFor(params, params.choice<Format>("format")).crop(kCorner, kExplosionSide, kExplosionSide)) {}

  void draw(Panes& panes) const override {
    panes.add("picture", lit(blended(blender_)));
    panes.add("sprite", lit(asGrey(sprite_)));
    panes.add("entries", entries());
    panes.add("remap", remap());
    panes.add("unwoven", Picture{unwoven(unweave_)});
    panes.add("samples", samples());
    panes.add("fire", blended(fire_));
  }

  void trace(const Probe& probe, Json& json) const override {
    if (probe.isIn("remap") || probe.isIn("unwoven")) {
      const int index = unwovenAddress(*blender_.format, probe.isIn("remap") ? 0 : unweave_, probe.y * 256 + probe.x);
      json.integer("index", index).integer("masked", index & blender_.mask);
      json.integer("alphaInt", blender_.format->alphaOf(index)).integer("alphaRemap", (*blender_.remap)[index]);
      json.colour("shown", blender_.format->display((*blender_.remap)[index]));
      return;
    }
    const Blender& blender = probe.isIn("fire") ? fire_ : blender_;
    const bool isSample = probe.isIn("samples");
    const int entry = isSample || probe.isIn("entries") ? probe.x : sprite_.at(probe);
    const Effect effect = blender.effects[entry];
    json.integer("entry", entry)
        .integers("colour", effect.colour)
        .integer("mix", effect.mix)
        .integer("alphaInt", effect.alphaInt());
    json.integer("alphaValue", blender.palette[entry].alphaValue)
        .integer("addColour", blender.palette[entry].addColour);
    if (!probe.isIn("entries")) {
      int screen = isSample ? chequerAt(probe) : ground_.at(probe);
      json.integer("screen", screen).array("sprites");
      if (entry != 0) {
        screen = traceBlend(blender, screen, entry, json.object());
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

  Rgba marked(Rgba colour, bool chosen) const {
    if (dims_) {
      return chosen || chosenAlpha() < 0 ? colour : dimmed(colour);
    }
    return chosen ? kMarker : colour;
  }

  Picture blended(const Blender& blender) const {
    Screen screen = ground_;
    blender.blit(screen, sprite_, {}, true);
    return toPicture(screen, *blender.format);
  }

  // Entry 0 is never blended, so it is never lit.
  Picture lit(Picture picture) const {
    for (std::size_t i = 0; chosenAlpha() >= 0 && i < picture.pixels.size(); ++i) {
      picture.pixels[i] = marked(picture.pixels[i], sprite_.pixels[i] != 0 && isChosen(sprite_.pixels[i]));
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
        picture.at(entry, y) = dims_ || y < kBandHeight / 2 ? marked(colour, isChosen(entry)) : colour;
      }
    }
    return picture;
  }

  Picture remap() const {
    Picture picture = unwoven(0);
    const int placed = blender_.format->placeAlpha(chosenAlpha());
    for (int index = 0; chosenAlpha() >= 0 && index < 65536; ++index) {
      picture.pixels[index] = (index & ~blender_.mask) == placed ? picture.pixels[index] : grey(128);
    }
    return picture;
  }

  // These pictures are most of the figure's pixels, and time leaves them alone.
  const Picture& unwoven(int count) const {
    static Cache<Picture, 4> cache;
    const PixelFormat& format = *blender_.format;
    return cache.get(format.mask() << 8 | count, [&](Picture& picture) {
      std::array<int, 256> columns{};
      for (int x = 0; x < 256; ++x) {
        columns[x] = unwovenAddress(format, count, x);
      }
      Screen cells(256, 256);
      for (int y = 0; y < 256; ++y) {
        const int row = unwovenAddress(format, count, y << 8);
        for (int x = 0; x < 256; ++x) {
          cells.at(x, y) = (*blender_.remap)[row | columns[x]];
        }
      }
      picture = toPicture(cells, format);
    });
  }

  int chequerAt(Point pixel) const {
    return blender_.format->pack(grey((pixel.x / 4 + pixel.y / 4) % 2 == 0 ? 200 : 120));
  }

  // Each entry over a chequerboard, which shows through as far as the entry is transparent.
  Picture samples() const {
    Screen strip(256, 2 * kBandHeight);
    for (int y = 0; y < strip.height; ++y) {
      for (int entry = 0; entry < 256; ++entry) {
        const int screen = chequerAt({entry, y});
        strip.at(entry, y) = entry == 0 ? screen : blender_.steps(screen, entry).result;
      }
    }
    return toPicture(strip, *blender_.format);
  }

  int entry_;
  int alpha_;
  bool dims_;
  int unweave_;
  Blender blender_;
  Blender fire_;
  Bytes sprite_;
  Screen ground_;
};

const Registered<EffectsFigure> kFigure("effects", kParams);

} // namespace

} // namespace glowtable
