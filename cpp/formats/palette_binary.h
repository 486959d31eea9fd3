// RIFF palettes, and the ones known only by their size: raw, Adobe colour tables and PLAYPAL.
#pragma once

#include "formats/palette_file.h"

namespace glowtable {

inline constexpr std::size_t kRawSize = 768;

bool hasRawSize(std::string_view bytes);
// VGA's palette registers hold 0 to 63.
bool fitsSixBits(std::string_view bytes);

PaletteReading readRiff(std::string_view bytes);
PaletteReading readRawPalette(const PaletteFile& file);

} // namespace glowtable
