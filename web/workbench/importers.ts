// Works out what a file is and turns it into an asset. Loaded when the first file is opened.

import { counted } from "../element/format.js";
import { type DecodedPicture, type Formats, loadFormats, type OpenedPalette } from "../engine/formats/index.js";
import { checkFileSize, refuseFile } from "../engine/formats/limits.js";
import { decodePicture, isPicture } from "./decode.js";
import type { OpenedFile, Slot } from "./slots.js";

export interface Imported {
  slot: Slot;
  opened: OpenedFile;
  /** A picture whose purpose the reader has not stated. */
  guessed?: boolean;
}

const FORMAT_NAMES: Record<string, string> = {
  gpl: "GIMP",
  jasc: "JASC",
  "paint.net": "Paint.NET",
  act: "Adobe",
  riff: "RIFF",
  playpal: "PLAYPAL",
};
const TABLE_BYTES = 65_536;
const LARGEST_GUESSED_FOOTPRINT = 64;

// Names decide only what content leaves open, and which reader explains a failure.
const TEXT_NAME = /\.(gpl|hex|txt|psppalette)$/i;
const PICTURE_NAME = /\.(png|gif|jpe?g|webp|avif|bmp|svg|tiff?|tga|pcx|psd|ase(prite)?)$/i;
const TABLE_NAME = /tinttab|tranmap|xlatab/i;
const SWATCH_NAME = /palette|swatch/i;

const fromPalette = (name: string, { rgb, format, notes }: OpenedPalette): OpenedFile => ({
  name,
  detail: `${counted(rgb.length / 3, "colour")}, ${FORMAT_NAMES[format] ?? format}`,
  notes,
  data: rgb,
});

export async function importPalette(bytes: Uint8Array<ArrayBuffer>, name: string, sixBit = true): Promise<Imported> {
  const palette = (await loadFormats()).readPalette(bytes, name, { sixBit });
  return {
    slot: "palette",
    opened: { ...fromPalette(name, palette), raw: palette.mayBeSixBit ? { bytes, sixBit } : undefined },
  };
}

function importTable(formats: Formats, bytes: Uint8Array, name: string): Imported {
  if (isPicture(bytes)) refuseFile(name, "it is a picture, not a blend table");
  return { slot: "table", opened: { name, detail: "65,536 cells", notes: [], data: formats.readTable(bytes, name) } };
}

function importPicture(formats: Formats, picture: DecodedPicture, name: string, slot: Slot): Imported {
  const detail = `${picture.width} × ${picture.height} pixels`;
  if (slot === "palette") return { slot, opened: fromPalette(name, formats.readSwatch(picture, name)) };
  if (slot === "footprint") {
    const { texels, notes } = formats.fitFootprint(picture, name);
    return { slot, opened: { name, detail, notes, data: texels } };
  }
  const { rgba, notes } = formats.fitScreen(picture, name);
  return { slot, opened: { name, detail, notes, data: rgba } };
}

/** A strip of squares is a swatch, a tiny picture a footprint, and whatever fails as either a background. */
function guessPicture(formats: Formats, picture: DecodedPicture, name: string): Imported {
  const [short, long] = [Math.min(picture.width, picture.height), Math.max(picture.width, picture.height)];
  const isStrip = long % short === 0 && (long >= 4 * short || short === 1);
  const likely =
    isStrip || SWATCH_NAME.test(name) ? "palette" : long <= LARGEST_GUESSED_FOOTPRINT ? "footprint" : "background";
  try {
    return importPicture(formats, picture, name, likely);
  } catch {
    return importPicture(formats, picture, name, "background");
  }
}

/** Rejects with an Error that names the file and the cause. Without a `slot`, the file's content chooses one. */
export async function importFile(file: File, slot?: Slot): Promise<Imported> {
  const { name } = file;
  checkFileSize(file.size, name);
  const bytes = new Uint8Array(
    await file.arrayBuffer().catch(() => refuseFile(name, "it is a folder, or could not be read")),
  );
  const formats = await loadFormats();
  if (slot === "table") return importTable(formats, bytes, name);
  if (isPicture(bytes) || (slot && slot !== "palette")) {
    const picture = await decodePicture(bytes, name);
    return slot
      ? importPicture(formats, picture, name, slot)
      : { ...guessPicture(formats, picture, name), guessed: true };
  }
  try {
    return await importPalette(bytes, name);
  } catch (error) {
    if (PICTURE_NAME.test(name)) await decodePicture(bytes, name);
    if (slot || TEXT_NAME.test(name) || (bytes.length !== TABLE_BYTES && !TABLE_NAME.test(name))) throw error;
    return importTable(formats, bytes, name);
  }
}
