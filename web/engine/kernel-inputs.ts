// What the kernels were given for a frame, as the figures `scene` and `explosion` report it.
import type { Rgb } from "./types.js";

export interface GlowInputs {
  texture: number[];
  /** Left, top and size of each. */
  stamps: number[];
  secondary: number[];
  lookup: number[];
  /** Always 256 entries. */
  palette: Rgb[];
}

export interface ExplosionInputs {
  ground: number[];
  side: number;
  effects: number[][];
  sprites: { left: number; top: number; pixels: number[] }[];
  skipZero: number;
  mask: number;
  shifts: number[];
  bits: number[];
  alphaBits: number[];
}
