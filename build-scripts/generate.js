// Writes web/generated: a loader for each compiled module, and each figure's parameter table and types.
import { createHash } from "node:crypto";
import { cpSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { figuresIn } from "./inspect.js";
import { generateMessages } from "./messages.js";
import { read, root, write } from "./shell.js";

const OUT = "web/generated";

/**
 * The parts of Emscripten's glue that never run, and what takes their place. The minifier then drops all that only
 * they called.
 * @type {[RegExp, string][]}
 */
const UNUSED_GLUE = [
  // We hand it a compiled module. Its own guess at an address would also make bundlers ship the bytes twice.
  [/var _scriptName = .*/, ""],
  [/if\(ENVIRONMENT_IS_WEB\|\|ENVIRONMENT_IS_WORKER\)\{if\(ENVIRONMENT_IS_WORKER\).*?\}else\{\}/, ""],
  [/if\(Module\["locateFile"\]\)\{wasmBinaryFile=.*?\.href\}/, ""],
  [/instantiateAsync\(wasmBinary,.*?;/, ""],
  // Text crosses as bytes. A binding that took a string would throw, naming the type.
  [/:__embind_register_std_w?string/g, ":()=>{}"],
  [/var UTF(8|16)Decoder=.*?;/g, ""],
  // No binding is overloaded, or takes a 64-bit integer.
  [
    /if\(Module\.hasOwnProperty\(name\)\)\{if\(undefined===numArguments.*?overloadTable\[numArguments\]=value\}else/,
    "",
  ],
  [/if\(signature\.includes\("j"\)\)\{.*?\}/, ""],
  // Every call is checked before it is made, so only a fault of our own could reach these.
  [/throw(Binding|Internal)Error\((`[^`]*`|"[^"]*")\)/g, "throw$1Error()"],
  [/throwUnboundTypeError\(`[^`]*`,\w+\)/, "throwBindingError()"],
  [/extendError\(Error,"UnboundTypeError"\)/, "Error"],
];

/** Only the pinned Emscripten's glue is known. Another's is left whole: it works alike, and weighs more. @param {string} glue */
const trimmed = (glue) =>
  UNUSED_GLUE.every(([unused]) => glue.match(unused))
    ? UNUSED_GLUE.reduce((code, [unused, instead]) => code.replace(unused, instead), glue)
    : glue.replace(/new URL\("\w+\.wasm", ?import\.meta\.url\)\.href/, '""');

/** @param {string} name @returns {[glue: string, wasm: string]} */
function writeModule(name) {
  const code = trimmed(read(`build/wasm/${name}.js`));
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
function writeFigure({ name, spec, measured, traced }, module) {
  write(
    `${OUT}/figures/${name}.ts`,
    `import type { Compiled } from "../../engine/frame.js";
import { load } from "../modules/${module}.js";
export const spec = ${JSON.stringify(spec)} as const;
export type Measured = ${measured};
export type Traced =\n  | ${traced};
export const compiled: Compiled<"${name}", Measured, Traced> = { name: "${name}", spec, load };\n`,
  );
}

/** @returns {Promise<Record<string, string>>} Each figure's module, by the figure's name. */
export async function generate() {
  rmSync(join(root, OUT), { recursive: true, force: true });
  await generateMessages();
  writeModule("kernels");
  writeModule("formats");
  writeModule("lab");
  writeModule("rules");
  writeModule("essay");
  const figures = [];
  for (const module of readdirSync(join(root, "cpp/figures")).filter((folder) => /^(?!shared$)\w+$/.test(folder))) {
    for (const figure of await figuresIn(...writeModule(module))) {
      writeFigure(figure, module);
      figures.push({ ...figure, module });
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
  const moduleOf = Object.fromEntries(figures.map(({ name, module }) => [name, module]));
  write(`${OUT}/module-of.ts`, `export const moduleOf = ${JSON.stringify(moduleOf)};\n`);
  const specs = Object.fromEntries(figures.map(({ name, spec }) => [name, spec]));
  // For the published types, which must not lead to the modules' loaders.
  write(`${OUT}/specs.ts`, `export const specs = ${JSON.stringify(specs)} as const;\n`);
  const defaults = names.map((name) => [
    name,
    Object.fromEntries(Object.entries(specs[name].params).map(([key, spec]) => [key, spec.default])),
  ]);
  write(`${OUT}/defaults.ts`, `export const defaults = ${JSON.stringify(Object.fromEntries(defaults))};\n`);
  return moduleOf;
}
