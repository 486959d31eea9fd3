import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { nativeToolchain } from "../../../build-scripts/toolchain.js";

// What docs/rules.md adds to C, with the platform's own libm.
const PRELUDE = `#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#ifdef __cplusplus
#include <cstdint>
template <class A, class B> auto min(A a, B b) { return a < b ? a : b; }
template <class A, class B> auto max(A a, B b) { return a > b ? a : b; }
#else
#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))
#endif
#define clamp(v, low, high) min(max(v, low), high)
int quotient(long long a, long long b) { return b ? a / b : 0; }
int rest(long long a, long long b) { return b ? a % b : 0; }
int left(unsigned a, int count) { return a << (count & 31); }
int right(int a, int count) { return a >> (count & 31); }
int size(int a) { return a < 0 ? -a : a; }
int root(int a) { return a < 0 ? 0 : sqrt(a); }
int sine(int a) { return lround(256 * sin((a & 255) * M_PI / 128)); }
int cosine(int a) { return lround(256 * cos((a & 255) * M_PI / 128)); }
int rgb(int r, int g, int b) { return clamp(r, 0, 255) << 16 | clamp(g, 0, 255) << 8 | clamp(b, 0, 255); }
#define abs size
#define sqrt root
#define sin sine
#define cos cosine
`;

/** A rule is a function's body, or `{ text, parameters }`: a file that defines `f`, and perhaps `g`, `N0` and `N1`. */
function definition(rule, i) {
  const head = `int rule${i}(int a, int b, int c)`;
  if (typeof rule === "string") return `#line 1 "rule${i}"\n${head} {\n${rule}}\n`;
  const ends = ["f", "g", "N0", "N1"].map((name) => `#undef ${name}\n`).join("");
  return `#line 1 "rule${i}"\n#define f f${i}\n#define g g${i}\n${rule.text}${head} { return f(${rule.parameters}); }\n${ends}`;
}

/** For each rule, whether the compiler takes it as C. */
export function areC(rules) {
  const env = nativeToolchain();
  const compiler = env.CXX ?? "c++";
  const isClang = execFileSync(compiler, ["--version"], { env }).includes("clang");
  const everyError = isClang ? "-ferror-limit=0" : "-fno-diagnostics-show-caret";
  const { stderr } = spawnSync(compiler, ["-x", "c", "-fsyntax-only", "-w", everyError, "-"], {
    env,
    input: PRELUDE + rules.map(definition).join(""),
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  const refused = new Set(stderr.match(/^rule\d+(?=:\d)/gm));
  return rules.map((_, i) => !refused.has(`rule${i}`));
}

/** For each triple of a, b and c in `triples`, what each rule returns when compiled as "c" or "c++". */
export function runCompiled(bodies, triples, language) {
  const source = `${PRELUDE}${bodies.map(definition).join("")}
int (*rules[])(int, int, int) = {${bodies.map((_, i) => `rule${i}`)}};
int main(void) {
  for (int in[3]; fread(in, sizeof in, 1, stdin);)
    for (int i = 0; i < ${bodies.length}; i++) {
      const int result = rules[i](in[0], in[1], in[2]);
      fwrite(&result, sizeof result, 1, stdout);
    }
}`;
  const env = nativeToolchain();
  const folder = mkdtempSync(join(tmpdir(), "glowtable-rules-"));
  try {
    const program = join(folder, "rules");
    execFileSync(env.CXX ?? "c++", ["-x", language, "-fwrapv", "-w", "-", "-lm", "-o", program], {
      env,
      input: source,
    });
    const output = execFileSync(program, { input: Int32Array.from(triples.flat()), maxBuffer: 2 ** 28 });
    const values = new Int32Array(Uint8Array.from(output).buffer);
    return bodies.map((_, i) => Int32Array.from(triples, (_, cell) => values[cell * bodies.length + i]));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
