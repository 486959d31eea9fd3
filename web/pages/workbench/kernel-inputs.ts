import type { ExplosionInputs, GlowInputs } from "../../engine/kernel-inputs.js";
import type { Renderers } from "../../engine/renderers.js";
import { withFrame } from "../../engine/renderers.js";
import type { Assets, Params } from "../../engine/types.js";

export const glowInputs = (renderers: Renderers, params?: Partial<Params<"scene">>, assets?: Assets): GlowInputs =>
  withFrame(renderers, { name: "scene", params, assets }, (frame) => frame.kernelInputs() as unknown as GlowInputs);

export const explosionInputs = (
  renderers: Renderers,
  params?: Partial<Params<"explosion">>,
  assets?: Assets,
): ExplosionInputs =>
  withFrame(
    renderers,
    { name: "explosion", params, assets },
    (frame) => frame.kernelInputs() as unknown as ExplosionInputs,
  );
