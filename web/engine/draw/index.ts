// glowtable/draw: the two pipelines, for a program's own frames. It needs no DOM.
export { createGlow, type Glow, type GlowOptions } from "./glow.js";
export { createScreen, type HicolorScreen, type ScreenOptions, type Sprite } from "./screen.js";
