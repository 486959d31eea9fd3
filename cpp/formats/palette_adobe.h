// Adobe's swatch files: ASE, which its programs exchange, and Photoshop's ACO.
#pragma once

#include "formats/palette_file.h"

namespace glowtable {

PaletteReading readAse(std::string_view bytes);

bool hasAcoLayout(std::string_view bytes);
PaletteReading readAco(std::string_view bytes);

} // namespace glowtable
