import { checkAsset } from "../assets.js";
import { checkChoice } from "../checks.js";
import { parseJson, type View } from "../runtime.js";
import type { Rgb } from "../types.js";
import { checkFile, checkPicture, refuseFile } from "./limits.js";
import type { FormatsModule } from "./module.js";
import type { Formats, OpenedPalette } from "./types.js";

// In the order of the C++ `PaletteFormat`.
const EXTENSIONS = { gpl: "gpl", jasc: "pal", hex: "hex", raw: "raw" };

interface Report {
  error: string;
  line: number;
  format: string;
  mayBeSixBit: number;
  notes: string[];
  colours: Rgb[];
}

function paletteFrom(report: View, fileName: string): OpenedPalette {
  const { error, line, format, mayBeSixBit, notes, colours } = parseJson<Report>(report);
  if (error) refuseFile(fileName, error, line);
  return { rgb: Uint8Array.from(colours.flat()), format, notes, mayBeSixBit: Boolean(mayBeSixBit) };
}

const ENCODINGS: Record<string, string> = { "255,254": "utf-16le", "254,255": "utf-16be" };

export const palettes = (module: FormatsModule): Pick<Formats, "readPalette" | "readSwatch" | "writePalette"> => ({
  readPalette(given, fileName, { sixBit = true } = {}) {
    const bytes = checkFile(given, fileName);
    const text = new TextDecoder(ENCODINGS[bytes.subarray(0, 2).join()]).decode(bytes);
    const extension =
      fileName
        .trim()
        .toLowerCase()
        .match(/\.(\w+)$/)?.[1] ?? "";
    const inputs = [bytes, ...[text, extension].map((words) => new TextEncoder().encode(words))];
    return module.call(inputs, (exports) => paletteFrom(exports.readPalette(sixBit), fileName));
  },

  readSwatch(picture, fileName) {
    checkPicture(picture, fileName);
    return module.call([picture.data], (exports) => paletteFrom(exports.readSwatch(), fileName));
  },

  writePalette(palette, format) {
    checkAsset("palette", "palette", palette);
    const position = checkChoice("format", format, Object.keys(EXTENSIONS));
    const bytes = module.call([palette], (exports) => exports.writePalette(position).slice());
    return { bytes, extension: format === "raw" && bytes.length > 768 ? "act" : EXTENSIONS[format] };
  },
});
