import assert from "node:assert/strict";
import { test } from "node:test";
import { engine } from "../engine/support/engine.js";

const resultOf = async (rule) => (await engine.tabulate(rule, {}))[0];
const nested = (opener, closer, depth) => `${opener.repeat(depth)}7${closer.repeat(depth)}`;

test("the overlap rule, however it is typed, wraps and then clamps", async () => {
  const expected = Int32Array.from({ length: 65536 }, (_, i) => Math.min(((i >> 8) + (i & 255)) % 256, 63));
  for (const rule of [
    "min((destination + texel) & 255, 63)",
    "    sum         = (destination + texel) & 255\n    destination = min(sum, 63)\n",
    "sum = destination +\r\n texel\r\nsum = sum\r\n& 0XfF\r\nreturn sum > 63 ? 63 : sum",
    "int sum = destination + texel\rint max = 0b111111;; return min(sum % 256, max);",
    "\uFEFF// wrap\u2028sum\u00A0=\t(destination − -texel × 1) & 255 /* then\nclamp */ x = sum ≥ 63 ? 63 : sum // ’é😀",
    "ｍｉｎ（（destination– -texel÷1） « 24 » 24 ＆ ２５５，\u300063）",
    "/∗ from a PDF ∗/ 𝑚𝑖𝑛((destination ∗ 2 ∕ 2 + texel ≪ 1 ≫ 1 ∣ 0) & ∼−256, 63)",
    "uint8_t sum = destination + texel; return sum > 63 ? 63 : sum;",
    "const int sum = (destination + texel) & 255;\nconst int value = std::min(sum, 63);",
    "auto sum = static_cast<std::uint8_t>(destination); sum += texel; return std::min<int>(sum, 63);",
    "unsigned char sum = destination\nsum += texel\nif (sum > 63) sum = 63",
    "int sum = (uint8_t)(destination + texel), r;\nif (sum > 63) r = 63;\nelse if (sum <= 63) r = sum;\nreturn r;",
    "int sum = destination + texel;\nif (sum > 255) { sum -= 256; }\nif (sum > 63) return 63;\nif (sum < 64) return sum;",
    "sum = (destination + texel) % 256\nif (sum < 63) kept = sum\nelse kept = 63\nreturn kept",
    "#include <stdint.h>\n#define MAX 63 // the top\nstatic const int BYTE = 255;\nmin((destination + texel) & BYTE, MAX)",
    "static inline uint8_t add(uint8_t texel, const uint8_t destination)\n{\n  texel += destination;\n  return min(texel, 63);\n};",
    "#include <algorithm>\nusing namespace std;\nconstexpr int kTop = 63;\nauto add(void) { return min(uint8_t(destination + texel), kTop); }",
    "#define BYTE \\\r\n  uint8_t\n#define TOP 60 + 3\nBYTE sum = destination + texel - 1\nsum++\nmin(sum, TOP)",
    "sum = destination + texel + 1\n--sum\nreturn sum = min(sum & 255, 63)",
  ]) {
    assert.deepEqual(await engine.tabulate(rule, { destination: 256, texel: 256 }), expected, rule);
  }
});

test("worked values, where C has none or rounding matters", async () => {
  for (const [rule, value] of [
    ["7 / 0 + 7 % 0", 0],
    ["(int)0x80000000 / -1", -(2 ** 31)],
    ["(-2147483647 - 1) % -1", 0],
    ["4294967295u", -1],
    ["-7 / 2", -3],
    ["-7 >> 1", -4],
    ["1 << 33", 2],
    ["5- -3", 8],
    ["7u / 0 + 7u % 0", 0],
    ["0x80000000 >> 31", 1],
    ["pixel = 0x07E0; ((pixel << 21) & 0xFC000000) >> 26", 63],
    ["0xE+1", 15],
    ["x = 2; x++\nx", 3],
    ["x = 2; y = 3\n++x", 3],
    ["x = 2; y = 3\n- x", 1],
    ["x = 2 // \\\nx = 3\nreturn x", 2],
    ["#define N 1 + 2\nN * 3", 7],
    ["x = 2\n#define x (x + 1)\nreturn x", 3],
    ["x = 1; if (x) { int y = 5; }", 5],
    ["x = 1; { uint8_t x = x = 258; } { int y = 2; int y = y + x; return y; }", 3],
    ["auto int x = 1u; x - 2 < 0", 1],
    ["0x80000000u >> 63", 1],
    ["int r, g, b; r = g = b = 2; r + g + b", 6],
    [`x = 0; ${"if (x) x = 1; else ".repeat(100)}x = 7`, 7],
    [`x = 0\n${"x++\n".repeat(490)}`, 490],
    ["sqrt(2147395599)", 46339],
    ["sqrt(-4)", 0],
    ["sin(-64)", -256],
    ["cos(32)", 181],
    ["atan2(0, 0)", 0],
    ["atan2(0x80000000, 0)", 192],
    ["rgb(300, 128, -5)", 0xff8000],
    [nested("(", ")", 64), 7],
    [nested("-abs(", ")", 64), -7],
    [nested("(1?", ":0)", 64), 7],
    [`${"0?0:".repeat(499)}7`, 7],
    [`${"1+".repeat(999)}1 `, 1000],
    [`7//${"😀".repeat(1997)}`, 7],
  ]) {
    assert.equal(await resultOf(rule), value, rule);
  }
});

