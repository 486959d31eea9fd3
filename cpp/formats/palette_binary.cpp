#include "formats/palette_binary.h"

#include "formats/text.h"

namespace glowtable {

namespace {

constexpr std::size_t kCountedSize = kRawSize + 4;
constexpr std::size_t kDoomSize = 14 * kRawSize;
constexpr std::size_t kHexenSize = 28 * kRawSize;
constexpr std::size_t kColormapSize = std::size_t{34} * 256;
constexpr std::size_t kBlendTableSize = 65536;

int byteAt(std::string_view bytes, std::size_t offset) { return static_cast<unsigned char>(bytes[offset]); }

std::uint32_t littleEndian(std::string_view bytes) {
  std::uint32_t value = 0;
  for (std::size_t i = bytes.size(); i-- > 0;) {
    value = (value << 8) | byteAt(bytes, i);
  }
  return value;
}

PaletteReading readEntries(std::string_view bytes, std::size_t count, std::size_t stride, int bits = 8) {
  PaletteReading reading;
  for (std::size_t at = 0; at < count * stride; at += stride) {
    reading.add(widen(byteAt(bytes, at), bits), widen(byteAt(bytes, at + 1), bits), widen(byteAt(bytes, at + 2), bits));
  }
  return reading;
}

// A version, a count, and then red, green, blue and flags for each entry.
PaletteReading readRiffData(std::string_view data) {
  if (data.size() < 4) {
    return refusal("its RIFF data ends before the number of colours, so it may be cut short");
  }
  const std::size_t declared = littleEndian(data.substr(2, 2));
  const std::size_t found = data.size() / 4 - 1;
  if (found < declared) {
    return refusal("it declares " + counted(declared, "colour") + " but has " + std::to_string(found) +
                   ", so it may be cut short");
  }
  return readEntries(data.substr(4), declared, 4).finished("riff");
}

PaletteReading readUncounted(const PaletteFile& file) {
  const bool isAdobe = file.extension == "act";
  const bool mayBeSixBit = !isAdobe && fitsSixBits(file.bytes);
  PaletteReading reading = readEntries(file.bytes, kMostColours, 3, mayBeSixBit && file.widenSixBit ? 6 : 8);
  reading.mayBeSixBit = mayBeSixBit;
  if (mayBeSixBit) {
    reading.notes.emplace_back(file.widenSixBit
                                   ? "No byte is over 63, so it is read as 6-bit VGA values and widened to 8 bits."
                                   : "No byte is over 63, which suggests 6-bit VGA values, but it is read as 8-bit.");
  }
  return reading.finished(isAdobe ? "act" : "raw");
}

PaletteReading readCounted(std::string_view bytes) {
  const int declared = (byteAt(bytes, kRawSize) << 8) | byteAt(bytes, kRawSize + 1);
  if (declared > kMostColours) {
    return refusal("it declares " + counted(declared, "colour") + ", and an Adobe colour table holds at most 256");
  }
  return readEntries(bytes, declared, 3).finished("act");
}

PaletteReading readPlaypal(std::string_view bytes) {
  PaletteReading reading = readEntries(bytes, kMostColours, 3);
  reading.notes.push_back("This is the first of its " + counted(bytes.size() / kRawSize, "palette") +
                          ", the normal one.");
  return reading.finished("playpal");
}

} // namespace

bool hasRawSize(std::string_view bytes) {
  const std::size_t size = bytes.size();
  return size == kRawSize || size == kCountedSize || size == kDoomSize || size == kHexenSize;
}

bool fitsSixBits(std::string_view bytes) {
  return std::all_of(bytes.begin(), bytes.end(), [](char byte) { return static_cast<unsigned char>(byte) <= 63; });
}

PaletteReading readRiff(std::string_view bytes) {
  if (bytes.size() >= 12 && bytes.substr(8, 4) != "PAL ") {
    return refusal("it is a RIFF file of the kind " + excerpt(bytes.substr(8, 4)) + ", not a palette");
  }
  for (bytes.remove_prefix(std::min<std::size_t>(12, bytes.size())); bytes.size() >= 8;) {
    const std::string_view chunk = bytes.substr(8, littleEndian(bytes.substr(4, 4)));
    if (bytes.starts_with("data")) {
      return readRiffData(chunk);
    }
    // Chunks are padded to an even length.
    bytes.remove_prefix(std::min(bytes.size(), 8 + chunk.size() + chunk.size() % 2));
  }
  return refusal("it ends before its RIFF data, so it may be cut short");
}

PaletteReading readRawPalette(const PaletteFile& file) {
  switch (file.bytes.size()) {
  case kRawSize:
    return readUncounted(file);
  case kCountedSize:
    return readCounted(file.bytes);
  case kDoomSize:
  case kHexenSize:
    return readPlaypal(file.bytes);
  case kColormapSize:
    return refusal("its 8704 bytes suggest a COLORMAP, which holds indices and no colours; open the PLAYPAL");
  case kBlendTableSize:
    return refusal("its 65536 bytes suggest a blend table, which holds indices and no colours");
  default:
    return refusal("it is cut short or not a palette: it has " + counted(file.bytes.size(), "byte") +
                   ", where a raw palette has 768, an Adobe table 768 or 772, and a PLAYPAL 10752");
  }
}

} // namespace glowtable
