// Recursive descent. After a fault every token reads as the end, so the descent unwinds with no checks on the way.
#include "rules/parser.h"

#include "rules/tokens.h"
#include "rules/vocabulary.h"

namespace glowtable::rules {

namespace {

class Parser {
public:
  Parser(Text text, Names inputs, Program& program, Fault& fault) : tokens_(text), program_(program), fault_(fault) {
    for (const char* name : inputs) {
      variables_.push_back({name, program.add(Operation::Input, 0, 0)});
    }
  }

  Value rule() {
    if (peek().kind == kEnd) {
      return fail("empty", peek());
    }
    Value result = 0;
    while (startsAssignment()) {
      result = assignment();
    }
    if (peek().kind == kEnd) {
      return result;
    }
    acceptWord("return");
    result = expression();
    const bool ended = acceptSemicolons();
    if (peek().kind != kEnd) {
      failAfterValue(ended || startsStatementOnNewLine() ? "afterResult" : "missingOperator");
    }
    return result;
  }

private:
  struct Variable {
    std::string_view name;
    Value value;
  };

  const Token& peek(int ahead = 0) const { return tokens_[fault_.cause == nullptr ? next_ + ahead : kLongestRule]; }
  bool isWord(const Token& token, std::string_view word) const { return tokens_.spelling(token) == word; }
  bool skipIf(bool matches) {
    next_ += matches ? 1 : 0;
    return matches;
  }
  bool accept(int kind) { return skipIf(peek().kind == kind); }
  bool acceptWord(std::string_view word) { return skipIf(isWord(peek(), word)); }
  bool acceptSemicolons() {
    const int first = next_;
    while (accept(';')) {
    }
    return next_ > first;
  }

  Value fail(const char* cause, const Token& token, int number = 0) {
    if (fault_.cause == nullptr) {
      fault_.cause = token.kind == kUnreadable ? token.cause : cause;
      fault_.start = token.start;
      fault_.length = token.length;
      fault_.number = number;
    }
    return 0;
  }

  // A value is complete, and what follows it does not belong there.
  void failAfterValue(const char* usualCause) {
    const Token& token = peek();
    const char* cause = usualCause;
    if (token.kind == '=') {
      cause = "equals";
    } else if (token.kind == ')') {
      cause = "unopenedBracket";
    } else if (token.kind == ',' || token.kind == ':') {
      cause = "misplaced";
    }
    fail(cause, token);
  }

  bool startsAssignment() const {
    const int skipped = isWord(peek(), "int") ? 1 : 0;
    return peek(skipped).kind == kName && peek(skipped + 1).kind == '=' && !isKeyword(peek(skipped));
  }
  bool startsStatementOnNewLine() const { return peek().startsLine && (startsAssignment() || isKeyword(peek())); }
  bool isKeyword(const Token& token) const { return isWord(token, "int") || isWord(token, "return"); }

  Value assignment() {
    acceptWord("int");
    const std::string_view name = tokens_.spelling(peek());
    next_ += 2;
    const Value value = expression();
    variables_.push_back({name, value});
    if (!acceptSemicolons() && peek().kind != kEnd && !startsStatementOnNewLine()) {
      const bool startsStatement = peek().startsLine || startsAssignment() || isKeyword(peek());
      failAfterValue(startsStatement ? "missingSemicolon" : "missingOperator");
    }
    return value;
  }

  // Reads what the last token opened. Brackets, signs and choices each have the whole depth to themselves.
  Value nested(int& depth, Value (Parser::*read)()) {
    if (++depth > kDeepestNesting) {
      fail("tooDeep", tokens_[next_ - 1], kDeepestNesting);
    }
    const Value value = (this->*read)();
    --depth;
    return value;
  }

  Value expression() {
    const Value condition = binary(1);
    const Token& question = peek();
    if (!accept('?')) {
      return condition;
    }
    const Value chosen = nested(choices_, &Parser::expression);
    if (!accept(':')) {
      fail(peek().kind == '=' ? "equals" : "missingColon", peek().kind == kEnd ? question : peek());
    }
    const Value otherwise = expression();
    return program_.add(Operation::Select, chosen, otherwise, condition);
  }

