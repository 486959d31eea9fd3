import { defineElements } from "./figure/element.js";

export type { GlowElement } from "./figure/element-types.js";

defineElements();
