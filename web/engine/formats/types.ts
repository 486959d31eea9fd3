import type { HighByte, PaletteReading, Pane, Params, Rgb } from "../types.js";

export interface OpenedPalette extends PaletteReading {
  /** A raw file with no byte over 63. Offer a switch, and read the same bytes again with `sixBit` to match. */
  mayBeSixBit: boolean;
}

export interface FileKind {
  /** To follow "it is": "a HEIC picture". Empty for text, for a file known only by its size, and for one unknown. */
  name: string;
  /** Which browsers can decode it as a picture. */
  browsers: "none" | "some" | "all";
  /** Its format has a place for a palette, and we read it. */
  holdsPalette: boolean;
  /** The blend tables inside a game's file, as views of its bytes. A damaged file can give them any size. */
  tables: { name: string; bytes: Uint8Array }[];
}

/** Decoded without colour conversion or premultiplied alpha. An `ImageData` is one. */
export interface DecodedPicture {
  width: number;
  height: number;
  data: Uint8ClampedArray;
}

export type PaletteFormat = "gpl" | "jasc" | "hex" | "raw";
export type Blend = "glow" | "translucent" | "additive" | "screen" | "multiply";

export interface Recipe {
  blend: Blend;
  /** For the glow, whose source is the foreground, "source" is the order that the figures use. */
  highByte: HighByte;
  /** Translucency: the source's share, from 0 to 1. The default is 0.5. */
  weight?: number;
  /** The glow: the scene's parameters, of which `palette` and `shine` make the mix. */
  scene?: Partial<Params<"scene">>;
  /** The glow: if it is drawn over a picture, the colours that its destinations stand for. */
  pictureColours?: Rgb[];
}

/** Errors are straight-line distances in 8-bit RGB, from the colour wanted to the colour that a cell selects. */
export interface TableErrors {
  /** 256 x 256, laid out like the table: black through purple and orange to white. Grey cells are never read. */
  errorMap: Pane;
  /** The error at which the map reaches white. */
  errorScale: number;
  meanError: number;
  worstError: number;
}

export interface MadeTable extends TableErrors {
  /**
   * 65,536 bytes, ready to save. To see it, pass it to `lookup` as `assets.table` with the same `highByte`.
   * The glow's is the exception: its operands are not indices, and `lookup` shows it when given no table.
   */
  table: Uint8Array<ArrayBuffer>;
}

/** The errors are those of the table against a translucent blend at `weight`. */
export interface TableFit extends TableErrors {
  /** The high byte's share, from 0 to 1, by least squares. */
  weight: number;
  /** The mean error of the best table for this palette and weight. Far above it, the table is no translucency. */
  leastMeanError: number;
  /** Cells that select an entry past the palette's end: a sign that the table belongs to another palette. */
  strays: number;
}

/**
 * Files in and out. Whatever takes a `fileName` throws an Error that is fit to show as it is, as text:
 * "name, line 3: cause." Every result is a copy that the caller owns.
 */
export interface Formats {
  identify(bytes: Uint8Array, fileName: string): FileKind;
  /** `sixBit: false` reads a raw file as 8-bit even though no byte is over 63. */
  readPalette(bytes: Uint8Array | ArrayBuffer, fileName: string, options?: { sixBit?: boolean }): OpenedPalette;
  /** Like `readPalette`, but gives nothing for a picture that has no colour table, and so decodes no pixel. */
  readColourTable(bytes: Uint8Array, fileName: string): OpenedPalette | undefined;
  /** Each colour of a picture once, in reading order. Its `format` is "swatch". */
  readSwatch(picture: DecodedPicture, fileName: string): OpenedPalette;
  /** Save it under the extension given: "raw" gives an .act of 772 bytes where 768 would not read back the same. */
  writePalette(palette: Uint8Array, format: PaletteFormat): { bytes: Uint8Array<ArrayBuffer>; extension: string };

  /** Each block of `factor` pixels a side becomes their mean. What is left over at the right and bottom is dropped. */
  shrink(picture: DecodedPicture, factor: number): DecodedPicture;
  /** For `assets.background` or `assets.ground`: covers 320 x 200, centred, and keeps its alpha. */
  fitScreen(picture: DecodedPicture, fileName: string): { rgba: Uint8ClampedArray<ArrayBuffer>; notes: string[] };
  /** For `assets.footprint`: the whole picture within 32 x 32. One that would add no light is refused. */
  fitFootprint(picture: DecodedPicture, fileName: string): { texels: Uint8Array<ArrayBuffer>; notes: string[] };

  /** For `assets.table`: the file's bytes, if there are 65,536 of them. */
  readTable(bytes: Uint8Array | ArrayBuffer, fileName: string): Uint8Array<ArrayBuffer>;
  makeTable(palette: Uint8Array, recipe: Recipe): MadeTable;
  fitTable(palette: Uint8Array, table: Uint8Array): TableFit;
}
