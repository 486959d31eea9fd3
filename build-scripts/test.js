// Runs the tests. The quick ones are the native tests, every *.test.js, and the browser tests that are tagged @main.
// The long ones are the other browser tests, which sweep every view, and tests/other-browsers.
import { availableParallelism } from "node:os";
import { ensureChromium, ensureOtherBrowsers } from "./browser.js";
import { compileNative } from "./compile.js";
import { announce, BuildError, filesIn, run, runPackage } from "./shell.js";

const OTHER_BROWSERS = ["tests/other-browsers/site.js", "tests/other-browsers/offline.js"];

/** @param {string} ending */
const testFiles = (ending) => filesIn("tests").filter((file) => file.endsWith(ending));

function testNatively() {
  const env = compileNative();
  announce("Running the native tests");
  run("ctest", ["--test-dir", "build/native", "--output-on-failure", "--parallel", "2"], { env });
}

/** @param {string[]} files */
function testInNode(files) {
  if (files.length === 0) return;
  // Some of them compare with the native build.
  compileNative();
  announce("Running the tests in Node");
  // Node's own choice leaves a core idle, which is half of a small machine.
  const options = ["--test", "--test-reporter=spec", `--test-concurrency=${availableParallelism()}`];
  run(process.execPath, [...options, ...files], { stdio: "inherit" });
}

/** @param {string[]} args Playwright's. */
function testInChromium(args) {
  ensureChromium();
  announce("Running the tests in Chromium");
  runPackage("playwright", ["test", ...args]);
}

/** @param {string[]} files */
function testInOtherBrowsers(files) {
  ensureOtherBrowsers();
  compileNative();
  announce("Running the site in Firefox and WebKit");
  for (const file of files) run(process.execPath, ["--test", "--test-reporter=spec", file], { stdio: "inherit" });
}

export function testQuickly() {
  testNatively();
  testInNode(testFiles(".test.js"));
  testInChromium(["--grep", "@main"]);
}

export function testAtLength() {
  testInChromium(["--grep-invert", "@main"]);
  testInOtherBrowsers(OTHER_BROWSERS);
}

/** Every test, quick or long, in the files whose paths hold one of the words. @param {string[]} words */
export function testMatching(words) {
  /** @param {string[]} files */
  const matching = (files) => files.filter((file) => words.some((word) => file.includes(word)));
  const [native, node, chromium, others] = [
    testFiles("_test.cpp"),
    testFiles(".test.js"),
    testFiles(".spec.js"),
    OTHER_BROWSERS,
  ].map(matching);
  if ([native, node, chromium, others].flat().length === 0)
    throw new BuildError(`No test file has ${words.join(" or ")} in its path.`);
  if (native.length > 0) testNatively();
  testInNode(node);
  if (chromium.length > 0) testInChromium(chromium);
  if (others.length > 0) testInOtherBrowsers(others);
}
