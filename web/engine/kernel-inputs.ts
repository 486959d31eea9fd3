// What the kernels were given for a frame, as the glows and `explosion` report it.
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

export interface SketchInputs extends GlowInputs {
  /** The members of a SketchMotion, in cpp/sketch/motion.h. */
  motion: number[];
  points: number[][];
  /** Each is a Program of cpp/rules/program.h. The result of no rule is -1. */
  rules: { result: number; steps: [operation: number, left: number, right: number, condition: number][] }[];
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
