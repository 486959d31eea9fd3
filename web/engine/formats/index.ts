// The second module. Import this with `import()`, so that pages that open no files never download it.
import { loadModule } from "./module.js";
import { palettes } from "./palettes.js";
import { pictures } from "./pictures.js";
import { tables } from "./tables.js";
import type { Formats } from "./types.js";

export type * from "./types.js";

/** Loads the module, once however often it is called. */
export async function loadFormats(): Promise<Formats> {
  const module = await loadModule();
  return { ...palettes(module), ...pictures(module), ...tables(module) };
}
