// C's integer types. Every value is held in 32 bits, and its type says how it is cut short and how it is read.
#pragma once

#include "rules/program.h"

#include <string_view>

namespace glowtable::rules {

struct Type {
  std::uint8_t bits = 32;
  bool isUnsigned = false;

  bool operator==(const Type&) const = default;
};

inline constexpr Type kInt{32, false};
inline constexpr Type kUnsigned{32, true};
inline constexpr Type kBool{1, true};

struct Typed {
  Value value = 0;
  Type type;
};

// C works on anything narrower than an int as an int.
constexpr Type promoted(Type type) { return type == kUnsigned ? kUnsigned : kInt; }
// The type of a choice between two values. C++ keeps one that they share, which only `auto` can tell.
constexpr Type commonType(Type one, Type other) { return one == other || one == kUnsigned ? one : promoted(other); }

Typed convert(Program& program, Typed from, Type to);

// One of the words that a type is written with.
struct TypeWord {
  enum class Role : std::uint8_t { Const, Static, Inline, Auto, Int, Sign, Size, Char, Refused };

  std::string_view name;
  Role role;
  Type type{};
};

extern const std::array<TypeWord, 24> kTypeWords;

// Null if it is no such word.
const TypeWord* typeWordNamed(std::string_view name);

} // namespace glowtable::rules
