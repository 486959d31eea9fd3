// A rule's tokens after C's preprocessor: `#include` lines are dropped, and macros are written out.
#pragma once

#include "rules/scanner.h"

namespace glowtable::rules {

class Tokens : Scanner {
public:
  explicit Tokens(Text text);

  using Scanner::place;
  using Scanner::spelling;

  // Any index past the last token gives the end.
  const Token& operator[](int index) const;
  std::size_t macroCount() const { return macros_.size(); }
  // That macro's name, if it could stand in place of an unknown one. Else it is empty.
  std::string_view macroFor(const Token& name, std::size_t macro) const;
  // C's own sqrt, sin, cos and atan2 were asked for.
  bool includesMath() const { return includesMath_; }

private:
  Token readDirective(const Token& hash);
  Token readDefinition(const Token& hash);
  void expand(const Token& token);
  void add(Token token, const char* cause = nullptr);

  // Each macro's name, its tokens and an end. A name's number is 1 while that macro is being written out.
  std::vector<Token> definitions_;
  // Where each macro starts in those. A later one hides an earlier one of the same name.
  std::vector<int> macros_;
  std::vector<Token> tokens_;
  // Macros that use each other can multiply without end, even when they come to nothing.
  int allowance_ = kLongestRule;
  bool startsLine_ = false;
  bool includesMath_ = false;
};

} // namespace glowtable::rules
