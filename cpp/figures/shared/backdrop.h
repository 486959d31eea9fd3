// What a glow is drawn over: our background, under the reader's own.
#pragma once

#include "figures/shared/assets.h"
#include "glow/background.h"
#include "glow/palette.h"

namespace glowtable {

struct BackdropSettings {
  Background background = Background::Star;
  int drift = 0;
  // Where a picture lets our background through, the mix's sky colours it.
  Mix mix{};
  // Scales the levels, in percent. A picture that keeps its colours is left as it is.
  int strength = 100;
  // A picture of ours, in place of `background`.
  const Picture* picture = nullptr;
};

// The secondary buffer. It has `colours` only if it holds a picture's indices, and otherwise holds levels of the sky.
IndexedPicture backdropOf(const BackdropSettings& settings, const Assets& assets);

} // namespace glowtable
