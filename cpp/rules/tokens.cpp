#include "rules/tokens.h"

#include <algorithm>

namespace glowtable::rules {

Tokens::Tokens(Text text) : Scanner(text) {
  Token token = next();
  while (token.kind != kEnd) {
    if (token.endsDirective && spelling(token) == "#") {
      token = readDirective(token);
      continue;
    }
    startsLine_ |= token.startsLine;
    expand(token);
    if (allowance_ < 0) {
      add(token, "longMacro");
      break;
    }
    token = next();
  }
  tokens_.push_back({kEnd, token.start});
}

const Token& Tokens::operator[](int index) const { return tokens_[std::min<std::size_t>(index, tokens_.size() - 1)]; }

std::string_view Tokens::macroFor(const Token& name, std::size_t macro) const {
  const Token& defined = definitions_[macros_[macro]];
  return defined.start < name.start && spelling(defined) != spelling(name) ? spelling(defined) : std::string_view{};
}

// Gives the token that follows it.
Token Tokens::readDirective(const Token& hash) {
  const Token word = next();
  if (!word.endsDirective && spelling(word) == "define") {
    return readDefinition(hash);
  }
  if (word.endsDirective || spelling(word) != "include") {
    add(hash);
    return word;
  }
  const std::string_view header = headerName();
  includesMath_ |= header.ends_with("math.h>") || header.ends_with("math.h\"") || header.ends_with("cmath>");
  const Token after = next();
  if (!after.endsDirective) {
    add(after, "misplaced");
  }
  return after;
}

Token Tokens::readDefinition(const Token& hash) {
  const Token name = next();
  if (name.endsDirective || name.kind != kName) {
    add(hash);
    return name;
  }
  macros_.push_back(static_cast<int>(definitions_.size()));
  definitions_.push_back(name);
  Token token = next();
  if (token.kind == '(' && token.start == name.start + name.length) {
    add(name, "macroArguments");
  } else if (token.kind == '=' && !token.endsDirective) {
    add(token, "inDefine");
  }
  for (; !token.endsDirective; token = next()) {
    definitions_.push_back(token);
    if (token.kind == kUnreadable) {
      add(token);
    }
  }
  if (definitions_.back().kind == ';') {
    add(definitions_.back(), "inDefine");
  }
  definitions_.push_back({});
  return token;
}

void Tokens::expand(const Token& token) {
  if (--allowance_ < 0) {
    return;
  }
  auto macro = std::ssize(macros_) - 1;
  while (macro >= 0 && spelling(definitions_[macros_[macro]]) != spelling(token)) {
    --macro;
  }
  if (macro < 0 || definitions_[macros_[macro]].number != 0) {
    return add(token);
  }
  Token& name = definitions_[macros_[macro]];
  name.number = 1;
  for (int i = macros_[macro] + 1; definitions_[i].kind != kEnd; ++i) {
    expand(definitions_[i]);
  }
  name.number = 0;
}

void Tokens::add(Token token, const char* cause) {
  if (cause != nullptr) {
    token.refuse(cause);
  }
  token.startsLine = startsLine_;
  startsLine_ = false;
  tokens_.push_back(token);
}

} // namespace glowtable::rules
