// How the library refuses an argument, in every build type: it throws std::invalid_argument, and has changed nothing.
// A build without exceptions aborts instead.
#pragma once

#include <cstddef>
#include <cstdint>

namespace glowtable {

[[noreturn]] void refuse(const char* argument, std::int64_t value, std::int64_t least, std::int64_t most);

constexpr void checkRange(const char* argument, std::int64_t value, std::int64_t least, std::int64_t most) {
  if (value < least || value > most) {
    refuse(argument, value, least, most);
  }
}

constexpr void checkLength(const char* argument, std::size_t length, std::size_t wanted) {
  const auto only = static_cast<std::int64_t>(wanted);
  checkRange(argument, static_cast<std::int64_t>(length), only, only);
}

// An enumerator can be cast from any number. `table` has an entry for each real one.
template <class Table, class Choice>
constexpr void checkChoice(const char* argument, Choice choice, const Table& table) {
  checkRange(argument, static_cast<int>(choice), 0, static_cast<int>(table.size()) - 1);
}

// The entry of `table` that an enumerator stands for.
template <class Table, class Choice>
constexpr const auto& chosen(const char* argument, Choice choice, const Table& table) {
  checkChoice(argument, choice, table);
  return table[static_cast<int>(choice)];
}

} // namespace glowtable
