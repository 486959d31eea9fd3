#include "rules/expressions.h"

namespace glowtable::rules {

bool ExpressionParser::isUsedAsName(int ahead) const {
  return !isReserved(peek(ahead)) && (peek(ahead + 1).kind == '=' || find(peek(ahead)) >= 0);
}

const TypeWord* ExpressionParser::typeWord(int ahead) const {
  const TypeWord* word = typeWordNamed(tokens_.spelling(peek(ahead)));
  return word == nullptr || isUsedAsName(ahead) ? nullptr : word;
}

bool ExpressionParser::startsValue(int ahead) const {
  const int kind = peek(ahead).kind;
  return kind == kName || kind == kNumber || kind == '(';
}

Typed ExpressionParser::fail(const char* cause, const Token& token, int number) {
  if (fault_.cause == nullptr) {
    fault_.cause = token.kind == kUnreadable ? token.cause : cause;
    tokens_.place(fault_, token);
    fault_.number = number;
    if (token.kind == kUnreadable) {
      suggest(respelled(tokens_.spelling(token)));
    }
  }
  return {};
}

Typed ExpressionParser::failWith(const Advice& advice, const Token& token) {
  if (fault_.cause == nullptr) {
    fail(advice.cause, token);
    suggest(advice.nearest);
  }
  return {};
}

void ExpressionParser::suggest(std::string_view text) {
  for (const char letter : text) {
    fault_.nearest.push_back(letter);
  }
}

// Fails if the next token, which cannot follow a value, has a cause of its own.
void ExpressionParser::refuseStray() {
  const Token& token = peek();
  if (token.kind == '=' && peek(1).kind == '!' && peek(1).start == token.start + 1) {
    failWith({"spelling", "!="}, {'=', token.start, 2});
  } else if (token.kind == '=') {
    fail("equals", token);
  } else if (token.kind == kIncrement && startsValue(1) && !peek(1).startsLine) {
    fail("twoSigns", token);
  } else if (token.kind == kIncrement || token.kind == kCompound) {
    fail("ownStatement", token);
  }
  refuseMisspelling(0);
}

void ExpressionParser::failAfterValue(const char* usualCause) {
  refuseStray();
  const Token& token = peek();
  if (token.kind == ')') {
    fail("unopenedBracket", token);
  }
  fail(token.kind == ',' || token.kind == ':' || token.kind == '}' ? "misplaced" : usualCause, token);
}

void ExpressionParser::failWhere(Value truth, const char* cause, const Token& token) {
  const Value where = flow_.both(flow_.reached, truth);
  if (where == flow_.never) {
    return;
  }
  program_.faults.push_back({cause});
  tokens_.place(program_.faults.back(), token);
  const Value number = program_.constant(static_cast<int>(program_.faults.size()));
  const Value here = program_.add(Operation::Multiply, where, number);
  program_.firstFault = program_.add(Operation::Select, program_.firstFault, here, program_.firstFault);
}

void ExpressionParser::descend(int& depth) {
  if (++depth > kDeepestNesting) {
    fail("tooDeep", peek(-1), kDeepestNesting);
  }
}

int ExpressionParser::find(const Token& name) const {
  int variable = name.kind == kName ? static_cast<int>(variables_.size()) - 1 : -1;
  while (variable >= 0 && !(variables_[variable].isInScope && isWord(name, variables_[variable].name))) {
    --variable;
  }
  return variable;
}

Typed ExpressionParser::read(int variable, const Token& name) {
  const Value hasValue = variables_[variable].hasValue;
  if (hasValue == flow_.never && flow_.reached != flow_.never) {
    return fail(variables_[variable].isHiding ? "hidden" : "noValue", name);
  }
  failWhere(flow_.negated(hasValue), "sometimesNoValue", name);
  return variables_[variable].held;
}

void ExpressionParser::refuseMisspelling(int ahead) {
  const Token& name = peek(ahead);
  if (name.kind != kName || find(name) >= 0) {
    return;
  }
  const std::string_view typed = tokens_.spelling(name);
  if (const std::string_view meant = respelled(typed); !meant.empty() && startsValue(ahead + 1)) {
    failWith({"spelling", meant}, name);
  }
  // Elsewhere a value is wanted, and `cost` is no slip for `const`.
  const int after = peek(ahead + 1).kind;
  const bool mayBeKeyword = startsValue(ahead + 1) || after == '{' || after == '~' || after == '!' ||
                            (after == ')' && startsValue(ahead + 2)) || (after == '-' && typed.size() > 4);
  if (const std::string_view keyword = nearestKeyword(typed); mayBeKeyword && !keyword.empty()) {
    failWith({"unknownName", keyword}, name);
  }
}

Typed ExpressionParser::failAsUnknown(const Token& name) {
  if (isReserved(name) || isWord(name, "if") || isWord(name, "else")) {
    return fail("misplaced", name);
  }
  // Such as the `:=` that was meant to give it a value.
  if (peek().kind == kUnreadable && !respelled(tokens_.spelling(peek())).empty()) {
    return fail("spelling", peek());
  }
  const bool isCalled = peek().kind == '(';
  std::vector<std::string_view> known(isCalled ? kFunctions.size() : variables_.size() + tokens_.macroCount());
  for (std::size_t i = 0; i < known.size(); ++i) {
    if (!isCalled && i >= variables_.size()) {
      known[i] = tokens_.macroFor(name, i - variables_.size());
    } else if (isCalled || variables_[i].isInScope) {
      known[i] = isCalled ? kFunctions[i].name : variables_[i].name;
    } else if (isWord(name, variables_[i].name)) {
      return fail("innerName", name);
    }
  }
  const Advice advice = adviseOn(tokens_.spelling(name), isCalled, known);
  const bool isBeforeName = peek().kind == kName && !peek().startsLine;
  if (advice.nearest.empty() || isBeforeName || !respelled(tokens_.spelling(name)).empty()) {
    refuseMisspelling(-1);
  }
  return isBeforeName && peek(1).kind == '=' ? fail("type", name) : failWith(advice, name);
}

ExpressionParser::WrittenType ExpressionParser::writtenType() {
  using enum TypeWord::Role;
  WrittenType written;
  const Token* plainChar = nullptr;
  bool hasSign = false;
  bool hasSize = false;
  bool hasInt = false;
  while (const TypeWord* word = typeWord(0)) {
    const Token& token = take();
    const bool isSize = word->role == Size || word->role == Char;
    if (word->role == Refused || (isSize && hasSize) || (word->role == Sign && hasSign)) {
      fail(word->role == Refused ? "type" : "misplaced", token);
    }
    written.isConst |= word->role == Const;
    written.isStatic |= word->role == Static;
    written.isAuto |= word->role == Auto;
    hasInt |= word->role == Int;
    written.type.bits = isSize ? word->type.bits : written.type.bits;
    written.type.isUnsigned |= word->type.isUnsigned;
    plainChar = word->role == Char ? &token : plainChar;
    hasSign |= word->role == Sign;
    hasSize |= isSize;
  }
  // Beside a type, C's `auto` means nothing.
  written.isAuto &= !hasInt && !hasSign && !hasSize;
  if (plainChar != nullptr && !hasSign) {
    fail("plainChar", *plainChar);
  }
  return written;
}

// Reads a cast's type, and the token that ends it.
Type ExpressionParser::castType(int closer) {
  const Token& first = peek();
  if (typeWord(0) == nullptr) {
    if (const std::string_view keyword = nearestKeyword(tokens_.spelling(first)); !keyword.empty()) {
      failWith({"unknownName", keyword}, first);
    }
    fail(first.kind == kName ? "type" : "missingValue", first);
  }
  const WrittenType written = writtenType();
  if (written.isAuto || !accept(closer)) {
    fail("misplaced", first);
  }
  return written.type;
}

Typed ExpressionParser::nested(int& depth, Typed (ExpressionParser::*parse)()) {
  descend(depth);
  const Typed value = (this->*parse)();
  --depth;
  return value;
}

// As in `a > 63 ? a = 63 : a`. Before another `?`, the `=` is in a test, and was meant to compare.
void ExpressionParser::refuseAssigningBranch() {
  const int name = peek().kind == '(' ? 1 : 0;
  if (peek(name).kind != kName || peek(name + 1).kind != '=') {
    return;
  }
  for (int ahead = name; peek(ahead).kind != '?'; ++ahead) {
    if (const int kind = peek(ahead).kind; kind == ':' || kind == ';' || kind == kEnd) {
      fail("assigningBranch", peek(name));
      return;
    }
  }
}

Typed ExpressionParser::expression() {
  const Typed test = binary(1);
  const Token& question = peek();
  if (!accept('?')) {
    return test;
  }
  const Value before = flow_.reached;
  const Value holds = truthOf(test);
  flow_.reached = flow_.both(before, holds);
  refuseAssigningBranch();
  const Typed chosen = nested(choices_, &ExpressionParser::expression);
  if (!accept(':')) {
    refuseStray();
    fail("missingColon", peek().kind == kEnd ? question : peek());
  }
  flow_.reached = flow_.both(before, flow_.negated(holds));
  refuseAssigningBranch();
  const Typed otherwise = expression();
  flow_.reached = before;
  return {program_.add(Operation::Select, chosen.value, otherwise.value, test.value),
          commonType(chosen.type, otherwise.type)};
}

Typed ExpressionParser::binary(int weakest) {
  Typed left = unary();
  while (precedenceOf(peek().kind) >= weakest) {
    const int token = take().kind;
    const Value before = flow_.reached;
    if (token == pair('&', '&')) {
      flow_.reached = flow_.both(before, truthOf(left));
    } else if (token == pair('|', '|')) {
      flow_.reached = flow_.both(before, flow_.negated(left.value));
    }
    const Typed right = binary(precedenceOf(token) + 1);
    flow_.reached = before;
    left = combine(token, left, right);
  }
  return left;
}

Typed ExpressionParser::combine(int token, Typed left, Typed right) {
  if ((token == '/' || token == '%') && !program_.isNonzeroNumber(right.value)) {
    const Value here = flow_.both(flow_.reached, flow_.negated(right.value));
    program_.dividesByZero = flow_.either(program_.dividesByZero, here);
  }
  return applyBinary(program_, token, left, right);
}

Typed ExpressionParser::unary() {
  const int token = peek().kind;
  if (token == '(' && typeWord(1) != nullptr && peek(2).kind != '(') {
    take();
    const Type type = castType(')');
    return convert(program_, nested(signs_, &ExpressionParser::unary), type);
  }
  if (token != '-' && token != '+' && token != '~' && token != '!') {
    return primary();
  }
  take();
  return applyUnary(program_, token, nested(signs_, &ExpressionParser::unary));
}

Typed ExpressionParser::primary() {
  const Token& token = peek();
  if (accept(kNumber)) {
    return {program_.constant(token.number), token.isUnsigned ? kUnsigned : kInt};
  }
  if (accept('(')) {
    return bracketed();
  }
  if (token.kind == kName) {
    return named();
  }
  if (token.kind == kIncrement) {
    return fail(find(peek(1)) >= 0 ? "ownStatement" : "twoSigns", token);
  }
  return fail("missingValue", token);
}

Typed ExpressionParser::bracketed() {
  const Typed value = nested(brackets_, &ExpressionParser::expression);
  closeBracket();
  return value;
}

void ExpressionParser::closeBracket() {
  if (accept(')')) {
    return;
  }
  refuseStray();
  const Token& token = peek();
  fail(startsValue(0) && !token.startsLine && !isReserved(token) ? "missingOperator" : "missingBracket", token);
}

Typed ExpressionParser::named() {
  const Token& name = peek();
  if (typeWord(0) != nullptr) {
    const Type type = castType('(');
    return convert(program_, bracketed(), type);
  }
  take();
  const int variable = find(name);
  // With nothing like an argument after it, `max` was meant as a value.
  const bool hasArgument = startsValue(0) || peek().kind == kUnreadable || peek().kind == '{' ||
                           (peek().kind == '<' && typeWord(1) != nullptr);
  for (const Function& function : kFunctions) {
    if (isWord(name, function.name) && (variable < 0 ? hasArgument : peek().kind == '(')) {
      return call(function, name);
    }
  }
  if (variable >= 0) {
    return read(variable, name);
  }
  if (isWord(name, "true") || isWord(name, "false")) {
    return {isWord(name, "true") ? flow_.always : flow_.never, kBool};
  }
  if (isWord(name, "static_cast") && accept('<')) {
    const Type type = castType('>');
    return accept('(') ? convert(program_, bracketed(), type) : fail("arguments", name, 1);
  }
  return failAsUnknown(name);
}

Typed ExpressionParser::call(const Function& function, const Token& name) {
  if (function.isInMath && tokens_.includesMath()) {
    return fail("math", name);
  }
  // As in `std::min<int>(a, b)`.
  const bool namesType = typeWord(1) != nullptr && accept('<');
  const Type type = namesType ? castType('>') : kInt;
  Arguments arguments{};
  int count = 0;
  if (accept('(') && !accept(')')) {
    do {
      const Typed argument = nested(brackets_, &ExpressionParser::expression);
      arguments[count++ % arguments.size()] = namesType ? convert(program_, argument, type) : argument;
    } while (accept(','));
    closeBracket();
  }
  return count == function.arguments ? function.apply(program_, arguments)
                                     : fail("arguments", name, function.arguments);
}

} // namespace glowtable::rules
