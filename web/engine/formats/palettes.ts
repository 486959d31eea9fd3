import { textOf } from "../../platform/file-text.js";
import { checkAsset } from "../assets.js";
import { checkChoice } from "../checks.js";
import { parseJson } from "../runtime.js";
import type { Rgb } from "../types.js";
import { withoutNames } from "./colour-names.js";
import { extensionOf, identify } from "./kinds.js";
import { checkFile, checkPicture, refuseFile } from "./limits.js";
import { type FormatsModule, inWords, type Message } from "./module.js";
import { decodePng, isDecodablePng } from "./png.js";
import { withoutOtherColumns } from "./spreadsheet.js";
import type { DecodedPicture, Formats, OpenedPalette } from "./types.js";

// In the order of the C++ `PaletteFormat`.
const EXTENSIONS = { gpl: "gpl", jasc: "pal", hex: "hex", raw: "raw" };

interface Report {
  error: Message;
  line: number;
  format: string;
  mayBeSixBit: number;
  needsPixels: number;
  notes: Message[];
  colours: Rgb[];
}

function paletteFrom({ error, line, format, mayBeSixBit, notes, colours }: Report, fileName: string): OpenedPalette {
  if (error[0]) refuseFile(fileName, inWords(error), line);
  return { rgb: Uint8Array.from(colours.flat()), format, notes: notes.map(inWords), mayBeSixBit: Boolean(mayBeSixBit) };
}

/** NFKC makes plain a web page's unbreakable spaces, and the full-width digits and commas of a Chinese keyboard. */
const listIn = (bytes: Uint8Array): string => withoutNames(withoutOtherColumns(textOf(bytes).normalize("NFKC")));

function reportOn(module: FormatsModule, bytes: Uint8Array, fileName: string, sixBit = true): Report {
  const text = identify(module, bytes, fileName).name ? "" : listIn(bytes);
  const inputs = [bytes, new TextEncoder().encode(text), extensionOf(fileName)];
  return module.call(inputs, (exports) => parseJson<Report>(exports.readPalette(sixBit)));
}

function readSwatch(module: FormatsModule, picture: DecodedPicture, fileName: string): OpenedPalette {
  checkPicture(picture, fileName);
  const { width, height, data } = picture;
  return paletteFrom(
    module.call([data], (exports) => parseJson<Report>(exports.readSwatch(width, height))),
    fileName,
  );
}

type Palettes = Pick<Formats, "readPalette" | "readColourTable" | "readSwatch" | "writePalette">;

export const palettes = (module: FormatsModule): Palettes => ({
  readPalette(given, fileName, { sixBit = true } = {}) {
    const bytes = checkFile(given, fileName);
    const report = reportOn(module, bytes, fileName, sixBit);
    return report.needsPixels && isDecodablePng(bytes)
      ? readSwatch(module, decodePng(bytes, fileName), fileName)
      : paletteFrom(report, fileName);
  },

  readColourTable(bytes, fileName) {
    const report = reportOn(module, bytes, fileName);
    return report.needsPixels ? undefined : paletteFrom(report, fileName);
  },

  readSwatch: (picture, fileName) => readSwatch(module, picture, fileName),

  writePalette(palette, format) {
    checkAsset("palette", "palette", palette);
    const position = checkChoice("format", format, Object.keys(EXTENSIONS));
    const bytes = module.call([palette], (exports) => exports.writePalette(position).slice());
    return { bytes, extension: format === "raw" && bytes.length > 768 ? "act" : EXTENSIONS[format] };
  },
});
