#include "hicolor/format.h"

#include <bit>

namespace glowtable {

std::uint16_t PixelFormat::pack(Rgba colour) const {
  // As one word, and dividing by 255 with shifts, so that a loop over pixels vectorises.
  const auto word = std::bit_cast<std::uint32_t>(colour);
  const auto place = [word](int byte, Channel channel) {
    const std::uint32_t scaled = (word >> 8 * byte & 255) * channel.max() + 127;
    return (scaled + 1 + (scaled >> 8)) >> 8 << channel.shift;
  };
  return place(0, channels[0]) | place(1, channels[1]) | place(2, channels[2]);
}

Rgba PixelFormat::display(int pixel) const {
  const auto widened = [pixel](Channel channel) { return widen(channel.of(pixel), channel.bits); };
  // As one word, so that a loop over pixels vectorises without shuffling bytes.
  static_assert(std::endian::native == std::endian::little);
  return std::bit_cast<Rgba>(0xFF000000U | widened(channels[2]) << 16 | widened(channels[1]) << 8 |
                             widened(channels[0]));
}

void PixelFormat::pack(std::span<const Rgba> colours, std::span<std::uint16_t> pixels) const {
  checkLength("the number of colours", colours.size(), pixels.size());
  std::ranges::transform(colours, pixels.begin(), [format = *this](Rgba colour) { return format.pack(colour); });
}

void PixelFormat::display(std::span<const std::uint16_t> pixels, std::span<Rgba> colours) const {
  checkLength("the number of pixels", pixels.size(), colours.size());
  std::ranges::transform(pixels, colours.begin(), [format = *this](int pixel) { return format.display(pixel); });
}

Screen toScreen(const Picture& picture, const PixelFormat& format) {
  Screen screen(picture.width, picture.height);
  format.pack(picture.pixels, screen.pixels);
  return screen;
}

Picture toPicture(const Screen& screen, const PixelFormat& format) {
  Picture picture(screen.width, screen.height);
  format.display(screen.pixels, picture.pixels);
  return picture;
}

} // namespace glowtable
