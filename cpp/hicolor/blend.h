// The table blend: a mask, an OR, one look-up and an add. Its steps are its trace.
#pragma once

#include "hicolor/tables.h"

#include <memory>
#include <span>

namespace glowtable {

struct BlendSteps {
  int masked = 0;
  int index = 0;
  int remapped = 0;
  int result = 0;
};

constexpr BlendSteps blendPixel(std::uint16_t screen, EffectEntry entry, int mask, const AlphaRemap& remap) {
  const int masked = screen & mask;
  const int address = masked | entry.alphaValue;
  const int remapped = remap[address];
  const int result = remapped + entry.addColour;
  return {masked, address, remapped, result};
}

struct Blender {
  const PixelFormat* format;
  // Copies share it, and nothing changes it.
  std::shared_ptr<const AlphaRemap> remap;
  int mask;
  Effects effects;
  EffectsPalette palette;

  // Builds the 128 KiB table, so keep the blender.
  Blender(Format pixels, const Effects& colours);
  // A move copies, so that no blender is left without its table.
  Blender(const Blender&) = default;
  Blender& operator=(const Blender&) = default;
  // A blender for other effects, which builds no table of its own.
  Blender withEffects(const Effects& colours) const;

  BlendSteps steps(std::uint16_t screen, std::uint8_t spritePixel) const {
    return blendPixel(screen, palette[spritePixel], mask, *remap);
  }
  // Blends every pixel, as reported. The spans are equally long.
  void blend(std::span<std::uint16_t> screen, std::span<const std::uint8_t> sprite) const;
  // Clipped on all sides. Blending index 0 as well would strip the stolen bits from the sprite's whole rectangle.
  void blit(Screen& screen, const Bytes& sprite, Point corner, bool skipZero) const;
};

// The fast twin of `Blender::blend`. It gives the table's very bytes, without the table.
class SimdBlender {
public:
  SimdBlender(Format format, const Effects& effects);
  void blend(std::span<std::uint16_t> screen, std::span<const std::uint8_t> sprite, bool skipZero) const;

private:
  Format format_;
  // add_colour in the low half and the screen's weight in the high half, so that one load fetches both.
  std::array<std::uint32_t, 256> entries_{};
};

// For a single blend of every pixel.
void blendSimd(Format format, const Effects& effects, std::span<std::uint16_t> screen,
               std::span<const std::uint8_t> sprite);

// Calls `visit(x, y, spritePixel)` wherever the sprite lands on a surface of `size`.
template <class Visit>
void forEachSpritePixel(const Bytes& sprite, Point corner, Point size, bool skipZero, Visit visit) {
  sprite.checkShape("the number of pixels in sprite");
  const VisibleRun rows = clip(corner.y, sprite.height, size.y);
  const VisibleRun columns = clip(corner.x, sprite.width, size.x);
  for (int j = rows.first; j < rows.end; ++j) {
    for (int i = columns.first; i < columns.end; ++i) {
      if (const int pixel = sprite.pixels[sprite.offset(i, j)]; pixel != 0 || !skipZero) {
        visit(corner.x + i, corner.y + j, pixel);
      }
    }
  }
}

} // namespace glowtable
