import { defineElements } from "./element/element.js";

export type { GlowElement } from "./element/element-types.js";

defineElements();
