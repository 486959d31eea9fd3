// Reads expressions by recursive descent, and keeps the variables that they read. statements.h adds the rest.
// After a fault every token reads as the end, so the descent unwinds with no checks on the way.
#pragma once

#include "rules/flow.h"
#include "rules/tokens.h"
#include "rules/unknown_names.h"
#include "rules/vocabulary.h"

namespace glowtable::rules {

class ExpressionParser {
protected:
  struct Variable {
    std::string_view name;
    Typed held;
    // A truth.
    Value hasValue = 0;
    bool isConst = false;
    // With no type before it, a name outlives its block.
    bool isDeclared = false;
    // C would keep it from one input to the next.
    bool isStatic = false;
    bool isInScope = true;
    // A truth: where its declaration was reached.
    Value exists = 0;
    // It hides a name of an outer block while its own value is worked out.
    bool isHiding = false;
  };

  struct WrittenType {
    Type type;
    bool isConst = false;
    bool isStatic = false;
    bool isAuto = false;
  };

  // The program's inputs are already its first steps.
  ExpressionParser(Text text, Program& program, Fault& fault)
      : tokens_(text), program_(program), flow_(program), fault_(fault) {}

  const Token& peek(int ahead = 0) const { return tokens_[fault_.cause == nullptr ? next_ + ahead : INT32_MAX]; }
  int position() const { return next_; }
  const Token& take() { return tokens_[next_++]; }
  bool skipIf(bool matches) {
    next_ += matches ? 1 : 0;
    return matches;
  }
  bool accept(int kind) { return skipIf(peek().kind == kind); }
  bool isWord(const Token& token, std::string_view word) const { return tokens_.spelling(token) == word; }
  // Only `int` and `return` are reserved. C's other words may name a variable, as stored rules are free to do.
  bool isReserved(const Token& token) const { return isWord(token, "int") || isWord(token, "return"); }
  bool isUsedAsName(int ahead) const;
  bool isKeyword(int ahead, std::string_view word) const { return isWord(peek(ahead), word) && !isUsedAsName(ahead); }
  const TypeWord* typeWord(int ahead) const;
  bool startsValue(int ahead) const;

  Typed fail(const char* cause, const Token& token, int number = 0);
  Typed failWith(const Advice& advice, const Token& token);
  void suggest(std::string_view text);
  // A value is complete, and what follows it does not belong there.
  void failAfterValue(const char* usualCause);
  // For a fault that only some cells may have. It counts where the truth holds and the statement is reached.
  void failWhere(Value truth, const char* cause, const Token& token);
  // Counts a level that the last token opened.
  void descend(int& depth);

  // Its place in `variables_`, or -1.
  int find(const Token& name) const;
  Typed read(int variable, const Token& name);
  // Of the name that was just taken.
  Typed failAsUnknown(const Token& name);
  // Fails if the name there is another language's word, or a keyword with a slip in it.
  void refuseMisspelling(int ahead);

  WrittenType writtenType();
  Typed expression();
  // What a `(` has opened, and its `)`.
  Typed bracketed();
  Typed combine(int token, Typed left, Typed right);
  Value truthOf(Typed value) { return convert(program_, value, kBool).value; }

  Tokens tokens_;
  Program& program_;
  Flow flow_;
  // A later one hides an earlier one of the same name.
  std::vector<Variable> variables_;

private:
  Typed nested(int& depth, Typed (ExpressionParser::*parse)());
  Typed binary(int weakest);
  Typed unary();
  Typed primary();
  Typed named();
  Typed call(const Function& function, const Token& name);
  Type castType(int closer);
  void closeBracket();
  void refuseStray();
  void refuseAssigningBranch();

  Fault& fault_;
  int next_ = 0;
  // Each has the whole depth to itself.
  int brackets_ = 0;
  int signs_ = 0;
  int choices_ = 0;
};

} // namespace glowtable::rules
