// Palettes in text: GIMP's and JASC's, which have a heading, and the choice between those and a bare list.
#pragma once

#include "formats/palette_file.h"

namespace glowtable {

bool hasTextSignature(std::string_view text);
PaletteReading readTextPalette(const PaletteFile& file);

} // namespace glowtable
