// The rule language alone, for engine.tabulate and the lab.
#include "bindings/exchange.h"
#include "figures/shared/rule_report.h"
#include "rules/rule.h"

#include <cstring>

namespace glowtable {

namespace {

std::vector<int> results;

// Inputs: the rule's code points; its inputs' names, each ending in a 0.
rules::Rule ruleOfInputs() {
  const auto letters = inputAs<char>(1);
  std::vector<const char*> names;
  for (std::size_t i = 0; i < letters.size(); i += std::strlen(&letters[i]) + 1) {
    names.push_back(&letters[i]);
  }
  return {inputAs<int>(0), names};
}

View faultOf(const rules::Rule& rule) {
  Json json;
  reportFault(json, nullptr, rule.fault());
  return viewOf(keep(std::move(json)).text());
}

// A third input: each name's count.
View tabulate(int cells) {
  const rules::Rule rule = ruleOfInputs();
  if (rule.isValid()) {
    results.resize(cells);
    rule.tabulate(inputAs<int>(2), results);
  }
  return faultOf(rule);
}

// A third input: each name's value for every cell, one name after another.
View evaluate(int cells) {
  const rules::Rule rule = ruleOfInputs();
  std::vector<rules::Column> columns;
  for (auto rest = inputAs<int>(2); !rest.empty(); rest = rest.subspan(cells)) {
    columns.push_back(rest.first(cells));
  }
  results = rule.evaluate(columns, cells);
  return faultOf(rule);
}

View lastResults() { return viewOf(results); }

} // namespace

EMSCRIPTEN_BINDINGS(rules) {
  emscripten::function("tabulate", &tabulate);
  emscripten::function("evaluate", &evaluate);
  emscripten::function("results", &lastResults);
}

} // namespace glowtable
