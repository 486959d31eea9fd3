import create from "../../generated/formats.js";
import { type Runtime, runtimeLoader, type View } from "../runtime.js";
import { formatsBytes } from "../wasm-file.js";

/** What cpp/bindings/formats.cpp exports. */
interface FormatsExports {
  attachment(slot: number): View;
  readPalette(widenSixBit: boolean): View;
  readSwatch(): View;
  writePalette(format: number): View;
  makeTable(blend: number, sourceIsHigh: boolean, weight: number, scheme: number, shine: number): View;
  fitTable(): View;
  fitScreen(width: number, height: number): View;
  fitFootprint(width: number, height: number): View;
}

export type FormatsModule = Runtime<FormatsExports>;

export const loadModule = runtimeLoader<FormatsExports>(create, formatsBytes);
