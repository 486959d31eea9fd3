// A rule, parsed: a list of steps, each of which makes one value from earlier ones. Nothing jumps, so it always ends.
#pragma once

#include "rules/fault.h"

#include <array>
#include <cstdint>
#include <vector>

namespace glowtable::rules {

// The rest of the language is spelled with these: `-x` is `0 - x`, and `cos(x)` is `sin(x + 64)`.
enum class Operation : std::uint8_t {
  Input,
  Constant,
  Add,
  Subtract,
  Multiply,
  Divide,
  Remainder,
  ShiftLeft,
  ShiftRight,
  And,
  Or,
  Xor,
  Less,
  LessOrEqual,
  Equal,
  Unequal,
  Min,
  Max,
  Select,
  Sqrt,
  Sin,
  Atan2,
  DivideUnsigned,
  RemainderUnsigned,
  ShiftRightUnsigned,
};
// After the first two, each is `rule_NAME` in arithmetic.h.
inline constexpr std::array kOperationNames{"input",
                                            "constant",
                                            "add",
                                            "subtract",
                                            "multiply",
                                            "divide",
                                            "remainder",
                                            "shift_left",
                                            "shift_right",
                                            "and",
                                            "or",
                                            "xor",
                                            "less",
                                            "less_or_equal",
                                            "equal",
                                            "unequal",
                                            "min",
                                            "max",
                                            "select",
                                            "sqrt",
                                            "sin",
                                            "atan2",
                                            "divide_unsigned",
                                            "remainder_unsigned",
                                            "shift_right_unsigned"};
static_assert(kOperationNames.size() == static_cast<int>(Operation::ShiftRightUnsigned) + 1);

// How many of a step's `left`, `right` and `condition` that function takes.
constexpr int operandCount(Operation operation) {
  if (operation == Operation::Select) {
    return 3;
  }
  return operation == Operation::Sqrt || operation == Operation::Sin ? 1 : 2;
}

// The position of the step that makes it.
using Value = int;

struct Step {
  Operation operation = Operation::Input;
  // A constant's `left` is its number.
  Value left = 0;
  Value right = 0;
  // Select gives `left` where this is not 0, and `right` where it is.
  Value condition = 0;
};

struct Program {
  // The inputs come first.
  std::vector<Step> steps;
  Value result = 0;
  // What is wrong for some inputs only, such as a name that an `if` may have left without a value. It reads as 0.
  std::vector<Fault> faults;
  // Which of those a cell meets first, counted from 1, or 0.
  Value firstFault = 0;
  // 1 in a cell where C would divide by 0.
  Value dividesByZero = 0;

  Value add(Operation operation, Value left, Value right, Value condition) {
    steps.push_back({operation, left, right, condition});
    return static_cast<Value>(steps.size()) - 1;
  }
  Value add(Operation operation, Value left, Value right) { return add(operation, left, right, right); }
  Value constant(std::int32_t number) { return add(Operation::Constant, number, 0); }
  bool isNumber(Value value) const { return steps[value].operation == Operation::Constant; }
  bool dependsOnInputs(Value value) const {
    std::vector<int> depends(value + 1);
    for (Value i = 0; i <= value; ++i) {
      const auto& [operation, left, right, condition] = steps[i];
      if (operation != Operation::Constant) {
        depends[i] = operation == Operation::Input ? 1 : depends[left] | depends[right] | depends[condition];
      }
    }
    return depends[value] != 0;
  }
  bool isNonzeroNumber(Value value) const { return isNumber(value) && steps[value].left != 0; }
};

} // namespace glowtable::rules
