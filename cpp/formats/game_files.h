// Games' files that hold a palette and blend tables together: Doom's WAD and Build's PALETTE.DAT.
#pragma once

#include "formats/palette_file.h"

namespace glowtable {

PaletteReading readWadPalette(std::string_view bytes);

bool hasBuildLayout(std::string_view bytes);
PaletteReading readBuildPalette(std::string_view bytes);

struct InnerTable {
  const char* name;
  // Part of the file. A damaged WAD can give it any size.
  std::string_view cells;
};

// The blend tables in a file of either kind. Any other file has none.
std::vector<InnerTable> tablesIn(std::string_view bytes);

} // namespace glowtable
