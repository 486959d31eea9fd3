#pragma once

#include "core/checks.h"

#include <cstdint>

namespace glowtable {

// An unsigned 16.16 fixed-point number: sixteen bits of integer over sixteen of fraction.
struct Fixed {
  std::uint32_t bits = 0;

  static constexpr Fixed ratio(int numerator, int denominator) {
    checkRange("denominator", denominator, 1, INT32_MAX);
    return {(static_cast<std::uint32_t>(numerator) << 16) / static_cast<std::uint32_t>(denominator)};
  }
  constexpr int whole() const { return static_cast<int>(bits >> 16); }
  constexpr Fixed half() const { return {bits >> 1}; }
  constexpr Fixed operator+(Fixed other) const { return {bits + other.bits}; }
  constexpr Fixed operator*(int times) const { return {bits * static_cast<std::uint32_t>(times)}; }
};

} // namespace glowtable
