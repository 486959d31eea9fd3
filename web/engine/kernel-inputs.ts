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
  /** Empty, unless `secondary` holds the indices of a picture. */
  pictureColours: Rgb[];
}

export interface SketchInputs extends GlowInputs {
  /** The members of a SketchMotion, in cpp/sketch/motion.h. */
  motion: number[];
  points: number[][];
  /** Motion, size and brightness. */
  rules: RuleProgram[];
}

/** A Program of cpp/rules/program.h. `result` and `operands` are positions in `steps`. */
export interface RuleProgram {
  /** A rule that is empty or has a fault has none, and gives `fallback`. */
  steps: ({ input: string } | { constant: number } | { operation: string; operands: number[] })[];
  result: number;
  fallback: number;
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
