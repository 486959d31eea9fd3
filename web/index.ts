import { defineElements } from "./element/element.js";
import { loadFace } from "./faces.js";

export type { GlowElement } from "./element/element-types.js";

defineElements(loadFace);
