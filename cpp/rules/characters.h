// What keyboards, word processors and the article's own prose make of C's characters.
#pragma once

#include "rules/fault.h"

namespace glowtable::rules {

// An operator of two characters, as one number.
constexpr int pair(int first, int second) { return first << 8 | second; }

inline constexpr int kForeign = 0x7F;

// The ASCII character, or pair, that was meant: ' ' for any space, '\n' for any line end, '"' for any quote, and
// kForeign if C has nothing like it.
int plainForm(int character);

// Fills in the line and column of the fault's start.
void locate(Fault& fault, Text text);

} // namespace glowtable::rules