test("C's own words may be names, and a name may be declared again", async () => {
  for (const [rule, value] of [
    ["short = 3; const = 4; (short) - const", -1],
    ["if = 2\nelse = 3; if * else", 6],
    ["int unsigned = 1; int char = 2; auto = 3; uint8_t = 300; unsigned + char + auto + uint8_t", 306],
    ["true = 5; std = 6; float = 7; true ? std : float", 6],
    ["int x = 1; int x = x + 1; x", 2],
  ]) {
    assert.equal(await resultOf(rule), value, rule);
  }
});

test("the only parameter takes the only input, whatever its name", async () => {
  assert.deepEqual([...(await engine.tabulate("bool f(int x) { return 2 * x; }", { sum: 3 }))], [0, 1, 1]);
});

test("a name is suggested only if it is close, or begins with what was typed", async () => {
  for (const [rule, nearest] of [
    ["dest", "destination"],
    ["Destinaton", "destination"],
    ["texle", "texel"],
    ["pixel"],
    ["x"],
    ["add"],
    ["cost - 1"],
    ["retrun texel", "return"],
    ["clmap(1, 2, 3)", "clamp"],
    ["saturate(1)"],
  ]) {
    const { message } = await engine.tabulate(rule, { destination: 1, texel: 1 }).catch((error) => error);
    assert.match(message, new RegExp(`Unknown \\w+ “\\w+”\\.${nearest ? ` The nearest is “${nearest}”\\.` : ""}$`));
  }
});

test("atan2 gives the nearest of 256 directions", async () => {
  for (const [i, value] of (await engine.tabulate("atan2(y - 100, x - 100)", { y: 201, x: 201 })).entries()) {
    const exact = (128 / Math.PI) * Math.atan2(Math.floor(i / 201) - 100, (i % 201) - 100);
    assert.ok(value >= 0 && value <= 255 && Math.abs(((value - exact + 384) % 256) - 128) < 0.5001, `cell ${i}`);
  }
});

test("the last name runs fastest, in tables of any shape", async () => {
  const shapes = [1, 2, 3, 64, 255, 256, 257, 600];
  for (const [a, b, c] of [...shapes.flatMap((b) => shapes.map((c) => [3, b, c])), [1, 2048, 2048]]) {
    const table = await engine.tabulate(`(a * ${b} + b) * ${c} + c`, { a, b, c });
    assert.ok(table.length === a * b * c && table.every((value, i) => value === i), `${a} x ${b} x ${c}`);
  }
});

