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

/**
 * The stand-in for light-dark() declares each colour again on every descendant, in case it has its own scheme. None
 * of ours has, and it would undo the colours that a theme sets.
 * @type {import("postcss").Plugin}
 */
const schemeOnlyWithTokens = {
  postcssPlugin: "scheme-only-with-tokens",
  OnceExit(css) {
    css.walkAtRules("supports", (rule) => void (/^not.*light-dark/.test(rule.params) && rule.remove()));
  },
};

/**
 * For a bundle that may draw any figure: all but the opening come from the one module that holds them together.
 * @type {import("vite").Plugin}
 */
export const oneModule = {
  name: "one-module",
  enforce: "pre",
  transform: (code, id) =>
    /generated\/figures\/(?!intro\.ts)/.test(id) ? code.replace(/modules\/\w+\.js/, "modules/essay.js") : undefined,
};

/** What a figure's code shares with the others. All that holds state, such as a loaded module, must be here. */
const SHARED =
  /web\/element\/(display|controls|footer|story|pane|pointer|words)\.ts|figure\.css|modules\/|node_modules/;

/**
 * Gives glowtable.js, and each instrument and set of views, its own copy of what it imports. An element then takes
 * three scripts, which weigh less than the dozen that would share every helper. glowtable.js has no `import` or
 * `export` statement left, and runs even where an author has left out `type="module"`.
 * @type {import("vite").Plugin}
 */
const ownCopies = {
  name: "own-copies",
  enforce: "pre",
  async resolveId(source, importer = "", options) {
    const [, copier, file] = importer.match(/copy=([\w-]+)$|web\/(index|(?:figures|views)\/[\w-]+)\.ts$/) ?? [];
    const owner = copier ?? file?.replace("/", "-");
    const found = owner && options.kind === "import-statement" && (await this.resolve(source, importer, options));
    if (!found || (owner !== "index" && SHARED.test(found.id))) return undefined;
    return { ...found, id: `${found.id}${found.id.includes("?") ? "&" : "?"}copy=${owner}` };
  },
  generateBundle: {
    order: "post",
    handler(_, files) {
      const entry = /** @type {Chunk} */ (files["glowtable.js"]);
      if (entry.imports.length + entry.exports.length > 0) this.error("glowtable.js must stand alone");
      // Only the preloading that plainImports removes would use the address. A classic script's names are global.
      entry.code = `(()=>{"use strict";${entry.code.replaceAll(",[],import.meta.url)", ")")}})()`;
    },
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
    css: { postcss: { plugins: [lightDark(), schemeOnlyWithTokens] }, lightningcss: { exclude: Features.LightDark } },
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

/** glowtable.js and engine.js, for a static host. */
export async function bundleLibrary() {
  const groups = [{ name: "element", test: (/** @type {string} */ id) => SHARED.test(id) && !id.includes("copy=") }];
  return [
    ...(await bundleModules({ glowtable: "web/index.ts" }, { codeSplitting: { groups } }, {}, [ownCopies])),
    ...(await bundleModules({ engine: "web/engine/index.ts" }, {}, {}, [oneModule])),
  ];
}

/** The same for other people's bundlers. Not all of them copy a .wasm file, so these scripts hold the modules. */
export function bundleForBundlers() {
  return bundleModules(
    { glowtable: "web/index.ts", engine: "web/engine/index.ts" },
    {},
    { outDir: "lib/bundlers", assetsInlineLimit: Number.MAX_SAFE_INTEGER },
  );
}

/** Code that Node runs, with all that it imports. @param {string} input @param {string} outDir */
export function bundleForNode(input, outDir) {
  return bundle({ ssr: input, outDir, emptyOutDir: true }, { ssr: { noExternal: true } });
}

/**
 * Gives the `*` of each file's `import.meta.glob` only these names, which leaves the other files out.
 * @param {Record<string, string[]>} names By the file's path. @returns {import("vite").Plugin}
 */
const narrowedGlobs = (names) => ({
  name: "narrowed-globs",
  enforce: "pre",
  transform(code, id) {
    const [, only] = Object.entries(names).find(([file]) => id.endsWith(file)) ?? [];
    return (
      only &&
      code.replace(/"([^"\s]+)\*([^"\s]+)"/g, (_, before, after) =>
        JSON.stringify(only.map((name) => before + name + after)),
      )
    );
  },
});

/**
 * One classic script that needs no other file.
 * @param {string} input @param {Record<string, string[]>} [globs]
 * @param {import("vite").Plugin[]} [plugins]
 */
export async function bundleClassic(input, globs = {}, plugins = []) {
  const output = await bundle(
    { write: false, rolldownOptions: { input, output: { format: "iife", comments: false } } },
    { define: { "import.meta": "{}" }, plugins: [plainImports, narrowedGlobs(globs), ...plugins] },
  );
  return /** @type {Chunk} */ (output[0]);
}
