import { loadDrawer } from "../../web/engine/frame.ts";
import { compiled } from "../../web/generated/figures/sketch.ts";

export { LOOKS } from "../../web/sketch/looks.ts";
export { programZip } from "../../web/sketch/program/index.ts";
export const loadSketch = () => loadDrawer(compiled);
