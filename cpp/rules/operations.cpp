#include "rules/operations.h"

#include "core/maths.h"
#include "core/simd.h"

#include <bit>

namespace glowtable::rules {

namespace {

// Unsigned arithmetic wraps.
using U32x4 = std::uint32_t __attribute__((vector_size(16)));
using U64x4 = std::uint64_t __attribute__((vector_size(32)));

I32x4 asSigned(U32x4 lanes) { return std::bit_cast<I32x4>(lanes); }

template <class Vector, class Work> void byFours(const Row& left, const Row& right, Row& result, Work work) {
  for (int i = 0; i < kRowLength; i += 16) {
#pragma GCC unroll 4
    for (int j = 0; j < 16; j += 4) {
      const auto lanes = work(loadVector<Vector>(&left.cells[i] + j), loadVector<Vector>(&right.cells[i] + j));
      storeVector(&result.cells[i] + j, lanes);
    }
  }
}

template <class Work> void byOnes(const Row& left, const Row& right, Row& result, Work work) {
  for (int i = 0; i < kRowLength; ++i) {
    result.cells[i] = work(left.cells[i], right.cells[i]);
  }
}

// C's division traps on 0, and on the lowest integer over -1.
std::int32_t quotient(std::int32_t a, std::int32_t b) {
  return b == 0 || b == -1 ? static_cast<std::int32_t>(static_cast<std::uint32_t>(a) * b) : a / b;
}

// Multiplies by the reciprocal, rounded up, as a compiler would. That is exact for magnitudes up to 2^31.
void divideByOne(const Row& left, std::int32_t divisor, Row& result) {
  const std::uint32_t divisorSign = divisor >> 31;
  const std::uint32_t size = (divisor ^ divisorSign) - divisorSign;
  const int shift = 31 + std::bit_width(size - 1);
  const std::uint32_t factor = size == 0 ? 0 : ((1ULL << shift) + size - 1) / size;
  const U32x4 factors{factor, factor, factor, factor};
  byFours<U32x4>(left, left, result, [=](U32x4 a, U32x4) {
    const auto sign = std::bit_cast<U32x4>(asSigned(a) >> 31);
    const U64x4 product = __builtin_convertvector((a ^ sign) - sign, U64x4) * __builtin_convertvector(factors, U64x4);
    return (__builtin_convertvector(product >> shift, U32x4) ^ (sign ^ divisorSign)) - (sign ^ divisorSign);
  });
}

void divide(const Row& left, const Row& right, Row& result) {
  right.isUniform ? divideByOne(left, right.cells[0], result) : byOnes(left, right, result, quotient);
}

void takeRemainder(const Row& left, const Row& right, Row& result) {
  divide(left, right, result);
  byFours<U32x4>(result, right, result, [](U32x4 q, U32x4 b) { return q * b; });
  byFours<U32x4>(left, result, result, [](U32x4 a, U32x4 whole) { return a - whole; });
  byFours<I32x4>(result, right, result, [](I32x4 rest, I32x4 b) { return rest & (b != 0); });
}

template <class Shift> void shiftBy(const Row& left, const Row& right, Row& result, Shift shift) {
  if (right.isUniform) {
    byFours<I32x4>(left, left, result, [=, count = right.cells[0] & 31](I32x4 a, I32x4) { return shift(a, count); });
  } else {
    byOnes(left, right, result, [=](std::int32_t a, std::int32_t count) { return shift(a, count & 31); });
  }
}

void select(const Row& left, const Row& right, const Row& condition, Row& result) {
  for (int i = 0; i < kRowLength; i += 4) {
    const I32x4 isFalse = loadVector<I32x4>(&condition.cells[i]) == 0;
    storeVector(&result.cells[i], isFalse ? loadVector<I32x4>(&right.cells[i]) : loadVector<I32x4>(&left.cells[i]));
  }
}

std::int32_t root(std::int32_t a, std::int32_t /*unused*/) { return a < 0 ? 0 : static_cast<int>(std::sqrt(a)); }
std::int32_t direction(std::int32_t y, std::int32_t x) { return roundToInt(256 * directionTurns(x, y)) & 255; }

void takeSine(const Row& angles, Row& result) {
  static std::array<std::int16_t, 256> sines;
  if (sines[64] == 0) {
    for (int i = 0; i < 256; ++i) {
      sines[i] = static_cast<std::int16_t>(roundToInt(256 * sinTurns(i / 256.0)));
    }
  }
  byOnes(angles, angles, result, [](std::int32_t angle, std::int32_t) { return sines[angle & 255]; });
}

} // namespace

// A comparison of vectors gives -1 where it holds.
void operate(Operation operation, const Row& left, const Row& right, const Row& condition, Row& result) {
  using enum Operation;
  const auto wrapping = [&](auto work) { byFours<U32x4>(left, right, result, work); };
  const auto withSigns = [&](auto work) { byFours<I32x4>(left, right, result, work); };
  switch (operation) {
  case Input:
  case Constant:
    return;
  case Add:
    return wrapping([](U32x4 a, U32x4 b) { return a + b; });
  case Subtract:
    return wrapping([](U32x4 a, U32x4 b) { return a - b; });
  case Multiply:
    return wrapping([](U32x4 a, U32x4 b) { return a * b; });
  case Divide:
    return divide(left, right, result);
  case Remainder:
    return takeRemainder(left, right, result);
  case ShiftLeft:
    return shiftBy(left, right, result, [](auto a, int count) { return a << count; });
  case ShiftRight:
    return shiftBy(left, right, result, [](auto a, int count) { return a >> count; });
  case And:
    return wrapping([](U32x4 a, U32x4 b) { return a & b; });
  case Or:
    return wrapping([](U32x4 a, U32x4 b) { return a | b; });
  case Xor:
    return wrapping([](U32x4 a, U32x4 b) { return a ^ b; });
  case Less:
    return withSigns([](I32x4 a, I32x4 b) { return -(a < b); });
  case LessOrEqual:
    return withSigns([](I32x4 a, I32x4 b) { return -(a <= b); });
  case Equal:
    return withSigns([](I32x4 a, I32x4 b) { return -(a == b); });
  case Unequal:
    return withSigns([](I32x4 a, I32x4 b) { return -(a != b); });
  case Min:
    return withSigns([](I32x4 a, I32x4 b) { return a < b ? a : b; });
  case Max:
    return withSigns([](I32x4 a, I32x4 b) { return a > b ? a : b; });
  case Select:
    return select(left, right, condition, result);
  case Sqrt:
    return byOnes(left, right, result, root);
  case Sin:
    return takeSine(left, result);
  case Atan2:
    return byOnes(left, right, result, direction);
  }
}

} // namespace glowtable::rules
