// The edit loop, in a copy of the project whose C++ is already compiled.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { root } from "../../build-scripts/shell.js";
import { expect, ready, test } from "./support.js";

// Vite watches nothing under a folder that is named test-results.
const scratch = realpathSync(mkdtempSync(join(tmpdir(), "glowtable-")));
test.afterAll(() => rmSync(scratch, { recursive: true, force: true }));

function copyOfProject() {
  const cwd = mkdtempSync(join(scratch, "project-"));
  for (const entry of [
    "build-scripts",
    "cpp",
    "examples",
    "web",
    "LICENSE",
    "package.json",
    "package-lock.json",
    "tsconfig.json",
  ])
    cpSync(join(root, entry), join(cwd, entry), { recursive: true });
  symlinkSync(join(root, "node_modules"), join(cwd, "node_modules"), "junction");
  const filter = (path) => !path.includes("CMakeFiles") && /wasm$|\.js$/.test(path);
  cpSync(join(root, "build/wasm"), join(cwd, "compiled"), { recursive: true, filter });
  const lists = ["cmake_minimum_required(VERSION 3.20)", "project(copy NONE)", "file(COPY compiled/ DESTINATION .)"];
  writeFileSync(join(cwd, "CMakeLists.txt"), lists.join("\n"));
  /** Gives what undoes it. */
  const edit = (file, change) => {
    const before = readFileSync(join(cwd, file), "utf8");
    writeFileSync(join(cwd, file), change(before));
    return () => writeFileSync(join(cwd, file), before);
  };
  return { cwd, edit };
}

test("npm run dev shows each saved change, shows an error, and recovers at the next save", async ({ page }) => {
  const { cwd, edit } = copyOfProject();
  const server = spawn(process.execPath, ["build-scripts/run.js", "dev", "--port", "0"], { cwd });
  try {
    const [printed] = await once(server.stdout, "data");
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.goto(`${String(printed).match(/http:\/\/127\.0\.0\.1:\d+/)[0]}/es/`);
    await ready(page.locator("glow-intro").first());

    const chapter = "web/pages/essay/chapters/opening.html";
    edit(chapter, (html) => `${html}<p id="new">Not translated yet.</p>`);
    await expect(page.locator("#new")).toHaveText("Not translated yet.");
    edit("web/pages/essay/essay.css", (css) => `${css}#new { color: rgb(1, 2, 3) }`);
    await expect(page.locator("#new")).toHaveCSS("color", "rgb(1, 2, 3)");
    edit("web/pages/essay/main.ts", (code) => `${code}document.title = "Edited";`);
    await expect(page).toHaveTitle("Edited");

    for (const [file, fault, message] of [
      [chapter, "<!-- listing: absent -->", "has no listing named absent."],
      [chapter, "<details><p>Never closed.</p>", "opening.html:"],
      ["web/figures/intro/index.ts", "const = ;", "intro/index.ts"],
      ["CMakeLists.txt", '\nmessage(FATAL_ERROR "Does not compile")', "Does not compile"],
    ]) {
      const undo = edit(file, (text) => text + fault);
      await expect(page.locator("vite-error-overlay .window")).toContainText(message);
      undo();
      await expect(page).toHaveTitle("Edited");
    }
  } finally {
    server.kill();
  }
});

test("a failed build leaves the last one in place", () => {
  const { cwd, edit } = copyOfProject();
  const files = ["dist/index.html", "lib/cli.js"].map((file) => join(cwd, file));
  for (const file of files) {
    mkdirSync(join(file, ".."));
    writeFileSync(file, "The last build");
  }
  edit("web/pages/essay/main.ts", (code) => `${code}const = ;`);
  const { status, stderr } = spawnSync(process.execPath, ["build-scripts/run.js", "build"], { cwd, encoding: "utf8" });
  expect([status, stderr]).toEqual([1, expect.stringContaining("essay/main.ts")]);
  for (const file of files) expect(readFileSync(file, "utf8")).toBe("The last build");
});
