#include "light/colour_map.h"

#include "core/nearest.h"

namespace glowtable {

Bytes buildColourMap(std::span<const Rgba> palette) {
  Bytes map(static_cast<int>(palette.size()), kLightLevels);
  NearestColour nearest(palette);
  for (int row = 0; row < map.height; ++row) {
    for (int index = 0; index < map.width; ++index) {
      map.at(index, row) = nearest(darkened(palette[index], row));
    }
  }
  return map;
}

} // namespace glowtable
