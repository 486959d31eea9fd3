#include "hicolor/screen.h"

namespace glowtable {

HicolorScreen::HicolorScreen(const ScreenOptions& options)
    : format_(options.format), blender_(options.format, options.effects) {
  checkRange("width", options.width, 1, kMaxSide);
  checkRange("height", options.height, 1, kMaxSide);
  screen_ = {options.width, options.height};
  picture_ = {options.width, options.height};
}

void HicolorScreen::load(std::span<const Rgba> rgba) {
  checkLength("the length of rgba", rgba.size(), screen_.pixels.size());
  layoutOf(format_).pack(rgba, screen_.pixels);
}

void HicolorScreen::blitWith(const SimdBlender& blender, Sprite sprite, int left, int top) {
  screen_.checkShape("the number of the screen's pixels");
  checkLength("the number of pixels in sprite", sprite.pixels.size(), areaOf(sprite.width, sprite.height));
  const VisibleRun rows = clip(top, sprite.height, screen_.height);
  const VisibleRun columns = clip(left, sprite.width, screen_.width);
  const std::size_t width = columns.end - columns.first;
  for (int row = rows.first; width > 0 && row < rows.end; ++row) {
    blender.blend(pixels().subspan(screen_.offset(left + columns.first, top + row), width),
                  sprite.pixels.subspan(row * sprite.width + columns.first, width), true);
  }
}

Bytes HicolorScreen::explosion(int frame, int seed) {
  checkRange("frame", frame, 0, kExplosionFrames - 1);
  Remembered& remembered = explosions_[seed % kRememberedSeeds][frame];
  if (remembered.sprite.pixels.empty() || remembered.seed != seed) {
    remembered = {seed, explosionFrame(frame, seed)};
  }
  return remembered.sprite;
}

std::span<const Rgba> HicolorScreen::present() {
  layoutOf(format_).display(screen_.pixels, picture_.pixels);
  return picture_.pixels;
}

} // namespace glowtable
