// Rules of 20 operators over 65,536 cells, against the same loops written in JavaScript.
import { race } from "./timing.js";

const CASES = {
  "shifts, masks and adds": {
    rule: "min((((a * b + 128) >> 8) + ((a ^ b) & 31) * 3 - ((a + b) >> 2) + ((a - b) & 15 | (a & b) << 1) ^ a + 7 * b) & 255, 63)",
    loop(table) {
      for (let a = 0; a < 256; a++) {
        for (let b = 0; b < 256; b++) {
          const sum = ((a * b + 128) >> 8) + ((a ^ b) & 31) * 3 - ((a + b) >> 2) + (((a - b) & 15) | ((a & b) << 1));
          table[(a << 8) | b] = Math.min((sum ^ (a + 7 * b)) & 255, 63);
        }
      }
      return table;
    },
  },
  "divisions and a choice": {
    rule: "a + b > 200 ? (a * b + 7) / 15 % 61 + (a ^ b) / 3 : (a * (255 - b) + 127) / 255 - (a | b) % 7 + (a >> (b & 3))",
    loop(table) {
      for (let a = 0; a < 256; a++) {
        for (let b = 0; b < 256; b++) {
          table[(a << 8) | b] =
            a + b > 200
              ? ((((a * b + 7) / 15) | 0) % 61) + (((a ^ b) / 3) | 0)
              : (((a * (255 - b) + 127) / 255) | 0) - ((a | b) % 7) + (a >> (b & 3));
        }
      }
      return table;
    },
  },
};

/** `engine.tabulate` is this call behind a promise, which the timer cannot wait for. */
export const ruleBenchmarks = (rules, assertSame) =>
  Object.entries(CASES).map(([name, { rule, loop }]) => async () => {
    const contenders = {
      "engine.tabulate": () => rules.tabulate(rule, { a: 256, b: 256 }).values,
      "Plain JavaScript": () => loop(new Int32Array(65536)),
    };
    assertSame(...Object.values(contenders).map((work) => work()));
    return { title: `A rule of 20 operators over 65,536 cells: ${name}`, times: await race(contenders) };
  });
