// Puts dist together: scripts, posters and pages.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { bundleClassic, bundleForNode, bundleModules } from "./bundle.js";
import { notices } from "./notices.js";
import { offlineFile } from "./offline.js";
import { assemblePage } from "./page.js";
import { read, root, write } from "./shell.js";

/** @typedef {import("./bundle.js").Output} Output */

/** Each page is a folder of web with an index.html, a main.ts and a style sheet named after the folder. */
const PAGES = { article: "index.html", classroom: "classroom.html", workbench: "workbench.html" };

/** A page shows many figures, and their views weigh less together. The opening one must not wait for the rest. */
const PAGE_CHUNKS = [
  { name: "start", tags: /** @type {["$initial"]} */ (["$initial"]) },
  { name: "scene", test: /web[\\/]figures[\\/]scene/ },
  { name: "views", test: /web[\\/]figures[\\/]/ },
];

/**
 * Asks at once for all that the first figure needs, which would otherwise come one round trip after another.
 * @param {string} page @param {Output} output
 */
function scriptTags(page, output) {
  const chunks = output.filter((file) => file.type === "chunk");
  const needed = new Set(chunks.filter(({ name }) => name === page || name === "scene").map((chunk) => chunk.fileName));
  for (const file of needed) {
    for (const imported of chunks.find((chunk) => chunk.fileName === file)?.imports ?? []) needed.add(imported);
  }
  needed.delete(`${page}.js`);
  const wasm = output.find(({ fileName }) => /glow-.*\.wasm$/.test(fileName));
  return [
    `<link rel="preload" as="fetch" crossorigin href="${wasm?.fileName}">`,
    `<script type="module" src="${page}.js"></script>`,
    ...[...needed].map((file) => `<link rel="modulepreload" href="${file}">`),
  ].join("\n");
}

/** @param {Output} command The bundled command, whose libraries need notices too. */
export async function writeSite(command) {
  // Each page is bundled apart, since code shared with the others would split the article into more requests.
  /** @type {Record<string, Output>} */
  const modules = { library: await bundleModules({ glowtable: "web/index.ts", engine: "web/engine/index.ts" }) };
  for (const page of Object.keys(PAGES)) {
    modules[page] = await bundleModules({ [page]: `web/${page}/main.ts` }, { codeSplitting: { groups: PAGE_CHUNKS } });
  }
  const embed = await bundleClassic("web/embed/main.ts");
  write("dist/embed.js", embed.code);
  write("dist/embed.html", read("web/embed/index.html"));

  await bundleForNode("web/prerender/index.ts", "build/prerender");
  /** @type {typeof import("../web/prerender/index.js")} */
  const { prerender } = await import(pathToFileURL(join(root, "build/prerender/index.js")).href);
  const rendered = await prerender();
  for (const [name, { poster }] of Object.entries(rendered.figures)) write(`dist/posters/${name}.png`, poster);
  write("build/reference.md", rendered.reference);

  for (const [page, file] of Object.entries(PAGES)) {
    write(
      `dist/${file}`,
      assemblePage(page, rendered).replace("<!-- script -->", () => scriptTags(page, modules[page])),
    );
  }
  const licences = notices([...Object.values(modules).flat(), embed, ...command]);
  write("dist/NOTICES.txt", licences);
  const offline = await bundleClassic("web/offline/main.ts");
  write("dist/glowtable-offline.html", offlineFile(PAGES, rendered, offline.code, licences));
}
