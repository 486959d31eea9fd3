// Writes web/engine/generated: a loader for each compiled module, and each figure's parameter table.
import { cpSync, existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { compileWasm } from "./compile.js";
import { figuresIn } from "./inspect.js";
import { generateMessages } from "./messages.js";
import { publishedSite } from "./published-site.js";
import { BuildError, read, root, write } from "./shell.js";

const OUT = "web/engine/generated";

/** Copies a module and Emscripten's glue for it, and writes their loader. @param {string} name @returns {[glue: string, wasm: string]} */
function writeModule(name) {
  const [glue, wasm] = ["mjs", "wasm"].map((ending) => join(root, OUT, `modules/${name}.${ending}`));
  write(`${OUT}/modules/${name}.d.mts`, "export default function create(options: object): Promise<unknown>;\n");
  write(
    `${OUT}/modules/${name}.ts`,
    `import { runtimeLoader } from "../../runtime.js";
import create from "./${name}.mjs";
import address from "./${name}.wasm?url";
export const load: ReturnType<typeof runtimeLoader> = runtimeLoader(create, address);\n`,
  );
  // Emscripten's own ES module would name the .wasm file too, and a bundler would then hold it twice.
  write(
    `${OUT}/modules/${name}.mjs`,
    `const module = {}, exports = {};\n${read(`build/wasm/${name}.js`)}\nexport default module.exports;\n`,
  );
  cpSync(join(root, `build/wasm/${name}.wasm`), wasm);
  return [pathToFileURL(glue).href, wasm];
}

/** @typedef {Awaited<ReturnType<typeof figuresIn>>[number] & { module: string }} Figure */

/** @param {Figure} figure */
function writeFigure({ name, spec }) {
  write(
    `${OUT}/figures/${name}.ts`,
    `import type { Measured, Traces } from "../../answers/${name}.js";
import type { Compiled, Traced } from "../../frame.js";
export const spec = ${JSON.stringify(spec)} as const;
export const compiled: Compiled<"${name}", Measured, Traced<Traces>> = { name: "${name}", spec };\n`,
  );
}

/** @param {Figure[]} figures */
function writeIndexes(figures) {
  /** @param {(figure: Figure) => string} value */
  const byName = (value) => `{\n${figures.map((figure) => `  "${figure.name}": ${value(figure)},\n`).join("")}}`;
  write(`${OUT}/specs.ts`, `export const specs = ${byName(({ spec }) => JSON.stringify(spec))} as const;\n`);
  write(`${OUT}/module-of.json`, JSON.stringify(Object.fromEntries(figures.map(({ name, module }) => [name, module]))));
  write(
    `${OUT}/own-modules.ts`,
    `export const ownModules = ${byName(({ module }) => `() => import("./modules/${module}.js")`)};\n`,
  );
}

/** Compiles the C++, and writes every `generated` folder. */
export async function generate() {
  compileWasm();
  rmSync(join(root, OUT), { recursive: true, force: true });
  generateMessages();
  write(
    "web/platform/generated/published-site.ts",
    `export const publishedSite: string | undefined = ${JSON.stringify(publishedSite())};\n`,
  );
  for (const module of ["kernels", "draw", "formats", "lab", "rules", "tracing", "essay"]) writeModule(module);
  /** @type {Figure[]} */
  const figures = [];
  for (const module of readdirSync(join(root, "cpp/figures")).filter((folder) => /^(?!shared$)\w+$/.test(folder))) {
    for (const figure of await figuresIn(...writeModule(module))) figures.push({ ...figure, module });
  }
  figures.sort((one, other) => (one.name < other.name ? -1 : 1));
  const missing = figures
    .flatMap(({ name }) => [`web/engine/answers/${name}.ts`, `web/figures/${name}/index.ts`])
    .filter((file) => !existsSync(join(root, file)));
  if (missing.length > 0) throw new BuildError(`A figure of cpp/figures still needs ${missing.join(" and ")}.`);
  for (const figure of figures) writeFigure(figure);
  writeIndexes(figures);
}
