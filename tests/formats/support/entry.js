export { loadFormats } from "../../../web/engine/formats/index.js";
export { decodePng } from "../../../web/engine/formats/png.js";
export { loadRenderers } from "../../../web/engine/renderers.js";
export { cHeader } from "../../../web/pages/workbench/header.js";
export { glowInputs } from "../../../web/pages/workbench/kernel-inputs.js";
