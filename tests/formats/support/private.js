// The workbench's side of the engine, which dist/engine.js does not export.
import { importSource } from "../../support/source.js";

const bundled = await importSource("tests/formats/support/entry.js");

export const { cHeader, glowInputs, decodePng } = bundled;
export const core = await bundled.loadRenderers();
export const formats = await bundled.loadFormats();
