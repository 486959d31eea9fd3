#include "rules/unknown_names.h"

#include "rules/types.h"

#include <algorithm>
#include <array>
#include <limits>
#include <vector>

namespace glowtable::rules {

namespace {

struct Missing {
  std::string_view name;
  const char* cause;
};

// What C has, and a rule does without.
constexpr auto kMissing = std::to_array<Missing>({
    {"for", "loop"},
    {"while", "loop"},
    {"do", "loop"},
    {"switch", "statement"},
    {"floor", "rounding"},
    {"ceil", "rounding"},
    {"round", "rounding"},
    {"trunc", "rounding"},
    {"pow", "power"},
    {"exp2", "power"},
});

// Each is followed by what C writes for it.
constexpr std::string_view kRespellings = "=>,>=,=<,<=,<>,!=,===,==,!==,!=,>>>,>>,<<<,<<,:=,=,"
                                          "> =,>=,< =,<=,! =,!=,= =,==,< <,<<,> >,>>,& &,&&,| |,||,"
                                          "+ =,+=,- =,-=,* =,*=,/ =,/=,% =,%=,& =,&=,| =,|=,^ =,^=,<< =,<<=,>> =,>>=,"
                                          "and,&&,or,||,not,!,xor,^,mod,%,AND,&,OR,|,NOT,~,XOR,^,MOD,%,"
                                          "elif,else if,elseif,else if,";

bool areAlike(char one, char other) { return (one | 0x20) == (other | 0x20); }

// How many letters must be added, dropped, changed or swapped to make one name the other. Letter case is free.
int spellingDistance(std::string_view one, std::string_view other) {
  // The last three rows of Damerau and Levenshtein's table.
  const std::size_t width = other.size() + 1;
  std::vector<int> rows(3 * width);
  const auto cell = [&](std::size_t i, std::size_t j) -> int& { return rows[i % 3 * width + j]; };
  for (std::size_t i = 0; i <= one.size(); ++i) {
    for (std::size_t j = 0; j < width; ++j) {
      int least = static_cast<int>(i + j);
      if (i > 0 && j > 0) {
        const int changed = cell(i - 1, j - 1) + (areAlike(one[i - 1], other[j - 1]) ? 0 : 1);
        least = std::min(changed, std::min(cell(i - 1, j), cell(i, j - 1)) + 1);
      }
      if (i > 1 && j > 1 && areAlike(one[i - 1], other[j - 2]) && areAlike(one[i - 2], other[j - 1])) {
        least = std::min(least, cell(i - 2, j - 2) + 1);
      }
      cell(i, j) = least;
    }
  }
  return cell(one.size(), other.size());
}

std::string_view nearestTo(std::string_view typed, std::span<const std::string_view> known, bool mayBeCutShort) {
  std::string_view nearest;
  int least = std::numeric_limits<int>::max();
  for (const std::string_view name : known) {
    const int distance = spellingDistance(typed, name);
    const bool beginsWithIt = distance == std::ssize(name) - std::ssize(typed) &&
                              std::equal(typed.begin(), typed.end(), name.begin(), areAlike);
    const bool isClose = 3 * distance <= std::max(std::ssize(typed), std::ssize(name));
    if (((mayBeCutShort && beginsWithIt) || isClose) && distance < least) {
      least = distance;
      nearest = name;
    }
  }
  return nearest;
}

// A name such as F79E, f79e and ff, but not add or a3.
bool looksLikeHex(std::string_view typed) {
  bool hasDigit = false;
  for (const char letter : typed) {
    if ((letter | 0x20) > 'f') {
      return false;
    }
    hasDigit |= letter <= '9';
  }
  return typed.size() > 1 && (areAlike(typed[0], 'f') || (hasDigit && typed.size() > 2));
}

} // namespace

std::string_view respelled(std::string_view typed) {
  bool wasTyped = false;
  bool isCs = false;
  for (std::string_view rest = kRespellings; !rest.empty(); isCs = !isCs) {
    const std::string_view entry(rest.begin(), std::ranges::find(rest, ','));
    if (wasTyped) {
      return entry;
    }
    wasTyped = !isCs && entry == typed;
    rest.remove_prefix(entry.size() + 1);
  }
  return {};
}

std::string_view nearestKeyword(std::string_view typed) {
  std::array<std::string_view, 3 + kTypeWords.size()> keywords{"return", "if", "else"};
  std::size_t count = 3;
  for (const TypeWord& word : kTypeWords) {
    if (word.role != TypeWord::Role::Refused) {
      keywords[count++] = word.name;
    }
  }
  const std::string_view nearest = nearestTo(typed, std::span(keywords).first(count), false);
  return nearest == typed ? "" : nearest;
}

Advice adviseOn(std::string_view typed, bool isCalled, std::span<const std::string_view> known) {
  for (const auto& [name, cause] : kMissing) {
    if (name == typed) {
      return {cause};
    }
  }
  const std::string_view nearest = nearestTo(typed, known, true);
  if (isCalled) {
    return {"unknownFunction", nearest};
  }
  return {nearest.empty() && looksLikeHex(typed) ? "bareHex" : "unknownName", nearest};
}

} // namespace glowtable::rules
