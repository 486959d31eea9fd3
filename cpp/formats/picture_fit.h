// Brings a picture of any size and shape to the size that a pipeline needs. Each new pixel is the mean of the
// area that it covers, weighted by alpha, so the hidden colour of a transparent pixel never bleeds in.
#pragma once

#include "core/colour.h"
#include "glow/footprint.h"

#include <span>

namespace glowtable {

struct PictureView {
  int width = 0;
  int height = 0;
  std::span<const Rgba> pixels;
};

// Each block of `factor` pixels a side becomes one. What is left over at the right and the bottom is dropped.
Picture shrunk(PictureView picture, int factor);

// Covers the screen, and loses what then sticks out on both sides. Alpha is kept.
Picture fitToScreen(PictureView picture);

struct FittedFootprint {
  // From 0 to 255, where 255 is the brightest texel.
  Texture texels{};
  // The picture is a dark shape on a transparent ground, so its alpha alone was used.
  bool isSilhouette = false;
  // Much of the picture's rim is lit, so the stamps' edges will show.
  bool hasLitRim = false;
  bool isBlank = false;
};

// Shows the whole picture, centred. A texel is brightness times alpha.
FittedFootprint fitToFootprint(PictureView picture);

} // namespace glowtable
