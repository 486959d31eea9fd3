// Seeded random rules that are loose at the level of tokens and lines: signs run together, names hide each other, and
// comments, macros and line breaks fall anywhere. Many are refused, and some are not C. What C leaves undefined
// here, such as `int a = a`, must be refused.

const TYPES = ["int", "int", "unsigned", "uint8_t", "int8_t", "short", "uint16_t", "bool", "auto int", "const int"];
const NUMBERS = "0 1 2 7 255 0xE 0b11 3u 2147483647 0x80000000 0xFC000000 0xffffffff 0XF0000000u".split(" ");
const RARE_NUMBERS = ["2147483648", "4294967295", "4294967295u", "1L", "010", `0b1${"0".repeat(31)}`];
const OPERATORS = "+ - + - + - * & | ^ < >= == && ||".split(" ");
const RARE_GAPS = ["\n", "\n", "\r\n", "/* -- */", "/*\n*/", " // x++\n", " // \\\n- 1\n", "\\\n", "/* *\\\n/ - /* */"];
/** Where a `;` may be typed as a line break. */
const END = Symbol("end");

export function typist(random) {
  const oneIn = (count) => random.between(1, count) === 1;
  const some = (least, most, make) => Array.from({ length: random.between(least, most) }, make).flat();

  function operand(names, depth) {
    const inner = () => expression(names, depth - 1);
    const signs = oneIn(4) ? some(1, 2, () => random.pick([..."--++~!"])) : [];
    const forms = [
      () => ["(", ...inner(), ")"],
      () => [
        "(",
        "(",
        ...inner(),
        ")",
        ...random.pick([
          [">>", "26"],
          ["<<", "21"],
          ["/", "7"],
          ["%", "5"],
        ]),
        ")",
      ],
      () => ["(", random.pick(TYPES.slice(0, 8)), ")", ...operand(names, 0)],
      () => [random.pick(["min", "max"]), "(", ...inner(), ",", ...inner(), ")"],
      () => ["clamp", "(", ...inner(), ",", ...operand(names, 0), ",", ...operand(names, 0), ")"],
      () => ["abs", "(", ...inner(), ")"],
      () => ["(", ...inner(), "?", ...inner(), ":", ...inner(), ")"],
    ];
    if (depth > 0 && oneIn(3)) return [...signs, ...random.pick(forms)()];
    return [...signs, random.pick(oneIn(3) ? (oneIn(12) ? RARE_NUMBERS : NUMBERS) : names)];
  }

  const expression = (names, depth = 1) => [
    ...operand(names, depth),
    ...some(0, 2, () => [random.pick(OPERATORS), ...operand(names, depth)]),
  ];

  /** A declaration adds to `names`. */
  function statement(names, depth, mayDeclare = true) {
    const name = random.pick(names);
    const count = random.pick(["++", "--"]);
    const branch = () => (oneIn(2) ? block(names, depth - 1) : statement(names, depth - 1, false));
    const kind = random.between(mayDeclare ? 0 : 2, depth > 0 ? 10 : 6);
    if (kind <= 1) {
      const fresh = random.pick(depth < 2 ? [..."abxyz"] : [..."xyzuvw"]);
      const value = expression(names.filter((known) => known !== fresh || oneIn(4)));
      names.push(fresh);
      return [...(oneIn(15) ? ["static"] : []), random.pick(TYPES), fresh, "=", ...value, END];
    }
    if (kind <= 3) return [name, random.pick(["=", "=", "+=", "-=", "^="]), ...expression(names), END];
    if (kind <= 5) return [...(oneIn(2) ? [name, count] : [count, name]), END];
    if (kind === 6) return depth < 2 && oneIn(2) ? ["return", ...expression(names), END] : [";"];
    if (kind === 7) return block(names, depth - 1);
    return ["if", "(", ...expression(names, 0), ")", ...branch(), ...(oneIn(2) ? ["else", ...branch()] : [])];
  }

  function block(outer, depth) {
    const names = [...outer];
    return ["{", ...some(1, 2, () => statement(names, depth)), "}"];
  }

  /** The tokens as they were typed, and the same with every `;`. */
  function typed(tokens, { dropsEnds }) {
    const forms = ["", ""];
    for (const [i, token] of tokens.entries()) {
      const runsOn = token !== END && tokens[i + 1] !== END && /\w$/.test(token) && /^\w/.test(tokens[i + 1] ?? "");
      const gap = (oneIn(25) ? random.pick(RARE_GAPS) : random.pick(["", " "])) + (runsOn ? " " : "");
      forms[0] += token === END ? `${dropsEnds && oneIn(2) ? "" : ";"}\n` : token + gap;
      forms[1] += token === END ? ";\n" : token + gap;
    }
    return forms;
  }

  function lines(names, { hasResult = true } = {}) {
    const start = some(1, 3, () => statement(names, 2));
    const sum = [...new Set(names)].flatMap((name, i) => [name, "*", `${2 * i + 3}`, "+"]);
    return hasResult ? [...start, "return", ...sum, "(", ...expression(names), ")", END] : start;
  }

  /** A macro is text, so `N * 3` is not `(1 + 2) * 3`. */
  function macros(names) {
    return some(0, 2, (_, i) => {
      const value = expression(names, 0).join(random.pick([" ", " ", " \\\n ", " /*\n*/ "]));
      names.push(`N${i}`);
      return `${random.pick(["#define", " # define"])} N${i} ${value}${random.pick(["", " // N"])}\n`;
    }).join("");
  }

  return {
    /** A function's body, as it was typed and with every `;`. */
    body: (options) => typed(lines([..."abc"], options), { dropsEnds: oneIn(2) }),
    /** A whole file that defines `f`, and the names of its parameters. */
    file() {
      const parameters = random.pick(["abc", "cab", "bca", "cba", "ca", "bc"]).split("");
      const names = [...parameters];
      const top = `${random.pick(["", "#include <stdint.h>\n", '#include "stdio.h" // x\n'])}${macros(names)}`;
      const outside = oneIn(3) ? `${random.pick(["static ", ""])}${random.pick(TYPES.slice(0, 8))} g = 300;\n` : "";
      if (outside) names.push("g");
      const type = () => random.pick(TYPES.slice(0, 8));
      const head = `${random.pick(["", "static ", "static inline "])}${type()} f(${parameters.map((name) => `${type()} ${name}`)})`;
      const [body] = typed(lines(names), { dropsEnds: false });
      return { text: `${top}${outside}${head} {\n${body}}\n`, parameters };
    },
  };
}
