// Why a rule was refused. It is data, so that the page can say it in the reader's language:
// web/engine/rules/sentences.ts has a sentence for each cause.
#pragma once

#include <span>
#include <vector>

namespace glowtable::rules {

// A rule as it was typed, in Unicode code points.
using Text = std::span<const int>;

inline constexpr int kLongestRule = 2000;
inline constexpr int kDeepestNesting = 64;

struct Fault {
  // Null if there is no fault.
  const char* cause = nullptr;
  // The characters at fault. There are none if the rule ends too soon.
  int start = 0;
  int length = 0;
  // The limit that was passed, or how many arguments a function takes.
  int number = 0;
  // What to write, if the cause has such advice: the known name that an unknown one is close to, for example.
  std::vector<char> nearest{};
  // Counted from 1.
  int line = 0;
  int column = 0;
};

} // namespace glowtable::rules
