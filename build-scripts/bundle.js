import { join } from "node:path";
import { build } from "vite";
import { root } from "./shell.js";

/** @typedef {import("vite").Rolldown.OutputChunk} Chunk */
/** @typedef {(Chunk | import("vite").Rolldown.OutputAsset)[]} Output */

/**
 * Vite wraps each `import()` in a helper that preloads styles, of which we have none. It needs a DOM to report a
 * failure, which the engine may lack, and every page would download it.
 * @type {import("vite").Plugin}
 */
const plainImports = {
  name: "plain-imports",
  enforce: "pre",
  load: (id) => (id === "\0vite/preload-helper.js" ? "export const __vitePreload = (load) => load();" : undefined),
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
    ...config,
    build: {
      target: "es2022",
      cssTarget: ["chrome123", "firefox128", "safari17.5"],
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
 */
export function bundleModules(input, output) {
  return bundle(
    {
      outDir: "dist",
      assetsInlineLimit: 0,
      rolldownOptions: {
        input,
        preserveEntrySignatures: "allow-extension",
        output: { entryFileNames: "[name].js", comments: false, ...output },
      },
    },
    { resolve: { alias: litAnywhere } },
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
