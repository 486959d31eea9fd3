// The operators and functions, and the steps that each of them becomes.
#pragma once

#include "rules/program.h"

#include <array>
#include <string_view>

namespace glowtable::rules {

// C's precedence, from 1 for `||` to 10 for `*`. It is 0 if the token is no binary operator.
int precedenceOf(int token);
Value applyBinary(Program& program, int token, Value left, Value right);
Value applyUnary(Program& program, int token, Value operand);

using Arguments = std::array<Value, 3>;

struct Function {
  std::string_view name;
  int arguments;
  Value (*apply)(Program&, const Arguments&);
};

extern const std::array<Function, 9> kFunctions;

// How many letters must be added, dropped or changed to make one name the other. Letter case is free.
int spellingDistance(std::string_view one, std::string_view other);

} // namespace glowtable::rules
