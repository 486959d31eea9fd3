// A glow's tables, as a program of the time would load them.
import type { GlowInputs } from "../engine/kernel-inputs.js";

/** 256 entries of red, green and blue, from 0 to 63, as port 0x3C9 takes them. */
export const vgaPalette = ({ palette }: GlowInputs): Uint8Array<ArrayBuffer> =>
  Uint8Array.from(palette.flat(), (level) => level >> 2);

/** 65,536 indices, addressed by (foreground << 8) | secondary. */
export const lookupTable = ({ lookup }: GlowInputs): Uint8Array<ArrayBuffer> => Uint8Array.from(lookup);
