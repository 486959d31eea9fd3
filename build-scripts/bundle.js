// Runs Vite. Nothing is written: each run gives its files, their manifest and the licences of what is in them.
import { join } from "node:path";
import lightDark from "@csstools/postcss-light-dark-function";
import { Features } from "lightningcss";
import { build, mergeConfig } from "vite";
import { root } from "./shell.js";

/** @typedef {Record<string, string | Uint8Array>} Files By their paths. */
/** @typedef {{ name: string, version: string, identifier?: string, text?: string }} Licence */
/** @typedef {{ files: Files, manifest: import("vite").Manifest, licences: Licence[] }} Bundle */

export const DRAW = "web/engine/draw/index.ts";

/** What the build and the development server share. @type {import("vite").InlineConfig} */
export const VITE = {
  root,
  configFile: false,
  publicDir: false,
  logLevel: "warn",
  // The example imports it as its readers will.
  resolve: { alias: { "glowtable/draw": join(root, DRAW) } },
  // Lightning CSS would drop light-dark(), and with it the scheme that a figure inherits from its page.
  css: { postcss: { plugins: [lightDark()] }, lightningcss: { exclude: Features.LightDark } },
  build: {
    target: "es2022",
    // web/element/fallback.ts turns older ones away.
    cssTarget: ["chrome111", "firefox121", "safari16.4"],
    cssMinify: true,
    modulePreload: false,
    reportCompressedSize: false,
    write: false,
    manifest: "manifest.json",
    license: { fileName: "licences.json" },
  },
};

/** @param {import("vite").BuildEnvironmentOptions} options @returns {Promise<Bundle>} */
export async function bundle(options) {
  const ssr = options.ssr ? { noExternal: true } : {};
  const results = [await build(mergeConfig(VITE, { base: "./", ssr, build: options }))].flat();
  const outputs = /** @type {import("vite").Rolldown.RolldownOutput[]} */ (results).flatMap(({ output }) => output);
  const {
    "manifest.json": manifest = "{}",
    "licences.json": licences = "[]",
    ...files
  } = Object.fromEntries(outputs.map((file) => [file.fileName, file.type === "chunk" ? file.code : file.source]));
  return { files, manifest: JSON.parse(String(manifest)), licences: JSON.parse(String(licences)) };
}

/** One script that runs under any tag, with its WebAssembly inside it. @param {string} entry */
export async function classicScript(entry) {
  const { files } = await bundle({
    lib: { entry, formats: ["iife"], name: "unused", fileName: () => "script.js" },
    rolldownOptions: { output: { comments: false, minify: true } },
  });
  return String(files["script.js"]);
}

/** Code that Node runs, with all that it imports. Its entry is named after `input`. @param {string} input */
export const bundleForNode = (input) => bundle({ ssr: input, assetsInlineLimit: Number.MAX_SAFE_INTEGER });

/**
 * The files that these sources load.
 * @param {Bundle} bundled @param {string[]} sources
 * @param {(source: string) => boolean} [isWanted] Which of those that they import later to include.
 */
export function filesFor({ manifest }, sources, isWanted = () => false) {
  const reached = new Set(sources);
  for (const source of reached) {
    if (!manifest[source]) throw new Error(`${source} has no chunk of its own.`);
    const { imports = [], dynamicImports = [] } = manifest[source];
    for (const next of [...imports, ...dynamicImports.filter(isWanted)]) reached.add(next);
  }
  return [...new Set([...reached].flatMap((source) => [manifest[source].file, ...(manifest[source].assets ?? [])]))];
}

/** @param {string} folder @param {Files} files @returns {Files} */
export const within = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([file, content]) => [`${folder}/${file}`, content]));
