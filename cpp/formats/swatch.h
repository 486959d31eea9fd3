// A palette from the pixels of a picture that has no colour table.
#pragma once

#include "formats/palette_file.h"
#include "formats/picture_fit.h"

namespace glowtable {

// Each colour once, in reading order. Fully transparent pixels are skipped.
PaletteReading readSwatch(PictureView picture);

} // namespace glowtable
