// Writes web/generated: a loader for each compiled module, and each figure's parameter table and types.
import { createHash } from "node:crypto";
import { cpSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { figuresIn } from "./inspect.js";
import { read, root, write } from "./shell.js";

const OUT = "web/generated";

/** @param {string} name @returns {[glue: string, wasm: string]} */
function writeModule(name) {
  // We hand the glue its bytes, so its own guess at an address would only make bundlers ship them twice.
  const code = read(`build/wasm/${name}.js`).replaceAll("import.meta.url", '""').replaceAll(`${name}.wasm`, "");
  // Named by its content, so that modules with the same glue share one.
  const glue = `glue-${createHash("sha256").update(code).digest("hex").slice(0, 8)}`;
  write(`${OUT}/modules/${glue}.js`, code);
  write(`${OUT}/modules/${glue}.d.ts`, "export default function create(options: object): Promise<unknown>;\n");
  write(
    `${OUT}/modules/${name}.ts`,
    `import { runtimeLoader } from "../../engine/runtime.js";
import create from "./${glue}.js";
import address from "./${name}.wasm?url";
export const load: ReturnType<typeof runtimeLoader> = runtimeLoader(create, address);\n`,
  );
  const wasm = join(root, OUT, `modules/${name}.wasm`);
  cpSync(join(root, `build/wasm/${name}.wasm`), wasm);
  return [pathToFileURL(join(root, OUT, `modules/${glue}.js`)).href, wasm];
}

/** @param {Awaited<ReturnType<typeof figuresIn>>[number]} figure @param {string} module */
function writeFigure({ name, index, spec, measured, traced }, module) {
  write(
    `${OUT}/figures/${name}.ts`,
    `import type { Compiled } from "../../engine/frame.js";
import { load } from "../modules/${module}.js";
export const spec = ${JSON.stringify(spec)} as const;
export type Measured = ${measured};
export type Traced =\n  | ${traced};
export const compiled: Compiled<"${name}", Measured, Traced> = { name: "${name}", index: ${index}, spec, load };\n`,
  );
}

export async function generate() {
  rmSync(join(root, OUT), { recursive: true, force: true });
  writeModule("kernels");
  writeModule("formats");
  const figures = [];
  for (const module of readdirSync(join(root, "cpp/figures")).filter((folder) => /^(?!shared$)\w+$/.test(folder))) {
    for (const figure of await figuresIn(...writeModule(module))) {
      writeFigure(figure, module);
      figures.push(figure);
    }
  }
  const names = figures.map(({ name }) => name).sort();
  /** @param {string} part */
  const each = (part) => `{ ${names.map((name, i) => `"${name}": f${i}.${part}`).join(", ")} }`;
  write(
    `${OUT}/figures.ts`,
    `${names.map((name, i) => `import * as f${i} from "./figures/${name}.js";\n`).join("")}
export const figures = ${each("spec")};
export const compiled = ${each("compiled")};\n`,
  );
  const specs = Object.fromEntries(figures.map(({ name, spec }) => [name, spec]));
  // For the published types, which must not lead to the modules' loaders.
  write(`${OUT}/specs.ts`, `export const specs = ${JSON.stringify(specs)} as const;\n`);
  const defaults = names.map((name) => [
    name,
    Object.fromEntries(Object.entries(specs[name].params).map(([key, spec]) => [key, spec.default])),
  ]);
  write(`${OUT}/defaults.ts`, `export const defaults = ${JSON.stringify(Object.fromEntries(defaults))};\n`);
}
