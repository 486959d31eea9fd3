// RIFF palettes, and the ones known only by their size: raw, Adobe colour tables and PLAYPAL.
#pragma once

#include "formats/palette_file.h"

namespace glowtable {

inline constexpr std::size_t kRawSize = 768;
inline constexpr std::size_t kBlendTableSize = 65536;

bool hasRawSize(std::string_view bytes);
// A blend table, or one that has lost its end or gained a heading.
bool isNearTableSize(std::string_view bytes);
// VGA's palette registers hold 0 to 63.
bool fitsSixBits(std::string_view bytes);

PaletteReading readRiff(std::string_view bytes);
// The first palette of a lump that has at least one.
PaletteReading readPlaypal(std::string_view bytes, const char* format);
PaletteReading readRawPalette(const PaletteFile& file);

} // namespace glowtable
