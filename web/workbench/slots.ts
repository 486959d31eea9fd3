// The five places that a reader's file can take. Each is named after the asset that it fills.
import type { Assets } from "../engine/types.js";

export const SLOTS = {
  palette: { title: "Palette", hint: "A palette file or a swatch picture, of 2 to 256 colours." },
  background: { title: "Background", hint: "A picture. Its brightness goes behind the glow." },
  footprint: { title: "Footprint", hint: "A picture to stamp along the curve, light on dark." },
  ground: { title: "Ground", hint: "A picture to go under the explosions." },
  table: { title: "Blend table", hint: "65,536 bytes, such as a TINTTAB or TRANMAP." },
} as const;

export type Slot = keyof typeof SLOTS;
export const slotNames = Object.keys(SLOTS) as Slot[];

export interface OpenedFile {
  name: string;
  /** What it turned out to be: "32 colours, GIMP". */
  detail: string;
  notes: string[];
  /** Ready for the engine. */
  data: Uint8Array<ArrayBuffer> | Uint8ClampedArray<ArrayBuffer>;
  /** A raw palette with no byte over 63 keeps its bytes, to be read the other way. */
  raw?: { bytes: Uint8Array<ArrayBuffer>; sixBit: boolean };
}

export type Files = Partial<Record<Slot, OpenedFile>>;

export const assetsOf = (files: Files): Assets =>
  Object.fromEntries(slotNames.map((slot) => [slot, files[slot]?.data]));
