#include "figures/shared/ground.h"

#include "hicolor/landscape.h"

namespace glowtable {

Picture groundPicture(const Assets& assets) {
  Picture picture = landscape();
  Rgba* under = picture.pixels.data();
  for (const auto [r, g, b, alpha] : assets.ground) {
    *under = {over(r, under->r, alpha), over(g, under->g, alpha), over(b, under->b, alpha)};
    ++under;
  }
  return picture;
}

} // namespace glowtable
