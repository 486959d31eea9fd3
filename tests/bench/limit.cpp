// The least that any stamp kernel must do: add and clamp as many bytes, aligned, in the nearest cache, with no
// sampling or clipping. It is a module of its own, so that readers never download it.
#include "core/simd.h"

#include <array>

using glowtable::U8x16;

namespace {

constexpr int kVectors = 256;
std::array<U8x16, kVectors> destination;
std::array<U8x16, kVectors> texels;

} // namespace

extern "C" [[clang::export_name("addAndClamp")]] int addAndClamp(int bytes, std::uint8_t texel) {
  const U8x16 limit = U8x16{} + 63;
  texels[texel] += texel;
  for (; bytes > 0; bytes -= sizeof texels) {
#pragma clang loop unroll_count(8)
    for (int i = 0; i < kVectors; ++i) {
      const U8x16 sum = destination[i] + texels[i];
      destination[i] = sum < limit ? sum : limit;
    }
  }
  return destination[texel][0];
}
