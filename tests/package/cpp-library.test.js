// Builds the examples of docs/cpp-library.md as a stranger would, with the system's compiler.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { decode } from "fast-png";
import { findProgram, read, root } from "../../build-scripts/shell.js";
import { nativeToolchain } from "../../build-scripts/toolchain.js";

// 40 + 40 clamps to 63, and the pixel is the third row of the worked table in docs/arithmetic.md.
const WORKED = "40 63 40 0 0xAC6A";
const ADD = "add_subdirectory(glowtable)";

const page = read("docs/cpp-library.md");
const block = (language, which = 0) =>
  [...page.matchAll(new RegExp(`^\`\`\`${language}\\r?\\n(.*?)^\`\`\``, "gms"))][which][1];

// The project's own toolchain stands in only for what the system lacks.
const env = findProgram("c++") ? process.env : nativeToolchain();
const program = findProgram("cmake", env.PATH) ?? findProgram("cmake", nativeToolchain().PATH);
const cmake = (...args) => execFileSync(program, args, { env, encoding: "utf8", stdio: "pipe" });

const scratch = mkdtempSync(join(tmpdir(), "glowtable-library-"));
after(() => rmSync(scratch, { recursive: true }));

/** Configures the page's project, with `line` as its way to the library. Returns its build folder. */
function configure(name, line, ...options) {
  const source = join(scratch, name);
  mkdirSync(source);
  symlinkSync(root, join(source, "glowtable"), "junction");
  writeFileSync(join(source, "main.cpp"), block("cpp"));
  assert.ok(block("cmake").includes(ADD));
  writeFileSync(join(source, "CMakeLists.txt"), block("cmake").replace(ADD, line));
  const build = join(source, "build");
  cmake("-S", source, "-B", build, "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", ...options);
  return build;
}

function outputOf(build) {
  cmake("--build", build, "--parallel", `${availableParallelism()}`);
  return execFileSync(join(build, "example"), { cwd: build, encoding: "utf8" }).trim();
}

function assertCompilesOnlyTheLibrary(build) {
  const commands = JSON.parse(readFileSync(join(build, "compile_commands.json"), "utf8"));
  for (const { file, command } of commands) {
    if (file.endsWith("main.cpp")) {
      assert.doesNotMatch(command, / -[DOWfgm]/, "a flag has leaked");
    } else {
      assert.match(file, /cpp\/(core|glow|hicolor)\/\w+\.cpp$/);
      assert.match(command, / -ffp-contract=off /);
    }
  }
  assert.ok(commands.some(({ file }) => file.endsWith("main.cpp")));
}

test("the page says what the example prints", () => assert.ok(page.includes(`\`${WORKED}\``)));

test("one example draws its picture with add_subdirectory, and the other prints with find_package", () => {
  // Installing this build saves compiling the library twice.
  const added = configure("added", ADD, "-DGLOWTABLE_INSTALL=ON");
  assertCompilesOnlyTheLibrary(added);
  outputOf(added);
  const shown = decode(readFileSync(join(root, "docs/first-picture.png"))).data.filter((_, i) => i % 4 < 3);
  assert.ok(readFileSync(join(added, "picture.ppm")).equals(Buffer.concat([Buffer.from("P6 320 200 255\n"), shown])));

  const prefix = join(scratch, "prefix");
  cmake("--install", added, "--prefix", prefix);
  assert.deepEqual(readdirSync(join(prefix, "include/glowtable")).sort(), ["core", "glow", "hicolor"]);
  const found = configure("found", "find_package(glowtable REQUIRED)", `-DCMAKE_PREFIX_PATH=${prefix}`);
  assertCompilesOnlyTheLibrary(found);
  writeFileSync(join(found, "../main.cpp"), block("cpp", 1));
  assert.equal(outputOf(found), WORKED);
});

test("FetchContent gives the same target, which installs nothing with its user", () => {
  const lines = [
    "include(FetchContent)",
    "FetchContent_Declare(glowtable SOURCE_DIR ../glowtable)",
    "FetchContent_MakeAvailable(glowtable)",
  ];
  const build = configure("fetched", lines.join("\n"));
  assertCompilesOnlyTheLibrary(build);
  assert.doesNotMatch(cmake("--install", build, "--prefix", join(scratch, "unused")), /Installing/);
});

test("the ship's own project finds the library and SDL2", () => {
  const build = join(scratch, "ship");
  const options = { env: nativeToolchain(), stdio: "pipe" };
  execFileSync(program, ["-S", join(root, "examples"), "-B", build, "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON"], options);
  const commands = JSON.parse(readFileSync(join(build, "compile_commands.json"), "utf8"));
  assert.match(commands.find(({ file }) => file.endsWith("ship.cpp")).command, /cpp.*SDL2/);
});

test("the repository by itself builds only the library", () => {
  const build = join(scratch, "alone");
  cmake("-S", root, "-B", build, "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON");
  const files = JSON.parse(readFileSync(join(build, "compile_commands.json"), "utf8")).map(({ file }) => file);
  assert.deepEqual(new Set(files.map((file) => file.split("/").at(-2))), new Set(["core", "glow", "hicolor"]));
});
