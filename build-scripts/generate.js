// Runs the compiled module and writes its parameter tables as typed TypeScript.
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { read, root, write } from "./shell.js";

/**
 * @typedef {{ kind: number, min: number, max: number, initial: number, choices: string[],
 *   fields: { name: string, min: number, max: number }[], initialList: number[] }} TableRow
 */

/** @param {TableRow} row In the order of `Param::Kind`. */
function paramSpec({ kind, min, max, initial, choices, fields, initialList }) {
  if (kind === 0) return { kind: "integer", default: initial, min, max };
  if (kind === 1) return { kind: "choice", default: choices[initial], choices };
  if (kind === 2) return { kind: "bytes", default: initial.toString(16).padStart(2, "0").repeat(max), length: max };
  const tuples = Array.from({ length: initialList.length / fields.length }, (_, index) =>
    initialList.slice(index * fields.length, (index + 1) * fields.length),
  );
  return { kind: "list", default: tuples, minItems: min, maxItems: max, fields };
}

/** @returns {Promise<Record<string, Record<string, TableRow>>>} */
async function parameterTables() {
  const { default: create } = await import(pathToFileURL(join(root, "web/generated/core.js")).href);
  const bytes = readFileSync(join(root, "web/generated/core.wasm"));
  const core = await create({
    locateFile: () => "",
    /** @param {WebAssembly.Imports} imports @param {(instance: WebAssembly.Instance) => void} receive */
    instantiateWasm: async (imports, receive) => receive((await WebAssembly.instantiate(bytes, imports)).instance),
  });
  return JSON.parse(new TextDecoder().decode(core.describe()));
}

/** @param {string} name */
function copyModule(name) {
  // We hand the glue its bytes, so its own guess at an address would only make bundlers ship them twice.
  write(`web/generated/${name}.js`, read(`build/wasm/${name}.js`).replaceAll("import.meta.url", '""'));
  write(`web/generated/${name}.d.ts`, "export default function create(options: object): Promise<unknown>;\n");
  cpSync(join(root, `build/wasm/${name}.wasm`), join(root, `web/generated/${name}.wasm`));
}

export async function generate() {
  copyModule("core");
  copyModule("formats");
  const figures = Object.entries(await parameterTables()).map(([name, table]) => {
    const params = Object.fromEntries(Object.entries(table).map(([key, row]) => [key, paramSpec(row)]));
    return [name, { params, ...(table.tick && { loop: table.tick.max + 1 }) }];
  });
  write(
    "web/generated/figures.ts",
    "// Written by the build from the parameter tables in cpp/figures.\n" +
      `export const figures = ${JSON.stringify(Object.fromEntries(figures), null, 2)} as const;\n`,
  );
}
