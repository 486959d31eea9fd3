#include "glow/present.h"

namespace glowtable {

Bytes selectIndices(const Bytes& foreground, const Bytes& secondary, const Lookup& lookup) {
  Bytes indices(foreground.width, foreground.height);
  std::transform(foreground.pixels.begin(), foreground.pixels.end(), secondary.pixels.begin(), indices.pixels.begin(),
                 [&lookup](int a, int b) { return select(lookup, a, b).index; });
  return indices;
}

Picture applyPalette(const Bytes& indices, const Palette& palette) {
  Picture picture(indices.width, indices.height);
  std::transform(indices.pixels.begin(), indices.pixels.end(), picture.pixels.begin(),
                 [&palette](int index) { return palette[index]; });
  return picture;
}

} // namespace glowtable
