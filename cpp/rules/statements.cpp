#include "rules/statements.h"

#include <utility>

namespace glowtable::rules {

bool StatementParser::startsAssignment(int ahead) const {
  const int after = peek(ahead + 1).kind;
  return peek(ahead).kind == kName && (after == '=' || after == kCompound) && !isReserved(peek(ahead));
}

bool StatementParser::startsIncrement(int ahead) const {
  const int first = peek(ahead).kind;
  const int second = peek(ahead + 1).kind;
  const bool isThere =
      (first == kName && second == kIncrement && !isReserved(peek(ahead))) || (first == kIncrement && second == kName);
  return isThere && (peek(ahead + 2).startsLine || peek(ahead + 2).kind == ',' || endsStatement(ahead + 2));
}

bool StatementParser::startsDeclaration(int ahead) const {
  return typeWord(ahead) != nullptr && peek(ahead + 1).kind != '(';
}

bool StatementParser::startsStatement(int ahead) const {
  return startsAssignment(ahead) || startsDeclaration(ahead) || startsIncrement(ahead) || peek(ahead).kind == '{' ||
         isKeyword(ahead, "if") || isKeyword(ahead, "return");
}

bool StatementParser::endsStatement(int ahead) const {
  const Token& token = peek(ahead);
  return token.kind == ';' || token.kind == '}' || token.kind == kEnd || isKeyword(ahead, "else") ||
         (token.startsLine && startsStatement(ahead));
}

void StatementParser::endStatement() {
  // Nothing in C goes on from a finished `sum++` with a name.
  const bool followsIncrement =
      peek().kind == kName && peek().startsLine && (peek(-1).kind == kIncrement || peek(-2).kind == kIncrement);
  if (!endsStatement(0) && !followsIncrement) {
    failAfterValue(peek().startsLine || startsStatement(0) ? "missingSemicolon" : "missingOperator");
  }
  accept(';');
}

void StatementParser::statement() {
  if (peek().kind == '{') {
    return body();
  }
  if (skipIf(isKeyword(0, "if"))) {
    return choice();
  }
  if (skipIf(isKeyword(0, "return"))) {
    give(assignedValue());
  } else if (startsDeclaration(0)) {
    declaration();
  } else if (startsAssignment(0) || startsIncrement(0)) {
    do {
      startsAssignment(0) ? assignment() : increment();
    } while ((startsAssignment(1) || startsIncrement(1)) && accept(','));
  } else if (peek().kind != ';') {
    const int start = position();
    refuseLoneElse();
    expression();
    failAsUnused(start);
  }
  endStatement();
}

void StatementParser::failAsUnused(int start) {
  const int end = position();
  const Token& first = tokens_[start];
  if (first.kind == '(' && start > 0 && isWord(tokens_[start - 1], "else") && startsStatement(0)) {
    fail("elseTest", tokens_[start - 1]);
  }
  const bool startsAgain = peek().startsLine && peek().kind == kName && isWord(peek(), tokens_.spelling(first));
  if (!endsStatement(0) && !startsAgain) {
    failAfterValue("missingOperator");
  }
  if (find(first) >= 0 && tokens_[start + 1].kind == pair('=', '=') && isMentioned(first, end)) {
    fail("compares", tokens_[start + 1]);
  }
  // In `pixel >> 5; return pixel & 63;` the name that is read again was meant to change.
  for (int i = start; i < end && end - start > 1; ++i) {
    const int variable = find(tokens_[i]);
    if (variable >= 0 && !variables_[variable].isConst && isMentioned(tokens_[i], end)) {
      failWith({"unusedValue", variables_[variable].name}, first);
    }
  }
  fail("unusedValue", first);
}

bool StatementParser::isMentioned(const Token& name, int from) const {
  while (tokens_[from].kind != kEnd && !isWord(tokens_[from], tokens_.spelling(name))) {
    ++from;
  }
  return tokens_[from].kind != kEnd;
}

void StatementParser::failAfterChoice(const char* cause) {
  emptyBranch_ == nullptr ? fail(cause, peek()) : fail("emptyBranch", *emptyBranch_);
}

void StatementParser::refuseLoneElse() {
  if (isKeyword(0, "else")) {
    failAfterChoice("loneElse");
  }
}

// A block, or the one statement that stands for one.
void StatementParser::body() {
  const int outerStart = std::exchange(blockStart_, static_cast<int>(variables_.size()));
  const Token& first = peek();
  const bool isBlock = accept('{');
  descend(bodies_);
  if (first.kind == ';' && !isKeyword(1, "else")) {
    emptyBranch_ = &first;
  }
  if (isBlock) {
    while (peek().kind != '}' && peek().kind != kEnd) {
      statement();
    }
    if (!accept('}')) {
      fail("missingBrace", first);
    }
  } else {
    statement();
  }
  --bodies_;
  for (std::size_t i = std::exchange(blockStart_, outerStart); i < variables_.size(); ++i) {
    variables_[i].isInScope &= !variables_[i].isDeclared;
  }
}

void StatementParser::choice() {
  if (!accept('(')) {
    fail("bareTest", peek(-1));
  }
  const Value holds = truthOf(bracketed());
  const Value before = flow_.reached;
  const Value taken = flow_.both(before, holds);
  const Value passed = flow_.both(before, flow_.negated(holds));
  flow_.reached = taken;
  body();
  const Value afterTaken = flow_.reached;
  flow_.reached = passed;
  if (skipIf(isKeyword(0, "else"))) {
    isKeyword(0, "if") ? statement() : body();
  }
  const bool mayHaveReturned = afterTaken != taken || flow_.reached != passed;
  flow_.reached = mayHaveReturned ? flow_.either(afterTaken, flow_.reached) : before;
}

const Token& StatementParser::declaredName() {
  const Token& name = peek();
  if (peek(1).kind == kName && !peek(1).startsLine) {
    refuseMisspelling(0);
  }
  if (isReserved(name) || !accept(kName)) {
    fail(name.kind == '*' || name.kind == '&' ? "pointer" : "missingName", name);
  } else if (peek().kind == kName && !peek().startsLine) {
    fail("type", name);
  }
  return name;
}

StatementParser::Variable StatementParser::declared(const Token& name, const WrittenType& written) const {
  const Typed unset{flow_.never, written.type};
  return {tokens_.spelling(name), unset, flow_.never, written.isConst, true, written.isStatic, true, flow_.reached};
}

void StatementParser::initialise(Variable& variable, const WrittenType& written, Typed value) {
  variable.held = written.isAuto ? value : convert(program_, value, written.type);
  variable.hasValue = flow_.always;
}

void StatementParser::declaration() {
  const WrittenType written = writtenType();
  do {
    const Token& name = declaredName();
    if (peek().kind == '(') {
      fail(typeWord(1) == nullptr ? "misplaced" : "helper", typeWord(1) == nullptr ? peek() : name);
    }
    Variable variable = declared(name, written);
    last_ = {};
    if (accept('=')) {
      // C's new name exists from its `=` on. Only a second one in the same block, which C forbids, reads the first.
      if (const int earlier = find(name); earlier < blockStart_) {
        variables_.push_back(variable);
        variables_.back().isHiding = earlier >= 0;
      }
      initialise(variable, written, assignedValue());
      last_ = {static_cast<int>(variables_.size()), &name};
    }
    if (written.isStatic && program_.dependsOnInputs(variable.held.value)) {
      fail("static", name);
    }
    variables_.push_back(variable);
  } while (peek(1).kind == kName && accept(','));
}

Typed StatementParser::assignedValue() {
  if (!startsAssignment(0)) {
    return expression();
  }
  descend(chained_);
  const Typed value = assignment();
  --chained_;
  return value;
}

Typed StatementParser::assignment() {
  const Token& name = take();
  const Token& sign = take();
  return sign.kind == '=' ? store(name, assignedValue()) : change(name, sign.number, assignedValue());
}

Typed StatementParser::increment() {
  const bool isPrefix = peek().kind == kIncrement;
  const Token& name = peek(isPrefix ? 1 : 0);
  const int sign = peek(isPrefix ? 0 : 1).number;
  take();
  take();
  return change(name, sign, {flow_.always, kInt});
}

Typed StatementParser::change(const Token& name, int sign, Typed by) {
  const int variable = find(name);
  return variable < 0 ? failAsUnknown(name) : store(name, combine(sign, read(variable, name), by));
}

Typed StatementParser::store(const Token& name, Typed value) {
  if (find(name) < 0) {
    variables_.push_back({tokens_.spelling(name), {flow_.never, kInt}, flow_.never});
  }
  last_ = {find(name), &name};
  Variable& variable = variables_[last_.variable];
  if (variable.isConst || variable.isStatic) {
    return fail(variable.isConst ? "constant" : "static", name);
  }
  variable.held.value = flow_.updated(variable.held.value, convert(program_, value, variable.held.type).value);
  variable.hasValue = flow_.either(variable.hasValue, flow_.reached);
  return variable.held;
}

void StatementParser::give(Typed value) {
  program_.result = flow_.updated(program_.result, convert(program_, value, resultType_).value);
  flow_.reached = flow_.never;
  last_ = {};
}

} // namespace glowtable::rules
