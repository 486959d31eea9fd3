// The five places that a reader's file can take. Each is named after the asset that it fills.
import type { Assets } from "../../engine/types.js";
import type { SketchFile } from "../../figures/sketch/tracing/files.js";
import { t } from "../../platform/i18n/page.js";

export const slotNames = ["palette", "background", "footprint", "ground", "table"] as const;
export type Slot = (typeof slotNames)[number];

/** What a file can be used as. The sketch keeps only its strokes, so it is no slot. */
export type Role = Slot | "sketch";

export const titleOf = (role: Role): string =>
  ({
    sketch: t("Sketch"),
    palette: t("Palette"),
    background: t("Background"),
    footprint: t("Footprint"),
    ground: t("Ground"),
    table: t("Blend table"),
  })[role];

export interface OpenedFile {
  name: string;
  /** What it turned out to be: a palette's format, or a picture's size. */
  format?: string;
  size?: [width: number, height: number];
  /** The same in English, which is all that a file stored by an earlier release has. */
  detail?: string;
  notes: string[];
  /** Ready for the engine. */
  data: Uint8Array<ArrayBuffer> | Uint8ClampedArray<ArrayBuffer>;
  /** A raw palette with no byte over 63 keeps its bytes, to be read the other way. */
  raw?: { bytes: Uint8Array<ArrayBuffer>; sixBit: boolean };
  /** Without it a background gives only its brightness. */
  keepsColours?: boolean;
}

/** A file, read for one role. */
export type ArtReading = OpenedFile | SketchFile;

/** As a change, it names the slots that change, and one that is `undefined` is emptied. */
export type Files = Partial<Record<Slot, OpenedFile>>;

export const slotsIn = (files: Files): Slot[] => Object.keys(files) as Slot[];

export const assetsOf = (files: Files): Assets => ({
  ...Object.fromEntries(slotNames.map((slot) => [slot, files[slot]?.data])),
  backgroundAs: files.background?.keepsColours ? "colours" : "brightness",
});

function formatName(format: string): string {
  if (["png", "gif", "bmp", "pcx", "lbm"].includes(format)) return t`${format.toUpperCase()} colour table`;
  const names: Record<string, string> = {
    gpl: "GIMP",
    jasc: "JASC",
    "paint.net": "Paint.NET",
    map: t("decimal list"),
    raw: t("raw"),
    swatch: t("swatch"),
    act: "Adobe",
    ase: "Adobe ASE",
    aco: "Adobe ACO",
    aseprite: "Aseprite",
    riff: "RIFF",
    playpal: "PLAYPAL",
    wad: "PLAYPAL",
    build: "Build",
  };
  return names[format] ?? format;
}

export function detailOf({ format, size, detail, data }: OpenedFile): string {
  if (format) return t`${data.length / 3} colours, ${formatName(format)}`;
  if (size) return t`${size[0]} × ${size[1]} pixels`;
  return detail ?? t("65,536 cells");
}
