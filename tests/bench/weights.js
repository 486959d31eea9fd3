import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { dist, figureNames, hostPage, ready, startServer } from "../browser/support.js";

const gzipped = (files) => files.reduce((sum, file) => sum + gzipSync(readFileSync(join(dist, file))).length, 0);

/** What each kind of page really requests, posters aside, as `[what, gzipped bytes, limit]`. */
export async function weights(browser) {
  const pages = Object.fromEntries(
    figureNames.map((name) => [`/host/${name}`, hostPage(`<glow-${name} paused></glow-${name}>`)]),
  );
  const site = await startServer({ pages });
  const requested = async (path, names) => {
    const page = await browser.newPage({ reducedMotion: "reduce" });
    const files = new Set();
    page.on("request", (request) => request.url().startsWith("http") && files.add(new URL(request.url()).pathname));
    await page.goto(site.url + path);
    for (const name of names) await ready(page.locator(`glow-${name}`).first());
    await page.close();
    return gzipped([...files].filter((file) => !/^\/(host|posters)\//.test(file)));
  };
  const rows = [];
  for (const name of figureNames) rows.push([`<glow-${name}> alone`, await requested(`/host/${name}`, [name]), 70_000]);
  rows.push(["the article, every figure running", await requested("/index.html", figureNames), 130_000]);
  rows.push(["the iframe page", await requested("/embed.html?figure=scene", ["scene"]), 160_000]);
  rows.push(["all posters", gzipped(readdirSync(join(dist, "posters")).map((file) => `posters/${file}`)), 300_000]);
  site.close();
  return rows;
}
