import { figures } from "../generated/figures.js";
import { loadCore, withFrame } from "./core.js";
import { accumulate, blendHicolor, loadKernels, present } from "./kernels.js";
import type { AnyParams, Engine } from "./types.js";

export type * from "./types.js";

/** Loads the WebAssembly modules, once however often it is called. Needs no DOM. */
export async function loadEngine(): Promise<Engine> {
  const [core, kernels] = await Promise.all([loadCore(), loadKernels()]);
  return {
    figures: structuredClone(figures),
    render: (name, params, assets) =>
      withFrame(core, { name, params: params as AnyParams, assets }, (frame) => frame.panes()),
    trace: (name, params, pane, x, y, assets) =>
      withFrame(core, { name, params: params as AnyParams, assets }, (frame) => frame.trace(pane, x, y)),
    measure: (name, params, assets) =>
      withFrame(core, { name, params: params as AnyParams, assets }, (frame) => frame.measure()),
    accumulate: (input) => accumulate(kernels, input),
    present: (input) => present(kernels, input),
    blendHicolor: (input) => blendHicolor(kernels, input),
    tabulate: async (rule, counts) => (await import("./rules/tabulate.js")).tabulate(rule, counts),
    async readPalette(bytes, fileName) {
      const { loadFormats } = await import("./formats/index.js");
      const { rgb, format, notes } = (await loadFormats()).readPalette(bytes, fileName);
      return { rgb, format, notes };
    },
  };
}
