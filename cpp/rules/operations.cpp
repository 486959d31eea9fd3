#include "rules/operations.h"

#include "core/simd.h"
#include "rules/arithmetic.h"

#include <bit>

namespace glowtable::rules {

namespace {

// The compiler vectorises this loop wherever SIMD has the operation.
template <class Work> void forEachCell(Row& result, Work work) {
#ifdef __clang__
#pragma clang loop interleave_count(4)
#endif
  for (int i = 0; i < kRowLength; ++i) {
    result.cells[i] = work(i);
  }
}

template <auto Function> void applyTo(const Row& left, const Row& right, Row& result) {
  forEachCell(result, [&](int i) { return Function(left.cells[i], right.cells[i]); });
}

// Where SIMD lacks the operation, a vectorised loop only takes lanes apart again, in far more code.
template <class Work> void forEachCellInTurn(Row& result, Work work) {
#ifdef __clang__
#pragma clang loop vectorize(disable) interleave(disable) unroll(disable)
#endif
  for (int i = 0; i < kRowLength; ++i) {
    result.cells[i] = work(i);
  }
}

template <auto Function> void applyInTurn(const Row& left, const Row& right, Row& result) {
  forEachCellInTurn(result, [&](int i) { return Function(left.cells[i], right.cells[i]); });
}

template <auto Function> void shift(const Row& left, const Row& right, Row& result) {
  if (right.isUniform) {
    forEachCell(result, [&, count = right.cells[0]](int i) { return Function(left.cells[i], count); });
  } else {
    applyInTurn<Function>(left, right, result);
  }
}

// rule_divide's fast twin. It multiplies by the reciprocal, rounded up, which is exact for magnitudes up to 2^31.
void divideByUniform(const Row& left, std::int32_t divisor, Row& result) {
  using U64x4 = std::uint64_t __attribute__((vector_size(32)));
  const std::uint32_t divisorSign = divisor >> 31;
  const std::uint32_t size = (divisor ^ divisorSign) - divisorSign;
  const int shift = 31 + std::bit_width(size - 1);
  const std::uint32_t factor = size == 0 ? 0 : ((1ULL << shift) + size - 1) / size;
  const U32x4 factors{factor, factor, factor, factor};
#pragma GCC unroll 4
  for (int i = 0; i < kRowLength; i += 4) {
    const auto a = loadVector<U32x4>(&left.cells[i]);
    const auto sign = std::bit_cast<U32x4>(std::bit_cast<I32x4>(a) >> 31);
    const U64x4 product = __builtin_convertvector((a ^ sign) - sign, U64x4) * __builtin_convertvector(factors, U64x4);
    const U32x4 magnitude = __builtin_convertvector(product >> shift, U32x4);
    storeVector(&result.cells[i], (magnitude ^ (sign ^ divisorSign)) - (sign ^ divisorSign));
  }
}

void divide(const Row& left, const Row& right, Row& result) {
  right.isUniform ? divideByUniform(left, right.cells[0], result) : applyInTurn<rule_divide>(left, right, result);
}

void takeRemainder(const Row& left, const Row& right, Row& result) {
  const std::int32_t divisor = right.cells[0];
  if (!right.isUniform || divisor == 0) {
    return applyInTurn<rule_remainder>(left, right, result);
  }
  Row quotients;
  divideByUniform(left, divisor, quotients);
  forEachCell(result, [&](int i) { return rule_subtract(left.cells[i], rule_multiply(quotients.cells[i], divisor)); });
}

void takeSine(const Row& angles, Row& result) {
  static_assert(kRowLength == 256, "One row holds a whole turn.");
  static Row sines;
  if (sines.cells[64] == 0) {
    forEachCellInTurn(sines, rule_sin);
  }
  forEachCellInTurn(result, [&](int i) { return sines.cells[angles.cells[i] & 255]; });
}

} // namespace

void operate(Operation operation, const Row& left, const Row& right, const Row& condition, Row& __restrict result) {
  using enum Operation;
  switch (operation) {
  case Input:
  case Constant:
    return;
  case Add:
    return applyTo<rule_add>(left, right, result);
  case Subtract:
    return applyTo<rule_subtract>(left, right, result);
  case Multiply:
    return applyTo<rule_multiply>(left, right, result);
  case Divide:
    return divide(left, right, result);
  case Remainder:
    return takeRemainder(left, right, result);
  case ShiftLeft:
    return shift<rule_shift_left>(left, right, result);
  case ShiftRight:
    return shift<rule_shift_right>(left, right, result);
  case And:
    return applyTo<rule_and>(left, right, result);
  case Or:
    return applyTo<rule_or>(left, right, result);
  case Xor:
    return applyTo<rule_xor>(left, right, result);
  case Less:
    return applyTo<rule_less>(left, right, result);
  case LessOrEqual:
    return applyTo<rule_less_or_equal>(left, right, result);
  case Equal:
    return applyTo<rule_equal>(left, right, result);
  case Unequal:
    return applyTo<rule_unequal>(left, right, result);
  case Min:
    return applyTo<rule_min>(left, right, result);
  case Max:
    return applyTo<rule_max>(left, right, result);
  case Select:
    return forEachCell(result, [&](int i) { return rule_select(left.cells[i], right.cells[i], condition.cells[i]); });
  case Sqrt:
    return forEachCell(result, [&](int i) { return rule_sqrt(left.cells[i]); });
  case Sin:
    return takeSine(left, result);
  case Atan2:
    return applyInTurn<rule_atan2>(left, right, result);
  case DivideUnsigned:
    return applyInTurn<rule_divide_unsigned>(left, right, result);
  case RemainderUnsigned:
    return applyInTurn<rule_remainder_unsigned>(left, right, result);
  case ShiftRightUnsigned:
    return shift<rule_shift_right_unsigned>(left, right, result);
  }
}

} // namespace glowtable::rules
