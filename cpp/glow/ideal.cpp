#include "glow/ideal.h"

#include "core/maths.h"

namespace glowtable {

namespace {

// Eight samples to a texel are finer than any stamp can show.
constexpr int kFineBits = 3;

Surface<float> profileOf(const Footprint& footprint, int extraBits, bool levels) {
  const int side = kTextureSide << extraBits;
  Surface<float> profile(side, side);
  for (int v = 0; v < side; ++v) {
    for (int u = 0; u < side; ++u) {
      const double value = footprint.valueAt((u + 0.5) / (1 << extraBits), (v + 0.5) / (1 << extraBits));
      profile.at(u, v) = static_cast<float>(levels ? roundToInt(value) : value);
    }
  }
  return profile;
}

} // namespace

Surface<float> idealIntensities(const Footprint& footprint, std::span<const Stamp> stamps, Point corner, Point size,
                                Limits limits) {
  constexpr int kFurthest = 1 << 20;
  checkRange("fineness", limits.fineness, 1, 64);
  for (const int coordinate : {corner.x, corner.y, size.x, size.y}) {
    checkRange("each coordinate of corner and size", coordinate, -kFurthest, kFurthest);
  }
  const int extraBits = limits.sampling ? 0 : kFineBits;
  const Surface<float> profile = profileOf(footprint, extraBits, limits.levels);
  const int fineness = limits.fineness;
  Surface<float> sums(size.x * fineness, size.y * fineness);
  for (const Stamp& stamp : stamps) {
    checkStampSize(stamp.size);
    const auto finer = [fineness](int position, int origin) {
      return (std::clamp(position, -4 * kFurthest, 4 * kFurthest) - origin) * fineness;
    };
    const Stamp fine{finer(stamp.left, corner.x), finer(stamp.top, corner.y), stamp.size * fineness};
    const Fixed step = Fixed::ratio(profile.width, fine.size);
    const VisibleRun rows = clip(fine.top, fine.size, sums.height);
    const VisibleRun columns = clip(fine.left, fine.size, sums.width);
    for (int j = rows.first; j < rows.end; ++j) {
      const float* texels = &profile.at(0, sampleAt(step, j).whole());
      float* row = &sums.at(0, fine.top + j);
      for (int i = columns.first; i < columns.end; ++i) {
        row[fine.left + i] += texels[sampleAt(step, i).whole()];
      }
    }
  }
  for (float& sum : sums.pixels) {
    sum = std::min<float>(sum, kMaxIntensity);
  }
  return sums;
}

} // namespace glowtable
