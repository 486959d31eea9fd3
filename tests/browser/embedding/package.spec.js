// The package as others get it: packed or cloned, and installed outside the checkout.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { build, createServer } from "vite";
import { root, run } from "../../../build-scripts/shell.js";
import { expect, expectEngineBytes, ready, test } from "../support.js";
import { example } from "./examples.js";

const scratch = mkdtempSync(join(tmpdir(), "glowtable-"));
const stem = `glowtable-${JSON.parse(readFileSync(join(root, "package.json"))).version}`;
const tarball = join(root, "release", `${stem}.tgz`);
let project;

function install(name, ...sources) {
  const cwd = join(scratch, name);
  mkdirSync(cwd);
  writeFileSync(join(cwd, "package.json"), '{ "type": "module", "private": true }');
  run("npm", ["install", "--no-audit", "--no-fund", "--prefer-offline", ...sources], { cwd, stdio: "pipe" });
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
  const scene = page.locator("glow-scene").first();
  await ready(scene);
  await expectEngineBytes(scene);
}

test.beforeAll(() => {
  run("npm", ["run", "release"], { stdio: "pipe" });
  project = install("packed", tarball);
});
test.afterAll(() => rmSync(scratch, { recursive: true, force: true }));

test("the installed command serves the site", ({ page }) =>
  whileServing(project, (url) => expectWorkingScene(page, url)));

async function expectRuleInSpanish(page, url) {
  await page.goto(`${url}/embed.html?figure=rule&view=overlap&lang=es&rule=max(destination,texel)`);
  const figure = page.locator("glow-rule");
  await ready(figure);
  await expectEngineBytes(figure);
  await figure.getByRole("textbox").fill("texel +");
  await expect(figure.locator(".rule-verdict")).toContainText("Línea 1");
  await page.goto(`${url}/classroom.html?lang=zh-Hans`);
  await expect(page.locator("section.present h1")).toContainText("辉光");
}

test("the installed site runs a rule, and speaks other languages", ({ page }) =>
  whileServing(project, (url) => expectRuleInSpanish(page, url)));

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

test("the installed package draws with glowtable/draw, and has the example", () => {
  const code =
    'import { createGame } from "./node_modules/glowtable/examples/ship.js"; import { createScreen } from "glowtable/draw"; console.log(typeof createGame, (await createScreen({ width: 2, height: 1 })).present().join());';
  writeFileSync(join(project, "drawing.js"), code);
  expect(execFileSync(process.execPath, ["drawing.js"], { cwd: project, encoding: "utf8" })).toBe(
    "function 0,0,0,255,0,0,0,255\n",
  );
});

test("the exports are typed", () => {
  const lines = [
    example("bundler"),
    'import { createGlow } from "glowtable/draw";',
    'new ImageData((await createGlow({ width: 1, height: 1, palette: "ice" })).present(), 1);',
    'document.createElement("glow-scene").params = { palette: "ice" };',
    "// @ts-expect-error",
    'engine.render("scene", { palette: "none" });',
  ];
  writeFileSync(join(project, "typed.ts"), lines.join("\n"));
  const args = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2022", "typed.ts"];
  expect(run(join(root, "node_modules/.bin/tsc"), args, { cwd: project, stdio: "pipe" })).toBe("");
});

/** Writes a page whose script is made from the manual's imports. */
function writePage(folder, attributes = 'type="module" src="main.js"') {
  // A classic script has no top-level await.
  const main = example("bundler").replace(/const engine.*/s, "(async () => {$&})();");
  writeFileSync(join(folder, "main.js"), main);
  writeFileSync(join(folder, "index.html"), `<!doctype html><script ${attributes}></script><glow-scene></glow-scene>`);
}

async function expectWorkingBundle(page, url) {
  const logged = page.waitForEvent("console", (message) => message.text() === "7");
  await expectWorkingScene(page, url);
  await logged;
  await page.evaluate(() => document.documentElement.setAttribute("lang", "es"));
  await expect(page.locator(".more")).toHaveText("Más");
}

test("Vite serves it while an author writes, and builds it", async ({ page, host }) => {
  writePage(project);
  const config = { root: project, logLevel: "error", configFile: false };
  const server = await createServer({ ...config, server: { host: "127.0.0.1", watch: null } });
  try {
    await expectWorkingBundle(page, (await server.listen()).resolvedUrls.local[0]);
  } finally {
    await server.close();
  }
  await build(config);
  await expectWorkingBundle(page, (await host({ folder: join(project, "dist") })).url);
});

test("esbuild bundles it as a module, or as a classic script that also runs from a folder", async ({ page, host }) => {
  const cwd = install("esbuild", tarball, "esbuild@0.28.2");
  const { buildSync } = createRequire(join(cwd, "main.js"))("esbuild");
  const options = { entryPoints: [join(cwd, "main.js")], bundle: true };
  writePage(cwd, 'type="module" src="esm/main.js"');
  expect(buildSync({ ...options, format: "esm", splitting: true, outdir: join(cwd, "esm") }).warnings).toEqual([]);
  await expectWorkingBundle(page, (await host({ folder: cwd })).url);
  writePage(cwd, 'src="iife/main.js"');
  expect(buildSync({ ...options, format: "iife", outdir: join(cwd, "iife") }).warnings).toEqual([]);
  await expectWorkingBundle(page, pathToFileURL(join(cwd, "index.html")).href);
});

test("an install from a git URL builds, and serves the site", async ({ page }) => {
  test.slow();
  const cwd = join(scratch, "repository");
  const made = [".git", "node_modules", "build", "dist", "lib", "release"];
  for (const entry of readdirSync(root).filter((each) => !made.includes(each)))
    cpSync(join(root, entry), join(cwd, entry), { recursive: true });
  // Compiling all the C++ a second time would take minutes, so this CMake project only copies the modules.
  const modules = readdirSync(join(root, "build/wasm")).filter((file) => /\.(js|wasm)$/.test(file));
  for (const file of modules) cpSync(join(root, "build/wasm", file), join(cwd, "compiled", file));
  const lists = ["cmake_minimum_required(VERSION 3.20)", "project(copy NONE)", "file(COPY compiled/ DESTINATION .)"];
  writeFileSync(join(cwd, "CMakeLists.txt"), lists.join("\n"));
  const identity = ["-c", "user.name=test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"];
  for (const args of [["init"], ["add", "."], [...identity, "commit", "-m", "Snapshot"]])
    run("git", args, { cwd, stdio: "pipe" });
  const cloned = install("cloned", "--allow-git=all", `git+${pathToFileURL(cwd)}`);
  expect(existsSync(join(cloned, "node_modules/glowtable/cpp"))).toBe(false);
  expect(npx(cloned, "--help")).toContain("Usage");
  await whileServing(cloned, async (url) => {
    await expectWorkingScene(page, url);
    await expectRuleInSpanish(page, url);
  });
});
