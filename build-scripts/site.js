// Makes every file of dist and lib but the types, in memory.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { bundle, bundleForNode, classicScript, within } from "./bundle.js";
import { notices } from "./notices.js";
import { offlineFile } from "./offline.js";
import { assemblePage, essayFile, PAGES, pageAt, sourceOf } from "./page.js";
import { shippedTags } from "./po-files.js";
import { publishedSite } from "./published-site.js";
import { scormPackage } from "./scorm.js";
import {
  bundleDraw,
  bundleLibrary,
  bundlePages,
  elementScripts,
  figureFiles,
  headTags,
  iframeScripts,
  stylesOf,
} from "./scripts.js";
import { root, writeFolder } from "./shell.js";
import { shipFile } from "./ship.js";

/** @typedef {import("./bundle.js").Files} Files */

/** The first is the English essay. @returns {{ name: string, lang?: string, file: string }[]} */
export const sitePages = () => [
  ...Object.entries(PAGES).map(([name, file]) => ({ name, file })),
  ...shippedTags().map((lang) => ({ name: "essay", lang, file: essayFile(lang) })),
];

/** @returns {Promise<import("./page.js").Prerendered>} */
async function prerender() {
  writeFolder("build/prerender", (await bundleForNode("web/node/prerender/index.ts")).files);
  return (await import(pathToFileURL(join(root, "build/prerender/index.js")).href)).prerendered;
}

/** For `glowtable copy --only`. It links to the published essay, or to none. @param {string} [site] */
function iframePageWithoutEssay(site) {
  const page = sourceOf("embed");
  if (site) for (const link of page.querySelectorAll('[href="index.html"]')) link.setAttribute("href", site);
  else for (const link of page.querySelectorAll("link[rel=help], #essay")) link.remove();
  return String(page);
}

/** @returns {Promise<{ dist: Files, lib: Files, reference: string }>} */
export async function siteFiles() {
  const site = publishedSite();
  const rendered = await prerender();
  const command = await bundleForNode("web/node/command/cli.ts");
  const modules = await bundlePages();
  const library = await bundleLibrary();
  const draw = String((await bundleDraw()).files["draw.js"]);
  const iframe = await iframeScripts();
  // Not every bundler copies a .wasm file, so these scripts hold the modules.
  const entry = { glowtable: "web/index.ts", engine: "web/engine/index.ts" };
  const forBundlers = await bundle({ lib: { entry, formats: ["es"] } });

  const pages = [];
  for (const page of sitePages()) pages.push({ ...page, source: await assemblePage(page.name, rendered, page.lang) });
  const pictures = rendered.pictures();
  const licences = notices([...modules.licences, ...library.licences, ...command.licences]);
  const figureScript = { code: iframe.anyFigure, notices: notices(iframe.licences) };
  /** @param {string} file @param {string} html */
  const withPreview = (file, html) => rendered.withLinkPreview(html, file, site);

  /** @type {Files} */
  const dist = {
    // The pages hold their style sheets.
    ...Object.fromEntries(Object.entries(modules.files).filter(([file]) => !file.endsWith(".css"))),
    ...library.files,
    "draw.js": draw,
    "glowtable-ship.html": shipFile(draw, notices([])),
    ...iframe.files,
    ...pictures,
    "embed.html": withPreview("embed.html", String(sourceOf("embed"))),
    "embed/NOTICES.txt": figureScript.notices,
    "NOTICES.txt": licences,
  };
  const elements = await elementScripts(library);
  dist["glowtable.js"] = elements["with-essay.js"];
  for (const { name, lang, file, source } of pages)
    dist[file] = withPreview(file, pageAt(source, file, headTags(modules, name, lang)));
  dist["glowtable-scorm.zip"] = scormPackage(dist);
  const offline = offlineFile(
    pages.map(({ source, ...page }) => ({ ...page, html: pageAt(source, "", stylesOf(modules, page.name)) })),
    { pictures, code: await classicScript("web/pages/offline/main.ts"), licences, figureScript },
  );
  dist["glowtable-offline.html"] = withPreview("glowtable-offline.html", offline);

  const lib = {
    ...command.files,
    ...within("bundlers", forBundlers.files),
    "figure-files.json": figureFiles(library, Object.keys(pictures)),
    "without-essay/glowtable.js": elements["without-essay.js"],
    "without-essay/embed.html": withPreview("embed.html", iframePageWithoutEssay(site)),
  };
  return { dist, lib, reference: rendered.reference() };
}
