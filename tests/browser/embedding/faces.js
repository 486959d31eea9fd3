import { readdirSync } from "node:fs";
import { join } from "node:path";
import { dist, figureNames, ready } from "../support.js";

/** Every instrument and every view, as `{ name, view }`. Each has a poster that is named after it. */
export const faces = readdirSync(join(dist, "posters"))
  .map((file) => file.split(".").slice(0, -1))
  .filter(([name]) => figureNames.includes(name))
  .map(([name, view = ""]) => ({ name, view }));

export const markupOf = ({ name, view }, attributes = "paused") =>
  `<glow-${name}${view && ` view="${view}"`} ${attributes}></glow-${name}>`;

/** Starts every figure on a page, lazy ones too. */
export async function allReady(page) {
  for (const figure of await page.locator(figureNames.map((name) => `glow-${name}`).join()).all()) await ready(figure);
}
