#pragma once

#include "figures/shared/json.h"
#include "rules/fault.h"

namespace glowtable {

// Writes a RuleFault of web/engine/rules/fault.ts. Its cause is empty if the rule is good.
inline void reportFault(Json& json, const char* key, const rules::Fault& fault) {
  std::vector<char> nearest = fault.nearest;
  nearest.push_back(0);
  json.object(key).word("cause", fault.cause == nullptr ? "" : fault.cause);
  json.integer("line", fault.line).integer("column", fault.column);
  json.integer("start", fault.start).integer("length", fault.length);
  json.integer("number", fault.number).word("nearest", nearest.data()).end();
}

} // namespace glowtable
