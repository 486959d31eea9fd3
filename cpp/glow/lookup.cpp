#include "glow/lookup.h"

#include "core/nearest.h"
#include "glow/palette.h"
#include "glow/stamp.h"

namespace glowtable {

void buildLookup(const Mix& mix, std::span<const Rgba> palette, Lookup& lookup) {
  NearestColour nearest(palette);
  for (int a = 0; a <= 63; ++a) {
    for (int b = 0; b <= 255; ++b) {
      lookup[(a << 8) | b] = nearest(mix.colour(a, b).rounded());
    }
  }
  for (int a = kMaxIntensity + 1; a <= 255; ++a) {
    std::copy_n(&lookup[kMaxIntensity << 8], 256, &lookup[a << 8]);
  }
}

ColourTables tablesFor(const Mix& mix) {
  ColourTables tables;
  tables.palette = fitPalette(mix);
  buildLookup(mix, tables.palette, tables.lookup);
  return tables;
}

} // namespace glowtable
