import { join } from "node:path";
import lightDark from "@csstools/postcss-light-dark-function";
import { Features } from "lightningcss";
import { build } from "vite";
import { root } from "./shell.js";

/** @typedef {import("vite").Rolldown.OutputChunk} Chunk */
/** @typedef {(Chunk | import("vite").Rolldown.OutputAsset)[]} Output */

/** web/element/fallback.ts turns older ones away. */
const OLDEST_BROWSERS = ["chrome111", "firefox121", "safari16.4"];

/**
 * Vite wraps each `import()` in a helper that preloads styles, of which we have none. It needs a DOM to report a
 * failure, which the engine may lack, and every page would download it.
 * @type {import("vite").Plugin}
 */
const plainImports = {
  name: "plain-imports",
  enforce: "pre",
  load: (id) =>
    id.startsWith("\0vite/preload-helper.js") ? "export const __vitePreload = (load) => load();" : undefined,
};

const OWN_COPY = "own-copy";

/**
 * Gives glowtable.js its own copy of all that it imports. It then has no `import` or `export` statement, and runs
 * even where an author has left out `type="module"`. What it shares with a figure's code must hold no state.
 * @type {import("vite").Plugin}
 */
const standaloneEntry = {
  name: "standalone-entry",
  enforce: "pre",
  async resolveId(source, importer = "", options) {
    const isEntry = importer.endsWith("web/index.ts") || importer.endsWith(OWN_COPY);
    if (!isEntry || options.kind !== "import-statement") return undefined;
    const found = await this.resolve(source, importer, options);
    return found && { ...found, id: `${found.id}${found.id.includes("?") ? "&" : "?"}${OWN_COPY}` };
  },
};

/** @param {import("vite").BuildEnvironmentOptions} options @param {import("vite").InlineConfig} [config] */
async function bundle(options, config = {}) {
  const result = await build({
    root,
    base: "./",
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    plugins: [plainImports],
    // Lightning CSS would drop light-dark(), and with it the scheme that a figure inherits from its page.
    css: { postcss: { plugins: [lightDark()] }, lightningcss: { exclude: Features.LightDark } },
    ...config,
    build: {
      target: "es2022",
      cssTarget: OLDEST_BROWSERS,
      cssMinify: true,
      modulePreload: false,
      assetsInlineLimit: Number.MAX_SAFE_INTEGER,
      emptyOutDir: false,
      reportCompressedSize: false,
      ...options,
    },
  });
  return /** @type {import("vite").Rolldown.RolldownOutput} */ (result).output;
}

/** Lit's build for browsers needs a document on import. Its build for Node runs in both, as our package must. */
const litAnywhere = [
  { find: /^lit-html$/, replacement: join(root, "node_modules/lit-html/node/lit-html.js") },
  { find: /^lit-html(?=\/)/, replacement: join(root, "node_modules/lit-html/node") },
];

/**
 * ES modules, which share their chunks.
 * @param {Record<string, string>} input @param {import("vite").Rolldown.OutputOptions} [output]
 * @param {import("vite").BuildEnvironmentOptions} [options] @param {import("vite").Plugin[]} [plugins]
 */
export function bundleModules(input, output, options, plugins = []) {
  return bundle(
    {
      outDir: "dist",
      assetsInlineLimit: 0,
      rolldownOptions: {
        input,
        preserveEntrySignatures: "allow-extension",
        output: { entryFileNames: "[name].js", comments: false, ...output },
      },
      ...options,
    },
    { resolve: { alias: litAnywhere }, plugins: [plainImports, ...plugins] },
  );
}

/** What every element needs comes as one file. */
const LIBRARY_CHUNKS = [
  { name: "engine", test: /web[\\/]engine[\\/](frame|runtime)|modules[\\/]glue/, minShareCount: 3 },
];

/**
 * glowtable.js and engine.js.
 * @param {string} outDir @param {boolean} [holdsWasm] For other people's bundlers, not all of which copy a .wasm file.
 */
export function bundleLibrary(outDir, holdsWasm = false) {
  return bundleModules(
    { glowtable: "web/index.ts", engine: "web/engine/index.ts" },
    { codeSplitting: { groups: LIBRARY_CHUNKS } },
    { outDir, assetsInlineLimit: holdsWasm ? Number.MAX_SAFE_INTEGER : 0 },
    [standaloneEntry],
  );
}

/** Code that Node runs, with all that it imports. @param {string} input @param {string} outDir */
export function bundleForNode(input, outDir) {
  return bundle({ ssr: input, outDir, emptyOutDir: true }, { ssr: { noExternal: true } });
}

/** One classic script that needs no other file. @param {string} input */
export async function bundleClassic(input) {
  const output = await bundle(
    { write: false, rolldownOptions: { input, output: { format: "iife", comments: false } } },
    { define: { "import.meta": "{}" } },
  );
  return /** @type {Chunk} */ (output[0]);
}
