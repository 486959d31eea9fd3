// The article on a slow laptop and a slow line, and its memory under use.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../build-scripts/browser.js";
import { monkeyStep } from "../browser/monkey.js";
import { engine, figureNames, ready } from "../browser/support.js";
import { seeded } from "../engine/support/random.js";

const SLOWDOWN = 6;
const MINUTES = Number(process.env.SOAK_MINUTES ?? 1);
const names = process.env.FIGURES?.split(",") ?? figureNames;

const server = spawn(process.execPath, ["lib/cli.js", "--port", "0"]);
const url = String(await once(server.stdout, "data")).match(/http\S+/)[0];
const browser = await chromium.launch(launchOptions());

async function openArticle(prepare, options) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, ...options });
  const session = await page.context().newCDPSession(page);
  await prepare?.(page, session);
  await page.goto(url, { waitUntil: "commit" });
  return { page, session };
}

async function start() {
  const { page } = await openArticle(async (_, session) => {
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", {
      offline: false,
      latency: 150,
      downloadThroughput: 200_000,
      uploadThroughput: 90_000,
    });
  });
  const moved = await page.waitForFunction(
    () => document.querySelector("glow-scene")?.params?.tick > 0 && performance.now(),
  );
  for (const name of figureNames) await ready(page.locator(`glow-${name}`));
  const shift = await page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
  });
  console.log(
    `\nAt 1.6 Mbit/s and 150 ms, the opening figure moves after ${((await moved.jsonValue()) / 1000).toFixed(2)} s; layout shift ${shift.toFixed(4)}`,
  );
  await page.close();
}

/** Frames drawn by the figure, as a share of those that the idle page gets. */
async function frameShare(figure) {
  const count = (playing) =>
    figure.evaluate(async (element, plays) => {
      element.paused = !plays;
      let frames = 0;
      for (const end = performance.now() + 3000; performance.now() < end; frames++)
        await new Promise(requestAnimationFrame);
      element.pause();
      return frames;
    }, playing);
  return (await count(true)) / (await count(false));
}

/** Drags every slider, handle and picture, and tries every choice. */
async function handle(page, figure) {
  for (const target of await figure.locator("[type=range]:visible, .handle:visible, [data-pane]").all()) {
    await target.evaluate((element) => element.scrollIntoView({ block: "center", behavior: "instant" }));
    const { x, y, width, height } = await target.boundingBox();
    await page.mouse.move(x + Math.min(20, width / 2), y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + Math.max(width, 80) * 0.9, y + height / 2, { steps: 6 });
    await page.mouse.up();
  }
  for (const select of await figure.locator("select").all()) {
    for (let index = (await select.locator("option").count()) - 1; index >= 0; index--)
      await select.selectOption({ index });
  }
  for (const box of await figure.locator("[type=checkbox]").all()) await box.click();
}

/** Seconds that the main thread has spent, in all and on script, since an earlier reading. */
async function busy(session, since = { all: 0, script: 0 }) {
  const { metrics } = await session.send("Performance.getMetrics");
  const seconds = (name) => metrics.find((metric) => metric.name === name).value;
  return { all: seconds("TaskDuration") - since.all, script: seconds("ScriptDuration") - since.script };
}
const scriptShare = ({ all, script }) => `${((100 * script) / all).toFixed(0)}%`;

async function slowLaptop() {
  const { page, session } = await openArticle(undefined, { reducedMotion: "reduce" });
  for (const name of figureNames) await ready(page.locator(`glow-${name}`));
  for (const more of await page.locator("button.more").all()) await more.click();
  await page.evaluate(() => {
    window.tasks = [];
    new PerformanceObserver((list) => window.tasks.push(...list.getEntries().map(({ duration }) => duration))).observe({
      type: "longtask",
    });
  });
  await session.send("Performance.enable");
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  console.log(
    `\n| CPU throttled ${SLOWDOWN} times | frames kept, playing | in script | median task over 50 ms, dragging | longest | in script |`,
  );
  console.log("|---|--:|--:|--:|--:|--:|");
  for (const name of names) {
    const figure = page.locator(`glow-${name}`);
    await figure.evaluate((element) => element.scrollIntoView({ behavior: "instant" }));
    const before = await busy(session);
    const kept = engine.figures[name].loop ? `${(100 * (await frameShare(figure))).toFixed(0)}%` : "";
    const playing = await busy(session, before);
    await page.evaluate(() => window.tasks.splice(0));
    const start = await busy(session);
    await handle(page, figure);
    const dragging = await busy(session, start);
    const tasks = await page.evaluate(() => window.tasks.splice(0));
    const longest = tasks.length > 0 ? `${Math.max(...tasks)} ms` : "none";
    const median = tasks.length > 0 ? `${tasks.sort((a, b) => a - b)[tasks.length >> 1]} ms` : "";
    console.log(
      `| ${[name, kept, kept && scriptShare(playing), median, longest, scriptShare(dragging)].join(" | ")} |`,
    );
  }
  await page.close();
}

async function memory() {
  const { page } = await openArticle((opened) =>
    opened.addInitScript(() => {
      const { instantiate } = WebAssembly;
      WebAssembly.instantiate = async (...args) => {
        const instance = await instantiate(...args);
        window.memory = Object.values(instance.exports).find((each) => each instanceof WebAssembly.Memory);
        return instance;
      };
    }),
  );
  for (const name of figureNames) await ready(page.locator(`glow-${name}`));
  const megabytes = async () => ((await page.evaluate(() => window.memory.buffer.byteLength)) / 2 ** 20).toFixed(1);
  const before = await megabytes();
  const random = seeded(1);
  let steps = 0;
  for (const end = Date.now() + MINUTES * 60_000; Date.now() < end; steps++) {
    await monkeyStep(page, random);
    await page.locator("dialog[open]").evaluateAll((all) => all.map((dialog) => dialog.close()));
  }
  console.log(
    `\nWASM memory: ${before} MiB with every figure running, ${await megabytes()} MiB after ${steps} random inputs in ${MINUTES} min`,
  );
}

const parts = { start, slowLaptop, memory };
try {
  for (const part of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts)) await parts[part]();
} finally {
  await browser.close();
  server.kill();
}
