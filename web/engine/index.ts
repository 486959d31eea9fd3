import { figures } from "../generated/figures.js";
import { loadCore } from "./core.js";
import { withFrame } from "./frame.js";
import { accumulate, blendHicolor, present } from "./kernels.js";
import type { AnyParams, Engine } from "./types.js";

export type * from "./types.js";

/** Loads the WebAssembly module, once however often it is called. Needs no DOM. */
export async function loadEngine(): Promise<Engine> {
  const core = await loadCore();
  return {
    figures: structuredClone(figures),
    render: (name, params) => withFrame(core, { name, params: params as AnyParams }, (frame) => frame.panes()),
    trace: (name, params, pane, x, y) =>
      withFrame(core, { name, params: params as AnyParams }, (frame) => frame.trace(pane, x, y)),
    measure: (name, params) => withFrame(core, { name, params: params as AnyParams }, (frame) => frame.measure()),
    accumulate: (input) => accumulate(core, input),
    present: (input) => present(core, input),
    blendHicolor: (input) => blendHicolor(core, input),
  };
}
