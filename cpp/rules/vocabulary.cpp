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

template <Operation Kind> Value ofOne(Program& program, const Arguments& v) { return program.add(Kind, v[0], v[0]); }
template <Operation Kind> Value ofTwo(Program& program, const Arguments& v) { return program.add(Kind, v[0], v[1]); }

Value absolute(Program& program, const Arguments& v) { return program.add(Max, v[0], applyUnary(program, '-', v[0])); }
Value clamped(Program& program, const Arguments& v) { return program.add(Min, program.add(Max, v[0], v[1]), v[2]); }
Value cosine(Program& program, const Arguments& v) { return ofOne<Sin>(program, {withNumber(program, Add, v[0], 64)}); }

Value packed(Program& program, const Arguments& channels) {
  Value colour = program.constant(0);
  for (const Value channel : channels) {
    const Value byte = withNumber(program, Min, withNumber(program, Max, channel, 0), 255);
    colour = program.add(Or, withNumber(program, ShiftLeft, colour, 8), byte);
  }
  return colour;
}

} // namespace

constexpr std::array<Function, 9> kFunctions{{
    {"min", 2, ofTwo<Min>},
    {"max", 2, ofTwo<Max>},
    {"abs", 1, absolute},
    {"clamp", 3, clamped},
    {"sqrt", 1, ofOne<Sqrt>},
    {"sin", 1, ofOne<Sin>},
    {"cos", 1, cosine},
    {"atan2", 2, ofTwo<Atan2>},
    {"rgb", 3, packed},
}};

int precedenceOf(int token) { return binaryOf(token).precedence; }

Value applyBinary(Program& program, int token, Value left, Value right) {
  const Binary binary = binaryOf(token);
  if (binary.operands == Operands::Swapped) {
    std::swap(left, right);
  } else if (binary.operands == Operands::AsTruths) {
    left = withNumber(program, Unequal, left, 0);
    right = withNumber(program, Unequal, right, 0);
  }
  return program.add(binary.operation, left, right);
}

Value applyUnary(Program& program, int token, Value operand) {
  switch (token) {
  case '-':
    return program.add(Subtract, program.constant(0), operand);
  case '~':
    return withNumber(program, Xor, operand, -1);
  case '!':
    return withNumber(program, Equal, operand, 0);
  default:
    return operand;
  }
}

int spellingDistance(std::string_view one, std::string_view other) {
  // Levenshtein's table, one row at a time.
  std::vector<int> row;
  for (int j = 0; j <= std::ssize(other); ++j) {
    row.push_back(j);
  }
  for (const char letter : one) {
    int diagonal = row[0]++;
    for (std::size_t j = 0; j < other.size(); ++j) {
      const int changed = diagonal + ((letter | 0x20) == (other[j] | 0x20) ? 0 : 1);
      diagonal = row[j + 1];
      row[j + 1] = std::min(changed, std::min(row[j], diagonal) + 1);
    }
  }
  return row.back();
}

} // namespace glowtable::rules
