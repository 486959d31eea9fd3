#include "rules/vocabulary.h"

#include "rules/characters.h"

#include <algorithm>

namespace glowtable::rules {

namespace {

using enum Operation;

enum class Operands : std::uint8_t { AsWritten, Swapped, AsTruths };

struct Binary {
  std::uint16_t token;
  std::uint8_t precedence;
  Operation operation;
  Operands operands = Operands::AsWritten;
};

constexpr auto kBinaries = std::to_array<Binary>({
    {pair('|', '|'), 1, Or, Operands::AsTruths},
    {pair('&', '&'), 2, And, Operands::AsTruths},
    {'|', 3, Or},
    {'^', 4, Xor},
    {'&', 5, And},
    {pair('=', '='), 6, Equal},
    {pair('!', '='), 6, Unequal},
    {'<', 7, Less},
    {'>', 7, Less, Operands::Swapped},
    {pair('<', '='), 7, LessOrEqual},
    {pair('>', '='), 7, LessOrEqual, Operands::Swapped},
    {pair('<', '<'), 8, ShiftLeft},
    {pair('>', '>'), 8, ShiftRight},
    {'+', 9, Add},
    {'-', 9, Subtract},
    {'*', 10, Multiply},
    {'/', 10, Divide},
    {'%', 10, Remainder},
});

Binary binaryOf(int token) {
  for (const Binary& binary : kBinaries) {
    if (binary.token == token) {
      return binary;
    }
  }
  return {};
}

Value withNumber(Program& program, Operation operation, Value left, std::int32_t right) {
  return program.add(operation, left, program.constant(right));
}

// With the top bit flipped, unsigned numbers are in the order of signed ones.
Value inSignedOrder(Program& program, Value value, Type type) {
  return type == kUnsigned ? withNumber(program, Xor, value, INT32_MIN) : value;
}

template <Operation Kind> Typed extreme(Program& program, const Arguments& v) {
  const Type type = commonType(v[0].type, v[1].type);
  const Value first = inSignedOrder(program, v[0].value, type);
  const Value second = inSignedOrder(program, v[1].value, type);
  return {inSignedOrder(program, program.add(Kind, first, second), type), type};
}

template <Operation Kind> Typed ofOne(Program& program, const Arguments& v) {
  return {program.add(Kind, v[0].value, v[0].value), kInt};
}

Typed absolute(Program& program, const Arguments& v) {
  return {program.add(Max, v[0].value, applyUnary(program, '-', v[0]).value), kInt};
}
Typed clamped(Program& program, const Arguments& v) { return extreme<Min>(program, {extreme<Max>(program, v), v[2]}); }
Typed cosine(Program& program, const Arguments& v) {
  return ofOne<Sin>(program, {Typed{withNumber(program, Add, v[0].value, 64), kInt}});
}
Typed direction(Program& program, const Arguments& v) { return {program.add(Atan2, v[0].value, v[1].value), kInt}; }

Typed packed(Program& program, const Arguments& channels) {
  Value colour = program.constant(0);
  for (const Typed channel : channels) {
    const Value byte = withNumber(program, Min, withNumber(program, Max, channel.value, 0), 255);
    colour = program.add(Or, withNumber(program, ShiftLeft, colour, 8), byte);
  }
  return {colour, kInt};
}

} // namespace

constexpr std::array<Function, 9> kFunctions{{
    {"min", 2, extreme<Min>},
    {"max", 2, extreme<Max>},
    {"abs", 1, absolute},
    {"clamp", 3, clamped},
    {"sqrt", 1, ofOne<Sqrt>, true},
    {"sin", 1, ofOne<Sin>, true},
    {"cos", 1, cosine, true},
    {"atan2", 2, direction, true},
    {"rgb", 3, packed},
}};

int precedenceOf(int token) { return binaryOf(token).precedence; }

Typed applyBinary(Program& program, int token, Typed left, Typed right) {
  const Binary binary = binaryOf(token);
  const auto apply = [&](Operation operation, Type type) {
    return Typed{program.add(operation, left.value, right.value), type};
  };
  if (binary.operands == Operands::AsTruths) {
    left = convert(program, left, kBool);
    right = convert(program, right, kBool);
    return apply(binary.operation, kBool);
  }
  if (binary.operands == Operands::Swapped) {
    std::swap(left, right);
  }
  const Type type = promoted(commonType(left.type, right.type));
  switch (binary.operation) {
  case Less:
  case LessOrEqual:
    left.value = inSignedOrder(program, left.value, type);
    right.value = inSignedOrder(program, right.value, type);
    return apply(binary.operation, kBool);
  case Equal:
  case Unequal:
    return apply(binary.operation, kBool);
  case ShiftLeft:
    return apply(ShiftLeft, promoted(left.type));
  case ShiftRight:
    return apply(left.type == kUnsigned ? ShiftRightUnsigned : ShiftRight, promoted(left.type));
  case Divide:
    return apply(type == kUnsigned ? DivideUnsigned : Divide, type);
  case Remainder:
    return apply(type == kUnsigned ? RemainderUnsigned : Remainder, type);
  default:
    return apply(binary.operation, type);
  }
}

Typed applyUnary(Program& program, int token, Typed operand) {
  const Type type = promoted(operand.type);
  switch (token) {
  case '-':
    return {program.add(Subtract, program.constant(0), operand.value), type};
  case '~':
    return {withNumber(program, Xor, operand.value, -1), type};
  case '!':
    return {withNumber(program, Equal, operand.value, 0), kBool};
  default:
    return {operand.value, type};
  }
}

} // namespace glowtable::rules
