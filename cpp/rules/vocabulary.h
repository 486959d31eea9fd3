// The operators and functions, and the steps that each of them becomes.
#pragma once

#include "rules/types.h"

#include <array>
#include <string_view>

namespace glowtable::rules {

// C's precedence, from 1 for `||` to 10 for `*`. It is 0 if the token is no binary operator.
int precedenceOf(int token);
Typed applyBinary(Program& program, int token, Typed left, Typed right);
Typed applyUnary(Program& program, int token, Typed operand);

using Arguments = std::array<Typed, 3>;

struct Function {
  std::string_view name;
  int arguments;
  Typed (*apply)(Program&, const Arguments&);
  // <math.h> has one of this name, which works in fractions and radians.
  bool isInMath = false;
};

extern const std::array<Function, 9> kFunctions;

} // namespace glowtable::rules