  Value binary(int weakest) {
    Value left = unary();
    while (precedenceOf(peek().kind) >= weakest) {
      const int token = tokens_[next_++].kind;
      const Value right = binary(precedenceOf(token) + 1);
      left = applyBinary(program_, token, left, right);
    }
    return left;
  }

  // C would read `--a` and `a++` as changes to `a`, so they must not pass for two signs.
  void refuseIncrement(int first) {
    const Token& one = tokens_[first];
    const Token& other = tokens_[first + 1];
    if ((one.kind == '+' || one.kind == '-') && other.kind == one.kind && other.start == one.start + 1) {
      fail("increment", {one.kind, one.start, 2});
    }
  }

  Value unary() {
    const int token = peek().kind;
    if (token != '-' && token != '+' && token != '~' && token != '!') {
      return primary();
    }
    if (peek(2).kind == kName) {
      refuseIncrement(next_);
    }
    ++next_;
    return applyUnary(program_, token, nested(signs_, &Parser::unary));
  }

  Value primary() {
    const Token& token = peek();
    if (accept(kNumber)) {
      return program_.constant(token.number);
    }
    if (accept('(')) {
      const Value value = nested(brackets_, &Parser::expression);
      closeBracket();
      return value;
    }
    if (accept(kName)) {
      return named(token);
    }
    refuseIncrement(std::max(0, next_ - 2));
    return fail("missingValue", token);
  }

  void closeBracket() {
    if (accept(')')) {
      return;
    }
    const Token& token = peek();
    const bool isValue = (token.kind == kName || token.kind == kNumber || token.kind == '(') && !token.startsLine;
    const char* cause = isValue ? "missingOperator" : "missingBracket";
    fail(token.kind == '=' ? "equals" : cause, token);
  }

  Value named(const Token& token) {
    const Variable* variable = nullptr;
    for (const Variable& known : variables_) {
      variable = isWord(token, known.name) ? &known : variable;
    }
    for (const Function& function : kFunctions) {
      if (isWord(token, function.name) && (variable == nullptr || peek().kind == '(')) {
        return call(function, token);
      }
    }
    return variable == nullptr ? failAsUnknown(token) : variable->value;
  }

  Value call(const Function& function, const Token& name) {
    Arguments arguments{};
    int count = 0;
    if (accept('(') && !accept(')')) {
      do {
        arguments[count++ % arguments.size()] = nested(brackets_, &Parser::expression);
      } while (accept(','));
      closeBracket();
    }
    return count == function.arguments ? function.apply(program_, arguments)
                                       : fail("arguments", name, function.arguments);
  }

  Value failAsUnknown(const Token& token) {
    if (isKeyword(token)) {
      return fail("misplaced", token);
    }
    if (isWord(token, "if") || isWord(token, "else") || isWord(token, "for") || isWord(token, "while")) {
      return fail("statement", token);
    }
    if (peek().kind == kName && !peek().startsLine && peek(1).kind == '=') {
      return fail("type", token);
    }
    int least = INT32_MAX;
    const auto consider = [&](std::string_view name) {
      const int distance = spellingDistance(tokens_.spelling(token), name);
      if (distance < least) {
        least = distance;
        fault_.nearest.clear();
        for (const char letter : name) {
          fault_.nearest.push_back(letter);
        }
      }
    };
    if (peek().kind == '(') {
      for (const Function& function : kFunctions) {
        consider(function.name);
      }
      return fail("unknownFunction", token);
    }
    for (const Variable& variable : variables_) {
      consider(variable.name);
    }
    return fail("unknownName", token);
  }

  Tokens tokens_;
  Program& program_;
  Fault& fault_;
  // A later one hides an earlier one of the same name.
  std::vector<Variable> variables_;
  int next_ = 0;
  int brackets_ = 0;
  int signs_ = 0;
  int choices_ = 0;
};

} // namespace

Fault parse(Text text, Names inputs, Program& program) {
  Fault fault;
  if (text.size() > kLongestRule) {
    fault = {"tooLong", kLongestRule, 1, kLongestRule};
  } else {
    program.result = Parser(text, inputs, program, fault).rule();
  }
  locate(fault, text);
  return fault;
}

} // namespace glowtable::rules
