// The site's scripts, in the three forms that its users need: modules, glowtable.js, and classic scripts for iframes.
import { join } from "node:path";
import { bundle, DRAW, filesFor } from "./bundle.js";
import { PAGES } from "./page.js";
import { shippedTags } from "./po-files.js";
import { read, root } from "./shell.js";

/** @typedef {import("./bundle.js").Bundle} Bundle */

const BESIDE_ESSAY = "web/figures/beside-essay.ts";
const HOSTED = "web/figures/hosted.ts";
const STANDALONE = "web/figures/standalone.ts";

/** @returns {[figure: string, module: string][]} */
const figureModules = () => Object.entries(JSON.parse(read("web/engine/generated/module-of.json")));
/** @param {string} name */
const figureSource = (name) => `web/figures/${name}/index.ts`;
/** @param {string} name */
const moduleSource = (name) => `web/engine/generated/modules/${name}.ts`;
/** @param {string} tag */
const messagesSource = (tag) => `web/platform/generated/languages/${tag}.figures.json`;

/** Whether a source is fetched by its name, so that one figure does not need another's. @param {string} source */
const isChosenByName = (source) =>
  source.includes("/generated/languages/") ||
  figureModules().some(([name, module]) => source === figureSource(name) || source === moduleSource(module));

/**
 * ES modules for a static host. An entry has its name, and their chunks and .wasm files are in `assets`.
 * @param {Record<string, string>} input @param {import("vite").Rolldown.CodeSplittingGroup[]} [groups]
 */
function bundleModules(input, groups = []) {
  /** @param {{ name: string }} entry */
  const entryFileNames = ({ name }) => (name in PAGES || name === "engine" ? "[name].js" : "assets/[name]-[hash].js");
  const output = { entryFileNames, comments: false, codeSplitting: { groups } };
  return bundle({
    assetsInlineLimit: 0,
    rolldownOptions: { input, preserveEntrySignatures: "allow-extension", output },
  });
}

/** engine.js, and what glowtable.js imports. Each figure has chunks of its own. */
export const bundleLibrary = () =>
  bundleModules({ engine: "web/engine/index.ts", elements: BESIDE_ESSAY, hosted: HOSTED });

/** draw.js, which holds its WebAssembly. */
export const bundleDraw = () =>
  bundle({
    lib: { entry: DRAW, formats: ["es"], fileName: () => "draw.js" },
    rolldownOptions: { output: { comments: false, minify: true } },
  });

/** Every page's script and style sheet. Few large chunks load faster, but the opening must not wait for the others. */
export function bundlePages() {
  const inputs = Object.keys(PAGES).flatMap((name) => [
    [name, `web/pages/${name}/main.ts`],
    [`${name}-styles`, `web/pages/${name}/${name}.css`],
  ]);
  return bundleModules(Object.fromEntries(inputs), [
    { name: "start", test: /web[\\/]pages[\\/]common[\\/](elements|language|header)\.ts/ },
    { name: "opening", test: /(figures|modules)[\\/]intro\b/ },
    // Or else a page that shows no figure yet would fetch them all, for these.
    { name: "controls", test: /web[\\/]platform[\\/](buttons|fields|files|tasks)\.ts|lit-html/ },
    {
      name: "figures",
      test: /web[\\/]figures[\\/](?!sketch[\\/](program|tracing))/,
    },
  ]);
}

/** @param {Bundle} modules @param {string} page */
export const stylesOf = ({ files, manifest }, page) =>
  `<style>${files[manifest[`web/pages/${page}/${page}.css`].file]}</style>`;

const SAY_UNLOADED = "document.body.prepend(unloaded.content);document.documentElement.classList.add('no-engine')";

/**
 * A page's styles and script. It asks at once for all that its first figure needs, which saves round trips.
 * @param {Bundle} modules @param {string} page @param {string} [lang]
 */
