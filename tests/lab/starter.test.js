import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { after, test } from "node:test";
import { strFromU8, unzipSync } from "fflate";
import { read } from "../../build-scripts/shell.js";
import { nativeToolchain } from "../../build-scripts/toolchain.js";
import { loadEngine } from "../../dist/engine.js";
import { importSource } from "../support/source.js";

const { loadLab, starterZip } = await importSource("tests/lab/entry.js");
const zipped = unzipSync(await starterZip((await loadLab()).pipelines.scenes));
const files = Object.fromEntries(Object.entries(zipped).map(([path, bytes]) => [basename(path), strFromU8(bytes)]));
const solution = read("tests/lab/solution.c");

const cwd = mkdtempSync(join(tmpdir(), "glowtable-starter-"));
after(() => rmSync(cwd, { recursive: true }));
for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);

const env = nativeToolchain();
const SANITIZERS = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"];
const STRICT_C99 = ["-x", "c", "-std=c99", "-pedantic-errors", "-Wall", "-Wextra", "-Werror"];
const compiler = (...args) => execFileSync(env.CXX ?? "c++", [...SANITIZERS, ...args], { cwd, env });
const given = Object.keys(files).filter((name) => name.endsWith(".c") && name !== "student.c");
// One at a time, since g++ takes only the first of several for C.
for (const name of given) compiler(...STRICT_C99, "-c", name);

function run(student) {
  writeFileSync(join(cwd, "student.c"), student);
  compiler(...given.map((name) => name.replace(/c$/, "o")), ...STRICT_C99, "student.c", "-o", "lab");
  const { status, stdout, stderr } = spawnSync(join(cwd, "lab"), { cwd, encoding: "utf8" });
  assert.equal(stderr, "");
  return { status, stdout, failed: [...stdout.matchAll(/^(\S+) +FAILED$/gm)].map(([, name]) => name) };
}

test("the stubs fail every test, and the runner writes both pictures", async () => {
  const { status, stdout, failed } = run(files["student.c"]);
  assert.deepEqual([status, failed.length], [1, 10]);
  assert.match(
    stdout,
    /^stamp-one +FAILED\n +1024 of 10240 pixels are wrong; the first is at x 40, y 20: yours 0, expected 1$/m,
  );

  const { rgba } = (await loadEngine()).render("scene").picture;
  const [expected, yours] = ["expected", "yours"].map((whose) => readFileSync(join(cwd, `present-scene-${whose}.bmp`)));
  assert.deepEqual(
    [expected.toString("latin1", 0, 2), ...[2, 10, 18, 22].map((at) => expected.readUInt32LE(at))],
    ["BM", yours.length, 54, 320, 200],
  );
  // Rows run upwards, and channels from blue to red.
  const bgra = rgba.map((_, i) => rgba[(199 - Math.floor(i / 1280)) * 1280 + ((i % 1280) ^ (i % 2 ? 0 : 2))]);
  assert.ok(expected.subarray(54).equals(Buffer.from(bgra)));
  assert.ok(!yours.equals(expected));
});

test("a right solution passes", () => {
  const { status, stdout } = run(solution);
  assert.equal(status, 0);
  assert.match(stdout, /^10 of 10 tests pass\.$/m);
});

test("a mistake fails the test that is named for it", () => {
  const wrong = solution
    .replace("texel) & 255", "texel)")
    .replace("foreground[i] << 8", "(foreground[i] & 63) << 8")
    .replace("mix * 15 / 255", "mix / 16");
  assert.deepEqual(run(wrong).failed, ["stamp-wrap", "present-every-pair", "blend565-explosion", "blend565-every-mix"]);
  const unclipped = run(solution.replace(" || y >= height) continue", " || y > height) continue"));
  assert.match(unclipped.stdout, /^stamp-clipping +FAILED\n +it wrote outside the buffer$/m);
});

test("the zip holds no solution", () => {
  const { "vectors.c": vectors, ...others } = files;
  assert.doesNotMatch(Object.values(others).join(), /F79E|65025|32 << 16|lookup\[|texture\[/i);
  assert.doesNotMatch(vectors, /[()]/);
});
