// Seeded random rules over `a` and `b` in the grammar of release 0.1.0. They reuse a few names, so that declarations
// hide one another, and many end inside a branch. The release refused some of them.

const TYPES = ["int", "uint8_t", "std::int8_t", "unsigned", "const int", "auto", "auto uint8_t", "short auto", "bool"];
const OPERATORS = ["+", "-", "*", "<<", ">>", "&", "<", "==", "&&", "- -", "+\n"];

export function randomReleasedRule({ pick, between }) {
  const name = () => pick(["a", "b", "x", "y"]);
  const value = (depth = 2) =>
    depth === 0
      ? pick([name(), name(), "3", "200"])
      : pick([
          () => value(0),
          () => `${value(depth - 1)} ${pick(OPERATORS)} ${value(depth - 1)}`,
          () => `${value(depth - 1)} * 99 - ${value(0)}`,
          () => `(uint8_t) (${value(depth - 1)})`,
          () => `min(${value(depth - 1)}, ${value(0)})`,
          () => `${value(0)} ? ${value(0)} : ${value(0)}`,
        ])();
  const end = () => pick([";", "; ", "\n", "; // a\n"]);
  const declarator = () => name() + (between(0, 9) ? ` = ${between(0, 9) ? "" : `${name()} = `}${value()}` : "");
  const declaration = () => `${pick(TYPES)} ${declarator()}${between(0, 3) ? "" : `, ${declarator()}`}${end()}`;
  const change = () =>
    pick([`${name()} ${pick(["=", "+=", "<<="])} ${value()}${end()}`, `${name()}++;`, `--${name()};`]);
  const body = (depth) => (between(0, 2) ? `{ ${statements(depth)}}` : statement(depth));
  const choice = (depth) => `if (${value(1)}) ${body(depth)}${between(0, 2) ? "" : ` else ${body(depth)}`}`;
  function statement(depth) {
    const kind = between(0, depth ? 19 : 10);
    if (kind < 10) return kind < 7 ? declaration() : change();
    if (kind === 10) return `if (${value(1)}) return ${value()};`;
    return kind < 19 ? choice(depth - 1) : `{ ${statements(depth - 1)}}`;
  }
  const statements = (depth) => Array.from({ length: between(1, 3) }, () => statement(depth)).join("");
  return `${pick(["int x = a + 1, y = 7;", "x = b; y = a - 2\n"])}${statements(2)}${pick(["", "", "return x + y + a * b"])}`;
}