export function headTags(modules, page, lang) {
  const opening = Object.keys(modules.manifest).filter((key) => modules.manifest[key].name === "opening");
  const first = { essay: opening, gallery: [], ship: [] }[page] ?? [moduleSource("essay")];
  const sources = [`web/pages/${page}/main.ts`, ...first, ...(lang ? [messagesSource(lang)] : [])];
  const [script, ...chunks] = filesFor(modules, sources).filter((file) => file.endsWith(".js"));
  const wasm = first.flatMap((source) => modules.manifest[source].assets ?? []);
  const preloads = [
    ...wasm.map((file) => `<link rel="preload" as="fetch" crossorigin href="${file}">`),
    ...chunks.map((file) => `<link rel="modulepreload" href="${file}">`),
  ];
  return `${stylesOf(modules, page)}
<script type="module" src="${script}" onerror="${SAY_UNLOADED}"></script>
${preloads.join("\n")}`;
}

/** glowtable.js, for the whole site and for a copy that has no essay. It is a classic script too. @param {Bundle} library */
export async function elementScripts({ manifest }) {
  const forms = { "with-essay.js": BESIDE_ESSAY, "without-essay.js": HOSTED };
  const { files } = await bundle({
    manifest: false,
    lib: { entry: "web/index.ts" },
    rolldownOptions: {
      external: (id, _, isResolved) => isResolved && join(id) === join(root, STANDALONE),
      output: Object.entries(forms).map(([entryFileNames, source]) => ({
        format: "iife",
        name: "unused",
        entryFileNames,
        paths: () => `./${manifest[source].file}`,
        comments: false,
        minify: true,
      })),
    },
  });
  return files;
}

/** Which files of the site each figure may load, for `glowtable copy --only`. @param {Bundle} library @param {string[]} posters */
export function figureFiles(library, posters) {
  const tags = shippedTags();
  const lists = figureModules().map(([name, module]) => {
    const sources = [BESIDE_ESSAY, HOSTED, ...tags.map(messagesSource), figureSource(name), moduleSource(module)];
    const files = [
      ...["glowtable.js", "embed.html", "embed.js", "NOTICES.txt"],
      ...filesFor(library, sources, (source) => !isChosenByName(source)),
      ...[module, ...tags].map((script) => `embed/${script}.js`),
      ...posters.filter((file) => file.startsWith(`posters/${name}.`)),
    ];
    return [name, files];
  });
  return JSON.stringify(Object.fromEntries(lists));
}

/** Only the Save dialog asks for it, and an iframe has none. */
const SKETCH_PROGRAM = "web/figures/sketch/program/index.ts";

/**
 * One classic script, which holds the CommonJS chunks that these sources need, and runs the first.
 * @param {Bundle} chunks @param {string[]} sources
 */
function joined(chunks, sources) {
  const files = filesFor(chunks, sources, (source) => !isChosenByName(source) && source !== SKETCH_PROGRAM);
  return `((chunks, loaded = {}) => {
const require = (file) => loaded[file] ?? (chunks[file]((loaded[file] = {}), require), loaded[file]);
require("./${files[0]}");
})({${files.map((file) => `"./${file}"(exports, require) {${chunks.files[file]}\n}`).join()}});`;
}

/**
 * A sandboxed iframe loads only classic scripts, which Vite cannot split. So it bundles all figures once, and each
 * script is joined from the chunks of one module. `anyFigure` is what a figure runs that is saved from the offline file.
 */
export async function iframeScripts() {
  const [main, ownModule, anyFigure] = ["main", "own-module", "any-figure"].map((name) => `web/pages/embed/${name}.ts`);
  const chunks = await bundle({
    lib: { entry: [main, ownModule, anyFigure], formats: ["cjs"] },
    rolldownOptions: { output: { comments: false, minify: true, dynamicImportInCjs: false } },
  });
  const figures = figureModules();
  /** @type {import("./bundle.js").Files} */
  const files = { "embed.js": joined(chunks, [main]) };
  for (const module of new Set(figures.map(([, module]) => module))) {
    const own = figures.filter((figure) => figure[1] === module).map(([name]) => figureSource(name));
    files[`embed/${module}.js`] = joined(chunks, [ownModule, moduleSource(module), ...own]);
  }
  // web/pages/embed/messages.ts reads the translation from the script's tag.
  for (const tag of shippedTags())
    files[`embed/${tag}.js`] =
      `Object.assign(document.currentScript, { lang: "${tag}", messages: ${read(messagesSource(tag))} });`;
  const all = [anyFigure, moduleSource("intro"), ...figures.map(([name]) => figureSource(name))];
  return { files, licences: chunks.licences, anyFigure: joined(chunks, all) };
}
