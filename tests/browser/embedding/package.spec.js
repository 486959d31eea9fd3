// The package as others get it: packed or cloned, and installed outside the checkout.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { build } from "vite";
import { root, run } from "../../../build-scripts/shell.js";
import { expect, expectEngineBytes, ready, test } from "../support.js";
import { example } from "./examples.js";

const scratch = mkdtempSync(join(tmpdir(), "glowtable-"));
const stem = `glowtable-${JSON.parse(readFileSync(join(root, "package.json"))).version}`;
let project;

function install(name, source) {
  const cwd = join(scratch, name);
  mkdirSync(cwd);
  writeFileSync(join(cwd, "package.json"), '{ "type": "module", "private": true }');
  run("npm", ["install", "--no-audit", "--no-fund", source], { cwd, stdio: "pipe" });
  return cwd;
}

const npx = (cwd, ...args) => run("npx", ["--no", "--", "glowtable", ...args], { cwd, stdio: "pipe" });

async function whileServing(cwd, visit) {
  const server = spawn(process.execPath, ["node_modules/glowtable/lib/cli.js", "--port", "0"], { cwd });
  try {
    const [printed] = await once(server.stdout, "data");
    await visit(String(printed).match(/http:\/\/127\.0\.0\.1:\d+/)[0]);
  } finally {
    server.kill();
  }
}

async function expectWorkingScene(page, url) {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(url);
  await ready(page.locator("glow-scene"));
  await expectEngineBytes(page.locator("glow-scene"));
}

test.beforeAll(() => {
  run("npm", ["run", "release"], { stdio: "pipe" });
  project = install("packed", join(root, "release", `${stem}.tgz`));
});
test.afterAll(() => rmSync(scratch, { recursive: true, force: true }));

test("the installed command serves the site", ({ page }) =>
  whileServing(project, (url) => expectWorkingScene(page, url)));

test("the installed command copies the same site as the release zip holds", () => {
  npx(project, "copy", "my site");
  const zipped = Object.entries(unzipSync(readFileSync(join(root, "release", `${stem}-site.zip`))));
  expect(zipped.map(([file]) => file)).toEqual(expect.arrayContaining([`${stem}/embed.html`, `${stem}/NOTICES.txt`]));
  for (const [file, bytes] of zipped)
    expect(readFileSync(join(project, file.replace(stem, "my site"))).equals(bytes), file).toBe(true);
});

test("the manual's imports run in Node, as a server-side renderer would run them", () => {
  writeFileSync(join(project, "server.js"), example("bundler"));
  expect(execFileSync(process.execPath, ["server.js"], { cwd: project, encoding: "utf8" })).toMatch(/\b7\b|m7/);
});

test("the exports are typed", () => {
  const lines = [
    example("bundler"),
    'document.createElement("glow-scene").params = { palette: "ice" };',
    "// @ts-expect-error",
    'engine.render("scene", { palette: "none" });',
  ];
  writeFileSync(join(project, "typed.ts"), lines.join("\n"));
  const args = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2022", "typed.ts"];
  expect(run(join(root, "node_modules/.bin/tsc"), args, { cwd: project, stdio: "pipe" })).toBe("");
});

test("a Vite production build runs", async ({ page, host }) => {
  writeFileSync(join(project, "main.js"), example("bundler"));
  writeFileSync(
    join(project, "index.html"),
    '<!doctype html><script type="module" src="main.js"></script><glow-scene></glow-scene>',
  );
  await build({ root: project, logLevel: "error", configFile: false });
  const logged = page.waitForEvent("console", (message) => message.text() === "7");
  await expectWorkingScene(page, (await host({ folder: join(project, "dist") })).url);
  await logged;
});

test("an install from a git URL builds, and serves the site", async ({ page }) => {
  test.setTimeout(900_000);
  const cwd = join(scratch, "repository");
  const made = [".git", "node_modules", "build", "dist", "lib", "release"];
  for (const entry of readdirSync(root).filter((each) => !made.includes(each)))
    cpSync(join(root, entry), join(cwd, entry), { recursive: true });
  const identity = ["-c", "user.name=test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"];
  for (const args of [["init"], ["add", "."], [...identity, "commit", "-m", "Snapshot"]])
    run("git", args, { cwd, stdio: "pipe" });
  const cloned = install("cloned", `git+${pathToFileURL(cwd)}`);
  expect(existsSync(join(cloned, "node_modules/glowtable/cpp"))).toBe(false);
  expect(npx(cloned, "--help")).toContain("Usage");
  await whileServing(cloned, (url) => expectWorkingScene(page, url));
});
