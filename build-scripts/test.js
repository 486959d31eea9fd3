import { ensureChromium } from "./browser.js";
import { compileNative } from "./compile.js";
import { announce, filesIn, run, runPackage } from "./shell.js";

export async function test() {
  const env = compileNative();
  announce("Running the native tests");
  run("ctest", ["--test-dir", "build/native", "--output-on-failure"], { env });
  announce("Running the tests in Node");
  const files = filesIn("tests").filter((file) => file.endsWith(".test.js"));
  run(process.execPath, ["--test", "--test-reporter=spec", ...files], { stdio: "inherit" });
  ensureChromium();
  announce("Running the browser tests");
  runPackage("playwright", ["test"]);
}