test("a bad rule gets its line, column and cause, and the next call works", async () => {
  for (const [rule, line, column, cause] of [
    [" // nothing", 1, 1, "is empty"],
    ["a + texl", 1, 5, "Unknown name “texl”. The nearest is “texel”"],
    ["sum = a\r\n\r\nx = /*😀*/ SUM", 3, 11, "The nearest is “sum”"],
    ["x = x", 1, 5, "Unknown name “x”"],
    ["Min(a, 1)", 1, 1, "Unknown function “Min”. The nearest is “min”"],
    ["min(a)", 1, 1, "takes 2 arguments"],
    ["1 + clamp(1, 2, 3, 4, 5, 6)", 1, 5, "takes 3 arguments"],
    ["sqrt a", 1, 1, "takes one argument"],
    ["min((a + 1 & 255, 63)", 1, 17, "closing bracket"],
    ["(a + 1\n", 1, 7, "closing bracket"],
    ["a + 1)", 1, 6, "never opened"],
    ["(a = 1) ? 2 : 3", 1, 4, "write “==”"],
    ["a + 1 = 2", 1, 7, "write “==”"],
    ["a ? 1", 1, 3, "lacks its “:”"],
    ["a * 0.5", 1, 5, "0.5 is a fraction, and a rule has only integers, so even 1 / 2 is 0"],
    ["a > max ? 1 : 0", 1, 5, "Unknown name “max”."],
    ["a ? 1 : a = 2 ? 3 : 4", 1, 11, "write “==”"],
    ["int f(int a);", 1, 5, "in braces"],
    ["a * 0x0.8000", 1, 5, "is not a number"],
    ["a * .5f", 1, 5, ".5f is a fraction"],
    ["a * 0,5", 1, 6, "“,” does not belong"],
    ["a & 077", 1, 5, "077 as octal"],
    ["2a", 1, 1, "“2a” is not a number"],
    ["0x", 1, 1, "not a number"],
    ["0b12", 1, 1, "not a number"],
    ["4294967296", 1, 1, "32 bits"],
    ["a +", 1, 4, "missing at the end"],
    ["a + * 2", 1, 5, "value is missing before “*”"],
    ["2 (a + 1)", 1, 3, "operator is missing before “(”"],
    ["x = a y = x", 1, 7, "“;” is missing before “y”"],
    ["x = a\nx + 1", 2, 1, "“;” is missing"],
    ["return a + 1; a", 1, 15, "must come last"],
    ["a + 1; a", 1, 1, "write “a =” before"],
    ["a+++texel", 1, 2, "“++” needs a statement"],
    ["a++\n-1", 2, 1, "“;” is missing"],
    ["a * 2654435761 >> 24", 1, 5, "Write 2654435761u"],
    ["a \\\n+ te\\\nxl", 2, 3, "The nearest is “texel”"],
    ["if (a) { int x = 1; }", 1, 14, "only in the block"],
    ["int x = 1; if (a) int x = 2; else int x = 3;", 1, 39, "only in the block"],
    ["{ int a = a + 1; return a; }", 1, 11, "C reads the new “a”"],
    ["const int k = 1; int f() { int k = k; return k; }", 1, 36, "C reads the new “k”"],
    ["int x = x + 1", 1, 9, "read before it has a value"],
    ["static int n = 0; n++; n", 1, 19, "keep “n” from one input to the next"],
    ["static int n = a; n", 1, 12, "keep “n”"],
    ["int n = 0; int f(int a) { n += a; return n; }", 1, 27, "keep “n”"],
    ["int f(int a) { a = 1; }", 1, 23, "ends without a result"],
    ["int f(int a) { if (a) return 1; }", 1, 33, "For some inputs the rule ends"],
    ["int f(int a) { return a;", 1, 14, "closing “}”"],
    ["int f(int a) { return a; } a", 1, 28, "has already ended"],
    ["int f(int x, int y) { return x; }", 1, 11, "one of these: a, texel."],
    ["int min(int a) { return a ? min(a - 1, 0) : 0; }", 1, 5, "cannot call itself"],
    ["void f(int a) { a = 1; }", 1, 1, "no type “void”"],
    ["int f(int *a) { return *a; }", 1, 11, "no pointers"],
    ["#include <math.h>\nsqrt(a) * 2", 2, 1, "gives a fraction"],
    ["#include <stdint.h> a = 1;\na", 1, 21, "“a” does not belong"],
    ["#if 0\na\n#endif", 1, 1, "must be an #include"],
    ["a # half", 1, 3, "For a comment, write “//”"],
    [
      `#define A\n${[..."BCDEFGHIJKLMNOPQRSTUVWXYZ"].map((name, i) => `#define ${name} ${`${String.fromCharCode(65 + i)} `.repeat(9)}\n`).join("")}Z 1`,
      27,
      1,
      "too long",
    ],
    ["(a += 1) * 2", 1, 4, "“+=” needs a statement of its own"],
    ["1 + a >>= 1", 1, 7, "“>>=” needs a statement"],
    ["1 + --a", 1, 5, "“--” needs a statement"],
    ["return a++;", 1, 9, "“++” needs a statement"],
    ["total += 1", 1, 1, "Unknown name “total”"],
    ["a ** 2", 1, 3, "a * a"],
    ["pow(2, a)", 1, 1, "1 << n"],
    ["floor(a / 2)", 1, 1, "every value is an integer"],
    ["1 + round(a * 0.5)", 1, 5, "first add half"],
    ["a & F79E", 1, 5, "write 0xF79E"],
    ["switch (a) {}", 1, 1, "test ? this : that"],
    ["for (;;) a++;", 1, 1, "no loops"],
    ["if (a) 1", 1, 8, "Write return before it"],
    ["if (a) texel == 1;\nreturn texel;", 1, 14, "To assign, write “=”"],
    ["if (a = 1) return 2;", 1, 7, "write “==”"],
    ["if a > 1 return 2;", 1, 1, "must be in brackets"],
    ["if (a) {\n  return 2;", 1, 8, "closing “}”"],
    ["a = 1; else a = 2;", 1, 8, "“else” has no “if”"],
    ["if (a) { int x = 1; }\nreturn x;", 2, 8, "only in the block"],
    ["if (a) return 1;", 1, 17, "For some inputs the rule ends without a result"],
    ["int x;", 1, 7, ": The rule ends without a result"],
    ["int x; x + 1", 1, 8, ": “x” is read before it has a value"],
    ["int x; x++;", 1, 8, "before it has a value"],
    ["int x;\nif (a) x = 1;\nreturn x;", 3, 8, "For some inputs, “x” is read before"],
    ["const int x = 1; x += a;", 1, 18, "“x” is const"],
    ["char x = a", 1, 1, "unsigned char or signed char"],
    ["(const char)a", 1, 8, "unsigned char or signed char"],
    ["float x = 1", 1, 1, "no type “float”"],
    ["(unsigned long)a", 1, 11, "no type “long”"],
    ["const Fixed x = 1", 1, 7, "no type “Fixed”"],
    ["short uint8_t x = 1", 1, 7, "“uint8_t” does not belong"],
    ["int = 1", 1, 5, "name is missing"],
    [`${"{".repeat(65)}a = 1${"}".repeat(65)}`, 1, 65, "64 levels"],
    [`${"if(a)".repeat(65)}a = 1`, 1, 325, "64 levels"],
    [nested("(int)", "", 65), 1, 325, "64 levels"],
    ["a /* 2", 1, 3, "closing “*/”"],
    ["“a”", 1, 1, "quotation marks"],
    ["a — 1", 1, 3, "“—” (U+2014)"],
    ["a + 😀", 1, 5, "“😀” (U+1F600)"],
    ["a\0", 1, 2, "U+0000"],
    [nested("(", ")", 65), 1, 65, "64 levels"],
    [nested("abs(", ")", 65), 1, 260, "64 levels"],
    [nested("~", "", 1999), 1, 65, "64 levels"],
    [nested("1?", ":0", 65), 1, 130, "64 levels"],
    ["1".padEnd(2001), 1, 2001, "2000 characters"],
    ["(".repeat(50_000_000), 1, 2001, "2000 characters"],
  ]) {
    await assert.rejects(engine.tabulate(rule, { a: 2, texel: 2 }), (error) => {
      const said = `${rule.slice(0, 40)}: ${error.message}`;
      assert.deepEqual([error.constructor, error.line, error.column], [Error, line, column], said);
      assert.ok(error.message.startsWith(`Line ${line}, column ${column}: `) && error.message.includes(cause), said);
      return true;
    });
  }
  assert.equal(await resultOf("6 * 7"), 42);
});

test("a wrong argument is named", async () => {
  for (const [rule, counts, message] of [
    [5, { a: 1 }, /^rule must be a string/],
    ["1", undefined, /^counts must be an object/],
    ["1", [4], /^counts must be an object/],
    ["1", { a: 0 }, /^counts\.a must be an integer from 1 to 4194304/],
    ["1", { a: "4" }, /^counts\.a must be/],
    ["1", { 'a"': 1 }, /^a key of counts must be a name/],
    ["1", { int: 1 }, /^a key of counts must be a name/],
    ["1", { a: 2049, b: 2048 }, /at most 4194304 cells/],
    ["1", { a: 65536, b: 65536 }, /at most 4194304 cells/],
    ["1", Object.fromEntries(Array.from({ length: 65 }, (_, i) => [`n${i}`, 1])), /at most 64 names/],
  ]) {
    await assert.rejects(engine.tabulate(rule, counts), { message });
  }
});

test("a table is the caller's own", async () => {
  const first = await engine.tabulate("a", { a: 3 });
  await engine.tabulate("9", { a: 3 });
  assert.deepEqual([...first], [0, 1, 2]);
});
