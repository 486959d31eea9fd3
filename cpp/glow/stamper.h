#pragma once

#include "glow/stamp.h"

#include <vector>

namespace glowtable {

// The fast twin of `drawStamp`, for one texture. It keeps its working memory between calls.
class Stamper {
public:
  explicit Stamper(const Texture& texture);

  // Adds the stamps to what the buffer holds. If one has a wrong size, none is drawn.
  void stamp(Bytes& buffer, std::span<const Stamp> stamps);

private:
  // The part of a square that is not all zeros. A footprint fades out, so its border can often be skipped.
  struct Lit {
    VisibleRun rows;
    VisibleRun columns;
  };

  void scale(int size);
  void stampOne(Bytes& buffer, Stamp stamp) const;
  bool stampTogether(Bytes& buffer, std::span<const Stamp> stamps) const;

  Texture texture_;
  bool canWrap_;
  Lit litTexels_;
  std::vector<Stamp> grouped_;

  // The texture's 32 rows, each stretched to `size_`, and where the one for each row of a stamp starts.
  int size_ = 0;
  Lit litPixels_;
  std::vector<std::uint8_t> texels_;
  std::array<std::uint16_t, kMaxStampSize> rowStarts_{};
};

} // namespace glowtable
