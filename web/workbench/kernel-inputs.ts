import type { Core } from "../engine/core.js";
import { withFrame } from "../engine/core.js";
import type { ExplosionInputs, GlowInputs } from "../engine/kernel-inputs.js";
import type { Assets, Params } from "../engine/types.js";

export const glowInputs = (core: Core, params?: Partial<Params<"scene">>, assets?: Assets): GlowInputs =>
  withFrame(core, { name: "scene", params, assets }, (frame) => frame.kernelInputs() as unknown as GlowInputs);

export const explosionInputs = (core: Core, params?: Partial<Params<"explosion">>, assets?: Assets): ExplosionInputs =>
  withFrame(core, { name: "explosion", params, assets }, (frame) => frame.kernelInputs() as unknown as ExplosionInputs);

/** The reader's palette, or else ours for the scene's `palette` and `shine`, as r, g, b bytes. */
export const currentPalette = (core: Core, params?: Partial<Params<"scene">>, assets?: Assets): Uint8Array =>
  assets?.palette ?? Uint8Array.from(glowInputs(core, params).palette.flat());
