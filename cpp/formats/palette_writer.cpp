#include "formats/palette_binary.h"
#include "formats/palette_file.h"

namespace glowtable {

namespace {

std::string decimal(Rgba colour) {
  return std::to_string(colour.r) + ' ' + std::to_string(colour.g) + ' ' + std::to_string(colour.b);
}

std::string hex(Rgba colour) {
  constexpr std::string_view kDigits = "0123456789abcdef";
  std::string digits;
  for (const int channel : {colour.r, colour.g, colour.b}) {
    digits += {kDigits[channel >> 4], kDigits[channel & 15]};
  }
  return digits;
}

std::string listed(std::span<const Rgba> colours, std::string (*spell)(Rgba), const char* lineEnd) {
  std::string text;
  for (const Rgba colour : colours) {
    text += spell(colour) + lineEnd;
  }
  return text;
}

std::string raw(std::span<const Rgba> colours) {
  const auto channels = [](Rgba colour) {
    return std::string{static_cast<char>(colour.r), static_cast<char>(colour.g), static_cast<char>(colour.b)};
  };
  std::string bytes = listed(colours, channels, "");
  if (bytes.size() < kRawSize || fitsSixBits(bytes)) {
    bytes.resize(kRawSize);
    // The count, and then 0xFFFF for no transparent entry.
    bytes += {static_cast<char>(colours.size() >> 8), static_cast<char>(colours.size()), '\xFF', '\xFF'};
  }
  return bytes;
}

} // namespace

std::string writePalette(std::span<const Rgba> colours, PaletteFormat format) {
  switch (format) {
  case PaletteFormat::Gimp:
    return "GIMP Palette\nName: Glowtable\nColumns: 16\n#\n" +
           listed(colours, [](Rgba colour) { return decimal(colour) + '\t' + hex(colour); }, "\n");
  case PaletteFormat::Jasc:
    return "JASC-PAL\r\n0100\r\n" + std::to_string(colours.size()) + "\r\n" + listed(colours, decimal, "\r\n");
  case PaletteFormat::Hex:
    return listed(colours, hex, "\n");
  default:
    return raw(colours);
  }
}

} // namespace glowtable
