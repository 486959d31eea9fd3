// How the marks page's time and memory grow with the class. Give a folder to measure another build of the site.
import { spawnSync } from "node:child_process";
import { chromium } from "@playwright/test";
import { strToU8, zipSync } from "fflate";
import { launchOptions } from "../../build-scripts/browser.js";
import { startServer } from "../browser/support.js";
import { answers, answersFor, handIn } from "../lab/answers.js";
import { importSource } from "../support/source.js";

const SIZES = [200, 2000];
const ROUNDS = 3;
const { pipelines } = await (await importSource("tests/lab/entry.js")).loadLab();

/** No two students share a seed or the text of a rule, so no mark can be used twice. A fifth of the rules are wrong. */
function classZip(size) {
  const files = Array.from({ length: size }, (_, n) => {
    const right = Object.entries({ ...answers, ...answersFor(pipelines.formatOf(`s${n}`)) });
    const rules = right.map(([id, rule], i) => [id, `// ${n}\n${(n + i) % 5 ? rule : n}`]);
    const file = handIn(`Student ${n}`, Object.fromEntries(rules), { seed: `s${n}` });
    return [`Student ${n}_${n}_assignsubmission_file/lab.json`, strToU8(file)];
  });
  return { name: "class.zip", mimeType: "application/zip", buffer: Buffer.from(zipSync(Object.fromEntries(files))) };
}

const residentMb = (pid) => Number(spawnSync("ps", ["-o", "rss=", "-p", String(pid)]).stdout) / 1024;

/** A busy machine stretches the clock, but hardly the processor's time that the page's process is given. */
async function measure(site, zip) {
  const browser = await chromium.launch(launchOptions());
  const [page, session] = [await browser.newPage(), await browser.newBrowserCDPSession()];
  await page.goto(`${site.url}/classroom.html#mode=marks`);
  await page.locator(".tray").waitFor();
  const renderers = async () =>
    (await session.send("SystemInfo.getProcessInfo")).processInfo.filter(({ type }) => type === "renderer");
  const before = await renderers();
  const samples = new Map(before.map(({ id }) => [id, []]));
  const sample = () => {
    for (const [id, sizes] of samples) sizes.push(residentMb(id));
  };
  sample();
  const watch = setInterval(sample, 200);
  await page.locator(".marks [type=file]").setInputFiles(zip);
  const isDone = () => document.querySelector(".tray [role=status]").textContent.startsWith("Marked");
  await page.waitForFunction(isDone, undefined, { polling: 100, timeout: 0 });
  clearInterval(watch);
  sample();
  // The browser has renderers of its own. The page's is the one that has worked.
  const [{ id, cpuTime }] = (await renderers()).sort((one, other) => other.cpuTime - one.cpuTime);
  await browser.close();
  const sizes = samples.get(id);
  return { seconds: cpuTime - before.find((one) => one.id === id).cpuTime, empty: sizes[0], peak: Math.max(...sizes) };
}

const site = await startServer({ folder: process.argv[2] });
const zips = SIZES.map(classZip);
const runs = SIZES.map(() => []);
for (let round = 0; round < ROUNDS; round++)
  for (const [i, zip] of zips.entries()) runs[i].push(await measure(site, zip));
site.close();

console.log(
  `\n| Marking a class | ${SIZES.map((size) => `${size} students`).join(" | ")} | ratio |\n|---|--:|--:|--:|`,
);
const MEASURES = {
  "Processor time, s": ({ seconds }) => seconds,
  "Peak memory of the page's process, MiB": ({ peak }) => peak,
  "Of which marking adds, MiB": ({ peak, empty }) => peak - empty,
};
for (const [name, of] of Object.entries(MEASURES)) {
  const [small, large] = runs.map((results) => results.map(of).sort((one, other) => one - other)[ROUNDS >> 1]);
  console.log(
    `| ${[name, ...[small, large, large / small].map((value) => Number(value.toPrecision(3)))].join(" | ")} |`,
  );
}
