// The line that makes an address of a screen pixel and an alpha, for one frame of an explosion in 565.
#include "figures/rule_lines/line.h"
#include "figures/shared/cached.h"
#include "hicolor/explosion.h"

namespace glowtable {

namespace {

constexpr std::array kNames{"screen", "alpha_value"};
constexpr const PixelFormat& kFormat = layoutOf(Format::Rgb565);
constexpr int kFrame = 15;
// The part of the landscape that is shown, and the sprite's corner in it.
constexpr Point kWindow{0, 12};
constexpr Point kSize{192, 120};
constexpr Point kCorner{40, 4};

class MaskDrawing final : public Drawing {
public:
  explicit MaskDrawing(const rules::Rule& rule) {
    std::vector<int> screens;
    std::vector<int> alphaValues;
    forEachSpritePixel(sprite_, kCorner, kSize, false, [&](int x, int y, int entry) {
      screens.push_back(ground_.at(x, y));
      alphaValues.push_back(blender_.palette[entry].alphaValue);
    });
    const std::vector<int> indices =
        rule.evaluate(std::array<rules::Column, 2>{screens, alphaValues}, kExplosionSide * kExplosionSide);
    std::copy(indices.begin(), indices.end(), indices_.pixels.begin());

    Screen screen = ground_;
    values = Picture(kExplosionSide, kExplosionSide);
    forEachSpritePixel(sprite_, kCorner, kSize, false, [&](int x, int y, int entry) {
      const int index = indices_.at(x - kCorner.x, y - kCorner.y);
      // An empty pixel is skipped, which leaves the screen its whole weight.
      values.at(x - kCorner.x, y - kCorner.y) = grey(entry == 0 ? 255 : 17 * kFormat.alphaOf(index));
      screen.at(x, y) = entry == 0 ? screen.at(x, y) : resultOf(index, entry);
    });
    picture = toPicture(screen, kFormat);
  }

  void tracePicture(Point pixel, Json& json) const override {
    const Point inSprite{pixel.x - kCorner.x, pixel.y - kCorner.y};
    const int entry = sprite_.contains(inSprite.x, inSprite.y) ? sprite_.at(inSprite) : 0;
    json.integer("screen", ground_.at(pixel));
    if (entry != 0) {
      const int index = indices_.at(inSprite);
      const auto [addColour, alphaValue] = blender_.palette[entry];
      json.object("blend").integer("entry", entry).integer("alphaValue", alphaValue).integer("index", index);
      json.integer("alphaInt", kFormat.alphaOf(alphaValue)).integer("alphaRead", kFormat.alphaOf(index));
      json.integer("alphaRemap", (*blender_.remap)[index]).integer("addColour", addColour);
      json.integer("result", resultOf(index, entry)).end();
    }
  }

  void traceValue(Point pixel, Json& json) const override {
    tracePicture({pixel.x + kCorner.x, pixel.y + kCorner.y}, json);
  }

private:
  std::uint16_t resultOf(int index, int entry) const {
    return (*blender_.remap)[index] + blender_.palette[entry].addColour;
  }

  Blender blender_ = cachedBlender(Format::Rgb565, explosionEffects());
  Screen ground_ = toScreen(cachedLandscape().crop(kWindow, kSize.x, kSize.y), kFormat);
  Bytes sprite_ = cachedExplosion(kFrame, 0);
  // The rule's low 16 bits, for each pixel of the sprite.
  Screen indices_{kExplosionSide, kExplosionSide};
};

} // namespace

constexpr Line kMaskLine{"masked = screen & 0xF79E\n"
                         "address = masked | alpha_value",
                         kNames, "blast", "alpha", drawingOf<MaskDrawing>};

} // namespace glowtable
