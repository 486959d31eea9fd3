#include "rules/parser.h"

#include "rules/statements.h"

namespace glowtable::rules {

namespace {

class Parser : StatementParser {
public:
  Parser(Text text, Names inputs, Program& program, Fault& fault)
      : StatementParser(text, program, fault), inputs_(inputs) {
    for (Value input = 0; input < std::ssize(inputs); ++input) {
      variables_.push_back({inputs[input], {input, kInt}, flow_.always});
    }
    program.result = program.firstFault = program.dividesByZero = flow_.never;
  }

  void rule() {
    if (peek().kind == kEnd) {
      fail("empty", peek());
    }
    outerStatements(kEnd);
  }

private:
  // Those of the rule, or of the function around it, up to the result.
  void outerStatements(int closer) {
    while (peek().kind == ';' || (startsStatement(0) && !isWord(peek(), "return"))) {
      if (!isInFunction_ && startsFunction()) {
        return function();
      }
      statement();
    }
    if (peek().kind != closer && peek().kind != kEnd) {
      lastValue(closer);
    } else if (peek().kind == closer) {
      endWithoutValue();
    }
  }

  void lastValue(int closer) {
    refuseLoneElse();
    const int start = position();
    const bool isReturned = skipIf(isWord(peek(), "return"));
    give(isReturned ? assignedValue() : expression());
    int ends = 0;
    while (peek(ends).kind == ';') {
      ++ends;
    }
    const bool isLast = peek(ends).kind == closer || peek(ends).kind == kEnd;
    // Without `return`, a function of C gives nothing.
    if (!isReturned && (isInFunction_ || (!isLast && peek(ends).kind != '}'))) {
      return failAsUnused(start);
    }
    while (accept(';')) {
    }
    if (isLast) {
      return;
    }
    refuseLoneElse();
    if (peek().kind != '}' && (ends > 0 || endsStatement(0))) {
      failAfterChoice("afterResult");
    }
    failAfterValue("missingOperator");
  }

  // Outside a function, the result is what the name that was last assigned holds at the end.
  void endWithoutValue() {
    if (last_.name != nullptr && !isInFunction_) {
      const Variable& variable = variables_[last_.variable];
      if (!variable.isInScope) {
        failWhere(flow_.negated(variable.exists), "innerName", *last_.name);
        flow_.reached = flow_.both(flow_.reached, variable.exists);
      }
      give(read(last_.variable, *last_.name));
    } else if (flow_.reached == flow_.always) {
      fail("noResult", peek());
    } else {
      failWhere(flow_.always, "sometimesNoResult", peek());
    }
  }

  bool startsFunction() const {
    int ahead = 0;
    while (typeWord(ahead) != nullptr) {
      ++ahead;
    }
    return ahead > 0 && peek(ahead).kind == kName && peek(ahead + 1).kind == '(' && peek(ahead + 2).kind != kNumber;
  }

  void function() {
    const WrittenType written = writtenType();
    const Token& name = take();
    refuseCallsOf(name);
    isInFunction_ = true;
    resultType_ = written.isAuto ? kInt : written.type;
    for (Variable& outside : variables_) {
      outside.isStatic |= outside.isDeclared;
    }
    blockStart_ = static_cast<int>(variables_.size());
    parameters();
    const Token& opener = peek();
    if (opener.kind == ';' && peek(1).kind == '{') {
      fail("endedFunction", opener);
    }
    if (!accept('{')) {
      fail("bareFunction", name);
    }
    outerStatements('}');
    if (!accept('}')) {
      fail("missingBrace", opener);
    }
    while (accept(';')) {
    }
    if (peek().kind != kEnd) {
      fail("afterFunction", peek());
    }
  }

  // Only the engine calls the function. One that the text calls is a helper, or has a test program around it.
  void refuseCallsOf(const Token& name) {
    for (int ahead = 0; peek(ahead).kind != kEnd; ++ahead) {
      if (isWord(peek(ahead), "main") && peek(ahead + 1).kind == '(') {
        fail("main", peek(ahead));
      }
    }
    int depth = 0;
    for (int ahead = 0; peek(ahead).kind != kEnd && (depth > 0 || peek(ahead).kind != ';'); ++ahead) {
      const Token& token = peek(ahead);
      depth += static_cast<int>(token.kind == '{') - static_cast<int>(token.kind == '}');
      if (token.kind == '}' && depth == 0) {
        if (isMentioned(name, position() + ahead)) {
          fail("helper", name);
        }
        return;
      }
      if (isWord(token, tokens_.spelling(name)) && (peek(ahead + 1).kind == '(' || peek(ahead + 1).kind == '<')) {
        fail("recursion", name);
      }
    }
  }

  // Each takes the input of its name. If there is only one of each, the name is free.
  void parameters() {
    take();
    skipIf(isWord(peek(), "void") && peek(1).kind == ')');
    for (bool isFirst = true; !accept(')') && peek().kind != kEnd; isFirst = false) {
      if (!isFirst && !accept(',')) {
        fail("missingBracket", peek());
      }
      const WrittenType written = writtenType();
      const Token& name = declaredName();
      Value input = 0;
      while (input < std::ssize(inputs_) && !isWord(name, inputs_[input])) {
        ++input;
      }
      if (inputs_.size() == 1 && isFirst && peek().kind == ')') {
        input = 0;
      } else if (input == std::ssize(inputs_)) {
        return failAsNoInput(name);
      }
      Variable variable = declared(name, written);
      initialise(variable, written, {input, kInt});
      variables_.push_back(variable);
    }
  }

  void failAsNoInput(const Token& name) {
    std::vector<char> list;
    for (const std::string_view input : inputs_) {
      for (const char letter : input) {
        list.push_back(letter);
      }
      list.push_back(' ');
    }
    failWith({"parameter", {list.data(), list.size()}}, name);
  }

  Names inputs_;
  bool isInFunction_ = false;
};

} // namespace

Fault parse(Text text, Names inputs, Program& program) {
  Fault fault;
  if (text.size() > kLongestRule) {
    fault.cause = "tooLong";
    fault.start = fault.number = kLongestRule;
    fault.length = 1;
  } else {
    for (std::size_t i = 0; i < inputs.size(); ++i) {
      program.add(Operation::Input, 0, 0);
    }
    Parser(text, inputs, program, fault).rule();
  }
  locate(fault, text);
  for (Fault& possible : program.faults) {
    locate(possible, text);
  }
  return fault;
}

} // namespace glowtable::rules
