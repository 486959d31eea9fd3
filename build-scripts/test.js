import { ensureChromium, installFromDebian } from "./browser.js";
import { compileNative } from "./compile.js";
import { announce, filesIn, findProgram, run, runPackage, Stop } from "./shell.js";

export function test() {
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

export function testOtherBrowsers() {
  const programs = {
    "firefox-esr": findProgram("firefox-esr") ?? findProgram("firefox"),
    "webkit2gtk-driver": findProgram("WebKitWebDriver"),
    xvfb: findProgram("xvfb-run"),
    xauth: findProgram("xauth"),
  };
  const missing = Object.entries(programs).flatMap(([name, found]) => (found ? [] : name));
  if (missing.length > 0 && !installFromDebian(missing)) {
    throw new Stop(
      `These tests need Firefox and WebKitGTK. Install ${missing.join(", ")}, as Debian names them, or set GLOWTABLE_APT=1 as root there.`,
    );
  }
  compileNative();
  announce("Running the site in Firefox and WebKit");
  for (const name of ["site", "offline"])
    run(process.execPath, ["--test", "--test-reporter=spec", `tests/other-browsers/${name}.js`], { stdio: "inherit" });
}
