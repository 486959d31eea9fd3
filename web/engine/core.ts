import create from "../generated/core.js";
import { type Runtime, runtimeLoader, type View } from "./runtime.js";
import { coreBytes } from "./wasm-file.js";

/** What cpp/bindings exports. */
export interface CoreExports {
  draw(figure: number, highByte: number): View;
  pane(index: number): View;
  trace(pane: number, x: number, y: number): View;
  measure(): View;
  kernelInputs(): View;
  accumulate(width: number, height: number): View;
  accumulateReference(width: number, height: number): View;
  selectIndices(): View;
  applyPalette(): View;
  blendHicolor(format: number): View;
  buildHicolorTables(format: number): View;
  rehearse(kernel: number, times: number): number;
}

export type Core = Runtime<CoreExports>;

export const loadCore = runtimeLoader<CoreExports>(create, coreBytes);
