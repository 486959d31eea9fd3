//     rule      = { statement } [ [ "return" ] expression [ ";" ] | function ]
//     function  = type name "(" [ type name { "," type name } ] ")" "{" { statement } "}"
//     statement = "{" { statement } "}" | "if" "(" expression ")" statement [ "else" statement ]
//               | [ declaration | assignment { "," assignment } | "return" expression ] ";"
#pragma once

#include "rules/fault.h"
#include "rules/program.h"

namespace glowtable::rules {

// The names of a rule's inputs.
using Names = std::span<const char* const>;

// Returns the first fault. If there is one, the program is of no use.
Fault parse(Text text, Names inputs, Program& program);

} // namespace glowtable::rules
