#include "figures/shared/ground.h"

#include "figures/shared/cached.h"

namespace glowtable {

Picture groundPicture(const Assets& assets) {
  Picture picture = cachedLandscape();
  for (Rgba* under = picture.pixels.data(); const Rgba pixel : assets.ground) {
    *under = over(pixel, *under);
    ++under;
  }
  return picture;
}

} // namespace glowtable
