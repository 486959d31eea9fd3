// What to tell a reader who typed a name or a sign that means nothing.
#pragma once

#include <span>
#include <string_view>

namespace glowtable::rules {

struct Advice {
  const char* cause = nullptr;
  // What was probably meant, if anything is close.
  std::string_view nearest{};
};

// How C writes a sign or a word of another language, such as `=>` or `mod`. It is empty for anything else.
std::string_view respelled(std::string_view typed);

// The keyword or type that is close to a name, if there is one.
std::string_view nearestKeyword(std::string_view typed);

Advice adviseOn(std::string_view typed, bool isCalled, std::span<const std::string_view> known);

} // namespace glowtable::rules
