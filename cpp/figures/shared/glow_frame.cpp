#include "figures/shared/glow_frame.h"

#include "figures/shared/backdrop.h"

namespace glowtable {

Texture withOwnFootprint(Texture ours, int peak, const Assets& assets) {
  for (std::size_t i = 0; i < assets.footprint.size(); ++i) {
    ours[i] = over(peak, 0, assets.footprint[i]);
  }
  return ours;
}

Foreground::Foreground(int width, int height, const Texture& footprint, std::vector<Stamp> squares)
    : texture(footprint), stamps(std::move(squares)), intensities(accumulate(width, height, texture, stamps)) {}

void Foreground::trace(Point pixel, Json& json) const {
  // Clipping never moves a sample, so a buffer of one pixel sees just what the whole one does there.
  Bytes window(1, 1);
  int number = 0;
  json.array("stamps");
  for (const Stamp& stamp : stamps) {
    ++number;
    drawStamp(window, texture, {stamp.left - pixel.x, stamp.top - pixel.y, stamp.size}, [&](const Fragment& fragment) {
      json.object().integer("number", number);
      json.integer("left", stamp.left).integer("top", stamp.top).integer("size", stamp.size);
      json.integer("u", static_cast<int>(fragment.u.bits)).integer("v", static_cast<int>(fragment.v.bits));
      json.integer("texel", fragment.texel)
          .integer("sum", fragment.addition.sum)
          .integer("value", fragment.addition.value)
          .end();
    });
  }
  json.end().integer("a", window.pixels[0]);
}

void Foreground::measure(Json& json) const {
  int lit = 0;
  int saturated = 0;
  int brightest = 0;
  for (const int intensity : intensities.pixels) {
    lit += intensity > 0 ? 1 : 0;
    saturated += intensity == kMaxIntensity ? 1 : 0;
    brightest = std::max(brightest, intensity);
  }
  json.integer("lit", lit).integer("saturated", saturated).integer("brightest", brightest);
  json.real("saturatedPercent", lit == 0 ? 0 : 100.0 * saturated / lit);
}

void Foreground::outline(Picture& picture, int every, Rgba colour) const {
  const auto plot = [&](int x, int y) {
    if (picture.contains(x, y)) {
      picture.at(x, y) = RealColour::of(picture.at(x, y)).towards(RealColour::of(colour), 0.55).rounded();
    }
  };
  for (std::size_t i = 0; i < stamps.size(); i += every) {
    const auto [left, top, size] = stamps[i];
    const int last = size - 1;
    for (int along = 0; along < std::max(last, 1); ++along) {
      plot(left + along, top);
      plot(left + last, top + along);
      plot(left + last - along, top + last);
      plot(left, top + last - along);
    }
  }
}

Bytes bytesOf(const Texture& texture) {
  Bytes bytes(kTextureSide, kTextureSide);
  std::copy(texture.begin(), texture.end(), bytes.pixels.begin());
  return bytes;
}

void traceTexel(const Texture& texture, Point texel, Json& json) {
  const int offset = texel.y * kTextureSide + texel.x;
  json.integer("offset", offset).integer("texel", texture[offset]);
}

void traceSelection(int a, int b, const ColourTables& tables, Json& json) {
  const Selection selection = select(tables.lookup, a, b);
  json.integer("b", b).integer("address", selection.address).integer("index", selection.index);
  json.colour("colour", tables.palette[selection.index]);
}

void writeGlowInputs(const Foreground& foreground, const Bytes& secondary, const ColourTables& tables, Json& json,
                     std::span<const Rgba> pictureColours) {
  json.integers("texture", foreground.texture).array("stamps");
  for (const Stamp& stamp : foreground.stamps) {
    json.integer(nullptr, stamp.left).integer(nullptr, stamp.top).integer(nullptr, stamp.size);
  }
  json.end().integers("secondary", secondary.pixels).integers("lookup", tables.lookup).array("palette");
  for (const Rgba colour : tables.palette) {
    json.colour(nullptr, colour);
  }
  json.end().array("pictureColours");
  for (const Rgba colour : pictureColours) {
    json.colour(nullptr, colour);
  }
  json.end();
}

Picture rowsInUse(const ColourTables& tables) {
  Bytes cells(256, kMaxIntensity + 1);
  std::copy_n(tables.lookup.begin(), cells.pixels.size(), cells.pixels.begin());
  return applyPalette(cells, tables.palette);
}

Picture entriesOf(const Palette& palette) {
  Picture entries(kPaletteColumns, 256 / kPaletteColumns);
  std::copy(palette.begin(), palette.end(), entries.pixels.begin());
  return entries;
}

Camera SceneSettings::camera() const {
  // The curve rolls once a loop and sways, so it is never seen edge-on for long.
  const double loop = static_cast<double>(tick) / kLoopLength;
  return {.yaw = yaw / 360.0 + 0.06 * sinTurns(loop), .pitch = pitch / 360.0 + 0.03 * sinTurns(2 * loop), .roll = loop};
}

GlowFrame::GlowFrame(const SceneSettings& settings, const Assets& assets)
    : foreground(kScreenWidth, kScreenHeight,
                 withOwnFootprint(settings.footprint.texture(), settings.footprint.peak, assets),
                 stampsAlong(settings.curve, settings.camera(), settings.stamping)) {
  const int drift = settings.tick * 4 * 256 / SceneSettings::kLoopLength;
  IndexedPicture backdrop = backdropOf(
      {.background = settings.background, .drift = drift, .mix = settings.mix, .picture = settings.picture}, assets);
  secondary = std::move(backdrop.indices);
  pictureColours = std::move(backdrop.colours);
  Mix mix = settings.mix;
  mix.picture = pictureColours;
  tables = &cachedTables(mix, assets.palette);
}

void GlowFrame::trace(Point pixel, Json& json) const {
  foreground.trace(pixel, json);
  traceSelection(foreground.intensities.at(pixel), secondary.at(pixel), *tables, json);
}

} // namespace glowtable
