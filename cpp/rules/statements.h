// Reads statements, and keeps the result that they give. parser.cpp puts them together as a rule.
#pragma once

#include "rules/expressions.h"

namespace glowtable::rules {

class StatementParser : protected ExpressionParser {
protected:
  using ExpressionParser::ExpressionParser;

  bool startsStatement(int ahead) const;
  bool endsStatement(int ahead) const;
  void statement();
  // As in `r = g = b = 0`.
  Typed assignedValue();
  const Token& declaredName();
  Variable declared(const Token& name, const WrittenType& written) const;
  void initialise(Variable& variable, const WrittenType& written, Typed value);
  void give(Typed value);
  // The expression from `start` is complete, and is not the result.
  void failAsUnused(int start);
  bool isMentioned(const Token& name, int from) const;
  // What follows is out of place because an `if` ended early, perhaps at a `;` straight after its test.
  void failAfterChoice(const char* cause);
  void refuseLoneElse();

  // What was last assigned, unless a `return` or a bare declaration came after it.
  struct {
    int variable = 0;
    const Token* name = nullptr;
  } last_;
  Type resultType_ = kInt;
  // The first of `variables_` that belongs to the innermost block.
  int blockStart_ = 0;

private:
  bool startsAssignment(int ahead) const;
  bool startsIncrement(int ahead) const;
  bool startsDeclaration(int ahead) const;
  void endStatement();
  void body();
  void choice();
  void declaration();
  Typed assignment();
  Typed increment();
  Typed change(const Token& name, int sign, Typed by);
  Typed store(const Token& name, Typed value);

  const Token* emptyBranch_ = nullptr;
  int bodies_ = 0;
  int chained_ = 0;
};

} // namespace glowtable::rules
