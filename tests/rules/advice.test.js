// A student who knows no C does just what each message says, at the place that it gives, until the rule runs.
import assert from "node:assert/strict";
import { test } from "node:test";
import { engine } from "../engine/support/engine.js";

const INPUTS = { pixel: 2048 };
const NUMBER = /^[\w']+( \d\w*)*/;
const swap = (rest, typed, meant) => {
  assert.ok(rest.startsWith(typed), `“${typed}” is not at “${rest}”`);
  return meant + rest.slice(typed.length);
};

/** A sentence, and what it makes of the text from its place on. */
const OBEDIENCE = [
  [/“(.+)”\. (?:The nearest is|Write) “(.+)”\.$/, swap],
  [/(?:Write|write) (0[xb]\w+|\d+u?|\(int\)\w+)(?:\.$| for a decimal)/, (rest, meant) => rest.replace(NUMBER, meant)],
  [/write “(\w+ =)” before the value/, (rest, start) => `${start} ${rest}`],
  [/Write return before it/, (rest) => `return ${rest}`],
  [/Write (\d+), and divide last/, (rest, meant) => rest.replace(/^[\w.]+/, meant)],
  [/^“(else)” takes no test. Write “(.+)”,/, swap],
  [/Remove the “(.|\w+ =)”/, (rest, sign) => swap(rest, sign, "")],
  [/^“(=+)” (?:assigns|compares).*write “(=+)”/, swap],
  [/A “;” is missing/, (rest) => `;${rest}`],
  [/put a space between them/, (rest) => `${rest[0]} ${rest.slice(1)}`],
  [/For a comment, write “\/\/”/, (rest) => swap(rest, "#", "//")],
  [/Remove that function/, () => "", /\w+ $/],
  [/give your function another name/, (rest) => `my_${rest}`],
  [/Declare it without “static”/, (rest) => rest, /static /],
  [/Remove the line that includes/, (rest) => rest, /#include.*math.*\n/],
];

async function obeyed(rule, turns = 4) {
  const outcome = await engine.tabulate(rule, INPUTS).catch((error) => error);
  if (!(outcome instanceof Error)) return outcome;
  const sentence = outcome.message.replace(/^.*?: /, "");
  const [pattern, obey, removed = /$^/] = OBEDIENCE.find(([each]) => each.test(sentence)) ?? [];
  assert.ok(pattern && turns > 0, `${rule}\n${outcome.message}`);
  const lines = rule.split("\n");
  const place = lines.slice(0, outcome.line - 1).reduce((sum, line) => sum + line.length + 1, outcome.column - 1);
  const rest = obey(rule.slice(place), ...sentence.match(pattern).slice(1));
  return obeyed(rule.slice(0, place).replace(removed, "") + rest, turns - 1);
}

const TASKS = {
  "pulls green out": [
    (pixel) => (pixel >> 5) & 63,
    ...["00111111", "0011 1111", "0b0011 1111", "0b11_1111", "0b11'1111", "11 1111", "0b 111111", "0000000000111111"]
      .concat(["063", "00063", "077", "3F", "003F", "0x00 3F", "63L", "0x3Ful"])
      .map((mask) => `(pixel >> 5) & ${mask}`),
    "(pixel & 11111100000) >> 5",
    "(pixel & 0b00000 111111 00000) >> 5",
    "(pixel & 07E0) >> 5",
    "(pixel & 2 016) >> 5",
    "((pixel << 21) & 4227858432) >> 26",
    "pixel >> 5;\nreturn pixel & 63;",
    "pixel >> 5\npixel & 63",
    "pixel >> 5;\npixel & 63;\nreturn pixel;",
    "int g = pixel;\n(g >> 5);\nreturn g & 63;",
    "pixel == pixel >> 5;\nreturn pixel & 63;",
    "(pixel >>> 5) AND 63",
    "(pixel > > 5) mod 64",
    "pixel >> = 5;\npixel & = 63;",
    "g := pixel >> 5\nretrun g & 63",
    ...["retrun", "Return", "RETURN", "retun", "reutrn"].flatMap((word) => [
      `${word} pixel >> 5 & 63;`,
      `${word} (pixel >> 5) & 63;`,
    ]),
    ...[
      "Int",
      "itn",
      "unit8_t",
      "uint8",
      "unsinged",
      "unsinged int",
      "cosnt int",
      "const unit16_t",
      "unsigned Char",
    ].map((type) => `${type} g = pixel >> 5;\nreturn g & 63;`),
    "(unit8_t)(pixel >> 3) >> 2",
    "static_cast<uint8>(pixel >> 3) >> 2",
    ...["32.0", "32.", "32.0f", "3.2e1"].map((number) => `pixel / ${number} & 63`),
    "pixel >> 5 & 60--3",
    "pixel >> 5 & 63 # green",
    "#define MASK 63;\npixel >> 5 & MASK",
    "#define MASK = 63\npixel >> 5 & MASK",
    "#include <math.h>\npixel >> sqrt(25) & 63",
    "static int g = pixel >> 5;\nreturn g & 63;",
    "int green(int pixel) { pixel >> 5 & 63; }",
    "int green(const int &pixel) { return pixel >> 5 & 63; }",
    'int green(int pixel) { return pixel >> 5 & 63; }\nint main() { printf("%d", green(3)); }',
  ],
  clamps: [
    (pixel) => Math.min(pixel, 63),
    "if (pixel > 63);\n  return 63;\nreturn pixel;",
    "if (pixel > 63);\n  pixel = 63;\nelse pixel = pixel;\nreturn pixel;",
    "if (pixel > 63); { return 63; } else { return pixel; }",
    "if (pixel > 63) 63; else pixel;",
    "if (pixel < 63) pixel;\nreturn 63;",
    "if (pixel > 63) pixel == 63;\nreturn pixel;",
    "min(pixel, 63);\nreturn pixel;",
    ...["=>", "> ="].flatMap((sign) => [`pixel ${sign} 63 ? 63 : pixel`, `if (pixel ${sign} 63) pixel = 63`]),
    "pixel =< 63 ? pixel : 63",
    ...["<>", "!==", "! ="].map((sign) => `pixel >> 6 ${sign} 0 ? 63 : pixel`),
    "if (pixel >> 6 =! 0) return 63;\nreturn pixel;",
    "if (pixel >> 6 = 0) return pixel;\nreturn 63;",
    "pixel >> 6 === 0 ? pixel : 63",
    "if (pixel > 63 and not (pixel < 0)) return 63;\nreturn pixel;",
    ...["If", "IF", "iff"].map((word) => `${word} (pixel > 63) return 63;\nreturn pixel;`),
    "x = pixel\nIf (x > 63) x = 63\nReturn x",
    ...["Else", "esle", "els"].flatMap((word) => [
      `if (pixel > 63) return 63;\n${word} return pixel;`,
      `if (pixel > 63) { x = 63; } ${word} { x = pixel; }`,
      `if (pixel > 63) x = 63\n${word} x = pixel`,
    ]),
    "if (pixel > 63) return 63;\nelif (pixel < 64) return pixel;",
    "if (pixel>63) return 63; else (pixel<=63) return pixel;",
    "if (pixel > 63) { x = 63; }\nelse (pixel <= 63)\n{ x = pixel; }",
    "if (pixel > 63) x = 63;\nelse (pixel <= 63)\n  x = pixel;",
    "#define MAX 63\nif (pixel > max) return max;\nreturn pixel;",
    "#define MAX 63\nmax < pixel ? max : pixel",
    "const int MIN = 63;\nmin(pixel, min)",
    ...["Limit", "LIMT", "lim"].map((name) => `#define LIMIT 63\nmin(pixel, ${name})`),
    "int f(int pixel);\n{ return min(pixel, 63); }",
    "pixel > 63 ? pixel = 63 : pixel",
    "pixel < 63 ? pixel : (pixel = 63)",
    "pixel > 63 ? pixel = 63 : pixel = pixel;\nreturn pixel;",
    "int clamp(int pixel) { return clamp(pixel, 0, 63); }",
    "max(min(pixel, 63), -2147483648)",
  ],
};

for (const [task, [right, ...rules]] of Object.entries(TASKS)) {
  test(`advice that is obeyed leads to a rule that ${task}`, async () => {
    const expected = Int32Array.from({ length: INPUTS.pixel }, (_, pixel) => right(pixel));
    for (const rule of rules) {
      await assert.rejects(engine.tabulate(rule, INPUTS), Error, rule);
      assert.deepEqual(await obeyed(rule), expected, rule);
    }
  });
}

test("so does advice that takes more than one edit", async () => {
  const expected = Int32Array.from({ length: INPUTS.pixel }, (_, pixel) => Math.min(pixel, 63));
  for (const [rule, advice, mended] of [
    [
      "#define MIN(a, b) a < b ? a : b\nreturn MIN(pixel, 63);",
      /Remove “MIN”, and write its formula, in brackets, wherever you use it/,
      "return (pixel < 63 ? pixel : 63);",
    ],
    [
      "int least(int a, int b) { return a < b ? a : b; }\nint f(int pixel) { return least(pixel, 63); }",
      /Remove “least”, and write what it computes wherever you call it/,
      "int f(int pixel) { return pixel < 63 ? pixel : 63; }",
    ],
    [
      "if (pixel > 63) { int r = 63; } else { int r = pixel; }",
      /“r” .* Declare it once, above that block, and only assign to it inside/,
      "int r; if (pixel > 63) { r = 63; } else { r = pixel; }",
    ],
    [
      "if (pixel > 63) { int pixel = pixel & 0 | 63; return pixel; }\nreturn pixel;",
      /Give the new one another name/,
      "if (pixel > 63) { int top = pixel & 0 | 63; return top; }\nreturn pixel;",
    ],
    [
      "if (pixel > 63)\n  pixel = 60;\n  pixel += 3;\nelse return pixel;\nreturn pixel;",
      /put them in braces/,
      "if (pixel > 63) {\n  pixel = 60;\n  pixel += 3;\n} else return pixel;\nreturn pixel;",
    ],
  ]) {
    await assert.rejects(engine.tabulate(rule, INPUTS), { message: advice });
    assert.deepEqual(await engine.tabulate(mended, INPUTS), expected, mended);
  }
});

test("the formula that is given for a fraction computes what the fraction would", async () => {
  for (const rule of [
    ...["0.5", ".25", "1.5", "0.1", "2.75", "0.125"].flatMap((fraction) => [
      `a * ${fraction}`,
      `${fraction} * a`,
      `a / ${fraction}`,
      `(a + ${fraction}) * b`,
      `(${fraction} + a) * b`,
      `(a - ${fraction}) * b`,
      `a / b + ${fraction}`,
    ]),
  ]) {
    const counts = { a: 40, b: 40 };
    const { message } = await engine.tabulate(rule, counts).catch((error) => error);
    const values = await engine.tabulate(message.match(/1 \/ 2 is 0.*, write (.+)\.$/)[1], counts);
    const exact = new Function("a", "b", `return ${rule}`);
    for (const [cell, value] of values.entries()) {
      const [a, b] = [Math.floor(cell / 40), cell % 40];
      if (b > 0) assert.equal(value, Number(exact(a, b).toFixed(6)) | 0, `${message} at ${a}, ${b}`);
    }
  }
});

test("a macro is not suggested where it could not be used", async () => {
  for (const rule of ["x = Limit;\n#define LIMIT 63\nx", "#define LIMIT LIMIT\nLIMIT"])
    await assert.rejects(engine.tabulate(rule, INPUTS), { message: /Unknown name “\w+”\.$/ });
});
