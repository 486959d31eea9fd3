#include "figures/shared/blasts.h"

#include "figures/shared/cached.h"

namespace glowtable {

namespace {

constexpr int kVariants = 3;
constexpr int kTicksBetweenFlashes = 20;

constexpr int ticksFrom(int earlier, int later) { return (later - earlier + kBlastLoopLength) % kBlastLoopLength; }

// Such a blast skips its flash, so that no list of blasts flashes more than three times a second.
bool followsClosely(std::span<const int> blasts, int start) {
  for (std::size_t i = 0; i < blasts.size(); i += kBlastFields.size()) {
    const int gap = ticksFrom(blasts[i + 2], start);
    if (gap > 0 && gap <= kTicksBetweenFlashes) {
      return true;
    }
  }
  return false;
}

} // namespace

std::vector<PlacedSprite> spritesAt(int tick, std::span<const int> blasts, int stack) {
  std::vector<PlacedSprite> sprites;
  // Oldest first, so that fresh fire is drawn over old smoke.
  for (int age = kExplosionTicks - 1; age >= 0; --age) {
    const int start = ticksFrom(age, tick);
    for (std::size_t i = 0; i < blasts.size(); i += kBlastFields.size()) {
      if (blasts[i + 2] != start) {
        continue;
      }
      const int frame = age / kTicksPerFrame + (followsClosely(blasts, start) ? kFlashFrames : 0);
      for (int copy = 0; frame < kExplosionFrames && copy < stack; ++copy) {
        sprites.push_back({&cachedExplosion(frame, (blasts[i] + blasts[i + 1]) % kVariants),
                           {blasts[i] - kGroundZero.x, blasts[i + 1] - kGroundZero.y}});
      }
    }
  }
  return sprites;
}

} // namespace glowtable
