#include "rules/scanner.h"

#include "rules/unknown_names.h"

namespace glowtable::rules {

namespace {

constexpr int lowered(int letter) { return letter | 0x20; }
constexpr bool isDigit(int plain) { return plain >= '0' && plain <= '9'; }
constexpr bool isLetter(int plain) { return lowered(plain) >= 'a' && lowered(plain) <= 'z'; }

constexpr int digitValue(int plain) {
  if (isDigit(plain)) {
    return plain - '0';
  }
  return isLetter(plain) ? lowered(plain) - 'a' + 10 : 99;
}

constexpr int baseMarkedBy(int letter) {
  if (lowered(letter) == 'x') {
    return 16;
  }
  return lowered(letter) == 'b' ? 2 : 10;
}

bool isAmong(int plain, const char* set) {
  while (*set != 0 && *set != plain) {
    ++set;
  }
  return *set != 0;
}

// A backslash at a line's end joins the next line to it, even in a comment. Gives where that one starts, or 0.
int continuation(Text text, int position) {
  const auto typed = [text](int place) { return place < std::ssize(text) ? text[place] : 0; };
  if (typed(position++) != '\\') {
    return 0;
  }
  while (isAmong(typed(position), " \t")) {
    ++position;
  }
  if (!isAmong(typed(position), "\r\n")) {
    return 0;
  }
  return position + (typed(position) == '\r' && typed(position + 1) == '\n' ? 2 : 1);
}

} // namespace

Scanner::Scanner(Text text) {
  int place = 0;
  while (place < std::ssize(text)) {
    if (const int nextLine = continuation(text, place); nextLine > 0) {
      place = nextLine;
    } else {
      plain_.push_back(plainForm(text[place]));
      letters_.push_back(static_cast<char>(plain_.back()));
      places_.push_back(place++);
    }
  }
  places_.push_back(place);
}

Token Scanner::next() {
  const int endOfLast = position_;
  Token token;
  token.endsDirective = position_ == 0;
  const bool closed = skipBlanks(token);
  const int first = at(position_);
  token.start = position_;
  if (first == kEnd) {
    return {kEnd, endOfLast, 0, false, true};
  }
  if (!closed) {
    token.length = 2;
    token.refuse("openComment");
  } else if (isDigit(first) || (first == '.' && isDigit(at(position_ + 1)))) {
    readNumber(token);
  } else if (isLetter(first) || first == '_') {
    token.kind = kName;
    token.length = endOfWord(position_) - position_;
  } else {
    readSymbol(token);
  }
  position_ = closed ? position_ + token.length : static_cast<int>(plain_.size());
  return token;
}

std::string_view Scanner::headerName() {
  const int start = position_;
  int marks = 0;
  for (; marks < 2 && at(position_) != '\n' && at(position_) != kEnd; ++position_) {
    marks += isAmong(at(position_), "<>\"") ? 1 : 0;
  }
  return spelling({kName, start, position_ - start});
}

void Scanner::place(Fault& fault, const Token& token) const {
  fault.start = places_[token.start];
  fault.length = token.length == 0 ? 0 : places_[token.start + token.length - 1] + 1 - fault.start;
}

bool Scanner::isAt(int position, std::string_view text) const {
  std::size_t same = 0;
  while (same < text.size() && at(position++) == text[same]) {
    ++same;
  }
  return same == text.size();
}

int Scanner::endOfWord(int position) const {
  while (isLetter(at(position)) || isDigit(at(position)) || at(position) == '_') {
    ++position;
  }
  return position;
}

int Scanner::endOfDigits(int position, int base) const {
  while (digitValue(at(position)) < base) {
    ++position;
  }
  return position;
}

// Past the further groups of a number such as 0b1111 0111, 0xF7_9E or 65'536. A short one is another value.
int Scanner::endOfGroups(int position, int base) const {
  const int shortest = base == 10 ? 3 : 1 + base / 16;
  while (isAmong(at(position), " _\"") && endOfDigits(position + 1, base) > position + shortest) {
    position = endOfDigits(position + 1, base);
  }
  return position;
}

// C++'s mentions of `std` count as blanks. Returns false, and stops at it, if a comment is never closed.
bool Scanner::skipBlanks(Token& token) {
  constexpr std::string_view kUsing = "using namespace std";
  for (;; ++position_) {
    if (isAt(position_, "//")) {
      while (at(position_ + 1) != '\n' && at(position_ + 1) != kEnd) {
        ++position_;
      }
    } else if (isAt(position_, "/*")) {
      int close = position_ + 2;
      for (; !isAt(close, "*/"); ++close) {
        if (at(close) == kEnd) {
          return false;
        }
        token.startsLine |= at(close) == '\n';
      }
      position_ = close + 1;
    } else if (isAt(position_, "std::")) {
      position_ += 4;
    } else if (isAt(position_, kUsing)) {
      position_ += kUsing.size() - 1;
    } else if (at(position_) == '\n') {
      token.startsLine = token.endsDirective = true;
    } else if (at(position_) != ' ') {
      return true;
    }
  }
}

void Scanner::readNumber(Token& token) const {
  const int end = endOfWord(token.start);
  if (at(end) == '.') {
    token.length = endOfWord(end + 1) - token.start;
    return token.refuse("fraction");
  }
  const bool startsWithZero = at(token.start) == '0';
  const int base = startsWithZero ? baseMarkedBy(at(token.start + 1)) : 10;
  const int digits = token.start + (base == 10 ? 0 : 2);
  const int suffix = endOfDigits(digits, base);
  if (const int last = endOfGroups(suffix, base); last > suffix) {
    token.length = last - token.start;
    return token.refuse("splitNumber");
  }
  token.length = end - token.start;
  bool isLong = false;
  bool isSound = suffix > digits;
  for (int position = suffix; position < end; ++position) {
    const int letter = lowered(at(position));
    isSound &= letter == 'l' || (letter == 'u' && !token.isUnsigned);
    isLong |= letter == 'l';
    token.isUnsigned |= letter == 'u';
  }
  if (!isSound) {
    return token.refuse("badNumber");
  }
  if (startsWithZero && isDigit(at(token.start + 1))) {
    return token.refuse("octal");
  }
  std::uint64_t number = 0;
  for (int position = digits; position < suffix; ++position) {
    number = number * base + digitValue(at(position));
    if (number > UINT32_MAX) {
      return token.refuse("bigNumber");
    }
  }
  // What does not fit an int is unsigned in hex or binary, but in decimal it is a long.
  if (isLong || (number > INT32_MAX && base == 10 && !token.isUnsigned)) {
    return token.refuse("longNumber");
  }
  token.kind = kNumber;
  token.isUnsigned |= number > INT32_MAX;
  token.number = static_cast<std::int32_t>(number);
}

void Scanner::readSymbol(Token& token) const {
  for (token.length = 4; token.length > 1; --token.length) {
    if (at(token.start + token.length - 1) != kEnd && !respelled(spelling(token)).empty()) {
      return token.refuse("spelling");
    }
  }
  const int first = at(token.start);
  const int second = at(token.start + 1);
  const bool isPair = (second == first && isAmong(first, "<>&|*+-")) || (second == '=' && isAmong(first, "<>=!"));
  token.kind = isPair ? pair(first, second) : first;
  token.length = isPair ? 2 : 1;
  const bool isShift = token.kind == pair('<', '<') || token.kind == pair('>', '>');
  if (token.kind == pair('*', '*')) {
    token.refuse("power");
  } else if (isPair && isAmong(first, "+-")) {
    token.number = first;
    token.kind = kIncrement;
  } else if ((isShift || isAmong(token.kind, "+-*/%&|^")) && at(token.start + token.length) == '=') {
    ++token.length;
    token.number = token.kind;
    token.kind = kCompound;
  } else if (first == '"') {
    token.refuse("quote");
  } else if (first == '#') {
    token.refuse("directive");
  } else if (first <= kForeign && !isAmong(first, "+-*/%<>&|^~!=?:(){},;")) {
    token.refuse("character");
  }
}

} // namespace glowtable::rules
