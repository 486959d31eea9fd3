// GIMP, JASC, Lospec and Paint.NET palettes.
#pragma once

#include "formats/palette_file.h"

namespace glowtable {

bool hasTextSignature(std::string_view text);
PaletteReading readTextPalette(const PaletteFile& file);

} // namespace glowtable
