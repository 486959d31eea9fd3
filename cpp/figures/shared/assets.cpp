#include "figures/shared/assets.h"

#include "core/cache.h"
#include "core/nearest.h"
#include "hicolor/landscape.h"

#include <bit>
#include <functional>

namespace glowtable {

namespace {

// The shift brings the high bits down again, so that changes to them cannot cancel out.
std::uint64_t keyOf(std::span<const Rgba> colours, std::uint64_t key) {
  for (const Rgba colour : colours) {
    key = (key + std::bit_cast<std::uint32_t>(colour) + 1) * 0x9E3779B97F4A7C15;
    key ^= key >> 32;
  }
  return key;
}

std::uint8_t over(int top, int bottom, int alpha) { return (top * alpha + bottom * (255 - alpha) + 127) / 255; }

} // namespace

Texture Assets::textureFor(const Footprint& ours) const {
  Texture texture = ours.texture();
  for (std::size_t i = 0; i < footprint.size(); ++i) {
    texture[i] = over(ours.peak, 0, footprint[i]);
  }
  return texture;
}

Bytes Assets::secondaryOver(Bytes ours) const {
  std::uint8_t* value = ours.pixels.data();
  for (const Rgba pixel : background) {
    *value = over(roundToInt(luma(pixel)), *value, pixel.a);
    ++value;
  }
  return ours;
}

const ColourTables& Assets::coloursFor(const Mix& mix) const {
  if (palette.empty()) {
    return tablesFor(mix);
  }
  static Cache<ColourTables, 8> cache;
  const std::vector<Rgba> colours = coloursOf(palette);
  return cache.get(keyOf(colours, mix.key() << 40), [&](ColourTables& tables) {
    std::copy(colours.begin(), colours.end(), tables.palette.begin());
    buildLookup(mix, colours, tables.lookup);
  });
}

Picture Assets::groundPicture() const {
  Picture picture = landscape();
  Rgba* under = picture.pixels.data();
  for (const auto [r, g, b, alpha] : ground) {
    *under = {over(r, under->r, alpha), over(g, under->g, alpha), over(b, under->b, alpha)};
    ++under;
  }
  return picture;
}

const Bytes& Assets::indexedGround(const Mix& mix) const {
  static Cache<Bytes, 2> cache;
  const std::span<const Rgba> colours(coloursFor(mix).palette.data(), palette.empty() ? 256 : palette.size() / 3);
  return cache.get(keyOf(colours, groundKey()), [&](Bytes& indices) {
    NearestColour nearest(colours);
    const Picture picture = groundPicture();
    indices = Bytes(kScreenWidth, kScreenHeight);
    std::transform(picture.pixels.begin(), picture.pixels.end(), indices.pixels.begin(), std::ref(nearest));
  });
}

std::uint64_t Assets::groundKey() const { return keyOf(ground, 0); }

} // namespace glowtable
