import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { allReady, faces, markupOf } from "../browser/embedding/faces.js";
import { dist, hostPage, startServer } from "../browser/support.js";

const released = Object.keys(JSON.parse(readFileSync(new URL("../fixtures/v1/parameters.json", import.meta.url))));

/** Their modules hold the rule language too. */
const RUN_RULES = ["rule", "sketch"];

const gzipped = (files) => files.reduce((sum, file) => sum + gzipSync(readFileSync(join(dist, file))).length, 0);
const filesIn = (folder) => readdirSync(join(dist, folder)).map((file) => `${folder}/${file}`);

/** The opening's module is held back, so that all that does not wait for it has been asked for by then. */
async function untilOpening(browser, site) {
  const page = await browser.newPage();
  const files = [];
  page.on("request", (request) => request.url().startsWith("http") && files.push(new URL(request.url()).pathname));
  await page.route(/intro-.*\.wasm/, () => {});
  await page.goto(`${site.url}/index.html`, { waitUntil: "domcontentloaded" });
  await page.waitForTimeout(1000);
  await page.close();
  return gzipped([...new Set(files)].filter((file) => !file.startsWith("/posters/")));
}

/** What each kind of page really requests, posters aside, as `[what, gzipped bytes, limit]`. */
export async function weights(browser) {
  const site = await startServer();
  const page = await browser.newPage({ reducedMotion: "reduce" });
  const files = new Set();
  page.on("request", (request) => request.url().startsWith("http") && files.add(new URL(request.url()).pathname));
  const requested = async (path) => {
    files.clear();
    await page.goto(site.url + path);
    await allReady(page);
    if (path === "/index.html") await page.locator(".has-tools").waitFor();
    return gzipped([...files].filter((file) => !/^\/(host|posters)\//.test(file)));
  };
  const rows = [];
  // A figure's views are all in one script, so its first stands for the others.
  const isFirst = (face) => face === faces.find(({ name, view }) => name === face.name && !view === !face.view);
  for (const { name, view } of faces.filter(isFirst)) {
    site.pages["/host/"] = hostPage(markupOf({ name, view }));
    const limit = view ? (RUN_RULES.includes(name) ? 60_000 : 50_000) : released.includes(name) ? 55_000 : 70_000;
    rows.push([`<glow-${name}${view && ` view="${view}"`}>`, await requested("/host/"), limit]);
  }
  rows.push(["the article, until its opening moves", await untilOpening(browser, site), 75_000]);
  rows.push(["the article, read to the end", await requested("/index.html"), 190_000]);
  rows.push(["the offline file, not gzipped", readFileSync(join(dist, "glowtable-offline.html")).length, 2_000_000]);
  const [heaviest] = filesIn("embed").sort((one, other) => gzipped([other]) - gzipped([one]));
  const { name } = faces.find((face) => readFileSync(join(dist, heaviest), "utf8").includes(`figures/${face.name}.ts`));
  rows.push(["the iframe page, at its heaviest", await requested(`/embed.html?figure=${name}`), 160_000]);
  const posters = filesIn("posters");
  rows.push(["the heaviest poster", Math.max(...posters.map((file) => gzipped([file]))), 100_000]);
  await page.close();
  site.close();
  return rows;
}
