// Cuts a rule's text into C's tokens. Each is as long as it can be, so `a--b` holds a `--`.
#pragma once

#include "rules/characters.h"

#include <cstdint>
#include <string_view>

namespace glowtable::rules {

// The kinds of token that are no operator or bracket.
inline constexpr int kEnd = 0;
inline constexpr int kName = 1;
inline constexpr int kNumber = 2;
inline constexpr int kUnreadable = 3;
// Such as `+=`. Its number is the kind of its operator.
inline constexpr int kCompound = 4;
// `++` or `--`, whose number is that too.
inline constexpr int kIncrement = 5;

struct Token {
  // One of the kinds above, a character or a pair.
  int kind = kEnd;
  // These count in the text with its continued lines joined.
  int start = 0;
  int length = 0;
  bool startsLine = false;
  // The line break before it is outside any comment, so it ends a line that began with `#`.
  bool endsDirective = false;
  bool isUnsigned = false;
  std::int32_t number = 0;
  // Why it is unreadable.
  const char* cause = nullptr;

  void refuse(const char* why) {
    kind = kUnreadable;
    cause = why;
  }
};

class Scanner {
public:
  explicit Scanner(Text text);

  // Past the last token there is an end, which stands right after it.
  Token next();
  // What follows `#include`, in which `//` and quotes are only letters.
  std::string_view headerName();

  std::string_view spelling(const Token& token) const { return {letters_.data() + token.start, 0U + token.length}; }
  // Puts the fault at the token's place in the text as it was typed.
  void place(Fault& fault, const Token& token) const;

private:
  int at(int position) const { return position < std::ssize(plain_) ? plain_[position] : kEnd; }
  bool isAt(int position, std::string_view text) const;
  int endOfWord(int position) const;
  int endOfDigits(int position, int base) const;
  int endOfGroups(int position, int base) const;
  bool skipBlanks(Token& token);
  void readNumber(Token& token) const;
  void readSymbol(Token& token) const;

  std::vector<int> plain_;
  std::vector<char> letters_;
  // Where each of those was typed, and then the text's length.
  std::vector<int> places_;
  int position_ = 0;
};

} // namespace glowtable::rules
