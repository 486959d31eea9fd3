// The colour tables of indexed pictures, as stored: in order, with repeats and unused entries. No pixel is decoded.
#pragma once

#include "formats/palette_file.h"

namespace glowtable {

PaletteReading readPngTable(std::string_view bytes);
PaletteReading readGifTable(std::string_view bytes);
PaletteReading readBmpTable(std::string_view bytes);
PaletteReading readLbmTable(std::string_view bytes);
PaletteReading readAsepriteTable(std::string_view bytes);

bool hasPcxLayout(std::string_view bytes);
PaletteReading readPcxTable(std::string_view bytes);

} // namespace glowtable
