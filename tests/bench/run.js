// Times the kernels in Chromium and prints Markdown tables. docs/performance.md gives the method.
import { mkdirSync, readFileSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../build-scripts/browser.js";
import { classicScript } from "../../build-scripts/bundle.js";
import { configureNative } from "../../build-scripts/compile.js";
import { announce, root, run, write } from "../../build-scripts/shell.js";
import { wasmToolchain } from "../../build-scripts/toolchain.js";
import { loadEngine } from "../../dist/engine.js";
import { blendInput, SCREEN_PIXELS, STAMPS, stampInput } from "./inputs.js";

function compileLimit() {
  const output = join(root, "build/bench/limit.wasm");
  mkdirSync(join(output, ".."), { recursive: true });
  const flags = ["-std=c++20", "-O3", "-msimd128", "--no-entry", "-Icpp"];
  run("em++", [...flags, "tests/bench/limit.cpp", "-o", output], { env: wasmToolchain() });
  return [...readFileSync(output)];
}

/** Times pixman and SDL2 natively, and adds them to the tables of the same work. */
async function addPeers(results) {
  const env = configureNative();
  run("cmake", ["--build", "build/native", "--target", "peers"], { env });
  const [stamping, { effects, screen, sprite }] = [stampInput(STAMPS), blendInput(SCREEN_PIXELS)];
  const arrays = [
    stamping.texture,
    stamping.stamps,
    (await loadEngine()).accumulate(stamping),
    effects,
    screen,
    sprite,
  ];
  write("build/bench/inputs", Buffer.concat(arrays.map(({ buffer }) => new Uint8Array(buffer))));
  const printed = run(join(root, "build/native/tests/cpp/peers"), ["build/bench/inputs"], { env, stdio: "pipe" });
  const [scaling, scaled, sdl] = printed.split(" ").map(Number);
  if (!(scaling && scaled && sdl)) throw new Error("The contenders disagree");
  const stampTimes = results.find(({ title }) => title.includes("stamps on")).times;
  Object.assign(stampTimes, { "Native pixman ADD": scaling, "Native pixman ADD, scaled beforehand": scaled });
  results.find(({ title }) => title === "Hicolor").times["Native SDL2 blend to 565"] = sdl;
}

const rounded = (number) => Number(number.toPrecision(3));

function printTable({ title, times, budget }) {
  const [ourTime] = Object.values(times);
  const compared = (time) => (budget ? `${rounded((100 * time) / budget)}%` : rounded(time / ourTime));
  console.log(`\n| ${title} | ms | ${budget ? "of a 60 Hz frame" : "times the first"} |\n|---|--:|--:|`);
  for (const [name, time] of Object.entries(times)) console.log(`| ${name} | ${rounded(time)} | ${compared(time)} |`);
}

function printGrowth({ title, growth }) {
  console.log(`\n| ${title} | ms before | ms after | times the time |\n|---|--:|--:|--:|`);
  for (const [name, { small, large }] of Object.entries(growth))
    console.log(`| ${[name, ...[small, large, large / small].map(rounded)].join(" | ")} |`);
}

const limit = compileLimit();
const code = await classicScript("tests/bench/page.js");
const browser = await chromium.launch(launchOptions());
try {
  announce("Timing, for about half a minute");
  const page = await browser.newPage();
  await page.addScriptTag({ content: code });
  const results = await page.evaluate((bytes) => globalThis.runBenchmarks(bytes), limit);
  await addPeers(results);
  console.log(`Chromium ${browser.version()}, ${cpus()[0]?.model}, ${availableParallelism()} cores`);
  for (const result of results) (result.growth ? printGrowth : printTable)(result);
} finally {
  await browser.close();
}
