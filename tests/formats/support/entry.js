export { loadCore } from "../../../web/engine/core.js";
export { loadFormats } from "../../../web/engine/formats/index.js";
export { cHeader } from "../../../web/workbench/header.js";
export { currentPalette } from "../../../web/workbench/kernel-inputs.js";
