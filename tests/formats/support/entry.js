export { loadCore } from "../../../web/engine/core.js";
export { loadFormats } from "../../../web/engine/formats/index.js";
export { decodePng } from "../../../web/engine/formats/png.js";
export { cHeader } from "../../../web/workbench/header.js";
export { currentPalette } from "../../../web/workbench/kernel-inputs.js";
export { withEdits } from "../../../web/workbench/settings.js";
