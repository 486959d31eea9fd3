// The module for files. The engine imports this with `import()`, so that pages that open none never download it.
import { identify } from "./kinds.js";
import { loadModule } from "./module.js";
import { palettes } from "./palettes.js";
import { pictures } from "./pictures.js";
import { tables } from "./tables.js";
import type { Formats } from "./types.js";

export type * from "./types.js";

/** Loads the module, once however often it is called. */
export async function loadFormats(): Promise<Formats> {
  const module = await loadModule();
  return {
    identify: (bytes, fileName) => identify(module, bytes, fileName),
    ...palettes(module),
    ...pictures(module),
    ...tables(module),
  };
}
