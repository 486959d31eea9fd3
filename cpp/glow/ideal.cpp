#include "glow/ideal.h"

#include "core/cache.h"
#include "core/maths.h"

namespace glowtable {

namespace {

// Eight samples to a texel are finer than any stamp can show.
constexpr int kFineBits = 3;

const Surface<float>& profileFor(const Footprint& footprint, int extraBits, bool levels) {
  static Cache<Surface<float>, 4> cache;
  const int shape = (static_cast<int>(footprint.profile) * 256 + footprint.peak) * 256 + footprint.softness;
  return cache.get(shape * 8 + extraBits * 2 + (levels ? 1 : 0), [&](Surface<float>& profile) {
    const int side = kTextureSide << extraBits;
    profile = {side, side};
    for (int v = 0; v < side; ++v) {
      for (int u = 0; u < side; ++u) {
        const double value = footprint.valueAt((u + 0.5) / (1 << extraBits), (v + 0.5) / (1 << extraBits));
        profile.at(u, v) = static_cast<float>(levels ? roundToInt(value) : value);
      }
    }
  });
}

} // namespace

Surface<float> idealIntensities(const Footprint& footprint, std::span<const Stamp> stamps, Point corner, Point size,
                                Limits limits) {
  const int extraBits = limits.sampling ? 0 : kFineBits;
  const Surface<float>& profile = profileFor(footprint, extraBits, limits.levels);
  const int fineness = limits.fineness;
  Surface<float> sums(size.x * fineness, size.y * fineness);
  for (const Stamp& stamp : stamps) {
    const Stamp fine{(stamp.left - corner.x) * fineness, (stamp.top - corner.y) * fineness, stamp.size * fineness};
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
