// Puts dist together: scripts, posters and pages.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { bundleClassic, bundleForBundlers, bundleForNode, bundleLibrary, bundleModules, oneModule } from "./bundle.js";
import { shippedTags } from "./messages.js";
import { notices } from "./notices.js";
import { offlineFile } from "./offline.js";
import { assemblePage } from "./page.js";
import { read, root, write } from "./shell.js";

/** @typedef {import("./bundle.js").Output} Output */

/** Each page is a folder of web with an index.html, a main.ts and a style sheet named after the folder. */
const PAGES = { article: "index.html", classroom: "classroom.html", workbench: "workbench.html" };

/** A page shows many figures, and their code weighs less together. The opening one must not wait for the rest. */
const PAGE_CHUNKS = [
  { name: "start", tags: /** @type {["$initial"]} */ (["$initial"]) },
  { name: "opening", test: /web[\\/](views[\\/]intro|element[\\/]display)/ },
  { name: "views", test: /web[\\/]views[\\/]/ },
  { name: "instruments", test: /web[\\/]figures[\\/]/ },
];

const SAY_UNLOADED = "document.body.prepend(unloaded.content);document.documentElement.classList.add('no-engine')";

/**
 * Asks at once for all that the first figure needs, which would otherwise come one round trip after another.
 * @param {string} page @param {Output} output
 */
function scriptTags(page, output) {
  const chunks = output.filter((file) => file.type === "chunk");
  const needed = new Set(
    chunks.filter(({ name }) => name === page || name === "opening").map((chunk) => chunk.fileName),
  );
  for (const file of needed) {
    for (const imported of chunks.find((chunk) => chunk.fileName === file)?.imports ?? []) needed.add(imported);
  }
  needed.delete(`${page}.js`);
  const wasm = output.find(({ fileName }) =>
    new RegExp(`/${page === "article" ? "intro" : "essay"}-.*\\.wasm$`).test(fileName),
  );
  return [
    `<link rel="preload" as="fetch" crossorigin href="${wasm?.fileName}">`,
    read("web/page/unloaded.html").trim(),
    `<script type="module" src="${page}.js" onerror="${SAY_UNLOADED}"></script>`,
    ...[...needed].map((file) => `<link rel="modulepreload" href="${file}">`),
  ].join("\n");
}

const NO_LANGUAGES = { "web/languages/shipped.ts": [] };

/** The iframe page: a script that reads the address, and one for each module and language. @param {Record<string, string>} moduleOf */
async function writeEmbed(moduleOf) {
  const chunks = [await bundleClassic("web/embed/main.ts")];
  write("dist/embed.js", chunks[0].code);
  write("dist/embed.html", read("web/embed/index.html"));
  for (const module of new Set(Object.values(moduleOf))) {
    const figures = Object.keys(moduleOf).filter((name) => moduleOf[name] === module);
    const chunk = await bundleClassic("web/embed/figure.ts", { ...NO_LANGUAGES, "web/faces.ts": figures });
    write(`dist/embed/${module}.js`, chunk.code);
    chunks.push(chunk);
  }
  for (const tag of shippedTags()) {
    const { code } = await bundleClassic("web/embed/language.ts", { ...NO_LANGUAGES, "web/embed/language.ts": [tag] });
    write(`dist/embed/${tag}.js`, code);
  }
  return chunks;
}

/**
 * @param {Output} command The bundled command, whose libraries need notices too.
 * @param {Record<string, string>} moduleOf Each figure's module.
 */
export async function writeSite(command, moduleOf) {
  // Each page is bundled apart, since code shared with the others would split the article into more requests.
  /** @type {Record<string, Output>} */
  const modules = { library: await bundleLibrary() };
  await bundleForBundlers();
  for (const page of Object.keys(PAGES)) {
    modules[page] = await bundleModules(
      { [page]: `web/${page}/main.ts` },
      { codeSplitting: { groups: PAGE_CHUNKS } },
      {},
      [oneModule],
    );
  }
  const embed = await writeEmbed(moduleOf);

  await bundleForNode("web/prerender/index.ts", "build/prerender");
  /** @type {typeof import("../web/prerender/index.js")} */
  const { prerender } = await import(pathToFileURL(join(root, "build/prerender/index.js")).href);
  const rendered = await prerender();
  write("build/reference.md", rendered.reference);

  for (const [page, file] of Object.entries(PAGES)) {
    write(
      `dist/${file}`,
      assemblePage(page, rendered).replace("<!-- script -->", () => scriptTags(page, modules[page])),
    );
  }
  for (const [file, png] of Object.entries(rendered.posters)) write(`dist/posters/${file}`, png);
  const licences = notices([...Object.values(modules).flat(), ...embed, ...command]);
  write("dist/NOTICES.txt", licences);
  const offline = await bundleClassic("web/offline/main.ts", {}, [oneModule]);
  write("dist/glowtable-offline.html", offlineFile(PAGES, rendered, offline.code, licences));
}
