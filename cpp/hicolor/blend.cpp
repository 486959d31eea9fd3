#include "hicolor/blend.h"

namespace glowtable {

Blender::Blender(Format pixels, const Effects& colours)
    : format(&layoutOf(pixels)), mask(format->mask()), effects(colours),
      palette(buildEffectsPalette(*format, effects)) {
  const auto table = std::make_shared<AlphaRemap>();
  buildAlphaRemap(*format, *table);
  remap = table;
}

Blender Blender::withEffects(const Effects& colours) const {
  Blender other = *this;
  other.effects = colours;
  other.palette = buildEffectsPalette(*format, colours);
  return other;
}

void Blender::blend(std::span<std::uint16_t> screen, std::span<const std::uint8_t> sprite) const {
  checkLength("the length of sprite", sprite.size(), screen.size());
  for (std::size_t i = 0; i < screen.size(); ++i) {
    screen[i] = steps(screen[i], sprite[i]).result;
  }
}

void Blender::blit(Screen& screen, const Bytes& sprite, Point corner, bool skipZero) const {
  screen.checkShape("the number of pixels in screen");
  forEachSpritePixel(sprite, corner, {screen.width, screen.height}, skipZero, [&](int x, int y, int pixel) {
    std::uint16_t& under = screen.pixels[screen.offset(x, y)];
    under = steps(under, pixel).result;
  });
}

} // namespace glowtable
