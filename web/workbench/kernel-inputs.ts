// What the kernels were given for a frame, as cpp/figures/scene.cpp and explosion.cpp report it.
import type { Core } from "../engine/core.js";
import { withFrame } from "../engine/core.js";
import type { Assets, Params, Rgb } from "../engine/types.js";

interface GlowInputs {
  texture: number[];
  /** Left, top and size of each. */
  stamps: number[];
  secondary: number[];
  lookup: number[];
  /** Always 256 entries. */
  palette: Rgb[];
}

interface ExplosionInputs {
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

export const glowInputs = (core: Core, params?: Partial<Params<"scene">>, assets?: Assets): GlowInputs =>
  withFrame(core, { name: "scene", params, assets }, (frame) => frame.kernelInputs() as unknown as GlowInputs);

export const explosionInputs = (core: Core, params?: Partial<Params<"explosion">>, assets?: Assets): ExplosionInputs =>
  withFrame(core, { name: "explosion", params, assets }, (frame) => frame.kernelInputs() as unknown as ExplosionInputs);

/** The reader's palette, or else ours for the scene's `palette` and `shine`, as r, g, b bytes. */
export const currentPalette = (core: Core, params?: Partial<Params<"scene">>, assets?: Assets): Uint8Array =>
  assets?.palette ?? Uint8Array.from(glowInputs(core, params).palette.flat());
