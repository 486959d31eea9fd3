// The whole hicolor pipeline, for a program's own frames: load, blit, and present.
#pragma once

#include "hicolor/blend.h"
#include "hicolor/explosion.h"

namespace glowtable {

// Borrows its pixels, which are indices of effects, row after row.
struct Sprite {
  int width;
  int height;
  std::span<const std::uint8_t> pixels;

  Sprite(int columns, int rows, std::span<const std::uint8_t> indices)
      : width(columns), height(rows), pixels(indices) {}
  Sprite(const Bytes& bytes) : Sprite(bytes.width, bytes.height, bytes.pixels) {}
};

struct ScreenOptions {
  // From 1 to kMaxSide.
  int width = 0;
  int height = 0;
  Format format = Format::Rgb565;
  Effects effects = explosionEffects();
};

class HicolorScreen {
public:
  explicit HicolorScreen(const ScreenOptions& options);

  // Rounds a picture of the screen's size to 16 bits. Alpha is ignored.
  void load(std::span<const Rgba> rgba);
  // Clipped on all sides. Index 0 is skipped.
  void blit(Sprite sprite, int left, int top) { blitWith(blender_, sprite, left, top); }
  // For a sprite that has colours of its own.
  void blit(Sprite sprite, int left, int top, const Effects& effects) {
    blitWith({format_, effects}, sprite, left, top);
  }
  // `explosionFrame`, but the screen remembers the frames that it made lately.
  Bytes explosion(int frame, int seed);
  // The same pixels each time, for as long as this screen lives.
  std::span<const Rgba> present();

  // The 16-bit pixels, which the caller may write to.
  std::span<std::uint16_t> pixels() { return screen_.pixels; }

private:
  struct Remembered {
    int seed = 0;
    Bytes sprite;
  };
  static constexpr unsigned kRememberedSeeds = 8;

  void blitWith(const SimdBlender& blender, Sprite sprite, int left, int top);

  Format format_;
  SimdBlender blender_;
  Screen screen_;
  Picture picture_;
  std::array<std::array<Remembered, kExplosionFrames>, kRememberedSeeds> explosions_;
};

} // namespace glowtable
