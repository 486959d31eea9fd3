#include "glow/glow.h"

#include "glow/palette.h"
#include "glow/present.h"

namespace glowtable {

Glow::Glow(const GlowOptions& options) : stamper_(options.texture) {
  const auto& [width, height, palette, texture, background] = options;
  checkRange("width", width, 1, kMaxSide);
  checkRange("height", height, 1, kMaxSide);
  checkChoice("palette", palette, kSchemeNames);
  IndexedPicture under{{width, height}, {Rgba{}}};
  if (!background.empty()) {
    checkLength("the length of background", background.size(), areaOf(width, height));
    under = indexPicture(width, height, background);
  }
  tables_ = tablesFor({.scheme = palette, .picture = under.colours});
  secondary_ = std::move(under.indices);
  intensities_ = {width, height};
  picture_ = {width, height};
}

void Glow::fade(int amount) {
  checkRange("amount", amount, 0, INT32_MAX);
  const auto less = static_cast<std::uint8_t>(std::min(amount, 255));
  for (std::uint8_t& intensity : intensities_.pixels) {
    intensity -= std::min(intensity, less);
  }
}

std::span<const Rgba> Glow::present() {
  glowtable::present(intensities_.pixels, secondary_.pixels, tables_, picture_.pixels);
  return picture_.pixels;
}

} // namespace glowtable
