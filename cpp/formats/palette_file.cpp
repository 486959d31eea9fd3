#include "formats/palette_file.h"

#include "formats/palette_binary.h"
#include "formats/palette_text.h"
#include "formats/text.h"

namespace glowtable {

void PaletteReading::add(int r, int g, int b, int alpha) {
  droppedAlpha_ = droppedAlpha_ || alpha != 255;
  if (++count <= kMostColours) {
    colours.push_back(rgb(r, g, b));
  }
}

PaletteReading PaletteReading::finished(const char* formatName) {
  if (count < kFewestColours || count > kMostColours) {
    return refusal("it has " + counted(count, "colour") + ", and a palette needs 2 to 256");
  }
  format = formatName;
  if (droppedAlpha_) {
    notes.emplace_back("Alpha values are ignored: every entry of a palette is opaque.");
  }
  return *this;
}

PaletteReading refusal(std::string cause, int line) {
  PaletteReading reading;
  reading.error = std::move(cause);
  reading.line = line;
  return reading;
}

namespace {

bool isPicture(std::string_view bytes) {
  return bytes.starts_with("\x89PNG") || bytes.starts_with("GIF87a") || bytes.starts_with("GIF89a");
}

// A list of 96 colours can be 768 bytes long, and a pale raw palette has no control characters.
bool isMeantAsText(const PaletteFile& file) {
  if (isOneOf(file.extension, {"gpl", "hex", "txt", "psppalette"})) {
    return true;
  }
  if (hasRawSize(file.bytes) && (isOneOf(file.extension, {"act", "raw", "lmp"}) || !hasLineBreak(file.text))) {
    return false;
  }
  return isPlainText(file.text);
}

} // namespace

PaletteReading readPalette(const PaletteFile& file) {
  if (file.bytes.empty()) {
    return refusal("the file is empty");
  }
  if (file.bytes.starts_with("RIFF")) {
    return readRiff(file.bytes);
  }
  if (isPicture(file.bytes)) {
    return refusal("it is a picture, not a palette file");
  }
  return hasTextSignature(file.text) || isMeantAsText(file) ? readTextPalette(file) : readRawPalette(file);
}

PaletteReading readSwatch(std::span<const Rgba> pixels) {
  PaletteReading reading;
  std::vector<bool> seen(1 << 24);
  for (const Rgba pixel : pixels) {
    const int colour = (pixel.r << 16) | (pixel.g << 8) | pixel.b;
    if (pixel.a != 0 && !seen[colour]) {
      seen[colour] = true;
      reading.add(pixel.r, pixel.g, pixel.b, pixel.a);
    }
  }
  return reading.finished("swatch");
}

} // namespace glowtable
