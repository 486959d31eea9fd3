#include "rules/types.h"

namespace glowtable::rules {

using enum TypeWord::Role;

constexpr std::array<TypeWord, 24> kTypeWords{{
    {"const", Const},
    {"constexpr", Const},
    {"static", Static},
    {"inline", Inline},
    {"auto", Auto},
    {"int", Int},
    {"signed", Sign, kInt},
    {"unsigned", Sign, kUnsigned},
    {"char", Char, {8, false}},
    {"short", Size, {16, false}},
    {"bool", Size, kBool},
    {"int8_t", Size, {8, false}},
    {"uint8_t", Size, {8, true}},
    {"int16_t", Size, {16, false}},
    {"uint16_t", Size, {16, true}},
    {"int32_t", Size, kInt},
    {"uint32_t", Size, kUnsigned},
    {"long", Refused},
    {"int64_t", Refused},
    {"uint64_t", Refused},
    {"size_t", Refused},
    {"float", Refused},
    {"double", Refused},
    {"void", Refused},
}};

Typed convert(Program& program, Typed from, Type to) {
  if (to == from.type || to.bits == 32) {
    return {from.value, to};
  }
  if (to == kBool) {
    return {program.add(Operation::Unequal, from.value, program.constant(0)), to};
  }
  if (to.isUnsigned) {
    return {program.add(Operation::And, from.value, program.constant((1 << to.bits) - 1)), to};
  }
  const Value spare = program.constant(32 - to.bits);
  return {program.add(Operation::ShiftRight, program.add(Operation::ShiftLeft, from.value, spare), spare), to};
}

const TypeWord* typeWordNamed(std::string_view name) {
  for (const TypeWord& word : kTypeWords) {
    if (word.name == name) {
      return &word;
    }
  }
  return nullptr;
}

} // namespace glowtable::rules
